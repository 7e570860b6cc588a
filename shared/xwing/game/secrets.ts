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
