import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../shared/language';
import { applyChange, EMPTY_COLLECTION, inverseOf, merged } from '../../../shared/prsks/cards/collection';
import { checkDeck, copiesIn } from '../../../shared/prsks/cards/deck';
import { exportList, LIST_FORMATS } from '../../../shared/prsks/cards/export';
import { readCard } from '../../../shared/prsks/cards/fields';
import { readCardList } from '../../../shared/prsks/cards/import';
import { importInto } from '../../../shared/prsks/cards/import-into';
import { withPractice } from '../../../shared/prsks/cards/practice-set';
import { badRowText } from '../../../shared/prsks/cards/text';
import { Flare, Gnat, Kesh, Vey } from '../../support/prsks';

const readWithColumns = (content) => readCardList(Buffer.from(content));

function read(content) {
  const list = readWithColumns(content);
  if (!list.ok) return list;
  return { ...list, value: { ...list.value, cards: list.value.cards.map(({ facts, count }) => ({ facts, count })) } };
}

const PLAIN =
  'Count,Name,Type,Colour,Attack,Text\n4,Terra,Location,Pro,,\n2,Späher,Person,Dual,C,"Größe; 5 €, „gut“"\n1,Turm,Accessory/Location,Anti,,\n';
const GERMAN =
  'Anzahl;Name;Typ;Farbe;Angriffswert;Text\r\n4;Terra;Ort;Pro;;\r\n2;Späher;Einheit/Person;Dual;C;"Größe; 5 €, „gut“"\r\n1;Turm;Zubehör/Ort;Anti;;\r\n';
const windows1252 = (text) =>
  Buffer.from([...text].map((letter) => ({ '€': 0x80, '„': 0x84, '“': 0x93 })[letter] ?? letter.charCodeAt(0)));

describe('a card list', () => {
  test('is read with its counts', () => {
    expect(read(PLAIN).value).toEqual({
      name: null,
      badRows: [],
      ignoredColumns: [],
      cards: [
        { count: 4, facts: { name: 'Terra', type: 'location', colour: 'pro' } },
        { count: 2, facts: { name: 'Späher', type: 'person', colour: 'dual', attack: 'C', text: 'Größe; 5 €, „gut“' } },
        { count: 1, facts: { name: 'Turm', type: 'accessory', colour: 'anti', fits: 'location' } },
      ],
    });
  });

  test.each(
    Object.entries({
      'semicolons and German words': GERMAN,
      'Windows-1252': windows1252(GERMAN),
      'a byte-order mark': `\uFEFF${GERMAN}`,
      'UTF-16 with tabs': Buffer.from(`\uFEFF${GERMAN.replace(/;(?! )/g, '\t')}`, 'utf16le'),
      'a title with commas above the header': `Mein Deck, Phase I, 2026;;;;;\r\n;;;;;\r\n${GERMAN}`,
      'a line that names the separator': `sep=;\r\n${GERMAN}`,
      'empty rows': `\n${PLAIN.replaceAll('\n', '\n\n,,,,,\n')}`,
      'other letter case and spaces': PLAIN.replace('Count,Name,Type,Colour', ' COUNT ,name,TYPE,color').replace(
        'Person,Dual,C',
        ' PERSON ,dual,c',
      ),
      'decomposed umlauts': GERMAN.normalize('NFD'),
      'counts with decimals': GERMAN.replace('4;', '4,00;'),
    }),
  )('reads the same with %s', (_, content) => expect(read(content)).toEqual(read(PLAIN)));

  test('names each bad row by its number in the spreadsheet, and keeps the good ones', () => {
    const rows = [
      'Title',
      '',
      'Name,Type,Colour,Attack,Text,Price',
      'A,Person,Pro,B,"two\nlines"',
      '',
      'B,Wizard,Pro,',
      ',Person,Pro,7',
      'a,Person,Pro,C',
      'C,Event,Pro,,x,1,2',
      'D,Event,Pro',
    ];
    const { cards, badRows, ignoredColumns } = read(rows.join('\n')).value;
    expect([cards.map(({ facts }) => facts.name), ignoredColumns]).toEqual([['A', 'D'], ['Price']]);
    expect(badRows.map((bad) => badRowText(bad, 'en'))).toEqual([
      expect.stringMatching(/^Row 6 \(B\): Type is “Wizard”, but must be Location, /),
      'Row 7: Name is missing. Attack is “7”, but must be one letter from A to Z.',
      expect.stringMatching(/^Row 8 \(a\): It is the same card as in row 4/),
      expect.stringMatching(/^Row 9 \(C\): It has more cells/),
    ]);
  });

  test.each([
    ['', 'noHeader'],
    ['PK\x03\x04\0\0\0\0', 'spreadsheet'],
    ['Name,Type\nA,Event', 'missingColumn'],
    ['Name,Type,Colour,Farbe\n', 'doubledColumn'],
    ['Name,Type,Colour\n', 'noCards'],
    ['{"cards": [', 'badJson'],
    ['{"format":"holotable-prsks-cards","version":2,"cards":[]}', 'newer'],
  ])('%j is refused as %s', (content, code) => expect(read(content).problem.code).toBe(code));

  test('never makes the reader throw', () => {
    const damaged = fc
      .tuple(fc.nat(GERMAN.length), fc.string())
      .map(([at, more]) => GERMAN.slice(0, at) + more + GERMAN.slice(at + 3));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array(), fc.json(), damaged), (content) => typeof read(content).ok === 'boolean'),
    );
  });
});

