import { distance, lerp, type Point } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import { bearing, normalizeHeading, turnBetween, type Pose } from '../../geometry/pose';
import { clamp, sum, times } from '../../numbers';

/** One move, as it was recorded. A ship that was only set down elsewhere has no template. */
export interface Flight {
  readonly ship: string;
  readonly from: Pose;
  readonly to: Pose;
  readonly template: Polygon | null;
}

/** The way of the base's centre, by at most `points` of the template, whose outline runs up one side and down the other. */
export function trackOf({ from, to, template }: Flight, points = Infinity): Point[] {
  if (!template) return [from, to];
  const side = template.length >> 1;
  const count = Math.min(side, points);
  const centre = times(count, (point) => {
    const at = Math.round((point * (side - 1)) / Math.max(1, count - 1));
    return lerp(template[at], template[template.length - 1 - at], 0.5);
  });
  return [from, ...centre, to];
}

/** A ship turns about, as in a Koiogran turn, within this last share of its way. */
const SWING = 0.3;

/** Where the ship is after a `share` of its way. */
export function poseInFlight(flight: Flight, share: number): Pose {
  const { from, to, template } = flight;
  if (share >= 1) return to;
  const track = trackOf(flight);
  const lengths = track.slice(1).map((point, at) => distance(track[at], point));
  let [leg, left] = [0, Math.max(0, share) * sum(lengths)];
  while (leg < lengths.length - 1 && left > lengths[leg]) left -= lengths[leg++];
  const place = lerp(track[leg], track[leg + 1], lengths[leg] > 0 ? left / lengths[leg] : 0);

  // The first and the last leg join the base to the template, and say nothing of its curve.
  const direction = (at: number): number => bearing(track[at], track[at + 1]);
  const curved = (at: number): number =>
    lengths.length > 3 ? turnBetween(direction(1), direction(clamp(at, 1, lengths.length - 2))) : 0;
  const rest = turnBetween(from.heading + curved(lengths.length), to.heading);
  const swung = template ? clamp((share - 1 + SWING) / SWING, 0, 1) : share;
  return { ...place, heading: normalizeHeading(from.heading + curved(leg) + rest * swung) };
}
