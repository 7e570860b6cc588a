import { cached } from '../../../cached';
import { changedGame, changedShip } from '../../engine/core/copy';
import { isOpen, meaning } from '../../engine/core/prompt';
import { Referee } from '../../engine/core/referee';
import type { ShipState } from '../../engine/core/state';
import type { Token } from '../../engine/core/vocabulary';
import { executeManeuver } from '../../engine/movement/movement';
import { lookAhead } from '../../odds/look-ahead';
import type { Place } from './courses';

/** The action that a ship is taken to choose. */
export const tokenOf = ({ facts }: ShipState): Extract<Token, 'focus' | 'calculate'> | undefined =>
  (['focus', 'calculate'] as const).find((id) => facts.actions.some((each) => each.id === id));

/** Whether ships get that action after their moves. The referee flies one move of each kind, on a copy of the game. */
export class ActionStep {
  private readonly byKind = new Map<string, boolean>();
  private readonly byPlace: boolean[] = [];
  private readonly narrowed = new Map<ShipState, ShipState['facts']>();

  constructor(private readonly game: Referee) {}

  givesToken(ship: ShipState, place: Place): boolean {
    return (this.byPlace[place.number] ??= this.findOut(ship, place));
  }

  private findOut(ship: ShipState, place: Place): boolean {
    const { maneuver } = place;

    const seats = place.blockers.map(({ id }) => this.game.ship(id).seat);
    const kind = [ship.id, maneuver.difficulty, place.flees, place.crossed, place.standsOn, seats].join('|');
    return cached(this.byKind, kind, () => this.fly(ship, maneuver.code, place));
  }

  private fly(ship: ShipState, code: string, { blockers }: Place): boolean {
    const { rules, state } = this.game;
    const wanted = { kind: 'action', action: tokenOf(ship) ?? '' } as const;
    // Its other actions would take long to measure.
    const facts = cached(this.narrowed, ship, () => ({
      ...ship.facts,
      actions: ship.facts.actions.filter(({ id }) => id === wanted.action),
    }));
    const ships = state.ships.map((each): ShipState => {
      const place = each.id === ship.id ? each : blockers.find(({ id }) => id === each.id);
      if (!place) return changedShip(each, { status: 'reserve' });
      const { x, y, heading } = place;
      return changedShip(each, { x, y, heading, errorMm: 0, errorDeg: 0, ...(place === each && { facts }) });
    });
    const game = lookAhead(
      rules,
      changedGame(state, { ships, phase: 'activation', turn: { ship: ship.id, skill: 0 } }),
    );
    game.next(executeManeuver({ ship: ship.id, code, choice: { kind: 'choose', option: code }, withAction: true }));
    while (game.agenda.length > 0) {
      const { options = [], likeliest } = game.runNext() ?? {};
      const open = options.filter(isOpen);
      if (meaning(open, wanted)) return true;
      const offer = meaning(open, { kind: 'roll', how: 'blanks' }) ?? open.find(({ id }) => id === likeliest);
      offer?.take({ kind: 'choose', option: offer.id });
    }
    return false;
  }
}
