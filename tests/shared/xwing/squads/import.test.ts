import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../../shared/language';
import { writeTextList } from '../../../../shared/xwing/squads/text-export';
import { importProblemText } from '../../../../shared/xwing/squads/text/imports';
import { problemTexts } from '../../../../shared/xwing/squads/text/problems';
import { writeXws } from '../../../../shared/xwing/squads/xws';
import { fewOrAll } from '../../../support/effort';
import { sample, SAMPLES } from '../../../support/samples';
import { examine, samplePack } from '../../../support/squads';

const FILE = {
  name: 'Jörgs Staffel – 2€',
  faction: 'rebel',
  points: 58,
  pilots: [
    { name: 'poedameron', ship: 't70xwing', points: 33, upgrades: { amd: ['bb8'] } },
    { name: 'rookiepilot', ship: 'xwing', points: 25, upgrades: { torpedo: ['protontorpedoes'] } },
  ],
};
const CLEAN = JSON.stringify(FILE, null, 2);
const LIST = 'Poe Dameron (31)\nBB-8 (2)\n\nRookie Pilot (21)\nProton Torpedoes (4)\n\nTotal: 58\n';

describe('files as people save them give the same squad', () => {
  const utf16 = Buffer.from(`\uFEFF${CLEAN}`, 'utf16le');
  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${CLEAN}`)],
    ['UTF-16', utf16],
    ['UTF-16 with no mark', utf16.subarray(2)],
    ['UTF-16, big end first', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(CLEAN.replace('–', '\x96').replace('€', '\x80'), 'latin1')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['other letter case', CLEAN.replace(/"\w+"/g, (word) => word.toUpperCase())],
    ['full-width letters', CLEAN.replace('bb8', 'ｂｂ８')],
    ['curly quotes', CLEAN.replace(/"([^"]*)"/g, '“$1”')],
    ['German quotes', CLEAN.replace(/"([^"]*)"/g, '„$1“')],
    ['single quotes', CLEAN.replaceAll('"', "'")],
    ['a code fence in a chat', `My list:\n\`\`\`json\n${CLEAN}\n\`\`\`\nThoughts?`],
    ['numbers as strings', CLEAN.replace(/: (\d+)/g, ': "$1"')],
    ['a comma to spare', CLEAN.replace('"bb8"', '"bb8",')],
    ['a record around it', JSON.stringify({ rank: 1, list: FILE })],
  ])('%s', (_, input) => expect(examine(input).squad).toEqual({ ...examine(CLEAN).squad, name: FILE.name }));

  test.each([
    ['plain', LIST],
    ['in capitals, with CRLF', LIST.toUpperCase().replaceAll('\n', '\r\n')],
    ['BBCode', '[b]Poe Dameron (31)[/b]\n[i]BB-8 (2)[/i]\n[b]Rookie Pilot (21)[/b]\n[i]Proton Torpedoes (4)[/i]'],
    ['Tabletop Simulator', 'Poe Dameron (PS8) + BB-8 / Rookie Pilot + Proton Torpedoes /'],
  ])('a text list: %s', (_, input) => expect(examine(input).squad).toEqual({ ...examine(CLEAN).squad, name: '' }));
});

test.each([
  [' \n', /nothing in it/],
  ['x'.repeat(1_000_001), /larger than 1 MB/],
  ['Dear all,\nlast night I met\nWedge Antilles\nat the club\nand we talked\nfor hours.', /neither XWS nor a list/],
  ['{"name": "x"}', /no “pilots”/],
  [CLEAN.slice(0, CLEAN.indexOf('rookie')), /ends in line 17.*cut off/],
  ['{"faction": "rebel",\n"pilots": [{:}]}', /broken in line 2/],
  [JSON.stringify([FILE, FILE]), /holds 2 squads/],
  [JSON.stringify({ ...FILE, pilots: [FILE.pilots[0], { name: 'rookiepilot', upgrades: 3 }] }), /“upgrades” of ship 2/],
  ['1st Edition\nRebels\n\nPoe Dameron', /Line 4: “Poe Dameron” could be .*; or /],
])('what is broken or ambiguous is named: %#', (input, message) => {
  expect(importProblemText(examine(input).problem, 'en')).toMatch(message);
});

