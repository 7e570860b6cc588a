import { join } from 'node:path';
import { createCanvas } from '@napi-rs/canvas';
import { BASE_EDGE_MM, BASE_SIZES, TOKEN_WIDTH_MM, type BaseSize } from '../../shared/geometry/base';
import { insertShapes, paintShapes } from '../../shared/inserts/drawing';
import { INSERT_NUMBERS } from '../../shared/inserts/pattern';
import { insertsPdf, PAPERS } from '../../shared/inserts/pdf';
import { writeAtomically } from '../store/disk';
import { parseOptions, reportOnEach, UsageError, type Command } from './command';
import { LANGUAGE, text } from './text';

const PX_PER_MM = 12;

function pngOf(size: BaseSize, number: number): Buffer {
  const canvas = createCanvas(TOKEN_WIDTH_MM[size] * PX_PER_MM, BASE_EDGE_MM[size] * PX_PER_MM);
  const pen = canvas.getContext('2d');
  pen.setTransform(PX_PER_MM, 0, 0, -PX_PER_MM, canvas.width / 2, canvas.height / 2);
  paintShapes(pen, insertShapes(size, number));
  return canvas.encodeSync('png');
}

export const inserts: Command = async (args) => {
  const word = { type: 'string' } as const;
  const { values, positionals } = parseOptions(args, { pdf: word, png: word, paper: word });
  const { pdf, png } = values;
  const paper = PAPERS.find((each) => each === (values.paper ?? 'a4').toLowerCase());
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  if (!pdf && !png) throw new UsageError(text.insertsOutput);
  if (!paper) throw new UsageError(text.badValue('paper', text.papers));
  const write = async (target: string): Promise<{ inserts: number }> => {
    if (target === pdf) writeAtomically(target, await insertsPdf(paper, LANGUAGE));
    else
      for (const size of BASE_SIZES)
        for (const number of INSERT_NUMBERS)
          writeAtomically(join(target, `${size}-${number}.png`), pngOf(size, number));
    return { inserts: BASE_SIZES.length * INSERT_NUMBERS.length };
  };
  return reportOnEach({
    files: [pdf, png].flatMap((target) => (target ? [target] : [])),
    json: values.json,
    examine: write,
    describe: ({ inserts: count }) => [text.insertsWritten(count)],
  });
};
