import { texts } from '../../shared/language';

export const WATCHING_TEXT = texts(
  {
    spectator: 'Spectator page',
    spectatorNote:
      'Shows the game that is being played, on a second monitor or as a browser source in OBS. It has no secrets and takes no commands, and its address stays the same.',
    address: 'Address',
    source: 'What it shows',
    sources: {
      whole: 'The whole page',
      table: 'Only the table',
      roster1: 'Only player 1’s ships',
      roster2: 'Only player 2’s ships',
      score: 'Only the score, clock and round',
      spotlight: 'Only the card or dice in play',
    },
    size: (width: number, height: number) => `In OBS: ${width} × ${height}`,
    transparent: 'Transparent background',
    openWindow: 'Open',
    keepPictures: 'Keep a picture of the mat after each move, for the replay',
    watch: 'Watch the replay',
    askCoach: 'Ask the coach',
    copyResult: 'Copy the result',
  },
  {
    spectator: 'Zuschauerseite',
    spectatorNote:
      'Zeigt die laufende Partie auf einem zweiten Monitor oder als Browserquelle in OBS. Sie kennt keine Geheimnisse, nimmt keine Befehle an und behält ihre Adresse.',
    address: 'Adresse',
    source: 'Was sie zeigt',
    sources: {
      whole: 'Die ganze Seite',
      table: 'Nur den Tisch',
      roster1: 'Nur die Schiffe von Spieler 1',
      roster2: 'Nur die Schiffe von Spieler 2',
      score: 'Nur Punkte, Uhr und Runde',
      spotlight: 'Nur die Karte oder Würfel im Spiel',
    },
    size: (width, height) => `In OBS: ${width} × ${height} Pixel`,
    transparent: 'Durchsichtiger Hintergrund',
    openWindow: 'Öffnen',
    keepPictures: 'Nach jeder Bewegung ein Bild der Matte für die Wiederholung aufheben',
    watch: 'Wiederholung ansehen',
    askCoach: 'Den Trainer fragen',
    copyResult: 'Das Ergebnis kopieren',
  },
);
