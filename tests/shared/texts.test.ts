import { expect, test, vi } from 'vitest';
import pilotsJson from 'xwing-data/data/pilots.js?raw';
import upgradesJson from 'xwing-data/data/upgrades.js?raw';
import { CARD_TEXT } from '../../shared/xwing/engine/text/cards';

// The types already demand each German string. This also finds those that a wide type or a cast lets through.

const found = vi.hoisted(() => []);
vi.mock('../../shared/language', async (original) => ({
  ...(await original()),
  texts(en, de) {
    found.push({ en, de, where: /([\w-]+\/[\w.-]+):\d+/.exec(new Error().stack.split('\n')[2])[0] });
    return { en, de };
  },
}));

const XWS = /"xws": "(\w+)"/g;
const SOURCES = import.meta.glob('../../{electron,renderer,shared}/**/*.{ts,tsx}', {
  query: '?raw',
  import: 'default',
});

/** Every difference in shape, and every English sentence that stands in the German. */
function gaps(en, de, path) {
  if (typeof en !== typeof de) return [`${path} is missing from one language`];
  if (typeof en === 'object' && en !== null)
    return [...new Set([...Object.keys(en), ...Object.keys(de)])].flatMap((key) =>
      gaps(en[key], de[key], `${path}.${key}`),
    );
  if (typeof en === 'string' && (en.trim() === '') !== (de.trim() === '')) return [`${path} is empty in one language`];
  const isSentence = /\b(the|is|are|of|and|your|to)\b .*\w{3}/.test(String(en));
  return isSentence && String(en) === String(de) ? [`${path} is not translated`] : [];
}

test('every string is there in English and in German', async () => {
  vi.stubGlobal('addEventListener', () => undefined);
  let calls = 0;
  for (const [path, read] of Object.entries(SOURCES)) {
    const uses = (await read()).match(/(?<![\w.])texts(<[^(]*>)?\(/g)?.length ?? 0;
    if (uses > 0) await import(/* @vite-ignore */ path);
    calls += uses;
  }
  expect(calls).toBeGreaterThan(40);
  expect(found.length).toBeGreaterThanOrEqual(calls);
  // These cards have their English words in the card data.
  const inData = new Set([...pilotsJson.matchAll(XWS), ...upgradesJson.matchAll(XWS)].map(([, id]) => id));
  const own = ({ en, de }) =>
    de === CARD_TEXT.de ? Object.fromEntries(Object.entries(de).filter(([id]) => id in en || !inData.has(id))) : de;
  expect(found.flatMap((each) => gaps(each.en, own(each), each.where))).toEqual([]);
});

test.each([
  [{ a: 'Fire' }, {}],
  [{}, { a: 'Feuer' }],
  [{ a: ['One', 'Two'] }, { a: ['Eins'] }],
  [{ a: 'Fire' }, { a: ' ' }],
  [{ a: 'Fire the guns' }, { a: 'Fire the guns' }],
])('a gap between %j and %j is found', (en, de) => expect(gaps(en, de, '')).toHaveLength(1));
