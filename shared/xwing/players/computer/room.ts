import { cached } from '../../../cached';
import { halfEdge, type BaseSize } from '../../../geometry/base';
import { courseOf, endPose } from '../../../geometry/maneuver';
import { clearance } from '../../../geometry/play-area';
import { length, type Point } from '../../../geometry/point';
import { ORIGIN, place, radians, turnBetween, type Pose } from '../../../geometry/pose';
import { clamp } from '../../../numbers';
import type { Referee } from '../../engine/core/referee';
import type { ShipFacts } from '../../engine/setup/setup';
import { maneuverOf } from '../../engine/movement/moves';
import { discOf, type Disc, type Place } from '../advice/courses';
import { WEIGHTS } from './weights';

/** A maneuver in the frame of the ship that is about to fly it. */
interface Way {
  readonly middle: Point;
  readonly end: Pose;
  /** The centres of the tightest circles that it can fly from there, at once or after flying on. */
  readonly pivots: readonly Point[];
  readonly radius: number;
}

const known = new WeakMap<ShipFacts['dial'], readonly Way[]>();

/** The maneuvers that a ship can always fly. */
function waysOf(dial: ShipFacts['dial'], size: BaseSize): Way[] {
  const start = { ...ORIGIN, size };
  const easy = dial
    .map(maneuverOf)
    .filter(({ difficulty, speed }) => speed > 0 && difficulty !== 'red' && difficulty !== 'purple');
  const ends = easy.map((maneuver) => endPose(start, maneuver));
  const radius = Math.min(
    ...ends.map((end) => length(end) / (2 * Math.sin(radians(Math.abs(turnBetween(0, end.heading))) / 2))),
  );
  const pivots = [0, 130, 260].flatMap((y) => [-radius, radius].map((x) => ({ x, y })));
  return easy.map((maneuver, at) => {
    const course = courseOf(start, maneuver);
    const middle = course?.poseAt(course.template.length / 2 - halfEdge(size)) ?? ORIGIN;
    return { middle, end: ends[at], pivots: place(ends[at], pivots), radius };
  });
}

/** What it costs a ship that it will have few good maneuvers in the next round. */
export class Room {
  private readonly costs: number[] = [];
  private readonly discs: readonly Disc[];

  constructor(private readonly game: Referee) {
    this.discs = game.state.obstacles.map(discOf);
  }

  costAt({ dial, size }: ShipFacts, end: Place): number {
    return (this.costs[end.number] ??= this.judge(
      cached(known, dial, () => waysOf(dial, size)),
      end,
    ));
  }

  private judge(ways: readonly Way[], { x, y, ahead, size }: Place): number {
    const [{ mat }, half] = [this.game.state.setup, halfEdge(size)];
    const onTable = (local: Point): Point => ({
      x: x + local.x * ahead.y + local.y * ahead.x,
      y: y - local.x * ahead.x + local.y * ahead.y,
    });
    const isClear = (at: Point, room: number): boolean =>
      this.discs.every(
        ({ centre, radius }) => (centre.x - at.x) ** 2 + (centre.y - at.y) ** 2 > (0.85 * radius + room) ** 2,
      );
    let [safe, clear] = [0, 0];
    for (const { middle, end, pivots, radius } of ways) {
      const at = onTable(end);
      if (clearance(at, mat) < 1.45 * half + 4) continue;
      let margin = -Infinity;
      for (const pivot of pivots) margin = Math.max(margin, clearance(onTable(pivot), mat) - radius - 1.3 * half);
      const goesOn = clamp(0.6 + margin / 40, 0.03, 1);
      safe += goesOn;
      if (isClear(at, 1.2 * half) && isClear(onTable(middle), 12)) clear += goesOn;
    }
    // A bump or an ion token may leave it no more than a short way straight on.
    const drifts = clearance(onTable({ x: 0, y: 90 + 3 * half }), mat) < half;
    if (ways.length === 0) return 0;
    return (
      WEIGHTS.cornered / (1 + 3 * safe) ** 3 +
      (drifts ? WEIGHTS.adrift : 0) +
      WEIGHTS.cramped / (1 + 0.6 * clear) ** 1.5
    );
  }
}
