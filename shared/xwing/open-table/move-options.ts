import type { Difficulty, Maneuver, Move } from '../../geometry/dial';
import { MEASURING } from '../../geometry/editions';
import type { Polygon } from '../../geometry/polygon';
import type { Pose } from '../../geometry/pose';
import { barrelRoll, boost, sidewaysShiftLimit, type Hindrance, type Reposition } from '../../geometry/reposition';
import type { Ship, Table } from '../../geometry/table';
import type { Side } from '../../geometry/template';
import { ghostOf } from '../engine/movement/moves';
import type { ShipType } from './ship-types';

interface Outcome {
  /** Unique among one ship's options: a dial code, or a name such as `roll-left-ahead`. */
  readonly id: string;
  readonly pose: Pose;
  readonly template: Polygon | null;
  /** A maneuver suffers these; a barrel roll or boost is ruled out by them. */
  readonly hindrances: readonly Hindrance[];
  readonly forbiddenBy: 'stress' | 'hindrance' | 'rules' | null;
}

export type MoveOption = Outcome &
  (
    | { readonly kind: 'maneuver'; readonly maneuver: Maneuver; readonly difficulty: Difficulty }
    | { readonly kind: 'barrelRoll'; readonly side: Side; readonly shift: Side | 0 }
    | { readonly kind: 'boost'; readonly side: Side | 0; readonly move?: Move }
  );

type Pilot = Ship & { readonly stressed: boolean };

function dialOption(table: Table, ship: Pilot, maneuver: Maneuver): MoveOption {
  return {
    kind: 'maneuver',
    id: maneuver.code,
    maneuver,
    difficulty: maneuver.difficulty === 'green' ? MEASURING[table.edition].easy : maneuver.difficulty,
    ...ghostOf(table, ship, { kind: 'maneuver', code: maneuver.code }),
    forbiddenBy: ship.stressed && maneuver.difficulty === 'red' ? 'stress' : null,
  };
}

const SIDE_NAMES = { [-1]: 'left', 0: 'straight', 1: 'right' };
const SHIFT_NAMES = { [-1]: 'back', 0: 'level', 1: 'ahead' };

/** Everywhere a ship can go: its whole dial, and the barrel rolls and boosts on its action bar. */
export function moveOptions(
  table: Table,
  ship: Pilot,
  type: Pick<ShipType, 'dial' | 'barrelRolls' | 'boosts'>,
): MoveOption[] {
  const action = (id: string, move: Reposition): Outcome => {
    const hindered = move.hindrances.length > 0 ? 'hindrance' : null;
    return { ...move, id, forbiddenBy: ship.stressed ? 'stress' : hindered };
  };
  const limit = sidewaysShiftLimit(ship.size, table.edition);
  const rolls = (type.barrelRolls ? ([-1, 1] as const) : []).flatMap((side) =>
    ([1, 0, -1] as const).map((shift): MoveOption => {
      const id = `roll-${SIDE_NAMES[side]}-${SHIFT_NAMES[shift]}`;
      return { kind: 'barrelRoll', side, shift, ...action(id, barrelRoll(table, ship, side, shift * limit)) };
    }),
  );
  const boosts = (type.boosts ? ([-1, 0, 1] as const) : []).map((side): MoveOption => ({
    kind: 'boost',
    side,
    ...action(`boost-${SIDE_NAMES[side]}`, boost(table, ship, side)),
  }));
  return [...type.dial.map((maneuver) => dialOption(table, ship, maneuver)), ...rolls, ...boosts];
}
