import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePDFRawStream, PDFDocument } from '@cantoo/pdf-lib';
import { afterAll, expect, test } from 'vitest';
import { readPicture } from '../../electron/cli/picture-files';
import { PATTERNS } from '../../shared/inserts/pattern';
import { holotable, temporaryFolder } from '../support/cli';

const folder = temporaryFolder(afterAll);
const PT_PER_MM = 72 / 25.4;

test.each([
  ['a4', 210, 297],
  ['letter', 215.9, 279.4],
])('the PDF on %s paper has all 48 cards at their true size', async (paper, width, height) => {
  const file = join(folder, `${paper}.pdf`);
  expect((await holotable(['inserts', '--pdf', file, '--paper', paper, '--json'])).lines()).toEqual([
    { file, inserts: 48 },
  ]);
  const pdf = await PDFDocument.load(readFileSync(file));
  const cards = pdf.getPages().flatMap((page) => {
    expect(page.getSize()).toEqual({
      width: expect.closeTo(width * PT_PER_MM),
      height: expect.closeTo(height * PT_PER_MM),
    });
    const [stream] = page.node.Contents().asArray();
    const drawing = Buffer.from(decodePDFRawStream(pdf.context.lookup(stream)).decode()).toString('latin1');
    // A card begins as a white rectangle: its scale, and its first corner.
    const rectangles = drawing.matchAll(/(\S+) 0 0 -\S+ 0 0 cm\n1 1 1 rg\n(?:.*\n)*?(\S+) (\S+) m\n(?:.* l\n){3}f/g);
    return [...rectangles].map(([, scale, x, y]) =>
      [x, y].map((half) => Math.abs((2 * half * scale) / PT_PER_MM).toFixed(2)).join(' × '),
    );
  });
  expect(cards).toEqual(['34.00 × 40.00', '53.00 × 60.00', '72.00 × 80.00'].flatMap((size) => Array(16).fill(size)));
});

test('the pictures are the tokens’ size, front up, and show the patterns that players have printed', async () => {
  await holotable(['inserts', '--png', join(folder, 'cards')]);
  expect(readdirSync(join(folder, 'cards'))).toHaveLength(48);
  const { width, height, data } = await readPicture(join(folder, 'cards', 'small-7.png'));
  expect([width / 12, height / 12]).toEqual([34, 40]);
  const isBlack = ({ x, y }) =>
    data[4 * (Math.round(height / 2 - 12 * y) * width + Math.round(width / 2 + 12 * x))] < 60;
  // Two places in each cell, because a line may cross one.
  const cells = PATTERNS.small.cells.map(({ x, y }) =>
    Number([0, 2].some((up) => isBlack({ x: x + Math.sign(x), y: y + up }))),
  );
  expect(cells.join('')).toBe('1100101011011010011100101100011001');
});

test.each([[[]], [['--pdf', 'x.pdf', '--paper', 'a3']], [['stray', '--png', 'x']]])(
  '%j is wrong usage',
  async (args) => {
    expect((await holotable(['inserts', ...args])).status).toBe(2);
  },
);
