import { project, toIdeal, type CameraModel } from '../../shared/camera/camera-model';
import { blankPicture, type Picture } from '../../shared/camera/picture';
import {
  dot3,
  invert,
  scale3,
  subtract3,
  transform,
  transpose,
  type Matrix3,
  type Vector3,
} from '../../shared/camera/space';
import { lerp, type Point } from '../../shared/geometry/point';
import { boxOf } from '../../shared/geometry/polygon';
import { clamp, times } from '../../shared/numbers';
import { normalOf, type Face } from './face';

/** A rectangle of the camera's picture, in whole pixels. */
export interface Viewport {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Longer edges are split, so that the lens can bend them. */
const STRAIGHT_ENOUGH_MM = 60;
const LINEAR_SAMPLES = 16;
const NO_PICTURE = blankPicture(0, 0);

// Fresh memory costs more than the drawing does, so each rasteriser takes over the buffer of the one before it.
const FLOATS_PER_SAMPLE = 9;
let scratch = new Float32Array(0);

/**
 * Draws faces through a camera, with a depth buffer. A canvas has neither perspective textures nor depth, and WebGL
 * is not to be had in Node, where the training pictures are made.
 */
export class Rasteriser {
  private readonly columns: number;
  private readonly rows: number;
  private readonly colours: Float32Array;
  /** One over the depth: 0 is infinitely far away. */
  private readonly nearness: Float32Array;
  private readonly tags: Float32Array;
  private readonly cover: Float32Array;
  private readonly blurred: Float32Array;
  /** Each sample's line of sight, as ideal (u, v). */
  private readonly rays: Float32Array;
  private readonly toRaySpace: Matrix3;

  constructor(
    private readonly camera: CameraModel,
    private readonly viewport: Viewport,
    private readonly samples = 2,
  ) {
    this.columns = (viewport.width * samples) | 0;
    this.rows = (viewport.height * samples) | 0;
    const count = this.columns * this.rows;
    if (scratch.length < count * FLOATS_PER_SAMPLE) scratch = new Float32Array(count * FLOATS_PER_SAMPLE);
    const plane = (first: number, planes = 1): Float32Array =>
      scratch.subarray(first * count, (first + planes) * count);
    [this.colours, this.nearness, this.tags] = [plane(0, 3).fill(0), plane(3).fill(0), plane(4).fill(0)];
    [this.rays, this.cover, this.blurred] = [plane(5, 2), plane(7), plane(8)];
    this.toRaySpace = transpose(invert(camera.axes));
    for (let row = 0; row < this.rows; row++) this.aimRow(row);
  }

  /** The lens is consulted only at every few samples; between them it is as good as linear. */
  private aimRow(row: number): void {
    const { camera, viewport, samples, columns, rays } = this;
    const rayAt = (column: number): Point =>
      toIdeal(camera, { x: viewport.x + (column + 0.5) / samples, y: viewport.y + (row + 0.5) / samples });
    let from = rayAt(0);
    for (let start = 0, at = 2 * row * columns; start < columns; start += LINEAR_SAMPLES) {
      const to = rayAt(start + LINEAR_SAMPLES);
      const [right, down] = [(to.x - from.x) / LINEAR_SAMPLES, (to.y - from.y) / LINEAR_SAMPLES];
      for (let step = 0, steps = Math.min(LINEAR_SAMPLES, columns - start); step < steps; step++) {
        rays[at++] = from.x + right * step;
        rays[at++] = from.y + down * step;
      }
      from = to;
    }
  }

  draw({ corners, colour, decal, sheen = [0, 0, 0], opacity = 1, tag = 0 }: Face): void {
    const runs = this.runsInside(corners);
    if (runs.length === 0) return;
    const eye = this.camera.position;
    const normal = normalOf(corners);
    const textureAxis = (axis: Vector3 = [0, 0, 0]): number[] => [
      ...transform(this.toRaySpace, axis),
      dot3(axis, subtract3(eye, decal?.origin ?? eye)),
    ];
    const paint = Float64Array.of(
      ...scale3(transform(this.toRaySpace, normal), 1 / dot3(normal, subtract3(corners[0], eye))),
      ...textureAxis(decal?.across),
      ...textureAxis(decal?.down),
      ...scale3(colour, opacity / 255),
      ...sheen,
      1 - opacity,
      tag,
    );
    const { width, height, data } = decal?.picture ?? NO_PICTURE;
    const texels = new Int32Array(data.buffer, data.byteOffset, width * height);
    const [cutOut, textured] = [decal?.cutOut === true, decal !== undefined && decal.shapeOnly !== true];
    for (let run = 0; run < runs.length; run += 2)
      this.drawRun(runs[run], runs[run + 1], paint, texels, width | 0, height | 0, cutOut, textured);
  }

