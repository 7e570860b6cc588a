import { expect, test } from 'vitest';
import { times } from '../../../shared/numbers';
import { applyChange, EMPTY_COLLECTION } from '../../../shared/prsks/cards/collection';
import { exportList, LIST_FORMATS } from '../../../shared/prsks/cards/export';
import { readCardList } from '../../../shared/prsks/cards/import';
import { importInto } from '../../../shared/prsks/cards/import-into';
import { card } from '../../support/prsks';

const read = (text) => readCardList(Buffer.from(text));

/** Each list is `[file name, text]`. */
function imported(...lists) {
  let ids = 0;
  return lists.reduce(
    (known, [name, text]) =>
      applyChange(
        known,
        importInto(known, read(text).value, name, () => `id${++ids}`),
      ),
    EMPTY_COLLECTION,
  );
}

const DECK = 'Count,Name,Type,Colour,Attack,Text,Card number\n4,Terra,Location,Pro,,Home,7\n2,Pike,Troop,Pro,C,,\n';
const SHORT = 'Count,Name,Type,Colour\n';
const counts = ({ cards, decks }) =>
  decks.map(({ name, cards: entries }) => [
    name,
    ...entries.map((each) => `${each.count} ${cards.find(({ id }) => id === each.card).name}`),
  ]);

test.each([
  'Name,Type,Colour,Defence\nPike,Troop,Pro,B\nTerra,Location,Pro,',
  '[{"name": "Pike", "type": "troop", "colour": "pro", "defence": "B"}, {"name": "Terra", "type": "location", "colour": "pro"}]',
])('a list leaves the fields alone that it has no column for: %s', (text) => {
  expect(imported(['a.csv', DECK], ['b', text]).cards).toMatchObject([
    { text: 'Home', number: '7' },
    { attack: 'C', defence: 'B' },
  ]);
});

test('a list that is kept beside a deck of its name says so', () => {
  const namesakeFor = (text) => importInto(imported(['a.csv', DECK]), read(text).value, 'a.csv', () => 'new').namesake;
  expect([namesakeFor(`${SHORT}3,Luna,Location,Pro`), namesakeFor(DECK)]).toEqual(['a', undefined]);
});

test('a blank cell clears its field', () => {
  expect(imported(['a.csv', DECK], ['b.csv', 'Name,Type,Colour,Attack\nPike,Troop,Pro,']).cards[1]).not.toHaveProperty(
    'attack',
  );
});

test.each(['a.csv', 'A (1).csv'])('a corrected list, saved as %s, updates its deck and a card’s colour', (name) => {
  const collection = imported(['a.csv', DECK], [name, `${SHORT}3,Terra,Location,Pro\n2,Pike,Troop,Anti`]);
  expect(counts(collection)).toEqual([['a', '3 Terra', '2 Pike']]);
  expect(collection.cards).toMatchObject([{ name: 'Terra' }, { colour: 'anti', attack: 'C' }]);
});

test('another deck’s Anti twin of a Pro card is a card of its own', () => {
  const { cards } = imported(['a.csv', DECK], ['b.csv', `${SHORT}3,Terra,Location,Pro\n2,Pike,Troop,Anti`]);
  expect(cards.map(({ name, colour }) => `${name} ${colour}`)).toEqual(['Terra pro', 'Pike pro', 'Pike anti']);
});

test('an unrelated list of the same name leaves the deck alone', () => {
  expect(counts(imported(['deck.csv', DECK], ['deck.csv', `${SHORT}1,Kesh,Location,Anti`]))).toEqual([
    ['deck', '4 Terra', '2 Pike'],
    ['deck (2)', '1 Kesh'],
  ]);
});

test('a card whose corrected row cannot be read stays in the deck', () => {
  expect(counts(imported(['a.csv', DECK], ['a.csv', `${SHORT}3,Terra,Location,Pro\n2,Pike,Tropp,Pro`]))).toEqual([
    ['a', '3 Terra', '2 Pike'],
  ]);
});

test.each(LIST_FORMATS)('an export of 3,000 cards as %s is read again', (format) => {
  const cards = times(3000, (at) => ({ card: card(`Card ${at}`, 'event', { text: 'x'.repeat(300) }) }));
  expect(read(exportList({ cards }, format, 'de')).value.cards).toHaveLength(3000);
});

test.each([
  ['tooManyRows', SHORT + ',a,Event,Pro\n'.repeat(10_001)],
  ['deckTooLarge', SHORT + times(2001, (at) => `1,a${at},Event,Pro`).join('\n')],
])('past a limit, a list is refused as %s', (code, text) => expect(read(text).problem).toEqual({ code }));

test('copies past the limit, a fit of what is no accessory, and a column with no header are named', () => {
  const list = read('Count,Name,,Type,Colour,Fits\n60,A,x,Event,Pro,\n60,A,,Event,Pro,\n1,B,,Event,Pro,Ship').value;
  expect(list).toMatchObject({
    ignoredColumns: ['#3'],
    badRows: [
      { row: 3, code: 'tooManyCopies' },
      { row: 4, code: 'fitsNothing' },
    ],
  });
});