describe('an export', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'=+-@\'",;\t\n aä1|'), maxLength: 12 });
  const cards = fc
    .record({ name: typed, text: typed, range: typed, marks: typed })
    .map((cells) => readCard({ ...cells, type: 'fleet', colour: 'pro' }).value)
    .filter(Boolean);

  test('comes back as it was, and no cell is a formula', () => {
    fc.assert(
      fc.property(cards, fc.constantFrom(...LANGUAGES), fc.constantFrom(...LIST_FORMATS), (facts, language, format) => {
        const text = exportList({ name: 'Deck', cards: [{ card: { id: 'a', ...facts }, count: 2 }] }, format, language);
        expect(read(text).value.cards).toEqual([{ facts, count: 2 }]);
        if (format === 'csv')
          expect(
            Papa.parse(text, { delimiter: language === 'de' ? ';' : ',' })
              .data.flat()
              .filter((cell) => /^\s*[=+\-@]/.test(cell)),
          ).toEqual([]);
      }),
    );
  });

  test.each(LANGUAGES)('of a practice deck in %s is legal, and imports as a deck of the same cards', (language) => {
    const known = withPractice(EMPTY_COLLECTION, language);
    for (const deck of known.decks) {
      const cards = copiesIn(deck, known.cards);
      expect([checkDeck(cards), cards.length]).toEqual([[], deck.cards.length]);
      const list = readWithColumns(exportList({ name: deck.name, cards }, 'csv', language)).value;
      expect(importInto(known, list, 'mine.csv', () => 'new')).toEqual({
        cards: [],
        ...{ updated: 0, recast: [], deckUpdated: false },
        decks: [{ id: 'new', name: 'mine', cards: deck.cards }],
      });
    }
  });
});

describe('decks and the collection', () => {
  test.each([
    [{ ...Vey, unique: true, colour: 'pro' }, 1],
    [{ ...Vey, unique: true }, 2],
    [Flare, 4],
    [{ ...Flare, limit: 6 }, 6],
  ])('a deck may have %j %i times', (limited, most) => {
    const problems = (count) =>
      checkDeck([
        { card: Kesh, count: 50 },
        { card: limited, count },
      ]).map(({ code }) => code);
    expect([problems(most), problems(most + 1)]).toEqual([[], ['tooMany']]);
  });

  const collection = { cards: [Kesh, Gnat], decks: [{ id: 'd', name: '', cards: [{ card: 'Gnat', count: 2 }] }] };

  test('a deleted card leaves the decks, and undo brings it back into them', () => {
    const after = applyChange(collection, { removed: ['Gnat'] });
    expect(after).toEqual({ cards: [Kesh], decks: [{ id: 'd', name: '', cards: [] }] });
    expect(applyChange(after, inverseOf(collection, { removed: ['Gnat'] }))).toEqual(collection);
  });

  test('importing a corrected list updates its cards in place', () => {
    const change = importInto(
      collection,
      readWithColumns('Name,Type,Colour,Attack\ngnat,Spaceship,Dual,D').value,
      'a.csv',
      () => 'new',
    );
    expect(change).toEqual({
      ...{ updated: 1, recast: [], deckUpdated: false },
      decks: [],
      cards: [{ ...Gnat, name: 'gnat', attack: 'D' }],
    });
  });

  test('a backup that differs is kept beside what is there, once', () => {
    const other = applyChange(collection, { cards: [{ ...Gnat, attack: 'D' }] });
    const hash = (text) => `#${text.length}`;
    const both = merged(collection, other, hash);
    expect(both.decks.map((deck) => copiesIn(deck, both.cards)[0].card.attack)).toEqual(['A', 'D']);
    expect(merged(both, other, hash)).toEqual(both);
  });
});
