import type { Moment } from '../../../journal/timeline';
import { equipped } from '../../engine/abilities/stats';
import type { GameEvent } from '../../engine/core/events';
import { shipIn } from '../../engine/core/fold';
import type { GameState } from '../../engine/core/state';
import type { Word } from '../../engine/core/vocabulary';
import type { UpgradeFacts } from '../../engine/setup/setup';

const cardIn = (word: Word | null | undefined): string[] => (word && 'card' in word ? [word.card] : []);

const termIn = (group: string, word: Word): string[] => ('term' in word ? [`${group}/${word.term}`] : []);

/** The upgrades whose printed values or actions made a difference. */
function printedParts(state: GameState, event: GameEvent): string[] {
  const upgradesOf = (ship: string, counts: (card: UpgradeFacts) => unknown): string[] =>
    equipped(shipIn(state, ship)).flatMap((card) => (counts(card) ? [card.id] : []));
  switch (event.kind) {
    case 'action-taken':
      return upgradesOf(event.ship, ({ actions }) => actions.some(({ id }) => id === event.action));
    case 'turn-began':
      return upgradesOf(event.ship, ({ stats }) => stats.skill);
    case 'shields-changed':
      return upgradesOf(event.ship, ({ stats }) => stats.shields);
    case 'card-dealt':
      return upgradesOf(event.ship, ({ stats }) => stats.hull);
    default:
      return [];
  }
}

function actedIn(event: GameEvent): string[] {
  switch (event.kind) {
    case 'action-taken':
      return 'term' in event.name ? [`action/${event.action}`] : cardIn(event.name);
    case 'card-dealt':
      return [...cardIn(event.cause), ...(event.card.faceup && event.card.id !== null ? [event.card.id] : [])];
    case 'attack-declared':
      return cardIn(event.attack.weapon);
    case 'scored':
      return termIn('score', event.why);
    case 'dice-rolled':
      return event.reasons.flatMap(cardIn);
    case 'charges-changed':
      return event.change < 0 ? cardIn(event.cause) : [];
    case 'noted':
      if (event.note === 'jettisons') return termIn('jettison', event.words[1]);
      return event.note === 'abilityActs' ? cardIn(event.words[1]) : [];
    default:
      return 'cause' in event ? cardIn(event.cause) : [];
  }
}

/** What acted in a game: `action/<id>`, `score/<why>`, `jettison/<why>`, and cards by their id. */
export function occurrences(moments: readonly Moment<GameState, GameEvent>[]): string[] {
  const found = moments.flatMap(({ entry, state }) =>
    entry.events.flatMap((event) => [...actedIn(event), ...printedParts(state, event)]),
  );
  return [...new Set(found)].sort();
}
