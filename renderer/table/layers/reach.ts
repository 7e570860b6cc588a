import { arcOutline, type Arc } from '../../../shared/geometry/arcs';
import { baseRadius, type Base, type Edition } from '../../../shared/geometry/base';
import { polar, toTable } from '../../../shared/geometry/pose';
import { MAX_RANGE, RANGE_BAND_MM, rangeOutline, RULER_MM } from '../../../shared/geometry/range';
import { times } from '../../../shared/numbers';
import type { Painter } from '../painter';
import { COLOURS } from '../palette';
import { SHIP_PLANE } from './pieces';

const BANDS = times(MAX_RANGE, (index) => index + 1);

export function drawRangeBands(painter: Painter, base: Base): void {
  for (const band of BANDS) {
    painter.polygon(rangeOutline(base, band * RANGE_BAND_MM), {
      colour: COLOURS.selected,
      width: 1.2,
      opacity: 0.7,
      dash: [7, 6],
      z: SHIP_PLANE,
    });
    // Inside their band, off both rear corners, where neither arcs nor ghosts are.
    for (const side of [-1, 1]) {
      const place = toTable(base, polar(180 + side * 45, baseRadius(base.size) + band * RANGE_BAND_MM - 16));
      painter.badge(painter.projection.toStage(place, SHIP_PLANE), {
        words: ['I'.repeat(band)],
        colour: COLOURS.selected,
        size: 11,
        opacity: 0.85,
      });
    }
  }
}

/** Nearer bands are brighter. Unless told otherwise, only the front arc has them and stands out. */
export function drawArc(painter: Painter, base: Base, arc: Arc, edition: Edition, strong = arc === 'front'): void {
  const ink = { colour: COLOURS.selected, z: SHIP_PLANE };
  for (const band of strong ? BANDS : []) {
    painter.polygon(arcOutline(base, arc, edition, band * RANGE_BAND_MM), {
      ...ink,
      width: 1,
      opacity: 0.8,
      fill: 0.085,
    });
  }
  painter.polygon(arcOutline(base, arc, edition, RULER_MM), {
    ...ink,
    width: strong ? 1.8 : 1.1,
    fill: strong ? 0 : 0.06,
    halo: strong,
  });
}
