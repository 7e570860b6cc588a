import { project, toIdeal, type CameraModel } from '../../shared/camera/camera-model';
import { addColourAt, blankPicture, type Picture } from '../../shared/camera/picture';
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
import { times } from '../../shared/numbers';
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
  private readonly texel = new Float32Array(3);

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
    for (let row = 0, at = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const ray = toIdeal(camera, {
          x: viewport.x + (column + 0.5) / samples,
          y: viewport.y + (row + 0.5) / samples,
        });
        this.rays[at++] = ray.x;
        this.rays[at++] = ray.y;
      }
    }
  }

  draw({ corners, colour, decal, sheen = [0, 0, 0], opacity = 1, tag = 0 }: Face): void {
    const { colours, nearness, tags, rays, texel } = this;
    const eye = this.camera.position;
    const normal = normalOf(corners);
    const [nearU, nearV, near0] = scale3(
      transform(this.toRaySpace, normal),
      1 / dot3(normal, subtract3(corners[0], eye)),
    );
    const textureAxis = (axis: Vector3 = [0, 0, 0]): number[] => [
      ...transform(this.toRaySpace, axis),
      dot3(axis, subtract3(eye, decal?.origin ?? eye)),
    ];
    const [xU, xV, x1, x0] = textureAxis(decal?.across);
    const [yU, yV, y1, y0] = textureAxis(decal?.down);
    const [red, green, blue] = scale3(colour, opacity / 255);
    const [sheenRed, sheenGreen, sheenBlue] = sheen;
    const behind = 1 - opacity;

    const picture = decal?.picture;
    const cutOut = decal?.cutOut === true;
    const textured = picture !== undefined && decal?.shapeOnly !== true;

    const runs = this.runsInside(corners);
    for (let run = 0; run < runs.length; run += 2) {
      for (let at = runs[run], last = runs[run + 1]; at < last; at++) {
        const u = rays[2 * at];
        const v = rays[2 * at + 1];
        const near = nearU * u + nearV * v + near0;
        if (!(near > nearness[at])) continue;
        texel[0] = texel[1] = texel[2] = textured ? 0 : 255;
        if (picture) {
          const x = x0 + (xU * u + xV * v + x1) / near;
          const y = y0 + (yU * u + yV * v + y1) / near;
          if (cutOut && isHole(picture, x, y)) continue;
          if (textured) addColourAt(picture, x, y, 1, texel, 0);
        }
        colours[3 * at] = colours[3 * at] * behind + texel[0] * red + sheenRed;
        colours[3 * at + 1] = colours[3 * at + 1] * behind + texel[1] * green + sheenGreen;
        colours[3 * at + 2] = colours[3 * at + 2] * behind + texel[2] * blue + sheenBlue;
        if (behind === 0) {
          nearness[at] = near;
          tags[at] = tag;
        }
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
    blurAndTranspose(cover, blurred, this.columns, radius);
    blurAndTranspose(blurred, cover, this.rows, radius);
    darken(colours, cover, strength);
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

/** A box blur along the rows, written out as columns, so that two calls blur both ways. */
function blurAndTranspose(values: Float32Array, result: Float32Array, width: number, radius: number): void {
  const height = (values.length / width) | 0;
  for (let y = 0; y < height; y++) {
    const start = y * width;
    let total = values[start] * (radius + 1);
    for (let x = 0; x < radius; x++) total += values[start + Math.min(x, width - 1)];
    for (let x = 0; x < width; x++) {
      total += values[start + Math.min(x + radius, width - 1)] - values[start + Math.max(x - radius - 1, 0)];
      result[x * height + y] = total / (2 * radius + 1);
    }
  }
}

function darken(colours: Float32Array, cover: Float32Array, strength: number): void {
  for (let at = 0; at < cover.length; at++) {
    if (cover[at] === 0) continue;
    const light = 1 - strength * cover[at];
    colours[3 * at] *= light;
    colours[3 * at + 1] *= light;
    colours[3 * at + 2] *= light;
  }
}

const isHole = ({ width, height, data }: Picture, x: number, y: number): boolean =>
  x < 0 || y < 0 || x >= width || y >= height || data[((y | 0) * width + (x | 0)) * 4 + 3] < 128;
