import { distance, lerp, type Point } from '../../shared/geometry/point';
import { boxesMeet, type Box, type Polygon } from '../../shared/geometry/polygon';
import { times } from '../../shared/numbers';
import { COLOURS, type BadgeShape } from './palette';
import type { Projection } from './projection';

export interface Ink {
  readonly colour: string;
  /** In pixels at the smallest interface size; 0 draws no line. */
  readonly width?: number;
  /** The opacity of the area inside. */
  readonly fill?: number;
  readonly opacity?: number;
  readonly dash?: readonly number[];
  /** A dark edge, for lines that must show on any mat. */
  readonly halo?: boolean;
  readonly z?: number;
}

/** Plain text, or characters of the game's font. */
export type Word = string | { readonly symbol: string; readonly colour?: string };

export interface Badge {
  readonly words: readonly Word[];
  readonly colour: string;
  readonly shape?: BadgeShape;
  /** Dark words on the colour, rather than the other way round. */
  readonly solid?: boolean;
  readonly opacity?: number;
  readonly size?: number;
  readonly struck?: boolean;
  /** Left out where it would cover a badge that is already there. */
  readonly optional?: boolean;
}

/** Longer edges are split, so that they bend with the lens as the picture does. */
const STRAIGHT_ENOUGH_MM = 80;

/** Draws things of the table onto the stage. */
export class Painter {
  private readonly badges: Box[] = [];

  constructor(
    private readonly pen: CanvasRenderingContext2D,
    readonly projection: Projection,
    /** How much larger than its smallest size the interface is. */
    readonly unit: number,
  ) {}

  polygon(outline: Polygon, ink: Ink): void {
    this.line([...outline, ...outline.slice(0, 1)], ink);
  }

  line(points: Polygon, ink: Ink): void {
    this.trace(points, ink.z);
    this.finish(ink);
  }

  /** Small outlines, as one shape. */
  patches(outlines: readonly Polygon[], ink: Ink): void {
    this.pen.beginPath();
    for (const outline of outlines)
      outline.forEach((corner, index) => {
        const { x, y } = this.projection.toStage(corner, ink.z);
        this.pen[index === 0 ? 'moveTo' : 'lineTo'](x, y);
      });
    this.finish(ink);
  }

  /** Between two opposite corners, for a view from straight above. */
  image(picture: CanvasImageSource, topLeft: Point, bottomRight: Point): void {
    const [from, to] = [topLeft, bottomRight].map((corner) => this.projection.toStage(corner));
    this.pen.globalAlpha = 1;
    this.pen.drawImage(picture, from.x, from.y, to.x - from.x, to.y - from.y);
  }

  /** Darkens the picture: a little inside the outline, so that overlays stand out, and more all round it. */
  veil(outline: Polygon, inside: number, outside: number): void {
    const { pen } = this;
    this.polygon(outline, { colour: COLOURS.ink, width: 0, fill: inside });
    pen.rect(-1, -1, pen.canvas.clientWidth + 2, pen.canvas.clientHeight + 2);
    Object.assign(pen, { fillStyle: COLOURS.ink, globalAlpha: outside });
    pen.fill('evenodd');
  }

  /** Fills what lies in every one of the outlines, and in none of the holes. */
  area([outline, ...others]: readonly Polygon[], holes: readonly Polygon[], ink: Ink): void {
    const { pen } = this;
    pen.save();
    for (const other of others) {
      this.trace(other, ink.z);
      pen.clip();
    }
    for (const hole of holes) {
      this.trace(hole, ink.z);
      pen.rect(-1, -1, pen.canvas.clientWidth + 2, pen.canvas.clientHeight + 2);
      pen.clip('evenodd');
    }
    this.polygon(outline, { ...ink, width: 0 });
    pen.restore();
  }