test('what we do not know is kept through an export, and a near miss suggests the card', () => {
  const pilots = [
    { name: 'poedamron', ship: 't70xwing', points: 31, multisection_id: 0, upgrades: { amd: ['bb8'] } },
    { name: 'rookiepilot', ship: 'xwing', upgrades: { torpedo: ['protontorpedos'], hat: ['fez'] }, vendor: { a: 1 } },
  ];
  const file = { faction: 'rebel', pilots, obstacles: ['core2asteroid0'], vendor: { other: { link: 'x' } } };
  const read = examine(file);
  expect(JSON.parse(writeXws(read.cards, read.squad))).toMatchObject(file);
  expect(read.problems.map(({ id, suggestion }) => [id, suggestion?.id])).toEqual([
    ['poedamron', 'poedameron'],
    ['protontorpedos', 'protontorpedoes'],
    ['fez', undefined],
  ]);
});

function expectToSurviveExport(read, pack) {
  expect(examine(writeXws(read.cards, read.squad), pack).squad).toEqual(read.squad);
}

describe('fuzzing', () => {
  const survives = (input) => {
    const read = examine(input);
    for (const language of LANGUAGES) {
      if (read.problem) expect(importProblemText(read.problem, language)).not.toBe('');
      else {
        expect(problemTexts(read, read.cards, read.squad, language)).toHaveLength(read.problems.length);
        expect(writeTextList(read.cards, read.squad, language)).not.toBe('');
      }
    }
    if (read.squad) expectToSurviveExport(read);
  };
  const pieces = [
    '{',
    '}',
    '[',
    ']',
    '"',
    "'",
    '“',
    ',',
    ':',
    '\n',
    '\\',
    '/*',
    '(',
    ' + ',
    ' / ',
    'null',
    '__proto__',
    'constructor',
    '1e999',
    '\0',
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom('', ...pieces)), {
    minLength: 1,
    maxLength: 5,
  });
  const damage = (text, [at, cut, put]) =>
    text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + cut);

  test('damaged files', () => {
    fc.assert(
      fc.property(fc.constantFrom(CLEAN, LIST), edits, (text, all) => survives(all.reduce(damage, text))),
      { numRuns: fewOrAll(200, 1500) },
    );
  });

  test('any value in any field', () => {
    const any = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom('__proto__', 'constructor', 'toString', 'rebel'),
    );
    const some = (...keys) => fc.dictionary(fc.constantFrom(...keys), any, { maxKeys: 2 });
    fc.assert(
      fc.property(
        some('name', 'faction', 'points', 'vendor', 'description', 'ruleset'),
        some('name', 'id', 'ship', 'points', 'upgrades', 'vendor'),
        some('edition', 'pack', 'limit', 'format', 'builtFor', 'tags'),
        (head, ship, holotable) =>
          survives({ ...FILE, vendor: { holotable }, ...head, pilots: [{ ...FILE.pilots[0], ...ship }] }),
      ),
      { numRuns: fewOrAll(200, 1000) },
    );
  });

  test('any bytes', () => fc.assert(fc.property(fc.uint8Array({ maxLength: 300 }), survives)));

  test.each(['{"a":', '[', '(', ' ', 'Poe Dameron + ', '<b', '{ ', '\n', '[url='])(
    'nearly a megabyte of %j',
    (piece) => {
      const flood = piece.repeat(900_000 / piece.length);
      for (const input of [flood, `{"pilots": ${flood}}`, `${LIST}${flood}x`]) survives(input);
    },
  );
});

describe.skipIf(!SAMPLES)('the sample squads', () => {
  test('come back the same from XWS, and from text where all cards are known', () => {
    const pack = samplePack();
    const names = Object.keys(JSON.parse(readFileSync(sample('squads/expected.json'), 'utf8')));
    expect(names).toHaveLength(100);
    const cardsOf = ({ outfits }) => outfits.map(({ pilot, upgrades }) => [pilot.id, ...upgrades.map(({ id }) => id)]);
    for (const name of names) {
      const read = examine(readFileSync(sample('squads', name)), pack);
      expectToSurviveExport(read, pack);
      if (read.codes.some((code) => code.startsWith('unknown'))) continue;
      for (const language of LANGUAGES) {
        const again = examine(writeTextList(read.cards, read.squad, language), pack);
        expect(again.problem ?? cardsOf(again), `${name} ${language}`).toEqual(cardsOf(read));
      }
    }
  });
});
