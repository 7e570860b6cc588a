import { describe, expect, test } from 'vitest';
import { Cards } from '../../../../shared/xwing/cards/lookup';
import { readPack } from '../../../../shared/xwing/cards/pack';
import { importSquad } from '../../../../shared/xwing/squads/import';
import { writeXws } from '../../../../shared/xwing/squads/xws';
import { FIRST_CARDS } from '../../../support/catalogue';
import { examine, MADE_UP_CARDS, MADE_UP_PACK, STARTER_CARDS, xws } from '../../../support/squads';

const SKIFF = MADE_UP_PACK['data/pilots/skiff.json'];
const [WREN] = SKIFF.pilots;
const talent = (id, name = id) => ({ xws: id, name, cost: { value: 1 }, sides: [{ title: name, slots: ['Talent'] }] });
const CARDS = new Cards(
  readPack('larger', {
    ...MADE_UP_PACK,
    'data/pilots/skiff.json': {
      ...SKIFF,
      pilots: [
        ...SKIFF.pilots,
        { ...WREN, xws: 'heron-skiff', name: 'Heron', caption: 'Grey Leader', keywords: ['Mandalorian'] },
      ],
    },
    'data/upgrades/all.json': ['steadyhands', 'steadyheads', 'lightfingers', 'beskarreinforcedplating'].map((id) =>
      talent(id),
    ),
  }).value,
);
const read = (ship, cards = CARDS) => examine(xws('second', 'rebelalliance', [ship, 'wren', 'wren']), cards);

describe('an id that no card has', () => {
  test.each([
    ['heron-rebel-skif', 'heron-rebel-skif', 'heron-skiff'],
    ['heron-greyleader', 'heron-greyleader', 'heron-skiff'],
    ['wren lightfngers', 'lightfngers', 'lightfingers'],
  ])('is read as the only card that fits, with a note that is stored: %s', (ship, written, id) => {
    const { squad, codes } = read(ship);
    expect([codes, squad.notes]).toEqual([[], [{ code: 'readAs', written, id }]]);
    expect(examine(writeXws(CARDS, squad), CARDS).squad).toEqual(squad);
  });

  test.each([
    ['a newer card of that name', 'heron-newbattle'],
    ['two cards that are as near', 'wren steadyhaads'],
    ['a short id', 'wrem'],
  ])('stays unknown for %s', (_, ship) => expect(read(ship).codes).toEqual([expect.stringMatching(/^unknown/)]));
});

test('where the data lacks a restriction or has a wrong one, the printed card counts', () => {
  expect(['wren', 'heron-skiff'].map((pilot) => read(`${pilot} beskarreinforcedplating`).codes)).toEqual([
    ['restricted'],
    [],
  ]);
  const shielded = [
    ['rebel', 'kylekatarn'],
    ['scum', 'palobgodalhi'],
    ['imperial', 'omegaace'],
  ];
  expect(
    shielded.map(([faction, pilot]) => examine(xws('first', faction, [`${pilot} pulsedrayshield`])).codes),
  ).toEqual([[], [], ['restricted']]);
});

test.each([
  ['rookiepilot r2d6 veteraninstincts', ['restricted']],
  ['prototypepilot awingtestpilot veteraninstincts', ['restricted']],
  ['redsquadronpilot r2d6 veteraninstincts', []],
])('a card’s requirement is not met through the slot that it grants: %s', (ship, codes) => {
  expect(examine(xws('first', 'rebel', [ship])).codes).toEqual(codes);
});

describe('a squad’s pack', () => {
  const shelf = (...packs) => ({
    cards: (edition, id) =>
      edition === 'first'
        ? FIRST_CARDS
        : ([...packs, STARTER_CARDS].find(({ set }) => set.id === id) ?? packs[0] ?? STARTER_CARDS),
  });

  test('that is missing is named, and is kept with its points', () => {
    const file = xws('second', 'rebelalliance', ['wren', 'rook'], { pack: 'elsewhere' });
    const { squad, codes } = examine(
      { ...file, pilots: file.pilots.map((pilot) => ({ ...pilot, points: 9 })) },
      MADE_UP_CARDS,
    );
    expect(codes).toContain('missingPack');
    expect(JSON.parse(writeXws(MADE_UP_CARDS, squad))).toMatchObject({
      points: 18,
      pilots: [{ points: 9 }, { points: 9 }],
      vendor: { holotable: { pack: 'elsewhere' } },
    });
    expect(JSON.parse(writeXws(MADE_UP_CARDS, { ...squad, pack: 'made-up' })).points).toBe(9);
  });

  test('is the one installed later, if the starter set lacked its cards', () => {
    const stored = (ships) =>
      writeXws(STARTER_CARDS, importSquad(JSON.stringify(xws('second', 'rebelalliance', ships)), shelf()).value);
    expect(importSquad(stored(['wren aim']), shelf(MADE_UP_CARDS)).value).toMatchObject({
      pack: 'made-up',
      notes: [{ code: 'packTaken' }],
      ships: [{ ship: 'skiff' }],
    });
    expect(importSquad(stored(['lukeskywalker']), shelf(MADE_UP_CARDS)).value.pack).toBe('starter');
  });
});
