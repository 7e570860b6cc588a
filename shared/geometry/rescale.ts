import { sidesOf, type Mat } from './play-area';
import { add, subtract, type Point } from './point';
import { centroid, type Polygon } from './polygon';

/** Carries what was measured on a mat over to the same mat, whose size is now known better. */
export interface Rescaling {
  readonly place: <Place extends Point>(place: Place) => Place;
  /** For an outline that the camera traced. */
  readonly outline: (outline: Polygon) => Polygon;
  /** For a piece whose size is known. */
  readonly piece: (outline: Polygon) => Polygon;
}

export function rescaling(from: Mat, to: Mat): Rescaling {
  const [across, along] = sidesOf(to).map((side, axis) => side / sidesOf(from)[axis]);
  const place = <Place extends Point>(at: Place): Place => ({ ...at, x: at.x * across, y: at.y * along });
  return {
    place,
    outline: (outline) => outline.map(place),
    piece(outline) {
      const shift = subtract(place(centroid(outline)), centroid(outline));
      return outline.map((corner) => add(corner, shift));
    },
  };
}

/** No measurement changes a side by more. Sizes that differ so are of a whole mat and a part of it. */
const MOST_CHANGE = 1.25;

export const mayBeSameMat = (a: Mat, b: Mat): boolean =>
  sidesOf(a).every((side, axis) => Math.abs(Math.log(side / sidesOf(b)[axis])) < Math.log(MOST_CHANGE));
