import { isUnit } from '../cards/card';
import type { Goal } from '../vocabulary';
import { capOf, CAPPED, cappedAt, heldBy, locationCardsOf } from './board';
import type { Combat } from './combat/state';
import type { Draft } from './draft';
import type { Failure } from './events';
import { discard } from './piles';
import { ask, choosing, type Due } from './prompt';
import type { Mission, Piece, Table } from './state';

// Mission goals, and achieving them: section 8, 10.3 and 10.4.

export function targetsFor(table: Table, location: number, goal: Goal): Piece[] {
  const units = cappedAt(table, location, 'units');
  const locationCards = locationCardsOf(table, location);
  const accessories = [...cappedAt(table, location, 'accessories'), ...units.flatMap(({ id }) => heldBy(table, id))];
  const targets = {
    assassination: units,
    destabilisation:
      locationCards.length > 1
        ? locationCards.filter((piece) => piece === locationCards.findLast(({ card }) => card.id === piece.card.id))
        : [],
    sabotage: accessories.filter(({ card }) => !card.permanent),
  };
  return goal === 'devastation' ? Object.values(targets).flat() : targets[goal];
}

/** The units that may reduce once the ground combat is over (10.3). */
export function unitsOnTheSpot({ fighters, through, retreated }: Combat): number[] {
  const won = retreated === 'defender' || (retreated === null && fighters.defender.length === 0);
  return won ? [...through, ...fighters.attacker] : [...through];
}

export const endMission = (draft: Draft, failure?: Failure): void =>
  draft.emit({ kind: 'stage-reached', stage: 'over', failure });

function reducible(table: Table, { to, goal, target, onTheSpot, enemyUnitDestroyed }: Mission): Piece[] | Failure {
  if (onTheSpot.length === 0) return 'repelled';
  if (goal === 'devastation' && enemyUnitDestroyed) return 'unitDestroyed';
  const named = goal === 'assassination' || goal === 'sabotage';
  const targets = goal ? targetsFor(table, to, goal).filter(({ id }) => !named || id === target) : [];
  if (targets.length === 0) return 'noTarget';
  const active = onTheSpot.map((id) => table.pieces[id]).filter(({ card, passive }) => isUnit(card) && !passive);
  if (active.length === 0) return 'noActiveUnit';
  if (active.some(({ card }) => card.type === 'troop')) return targets;
  const withoutTroop = targets.filter(({ card }) => card.type !== 'location');
  return withoutTroop.length > 0 ? withoutTroop : 'noTroop';
}

export function dueInReduction(table: Table, mission: Mission): Due {
  const targets = reducible(table, mission);
  if (typeof targets === 'string') return (draft) => endMission(draft, targets);
  const pieces = targets.map(({ id }) => id);
  return ask(
    { kind: 'reduction', seat: table.locations[mission.from].seat, pieces },
    {
      pass: (draft) => endMission(draft, 'declined'),
      choose: choosing(pieces, (draft, piece) => {
        discard(draft, piece, 'reduced');
        draft.emit({ kind: 'stage-reached', stage: table.pieces[piece].card.type === 'location' ? 'surplus' : 'over' });
      }),
    },
  );
}

/** A location that has shrunk must meet its caps again. */
export function dueForSurplus(table: Table, { to }: Mission): Due {
  for (const over of CAPPED) {
    const pieces = cappedAt(table, to, over).map(({ id }) => id);
    const count = pieces.length - capOf(table, to, over);
    if (count > 0)
      return ask(
        { kind: 'surplus', seat: table.locations[to].seat, over, count, pieces },
        { choose: choosing(pieces, (draft, piece) => discard(draft, piece, 'surplus')) },
      );
  }
  return endMission;
}
