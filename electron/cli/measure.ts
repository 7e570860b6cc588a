import { measureAttack } from '../../shared/geometry/attack';
import { fly } from '../../shared/geometry/maneuver';
import { normalizeHeading, type Pose } from '../../shared/geometry/pose';
import { plainRange } from '../../shared/geometry/range';
import { orderedPairs, round } from '../../shared/numbers';
import { parseOptions, reportOnEach, type Command } from './command';
import { readTableFile, type TableFile } from './table-file';
import { text } from './text';

interface Pair {
  readonly from: string;
  readonly to: string;
  readonly distance: number;
  readonly range: number;
  readonly frontArc: { readonly distance: number; readonly range: number; readonly obstructed: boolean } | null;
}

interface Flown extends Pose {
  readonly ship: string;
  readonly maneuver: string;
  readonly bumped: boolean;
  readonly obstacles: readonly string[];
  readonly flees: boolean;
}

interface Report {
  readonly pairs: readonly Pair[];
  readonly maneuvers: readonly Flown[];
}

function measureTable(table: TableFile): Report {
  const pairs = orderedPairs(table.ships).map(([from, to]) => {
    const { distance, range } = plainRange(from, to, table.edition);
    const attack = measureAttack(table, from, to, 'front');
    const frontArc = attack && {
      distance: round(attack.distance, 3),
      range: attack.range,
      obstructed: attack.obstructed,
    };
    return { from: from.id, to: to.id, distance: round(distance, 3), range, frontArc };
  });
  const maneuvers = table.ships.flatMap((ship) =>
    ship.dial.map((maneuver) => {
      const { pose, bumped, obstacles, flees } = fly(table, ship, maneuver);
      const heading = round(normalizeHeading(pose.heading), 3) % 360;
      return {
        ship: ship.id,
        maneuver: maneuver.code,
        x: round(pose.x, 3),
        y: round(pose.y, 3),
        heading,
        bumped,
        obstacles,
        flees,
      };
    }),
  );
  return { pairs, maneuvers };
}

const joined = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(', ');

const describe = ({ pairs, maneuvers }: Report): string[] => [
  ...pairs.map(({ from, to, distance, range, frontArc }) =>
    joined(
      `${from} → ${to}: ${distance.toFixed(1)} mm`,
      `${text.range} ${range}`,
      frontArc && `${text.inFrontArc} ${frontArc.range}`,
      frontArc?.obstructed === true && text.obstructed,
    ),
  ),
  ...maneuvers.map(({ ship, maneuver, x, y, heading, bumped, obstacles, flees }) =>
    joined(
      `${ship} ${maneuver}: (${x.toFixed(1)}, ${y.toFixed(1)}) ${heading.toFixed(1)}°`,
      bumped && text.bumps,
      obstacles.length > 0 && `${text.hits} ${obstacles.join(' ')}`,
      flees && text.flees,
    ),
  ),
];

export const measure: Command = (args) => {
  const { values, positionals } = parseOptions(args, {});
  return reportOnEach({
    files: positionals,
    json: values.json,
    examine: (file) => measureTable(readTableFile(file)),
    describe,
  });
};
