import { expect, test } from 'vitest';
import { factOf } from './card-facts';
import { sceneFor } from './card-scene';
import { Autopilot } from './card-script';

// Tables of card tests. docs/cards.md explains a row.

export const rowsOf = (table) =>
  table
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));

function observe(edition, [card, ships, script, expected], { blank = false, strict = false } = {}) {
  const { game, tested } = sceneFor(edition, card, ships, script, blank);
  new Autopilot(game, tested, script, { blank, strict }).run();
  return expected
    .split(' ')
    .map((fact) => `${fact.split('=')[0]}=${factOf(game, fact.split('=')[0])}`)
    .join(' ');
}

/** Each row must give what it expects, and only with its card. With each of its changes, the card must make no difference. */
export function testCards(edition, table, skip = false) {
  for (const [card, ships, script, expected, changes = ''] of rowsOf(table)) {
    const row = [card, ships, script, expected];
    test.skipIf(skip)(`${card} acts: ${expected}`, () => {
      expect(observe(edition, row, { strict: true })).toBe(expected);
      expect(observe(edition, row, { blank: true })).not.toBe(expected);
    });
    for (const change of changes.split(';').filter(Boolean))
      test.skipIf(skip)(`${card} does not act with ${change.trim()}`, () => {
        const cells = [ships, script].join('|');
        const changed = change.split('&').reduce((text, each) => {
          const [from, to] = each.split('⇒').map((part) => part.trim());
          expect(text).toContain(from);
          return from === '' ? `${to}, ${text}` : text.replace(from, to);
        }, cells);
        const other = [card, ...changed.split('|'), expected];
        expect(observe(edition, other)).toBe(observe(edition, other, { blank: true }));
      });
  }
}
