import { errorAfter, type MeasuredBase } from '../../geometry/doubt';
import { distance, lerp } from '../../geometry/point';
import { normalizeHeading, turnBetween, type Pose } from '../../geometry/pose';

/** 95% bounds for how exactly players set a ship down at its template. They are an estimate, not a measurement. */
const HAND = { mm: 3, degrees: 2.5 };
/** A sighting with less than this share of the template's bound would gain next to nothing. */
const WORTH_IT = 0.5;

/** How far to go from a sighting towards a prediction. Two that disagree are not mixed: the table is the truth. */
function shareOf(seenBound: number, predictedBound: number, apart: number): number {
  const useful = seenBound > WORTH_IT * predictedBound && apart <= Math.hypot(seenBound, predictedBound) / 2;
  return useful ? seenBound ** 2 / (seenBound ** 2 + predictedBound ** 2) : 0;
}

/** A poor sighting of a ship that has flown from `start`, drawn towards where its template ends. */
export function sharpened<Seen extends MeasuredBase>(seen: Seen, start: MeasuredBase, end: Pose): Seen {
  const turn = turnBetween(seen.heading, end.heading);
  const place = shareOf(seen.errorMm, Math.hypot(errorAfter(start, end), HAND.mm), distance(seen, end));
  const heading = shareOf(seen.errorDeg, Math.hypot(start.errorDeg, HAND.degrees), Math.abs(turn));
  if (place === 0 && heading === 0) return seen;
  return {
    ...seen,
    ...lerp(seen, end, place),
    heading: normalizeHeading(seen.heading + turn * heading),
    errorMm: seen.errorMm * Math.sqrt(1 - place),
    errorDeg: seen.errorDeg * Math.sqrt(1 - heading),
  };
}
