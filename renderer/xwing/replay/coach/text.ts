import { texts } from '../../../../shared/language';
import type { LessonReason } from '../../../../shared/xwing/players/coach';

export const COACH_TEXT = texts(
  {
    title: 'Coach',
    thinking: 'The coach is going through the game…',
    how: 'The dials that cost the most, judged by what could be known when they were set.',
    nothing: 'The coach has found no dial to improve.',
    round: (round: number) => `Round ${round}`,
    instead: (better: string, flown: string) => `Flown: ${flown}. Better: ${better}.`,
    reasons: {
      edge: 'It stays on the mat.',
      obstacle: 'It stays clear of the obstacles.',
      friend: 'It is less likely to run into a friendly ship.',
      stress: 'It leaves the ship with less stress.',
      dealt: 'It promises more damage to the enemy.',
      taken: 'It makes damage to the squad less likely.',
      objectives: 'It does more for the objectives.',
      prospects: 'It leaves the ship better placed for the next round’s fight.',
      room: 'It leaves more room from obstacles and edges for the next move.',
    } satisfies Record<LessonReason, string>,
  },
  {
    title: 'Trainer',
    thinking: 'Der Trainer geht die Partie durch …',
    how: 'Die Räder, die am meisten gekostet haben, beurteilt nach dem, was beim Einstellen bekannt war.',
    nothing: 'Der Trainer hat kein Rad zu verbessern.',
    round: (round) => `Runde ${round}`,
    instead: (better, flown) => `Geflogen: ${flown}. Besser: ${better}.`,
    reasons: {
      edge: 'So bleibt das Schiff auf der Matte.',
      obstacle: 'So trifft das Schiff kein Hindernis.',
      friend: 'So stößt es seltener an ein eigenes Schiff.',
      stress: 'So hat das Schiff danach weniger Stress.',
      dealt: 'Das verspricht mehr Schaden beim Gegner.',
      taken: 'So nimmt die Staffel wohl weniger Schaden.',
      objectives: 'Das bringt mehr für die Missionsziele.',
      prospects: 'So steht das Schiff besser für den Kampf der nächsten Runde.',
      room: 'So bleibt für den nächsten Zug mehr Platz zu Hindernissen und Rändern.',
    },
  },
);