  /** A circle whose size does not change with the zoom, about a point of the stage. */
  dot({ x, y }: Point, radius: number, ink: Ink): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius * this.unit, 0, 2 * Math.PI);
    this.finish(ink);
  }

  /** A character of the ships' font, upright and that wide. Gives false where the page has no such font. */
  silhouette(character: string, centre: Point, widthMm: number, { colour, opacity = 1, z }: Ink): boolean {
    const { pen } = this;
    const [at, beside] = [centre, { ...centre, x: centre.x + widthMm }].map((point) =>
      this.projection.toStage(point, z),
    );
    pen.font = '100px XWingShip';
    const box = pen.measureText(character);
    // Asked after measuring, which loads the font again where Chromium has dropped it at a change of layout.
    if (![...document.fonts].some(({ family, status }) => family.includes('XWingShip') && status === 'loaded'))
      return false;
    const [left, right] = [-box.actualBoundingBoxLeft, box.actualBoundingBoxRight];
    const [top, bottom] = [-box.actualBoundingBoxAscent, box.actualBoundingBoxDescent];
    const scale = distance(at, beside) / Math.max(right - left, bottom - top);
    Object.assign(pen, { font: `${100 * scale}px XWingShip`, fillStyle: colour, globalAlpha: opacity });
    pen.fillText(character, at.x - (scale * (left + right)) / 2, at.y - (scale * (top + bottom)) / 2);
    return true;
  }

  /** Centred on a point of the stage. Gives false when it was left out. */
  badge(
    { x, y }: Point,
    { words, colour, shape = 'round', solid, opacity = 1, size = 14, struck, optional }: Badge,
  ): boolean {
    const { pen } = this;
    const px = size * this.unit;
    const parts = words.map((word) => {
      const [text, font] =
        typeof word === 'string' ? [word, `700 ${px}px "Exo 2 Variable", sans-serif`] : [word.symbol, `${px}px XWing`];
      pen.font = font;
      return {
        text,
        font,
        metrics: pen.measureText(text),
        own: typeof word === 'string' ? undefined : word.colour,
        isSymbol: typeof word !== 'string',
      };
    });
    const space = 0.15 * px;
    const inner = parts.reduce((total, { metrics }) => total + metrics.width + space, -space);
    const [halfWidth, halfHeight] = [Math.max(inner / 2 + 0.38 * px, 0.75 * px), 0.75 * px];
    const box = { minX: x - halfWidth, maxX: x + halfWidth, minY: y - halfHeight, maxY: y + halfHeight };
    if (optional && this.badges.some((other) => boxesMeet(box, other))) return false;
    this.badges.push(box);
    pen.beginPath();
    if (shape === 'pointed') {
      const [flat, tip] = [halfWidth - 0.25 * px, halfWidth + 0.25 * px];
      for (const [dx, dy] of [
        [-tip, 0],
        [-flat, -1],
        [flat, -1],
        [tip, 0],
        [flat, 1],
        [-flat, 1],
      ])
        pen.lineTo(x + dx, y + dy * halfHeight);
      pen.closePath();
    } else {
      pen.roundRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight, shape === 'round' ? halfHeight : 2);
    }
    this.finish({ colour: solid ? colour : COLOURS.ink, width: 0, fill: solid ? 1 : 0.85, opacity });
    this.finish({ colour: solid ? COLOURS.ink : colour, width: 1.2, opacity });
    let left = x - inner / 2;
    for (const { text, font, metrics, own, isSymbol } of parts) {
      pen.font = font;
      pen.fillStyle = solid ? COLOURS.ink : (own ?? colour);
      pen.fillText(
        text,
        left,
        y + (isSymbol ? (metrics.actualBoundingBoxAscent - metrics.actualBoundingBoxDescent) / 2 : 0.35 * px),
      );
      left += metrics.width + space;
    }
    if (!struck) return true;
    pen.beginPath();
    pen.moveTo(x - halfWidth, y + halfHeight);
    pen.lineTo(x + halfWidth, y - halfHeight);
    this.finish({ colour, width: 1.5, opacity });
    return true;
  }

  private trace(points: Polygon, z = 0): void {
    this.pen.beginPath();
    points.forEach((point, index) => {
      const before = points[Math.max(0, index - 1)];
      const pieces = Math.min(20, 1 + Math.floor(distance(before, point) / STRAIGHT_ENOUGH_MM));
      for (const { x, y } of times(pieces, (piece) =>
        this.projection.toStage(lerp(before, point, (piece + 1) / pieces), z),
      ))
        this.pen.lineTo(x, y);
    });
  }

  private finish({ colour, width = 1.5, fill = 0, opacity = 1, dash = [], halo }: Ink): void {
    const { pen, unit } = this;
    const stroke = (style: string, px: number, alpha: number): void => {
      Object.assign(pen, { strokeStyle: style, lineWidth: px * unit, globalAlpha: alpha, lineJoin: 'round' });
      pen.stroke();
    };
    if (fill > 0) {
      Object.assign(pen, { fillStyle: colour, globalAlpha: fill * opacity });
      pen.fill();
    }
    pen.setLineDash(dash.map((length) => length * unit));
    if (halo) stroke(COLOURS.ink, width + 2, 0.6 * opacity);
    if (width > 0) stroke(colour, width, opacity);
  }
}
