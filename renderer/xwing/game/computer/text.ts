import { texts } from '../../../../shared/language';

export const COMPUTER_TEXT = texts(
  {
    thinking: 'The computer is playing…',
    waiting: 'The computer is waiting until the ships are in their places.',
    obstacle: 'Put an obstacle down for the computer',
    obstacleHint: 'Any one will do, about where the picture shows. If the camera misses it, tap it.',
    marker: (marker: string) => `Put down for the computer: ${marker}`,
    markerHint: 'The picture shows where.',
    deploy: 'Set it down for the computer',
    deployHint: 'The picture shows where. The game goes on when the camera sees it.',
    moveHint: 'Move it for the computer. The game goes on when the camera sees it there.',
    isThere: 'It is there, but the camera cannot see it',
    standIn: 'The computer has found no answer. Please answer for it this once.',
  },
  {
    thinking: 'Der Computer ist am Zug …',
    waiting: 'Der Computer wartet, bis die Schiffe an ihren Plätzen stehen.',
    obstacle: 'Lege ein Hindernis für den Computer',
    obstacleHint:
      'Nimm irgendeines und lege es etwa dorthin, wo das Bild es zeigt. Übersieht es die Kamera, tippe es an.',
    marker: (marker) => `Lege für den Computer: ${marker}`,
    markerHint: 'Das Bild zeigt, wohin.',
    deploy: 'Stelle es für den Computer auf',
    deployHint: 'Das Bild zeigt, wo. Es geht weiter, sobald die Kamera es sieht.',
    moveHint: 'Bewege es für den Computer. Es geht weiter, sobald die Kamera es dort sieht.',
    isThere: 'Es ist dort, aber die Kamera sieht es nicht',
    standIn: 'Der Computer hat keine Antwort gefunden. Bitte antworte dieses eine Mal für ihn.',
  },
);
