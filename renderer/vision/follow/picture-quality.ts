import type { Picture } from '../../../shared/camera/picture';
import { mean, median, quantile } from '../../../shared/numbers';

export type PictureFault = 'dark' | 'blurred';

/** A space mat is black in any light, so only the picture's brightest things tell how well it is lit. */
const DARKEST_HIGHLIGHTS = 70;
/** In pixels of a 1080p picture. */
const WIDEST_EDGE_PX = 5.5;
const LINES = 24;
const SPAN = 6;

const BURNT_OUT = 250;

export interface PictureQuality {
  readonly highlights: number;
  /** How many pixels the sharper of the strong edges take to rise; 0 when there are none. */
  readonly edgePx: number;
  readonly brightness: number;
  /** How much neighbouring pixels usually differ. */
  readonly noise: number;
  /** The share of the picture's middle, where the mat is, that is pure white. */
  readonly burntOut: number;
}

const slopeAt = (levels: Float32Array, at: number): number => Math.abs(levels[at + 1] - levels[at - 1]) / 2;

/** Collects the width of each strong edge along one row or column: its height over its steepest slope. */
function edgeWidths(levels: Float32Array, widths: number[]): void {
  for (let at = SPAN; at < levels.length - SPAN; at++) {
    const slope = slopeAt(levels, at);
    if (slope < 2 || slope < slopeAt(levels, at - 1) || slope <= slopeAt(levels, at + 1)) continue;
    let lowest = 255;
    let highest = 0;
    for (let near = at - SPAN; near <= at + SPAN; near++) {
      lowest = Math.min(lowest, levels[near]);
      highest = Math.max(highest, levels[near]);
    }
    if (highest - lowest > 40) widths.push((highest - lowest) / slope);
  }
}

export function measureQuality({ width, height, data }: Picture): PictureQuality {
  const step = Math.max(1, Math.round(Math.max(width, height) / 1920));
  const widths: number[] = [];
  const seen: number[] = [];
  const steps: number[] = [];
  let [middle, white] = [0, 0];
  const scan = (first: number, stride: number, count: number, isInner: boolean): void => {
    const levels = new Float32Array(Math.floor(count / step));
    for (let i = 0, at = 4 * first; i < levels.length; i++, at += 4 * stride * step) {
      levels[i] = (data[at] + 2 * data[at + 1] + data[at + 2]) / 4;
      if (i % 8 !== 7) continue;
      seen.push(levels[i]);
      if (!isInner || Math.abs(i / levels.length - 0.5) > 0.25) continue;
      steps.push(Math.abs(levels[i] - levels[i - 2]));
      middle++;
      if (levels[i] >= BURNT_OUT) white++;
    }
    edgeWidths(levels, widths);
  };
  for (let line = 0.5; line < LINES; line++) {
    const isInner = Math.abs(line / LINES - 0.5) < 0.25;
    scan(Math.floor((line * height) / LINES) * width, 1, width, isInner);
    scan(Math.floor((line * width) / LINES), width, height, isInner);
  }
  return {
    highlights: quantile(seen, 0.998),
    edgePx: widths.length > 10 ? quantile(widths, 0.15) : 0,
    brightness: mean(seen),
    noise: median(steps),
    burntOut: white / middle,
  };
}

export function faultOf({ highlights, edgePx }: PictureQuality): PictureFault | null {
  if (highlights < DARKEST_HIGHLIGHTS) return 'dark';
  return edgePx > WIDEST_EDGE_PX || edgePx === 0 ? 'blurred' : null;
}

export const pictureFault = (picture: Picture): PictureFault | null => faultOf(measureQuality(picture));
