import {
  LineJoinStyle,
  PDFDocument,
  PrintScaling,
  rgb,
  setLineJoin,
  StandardFonts,
  type PDFPage,
  type RGB,
} from '@cantoo/pdf-lib';
import { BASE_EDGE_MM, BASE_SIZES, TOKEN_WIDTH_MM, type BaseSize } from '../geometry/base';
import { add, type Point } from '../geometry/point';
import { centredRectangle } from '../geometry/polygon';
import type { Language } from '../language';
import { times } from '../numbers';
import { insertShapes, type Shape } from './drawing';
import { INSERT_NUMBERS } from './pattern';
import { INSERT_TEXT } from './text';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

const PAPER_MM: Record<Paper, Point> = { a4: { x: 210, y: 297 }, letter: { x: 215.9, y: 279.4 } };
const POINTS_PER_MM = 72 / 25.4;

// Everything lies within 186 × 255 mm about the page's centre, so that either file prints unscaled on either paper.
const LEFT = -93;
const ROWS = { title: 123, advice: 117, firstCards: 106, ruler: -122 };
const GRID: Record<BaseSize, { columns: number; rows: number }> = {
  small: { columns: 4, rows: 4 },
  medium: { columns: 3, rows: 3 },
  large: { columns: 2, rows: 2 },
};
const GAP_MM = 8;
const RULER_MM = 150;

function colourOf(hex: string): RGB {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
  return rgb(red, green, blue);
}

/** Draws in millimetres about a page's centre. */
class Sheet {
  constructor(private readonly page: PDFPage) {
    page.pushOperators(setLineJoin(LineJoinStyle.Round));
  }

  shapes(shapes: readonly Shape[], at: Point): void {
    for (const { points, colour, lineMm } of shapes) {
      const path = points.map(({ x, y }, index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(3)} ${(-y).toFixed(3)}`);
      const paint =
        lineMm === undefined ? { color: colourOf(colour) } : { borderColor: colourOf(colour), borderWidth: lineMm };
      this.page.drawSvgPath(path.join(''), { ...this.onPage(at), scale: POINTS_PER_MM, ...paint });
    }
  }

  text(words: string, at: Point, size: number): void {
    const maxWidth = -2 * LEFT * POINTS_PER_MM;
    this.page.drawText(words, { ...this.onPage(at), size, lineHeight: 1.25 * size, maxWidth });
  }

  private onPage({ x, y }: Point): Point {
    return { x: this.page.getWidth() / 2 + x * POINTS_PER_MM, y: this.page.getHeight() / 2 + y * POINTS_PER_MM };
  }
}

const line = (...points: Point[]): Shape => ({ points, colour: '#000000', lineMm: 0.15 });

function drawRuler(sheet: Sheet, caption: string): void {
  const ticks = times(RULER_MM + 1, (x) => line({ x, y: 0 }, { x, y: x % 10 === 0 ? 4 : x % 5 === 0 ? 2.8 : 1.6 }));
  sheet.shapes([line({ x: 0, y: 0 }, { x: RULER_MM, y: 0 }), ...ticks], { x: LEFT, y: ROWS.ruler });
  for (let mm = 0; mm <= RULER_MM; mm += 50) sheet.text(String(mm), { x: LEFT + mm + 0.6, y: ROWS.ruler + 3.6 }, 7);
  sheet.text(caption, { x: LEFT, y: ROWS.ruler - 4.5 }, 9);
}

/** Just outside the card, so that cutting along it leaves the true size. */
function cuttingLine(size: BaseSize): Shape {
  const outline = centredRectangle(TOKEN_WIDTH_MM[size] + 0.15, BASE_EDGE_MM[size] + 0.15);
  return line(...outline, outline[0]);
}

/** Every insert at its true size. */
export async function insertsPdf(paper: Paper, language: Language): Promise<Uint8Array> {
  const text = INSERT_TEXT[language];
  const document = await PDFDocument.create({ updateMetadata: false });
  const font = await document.embedFont(StandardFonts.Helvetica);
  document.setTitle(text.title);
  // Asks the reader not to shrink the pages to fit.
  document.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
  for (const size of BASE_SIZES) {
    const { columns, rows } = GRID[size];
    const pitch = { x: TOKEN_WIDTH_MM[size] + GAP_MM, y: BASE_EDGE_MM[size] + GAP_MM };
    const first = { x: LEFT + TOKEN_WIDTH_MM[size] / 2, y: ROWS.firstCards - BASE_EDGE_MM[size] / 2 };
    for (let start = 0; start < INSERT_NUMBERS.length; start += columns * rows) {
      const page = document.addPage([PAPER_MM[paper].x * POINTS_PER_MM, PAPER_MM[paper].y * POINTS_PER_MM]);
      page.setFont(font);
      const sheet = new Sheet(page);
      sheet.text(`${text.title}: ${text.sizes[size]}`, { x: LEFT, y: ROWS.title }, 14);
      sheet.text(text.advice, { x: LEFT, y: ROWS.advice }, 9);
      INSERT_NUMBERS.slice(start, start + columns * rows).forEach((number, index) => {
        const at = add(first, { x: (index % columns) * pitch.x, y: -Math.floor(index / columns) * pitch.y });
        sheet.shapes([...insertShapes(size, number), cuttingLine(size)], at);
      });
      drawRuler(sheet, text.ruler(RULER_MM));
    }
  }
  return document.save();
}
