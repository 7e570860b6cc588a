import { measureAttack } from '../../shared/geometry/attack';
import { parseManeuver } from '../../shared/geometry/dial';
import { fly } from '../../shared/geometry/maneuver';
import { RULER_MM } from '../../shared/geometry/range';
import { barrelRoll, boost } from '../../shared/geometry/reposition';
import { orderedPairs, sum, times } from '../../shared/numbers';
import { Random } from '../../shared/random';

// Two rounds such as people fly: an approach with no shot, and a clash in which every ship has one.

const REPOSITIONS = {
  barrelRoll: [-1, 1].map((side) => (table, ship) => barrelRoll(table, ship, side)),
  boost: [-1, 0, 1].map((side) => (table, ship) => boost(table, ship, side)),
};
const TRIES = 30_000;

function randomMove({ facts }, random) {
  const dial = facts.dial.map(parseManeuver).filter(({ difficulty }) => ['white', 'blue'].includes(difficulty));
  const repositions = facts.actions.flatMap(({ id, difficulty }) => (difficulty === 'white' && REPOSITIONS[id]) || []);
  return {
    maneuver: random.pick(dial),
    reposition: repositions.length > 0 && random.chance(0.3) ? random.pick(repositions) : undefined,
  };
}

/** Where each ship is set down in turn, and what is wrong with the round. */
function flyRound(start, moves) {
  let table = start;
  let faults = 0;
  const stops = moves.map(({ maneuver, reposition }, at) => {
    const put = (pose) => (table = { ...table, ships: table.ships.with(at, { ...table.ships[at], ...pose }) });
    const from = table.ships[at];
    const flight = fly(table, from, maneuver);
    faults +=
      flight.obstacles.length +
      Number(flight.flees) +
      Number(Math.hypot(flight.pose.x - from.x, flight.pose.y - from.y) < 40);
    put(flight.pose);
    const further = reposition && !flight.bumped ? reposition(table, table.ships[at]) : undefined;
    if (further) put(further.pose);
    faults += further?.hindrances.length ?? 0;
    return {
      ship: from.id,
      kind: maneuver.kind,
      bumped: flight.bumped,
      poses: [flight.pose, ...(further ? [further.pose] : [])],
    };
  });
  const shotAt = (limit) =>
    orderedPairs(table.ships).filter(
      ([a, b]) =>
        a.seat !== b.seat &&
        measureAttack({ ...table, obstacles: [], endless: limit > RULER_MM }, a, b, 'front')?.distance < limit,
    );
  return { table, stops, faults, shooters: (limit) => new Set(shotAt(limit).map(([{ id }]) => id)).size };
}

function faultsOf(start, plan) {
  const first = flyRound(start, plan[0]);
  const second = flyRound(first.table, plan[1]);
  const lacks = ({ stops }, least, has) => Math.max(0, least - stops.filter(has).length);
  const variety = [first, second].flatMap((round) => [
    lacks(round, 2, ({ kind }) => kind === 'bank'),
    lacks(round, 1, ({ kind }) => kind === 'turn'),
    lacks(round, 1, ({ bumped }) => bumped),
    lacks(round, 2, ({ poses }) => poses.length > 1),
  ]);
  const shots = first.shooters(RULER_MM) + start.ships.length - second.shooters(290);
  const faults = 2 * (first.faults + second.faults) + shots + sum(variety);
  // In the first round no shot may be too close to call either.
  return { faults: faults || first.shooters(RULER_MM + 8), rounds: [first.stops, second.stops] };
}

/** The table's ships are in the order in which they move. Each round has banks, a turn, a bump and two repositions at least. */
export function flightPlan(table) {
  const random = new Random(1);
  let plan = times(2, () => table.ships.map((ship) => randomMove(ship, random)));
  let best = faultsOf(table, plan);
  for (let tried = 0; tried < TRIES && best.faults > 0; tried++) {
    const at = random.integer(0, table.ships.length - 1);
    const changed = plan.map((round) =>
      random.chance(0.7) ? round.with(at, randomMove(table.ships[at], random)) : round,
    );
    const found = faultsOf(table, changed);
    if (found.faults <= best.faults || random.chance(0.01 / (found.faults - best.faults) ** 2))
      [plan, best] = [changed, found];
  }
  if (best.faults > 0) throw new Error('These lists make no such rounds');
  return best.rounds;
}