  /** Most of the time is spent here, so it takes plain numbers, and mixes red and blue in one multiplication. */
  private drawRun(
    first: number,
    last: number,
    paint: Float64Array,
    texels: Int32Array,
    width: number,
    height: number,
    cutOut: boolean,
    textured: boolean,
  ): void {
    const { colours, nearness, tags, rays } = this;
    const behind = paint[17];
    for (let at = first; at < last; at++) {
      const u = rays[2 * at];
      const v = rays[2 * at + 1];
      const near = paint[0] * u + paint[1] * v + paint[2];
      if (!(near > nearness[at])) continue;
      let redAndBlue = 0xff00ff;
      let green = 0xff00;
      if (cutOut || textured) {
        const depth = 1 / near;
        const x = paint[6] + (paint[3] * u + paint[4] * v + paint[5]) * depth;
        const y = paint[10] + (paint[7] * u + paint[8] * v + paint[9]) * depth;
        if (cutOut && (x < 0 || y < 0 || x >= width || y >= height || texels[(y | 0) * width + (x | 0)] >= 0)) continue;
        if (textured) {
          const fineX = ((x < 0.5 ? 0 : x > width - 0.51 ? width - 1.01 : x - 0.5) * 128 + 0.5) | 0;
          const fineY = ((y < 0.5 ? 0 : y > height - 0.51 ? height - 1.01 : y - 0.5) * 128 + 0.5) | 0;
          const corner = (fineY >> 7) * width + (fineX >> 7);
          const upper = blend(texels[corner], texels[corner + 1], fineX & 127);
          const mixed = blend(
            upper,
            blend(texels[corner + width], texels[corner + width + 1], fineX & 127),
            fineY & 127,
          );
          redAndBlue = mixed & 0xff00ff;
          green = mixed & 0xff00;
        }
      }
      colours[3 * at] = colours[3 * at] * behind + (redAndBlue & 255) * paint[11] + paint[14];
      colours[3 * at + 1] = colours[3 * at + 1] * behind + (green >> 8) * paint[12] + paint[15];
      colours[3 * at + 2] = colours[3 * at + 2] * behind + (redAndBlue >> 16) * paint[13] + paint[16];
      if (behind === 0) {
        nearness[at] = near;
        tags[at] = paint[18];
      }
    }
  }

  /** Darkens what is drawn so far under the union of the outlines, with an edge `softnessPx` wide. */
  shade(outlines: readonly (readonly Vector3[])[], strength: number, softnessPx: number): void {
    const { cover, blurred, colours } = this;
    cover.fill(0);
    for (const outline of outlines) {
      const runs = this.runsInside(outline);
      for (let run = 0; run < runs.length; run += 2) cover.fill(1, runs[run], runs[run + 1]);
    }
    const radius = Math.round((softnessPx * this.samples) / 2) | 0;
    blurRows(cover, blurred, this.columns, radius);
    darken(colours, blurred, this.columns, radius, strength);
  }

  /** How many pixels show each tag. */
  visiblePixels(): Float64Array {
    const counts = new Float64Array(256);
    const { tags } = this;
    for (let at = 0; at < tags.length; at++) if (tags[at] > 0) counts[tags[at] | 0]++;
    return counts.map((count) => count / this.samples ** 2);
  }

