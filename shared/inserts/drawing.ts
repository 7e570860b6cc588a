import { BULLSEYE_WIDTH_MM } from '../geometry/arcs';
import { halfEdge, TOKEN_WIDTH_MM, type BaseSize } from '../geometry/base';
import { add, type Point } from '../geometry/point';
import { centredRectangle, circle, type Polygon } from '../geometry/polygon';
import { times } from '../numbers';
import { HOLE_MM, PATTERNS } from './pattern';

/** A filled polygon, or with `lineMm` an open line. In millimetres about the card's centre, with +y in front. */
export interface Shape {
  readonly points: Polygon;
  /** As #rrggbb. */
  readonly colour: string;
  readonly lineMm?: number;
}

const INK = { black: '#000000', paper: '#ffffff', frontArc: '#ffe866', lines: '#f0502d', cut: '#777777' };

/** Strokes through the points of a telephone keypad, so that no font is needed and every copy is the same. */
const DIGITS = ['13971', '28', '136479', '1364697', '14639', '314697', '317964', '138', '46971364', '641397'];
const DIGIT = { halfWidth: 1.1, halfHeight: 1.8, pitch: 3.6, lineMm: 0.7 };

const pointsOf = (xy: readonly number[]): Point[] =>
  times(xy.length / 2, (index) => ({ x: xy[2 * index], y: xy[2 * index + 1] }));

const line = (colour: string, lineMm: number, ...xy: number[]): Shape => ({ points: pointsOf(xy), colour, lineMm });

function numberShapes(number: number, y: number): Shape[] {
  const digits = Array.from(String(number), Number);
  return digits.map((digit, place) => {
    const x = (place - (digits.length - 1) / 2) * DIGIT.pitch;
    const keys = Array.from(DIGITS[digit], (key) => Number(key) - 1);
    const xy = keys.flatMap((key) => [
      x + ((key % 3) - 1) * DIGIT.halfWidth,
      y + (1 - Math.floor(key / 3)) * DIGIT.halfHeight,
    ]);
    return line(INK.black, DIGIT.lineMm, ...xy);
  });
}

/** An insert, in the order of drawing. The PDF, the pictures and the simulator all show these shapes. */
export function insertShapes(size: BaseSize, number: number): Shape[] {
  const { cells, cellWidth, cellLength } = PATTERNS[size];
  const [w, h, bullseye] = [TOKEN_WIDTH_MM[size] / 2, halfEdge(size), BULLSEYE_WIDTH_MM / 2];
  const hole = circle(HOLE_MM / 2);
  const frontArc = [-w, h, 0, 0, w, h];
  return [
    { points: centredRectangle(2 * w, 2 * h), colour: INK.paper },
    { points: pointsOf(frontArc), colour: INK.frontArc },
    ...cells
      .filter(({ black }) => black[number - 1])
      .map((cell) => ({
        points: centredRectangle(cellWidth, cellLength).map((corner) => add(cell, corner)),
        colour: INK.black,
      })),
    line(INK.lines, 0.5, ...frontArc),
    line(INK.lines, 0.25, -w, -h, 0, 0, w, -h),
    line(INK.lines, 0.25, 0, h, 0, h - 2.5),
    line(INK.lines, 0.25, 0, -h, 0, 0.7 - h),
    ...[-1, 1].flatMap((side) => [
      line(INK.lines, 0.25, side * w, 0, side * (w - 2.5), 0),
      line(INK.lines, 0.25, side * bullseye, h, side * bullseye, (bullseye * h) / w),
    ]),
    { points: hole, colour: INK.paper },
    { points: [...hole, hole[0]], colour: INK.cut, lineMm: 0.2 },
    ...numberShapes(number, cellLength / 2 - h + 0.3),
  ];
}

/** The part of a 2D canvas that painting takes, which the browser and Node both have. */
interface Canvas {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineJoin: string;
  beginPath(): void;
  lineTo(x: number, y: number): void;
  fill(): void;
  stroke(): void;
}

/** The canvas must already count in the shapes' own frame. */
export function paintShapes(canvas: Canvas, shapes: readonly Shape[]): void {
  canvas.lineJoin = 'round';
  for (const { points, colour, lineMm } of shapes) {
    canvas.beginPath();
    for (const { x, y } of points) canvas.lineTo(x, y);
    canvas.fillStyle = canvas.strokeStyle = colour;
    canvas.lineWidth = lineMm ?? 1;
    if (lineMm === undefined) canvas.fill();
    else canvas.stroke();
  }
}
