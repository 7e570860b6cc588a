import type { GameEvent } from './events';
import { publicCard, type GameState } from './state';
import type { Seat } from './vocabulary';

/** The game without what that player may not know: the other's dials, facedown cards, and the seed of the dice. */
export const stateSeenBy = (state: GameState, viewer: Seat | null): GameState => ({
  ...state,
  setup: { ...state.setup, seed: 0 },
  discards: state.discards.map(() => []),
  ships: state.ships.map((ship) => ({
    ...ship,
    dial: ship.revealed || ship.seat === viewer ? ship.dial : null,
    damage: ship.damage.map(publicCard),
  })),
});

/** A game goes on from these as with real dials and real facedown cards, which the app does not know either. */
export function withoutSecret(event: GameEvent): GameEvent {
  if (event.kind === 'dial-set') return { ...event, code: null };
  return event.kind === 'card-dealt' ? { ...event, card: publicCard(event.card) } : event;
}