  picture(): Picture {
    const { samples, columns, colours } = this;
    const [width, height] = [(columns / samples) | 0, (this.rows / samples) | 0];
    const picture = blankPicture(width, height);
    const { data } = picture;
    const share = 1 / samples ** 2;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at += 4) {
        let red = 0;
        let green = 0;
        let blue = 0;
        for (let row = y * samples; row < (y + 1) * samples; row++) {
          for (let from = (row * columns + x * samples) * 3, n = 0; n < samples; n++) {
            red += colours[from++];
            green += colours[from++];
            blue += colours[from++];
          }
        }
        data[at] = red * share;
        data[at + 1] = green * share;
        data[at + 2] = blue * share;
        data[at + 3] = 255;
      }
    }
    return picture;
  }

  /** The first and the after-last index of each run of samples inside an outline. */
  private runsInside(corners: readonly Vector3[]): number[] {
    const runs: number[] = [];
    const outline = this.toSamples(corners);
    const { minX, maxX, minY, maxY } = boxOf(outline);
    if (maxX < 0 || minX > this.columns) return runs;
    for (let row = Math.max(0, Math.round(minY)); row < Math.min(this.rows, Math.round(maxY)); row++) {
      const y = row + 0.5;
      const firstOfRow = runs.length;
      for (let i = 0, j = outline.length - 1; i < outline.length; j = i++) {
        const a = outline[i];
        const b = outline[j];
        if (a.y > y === b.y > y) continue;
        const column = Math.round(a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x));
        const crossing = (row * this.columns + Math.min(this.columns, Math.max(0, column))) | 0;
        let slot = runs.length;
        for (; slot > firstOfRow && runs[slot - 1] > crossing; slot--) runs[slot] = runs[slot - 1];
        runs[slot] = crossing;
      }
    }
    return runs;
  }

  private toSamples(corners: readonly Vector3[]): Point[] {
    const { camera, viewport, samples } = this;
    return corners.flatMap(([x, y, z], index) => {
      const [nextX, nextY, nextZ] = corners[(index + 1) % corners.length];
      const pieces = camera.k1 === 0 ? 1 : 1 + Math.floor(Math.hypot(nextX - x, nextY - y) / STRAIGHT_ENOUGH_MM);
      return times(pieces, (piece) => {
        const share = piece / pieces;
        const pixel = project(camera, lerp({ x, y }, { x: nextX, y: nextY }, share), z + (nextZ - z) * share);
        return { x: (pixel.x - viewport.x) * samples, y: (pixel.y - viewport.y) * samples };
      });
    });
  }
}

/** A box blur along the rows. */
function blurRows(values: Float32Array, result: Float32Array, width: number, radius: number): void {
  const share = 1 / (2 * radius + 1);
  for (let start = 0; start < values.length; start += width) {
    const last = start + width - 1;
    let total = values[start] * (radius + 1);
    for (let at = start; at < start + radius; at++) total += values[Math.min(at, last)];
    for (let at = start; at <= last; at++) {
      total += values[at + radius < last ? at + radius : last] - values[at - radius > start ? at - radius - 1 : start];
      result[at] = total * share;
    }
  }
}

/** By the cover, which is blurred along the columns on the way. */
function darken(colours: Float32Array, cover: Float32Array, width: number, radius: number, strength: number): void {
  const height = (cover.length / width) | 0;
  const rowAt = (y: number): number => clamp(y, 0, height - 1) * width;
  const totals = new Float64Array(width);
  for (let y = -radius - 1; y < radius; y++)
    for (let x = 0, row = rowAt(y); x < width; x++) totals[x] += cover[row + x];
  const share = strength / (2 * radius + 1);
  for (let y = 0, at = 0; y < height; y++) {
    const [coming, going] = [rowAt(y + radius) | 0, rowAt(y - radius - 1) | 0];
    for (let x = 0; x < width; x++, at += 3) {
      const total = (totals[x] += cover[coming + x] - cover[going + x]);
      if (total < 1e-6) continue;
      const light = 1 - share * total;
      colours[at] *= light;
      colours[at + 1] *= light;
      colours[at + 2] *= light;
    }
  }
}

/** Two packed colours, with so many 128ths of the second. */
function blend(a: number, b: number, share: number): number {
  const redAndBlue = (Math.imul(a & 0xff00ff, 128 - share) + Math.imul(b & 0xff00ff, share) + 0x400040) >> 7;
  const green = (Math.imul(a & 0xff00, 128 - share) + Math.imul(b & 0xff00, share) + 0x4000) >> 7;
  return (redAndBlue & 0xff00ff) | (green & 0xff00);
}
