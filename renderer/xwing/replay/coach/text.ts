import { texts } from '../../../../shared/language';
import type { LessonReason } from '../../../../shared/xwing/players/coach';

export const COACH_TEXT = texts(
  {
    title: 'Coach',
    thinking: 'The coach is going through the game…',
    how: 'The dials that cost the most, judged by what could be known when they were set.',
    nothing: 'The coach has found no dial to improve.',
    round: (round: number) => `Round ${round}`,
    instead: (better: string, flown: string) => `Better: ${better}. Flown: ${flown}.`,
    reasons: {
      edge: 'That dial took the ship off the mat.',
      obstacle: 'That dial led through an obstacle, and this one stays clear.',
      friend: 'That dial was bound to run into a friendly ship, and lose the action.',
      stress: 'This one leaves the ship with less stress.',
      dealt: 'From there the squad was likely to deal more damage.',
      taken: 'From there the squad was likely to take less damage.',
      objectives: 'This one does more for the objectives.',
      prospects: 'This one leaves the ship better placed for the next round’s fight.',
      room: 'That dial left few safe maneuvers for the next round, with obstacles or the edge so near.',
    } satisfies Record<LessonReason, string>,
  },
  {
    title: 'Trainer',
    thinking: 'Der Trainer geht die Partie durch …',
    how: 'Die Räder, die am meisten gekostet haben, beurteilt nach dem, was beim Einstellen bekannt war.',
    nothing: 'Der Trainer hat kein Rad zu verbessern.',
    round: (round) => `Runde ${round}`,
    instead: (better, flown) => `Besser: ${better}. Geflogen: ${flown}.`,
    reasons: {
      edge: 'Das geflogene Manöver führte von der Matte.',
      obstacle: 'Das geflogene Manöver führte durch ein Hindernis, dieses nicht.',
      friend: 'Das geflogene Manöver musste an einem eigenen Schiff enden und die Aktion kosten.',
      stress: 'So hat das Schiff danach weniger Stress.',
      dealt: 'Von dort hätte die Staffel wohl mehr Schaden verursacht.',
      taken: 'Von dort hätte die Staffel wohl weniger Schaden erlitten.',
      objectives: 'Das bringt mehr für die Missionsziele.',
      prospects: 'So steht das Schiff besser für den Kampf der nächsten Runde.',
      room: 'Das geflogene Manöver ließ für die nächste Runde kaum sichere Wege, so nah an Hindernissen oder am Rand.',
    },
  },
);
