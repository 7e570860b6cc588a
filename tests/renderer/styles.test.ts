import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/cli';

/** Who builds on whose looks on purpose. Those of ui/ and app/ are everybody's. */
const LENT = {
  ships: ['game', 'open-table'],
  table: ['camera', 'replay'],
  game: ['replay', 'viewer'],
  replay: ['prsks'],
};

/** A screen's folder: `xwing/` has several. */
const screenOf = ([top, next]) => (top === 'xwing' ? next : top);

const found = (extension, pattern) =>
  readdirSync(join(ROOT, 'renderer'), { recursive: true })
    .filter((path) => path.endsWith(extension))
    .flatMap((path) =>
      [...readFileSync(join(ROOT, 'renderer', path), 'utf8').matchAll(pattern)]
        .flatMap(([, names]) => names.trim().split(/\s+/))
        .map((name) => ({ name, folder: screenOf(path.split(sep)) })),
    );

test('no screen’s style sheet catches another screen’s class by accident', () => {
  const claimed = found('.css', /^\.([\w-]+)(?:,| \{)$/gm).filter(({ folder }) => !['ui', 'app'].includes(folder));
  const used = found('.tsx', /className=\{?["`]([\w -]+)/g);
  expect([claimed.length > 100, used.length > 100]).toEqual([true, true]);
  const caught = claimed.flatMap(({ name, folder }) =>
    used
      .filter((use) => use.name === name && use.folder !== folder && !LENT[folder]?.includes(use.folder))
      .map((use) => `.${name} of ${folder} in ${use.folder}`),
  );
  expect(caught).toEqual([]);
});
