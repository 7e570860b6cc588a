import { pick } from '../../../pick';
import type { Setup } from '../setup/setup';
import type { GameEvent } from './events';
import { publicCard, type GameState, type ShipState } from './state';
import type { Seat } from './vocabulary';

// A secret is absent unless it is listed: a new field of the state does not compile until it has a place here.

/** What lies open on the table. */
export const OPEN_OF_SHIP = [
  ...([
    'id',
    'seat',
    'size',
    'facts',
    'status',
    'x',
    'y',
    'heading',
    'errorMm',
    'errorDeg',
    'scaleError',
    'belongs',
  ] as const),
  ...(['touching', 'shields', 'tokens', 'charges', 'locks', 'discarded', 'flipped', 'onCards'] as const),
  ...(['conditions', 'habits', 'mobileArc', 'flown'] as const),
];

export const OPEN_OF_GAME = [
  ...(['options', 'assisted', 'round', 'phase', 'initiative', 'edges', 'obstacles', 'devices', 'markers'] as const),
  ...(['turn', 'attack', 'score', 'ledger', 'lastRound', 'result'] as const),
];

const shipSeenBy = (ship: ShipState, viewer: Seat | null): ShipState => ({
  ...pick(ship, OPEN_OF_SHIP),
  ...pick(ship, ['sighted', 'path', 'carrier', 'adjustments', 'revealed', 'marks', 'lasting']),
  dial: ship.revealed || ship.seat === viewer ? ship.dial : null,
  hidden: ship.seat === viewer ? ship.hidden : {},
  damage: ship.damage.map(publicCard),
});

export const publicSetup = (setup: Setup): Setup => ({
  ...pick(setup, ['rules', 'scenario', 'squadLimit', 'mat', 'decks', 'originalDeck', 'options', 'players', 'ships']),
  seed: 0,
});

/** The game without what that player may not know: the other's dials and hidden cards, facedown damage, and the seed of the dice. */
export const stateSeenBy = (state: GameState, viewer: Seat | null): GameState => ({
  ...pick(state, OPEN_OF_GAME),
  ...pick(state, ['lastRoll', 'rulings', 'serial', 'agenda', 'draws']),
  setup: publicSetup(state.setup),
  discards: state.discards.map(() => []),
  ships: state.ships.map((ship) => shipSeenBy(ship, viewer)),
});

/** A game goes on from these as with real dials and real facedown cards, which the app does not know either. */
export function withoutSecret(event: GameEvent): GameEvent {
  if (event.kind === 'dial-set') return { ...event, code: null };
  if (event.kind === 'card-hidden') return { ...event, choice: null };
  if (event.kind === 'cards-passed-over') return { ...event, cards: [] };
  return event.kind === 'card-dealt' ? { ...event, card: publicCard(event.card) } : event;
}
