import { cached } from '../../../cached';
import { isOpen, meaning } from '../../engine/core/prompt';
import { Referee } from '../../engine/core/referee';
import type { ShipState } from '../../engine/core/state';
import type { Token } from '../../engine/core/vocabulary';
import { executeManeuver } from '../../engine/movement/movement';
import { lookAhead } from '../../odds/look-ahead';
import type { Course, Place } from './courses';

/** The action that a ship is taken to choose. */
export const tokenOf = ({ facts }: ShipState): Extract<Token, 'focus' | 'calculate'> | undefined =>
  (['focus', 'calculate'] as const).find((id) => facts.actions.some((each) => each.id === id));

/** Whether ships get that action after their moves. The referee flies one move of each kind, on a copy of the game. */
export class ActionStep {
  private readonly byKind = new Map<string, boolean>();
  private readonly byPlace = new Map<Place, boolean>();

  constructor(private readonly game: Referee) {}

  givesToken(ship: ShipState, { maneuver }: Course, place: Place): boolean {
    return cached(this.byPlace, place, () => {
      const seats = place.blockers.map(({ id }) => this.game.ship(id).seat);
      const kind = [ship.id, maneuver.difficulty, place.flees, place.crossed, place.standsOn, seats].join('|');
      return cached(this.byKind, kind, () => this.fly(ship, maneuver.code, place));
    });
  }

  private fly(ship: ShipState, code: string, { blockers }: Place): boolean {
    const { rules, state } = this.game;
    const ships = state.ships.map((each): ShipState => {
      const { x, y, heading } = blockers.find(({ id }) => id === each.id) ?? each;
      const stays = each.id === ship.id || blockers.some(({ id }) => id === each.id);
      return { ...each, x, y, heading, errorMm: 0, errorDeg: 0, status: stays ? each.status : 'reserve' };
    });
    const game = lookAhead(rules, { ...state, ships, phase: 'activation', turn: { ship: ship.id, skill: 0 } });
    game.next(executeManeuver({ ship: ship.id, code, choice: { kind: 'choose', option: code }, withAction: true }));
    const wanted = { kind: 'action', action: tokenOf(ship) ?? '' } as const;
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
