import { BASE_EDGE_MM, TOKEN_WIDTH_MM, type BaseSize } from '../geometry/base';
import { length, type Point } from '../geometry/point';
import { times } from '../numbers';

export const INSERT_NUMBERS = times(16, (index) => index + 1);

/** Wide enough for the tower that holds the peg. */
export const HOLE_MM = 14;

/** A cell spans at least 3.4 pixels at 0.6 px/mm. */
const GRID: Record<BaseSize, { columns: number; rows: number }> = {
  small: { columns: 6, rows: 7 },
  medium: { columns: 8, rows: 9 },
  large: { columns: 10, rows: 11 },
};

// One bit a cell, row by row from the front left; 1 is black. Players have printed these, so they must never change.
// Simulated annealing chose them to differ, from each other and from themselves turned round, in whichever two
// thirds of the card can be seen.
// prettier-ignore
const CODES: Record<BaseSize, readonly string[]> = {
  small: [
    '353d2812d10', '14e93022271', '375224b0350', '2b4928633b0', '0ccb1893922', '21ea2891e81', '32b624c2c61', '295a18e0d13',
    '0dd42c02a83', '246e04a28b3', '05a12cc05b2', '15f81451f42', '1ac63852252', '312b10c3a92', '2b2620b3632', '18311c82e52',
  ],
  medium: [
    '91c5db44a12f7741a6', 'a972941d8774cd4902', '6bdda80540ed85ef61', '8d8734ebc26b49a423',
    '74ae186d4627b6d822', '3116b37922c6ec9744', '1e525570c57f0255a1', '2ccc9f29e1d51a8762',
    'b09d745d6589322bc1', '36b5cb22444b7a1cc7', 'a74f2151a7d954cc24', 'b26b4baca3e0461fe1',
    'cd48db5c06c9997485', '42e6b4cd21d25724c7', '5ba8e519276e313062', '50df56804671e58aa7',
  ],
  large: [
    '0a2a7e51bd54981b7692bd74e140', '295cc2d23473f42f37281c29b70a', '057529353d1a1b3113e8fda31c46',
    '0a5b5cdac0dd5d1c89d82f539b08', '18d8aca1536f0822fb7c8d95a08a', '1ebce30377a8a825249a55f928cd',
    '2caedd2989072f022de2ccc97949', '32efc441d712520e8b5593cf6d42', '37769229644b35039c94eb72258e',
    '2b1939d623289b0faed74819ba42', '07e9153097b5a420dbd70d7a3105', '3d4aa27b48408a39cda57cd2ea0d',
    '14d855d93a8a1e35dd0b661c60c6', '2252a0f2aed3cb165a4888fe4385', '2ee24b54c0e3e52ac616fc1d4a45',
    '18bc057726d5a709a835d227c28b',
  ],
};

/** In the ship's own frame. */
interface Cell extends Point {
  /** For each number, from 1. */
  readonly black: readonly boolean[];
}

export interface Pattern {
  readonly cellWidth: number;
  readonly cellLength: number;
  /** Without those in the hole, and the two at the rear that bear the number. */
  readonly cells: readonly Cell[];
}

function patternOf(size: BaseSize): Pattern {
  const { columns, rows } = GRID[size];
  const [cellWidth, cellLength] = [TOKEN_WIDTH_MM[size] / columns, BASE_EDGE_MM[size] / rows];
  const bits = CODES[size].map((code) =>
    BigInt(`0x${code}`)
      .toString(2)
      .padStart(columns * rows, '0'),
  );
  const cells = times(columns * rows, (index) => ({
    x: ((index % columns) - (columns - 1) / 2) * cellWidth,
    y: ((rows - 1) / 2 - Math.floor(index / columns)) * cellLength,
    black: bits.map((code) => code[index] === '1'),
  }));
  const bearsNumber = ({ x, y }: Point): boolean => Math.abs(x) < cellWidth && y < cellLength - BASE_EDGE_MM[size] / 2;
  return { cellWidth, cellLength, cells: cells.filter((cell) => length(cell) >= HOLE_MM / 2 && !bearsNumber(cell)) };
}

export const PATTERNS: Record<BaseSize, Pattern> = {
  small: patternOf('small'),
  medium: patternOf('medium'),
  large: patternOf('large'),
};
