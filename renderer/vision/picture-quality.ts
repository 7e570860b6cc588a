import type { Picture } from '../../shared/camera/picture';
import { quantile } from '../../shared/numbers';

export type PictureFault = 'dark' | 'blurred';

/** A space mat is black in any light, so only the picture's brightest things tell how well it is lit. */
const DARKEST_HIGHLIGHTS = 70;
/** In pixels of a 1080p picture. */
const WIDEST_EDGE_PX = 5.5;
const LINES = 60;
const SPAN = 6;

interface PictureQuality {
  readonly highlights: number;
  /** How many pixels the sharper of the strong edges take to rise; 0 when there are none. */
  readonly edgePx: number;
}

/** Collects the width of each strong edge along one row or column: its height over its steepest slope. */
function edgeWidths(levels: Float32Array, widths: number[]): void {
  const slope = (at: number): number => Math.abs(levels[at + 1] - levels[at - 1]) / 2;
  for (let at = SPAN; at < levels.length - SPAN; at++) {
    if (slope(at) < 2 || slope(at) < slope(at - 1) || slope(at) <= slope(at + 1)) continue;
    const around = levels.subarray(at - SPAN, at + SPAN + 1);
    const rise = Math.max(...around) - Math.min(...around);
    if (rise > 40) widths.push(rise / slope(at));
  }
}

function measureQuality({ width, height, data }: Picture): PictureQuality {
  const step = Math.max(1, Math.round(Math.max(width, height) / 1920));
  const widths: number[] = [];
  const seen: number[] = [];
  const scan = (first: number, stride: number, count: number): void => {
    const levels = new Float32Array(Math.floor(count / step));
    for (let i = 0, at = 4 * first; i < levels.length; i++, at += 4 * stride * step) {
      levels[i] = (data[at] + 2 * data[at + 1] + data[at + 2]) / 4;
      if (i % 4 === 0) seen.push(levels[i]);
    }
    edgeWidths(levels, widths);
  };
  for (let line = 0.5; line < LINES; line++) {
    scan(Math.floor((line * height) / LINES) * width, 1, width);
    scan(Math.floor((line * width) / LINES), width, height);
  }
  return { highlights: quantile(seen, 0.998), edgePx: widths.length > 20 ? quantile(widths, 0.15) : 0 };
}

export function pictureFault(picture: Picture): PictureFault | null {
  const { highlights, edgePx } = measureQuality(picture);
  if (highlights < DARKEST_HIGHLIGHTS) return 'dark';
  return edgePx > WIDEST_EDGE_PX || edgePx === 0 ? 'blurred' : null;
}
