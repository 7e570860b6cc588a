import type { GameState, ShipState } from '../engine/core/state';
import { misfit } from '../engine/movement/moves';
import { match, type NamedBase } from './matching';
import type { SightedBase } from './sightings';

/** Learns which ship carries which printed insert, from the bases that stand where the game has its ships. */
export class InsertRegister {
  private readonly known = new Map<string, SightedBase>();

  /** The bases, each with its ship where an insert tells. */
  name(state: GameState, seen: readonly SightedBase[]): NamedBase[] {
    for (const [ship, now] of match(state, seen).pairs) {
      if (now.insert !== undefined && this.isOpen(ship)) this.known.set(ship.id, now);
    }
    return seen.map((base) => {
      const isLike = ({ size, insert }: SightedBase): boolean => size === base.size && insert === base.insert;
      const owners = [...this.known].filter(([, other]) => isLike(other));
      // Both players may have printed the same number.
      return owners.length === 1 && seen.filter(isLike).length === 1 ? { ...base, ship: owners[0][0] } : base;
    });
  }

  /** A ship that the game has put elsewhere since, as a correction does, is whatever stands there. */
  private isOpen(ship: ShipState): boolean {
    const before = this.known.get(ship.id);
    return !before || misfit(before, ship) > 1;
  }
}
