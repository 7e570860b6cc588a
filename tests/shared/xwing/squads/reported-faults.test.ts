import { expect, test } from 'vitest';
import { problemTexts } from '../../../../shared/xwing/squads/text/problems';
import { writeXws } from '../../../../shared/xwing/squads/xws';
import { SAMPLES } from '../../../support/samples';
import { examine, MADE_UP_CARDS, samplePack, xws } from '../../../support/squads';

// Inputs on which other builders went wrong.

const first = (faction, ...pilots) => ({ faction, pilots });
const ROOKIE = { name: 'rookiepilot', ship: 'xwing' };
const exported = ({ cards, squad }) => JSON.parse(writeXws(cards, squad));

test('an array where XWS has an object', () => {
  const read = examine({ ...first('rebel', { ...ROOKIE, upgrades: [], vendor: [] }), vendor: [] });
  expect(read).toMatchObject({ points: 21, codes: [], squad: { ships: [{ upgrades: [] }] } });
});

test('the old names of the factions', () => {
  expect(examine(first('rebels', ROOKIE)).squad).toMatchObject({ edition: 'first', faction: 'rebel' });
  expect(examine(first('empire', { name: 'academypilot', ship: 'tiefighter' })).squad).toMatchObject({
    edition: 'first',
    faction: 'imperial',
  });
});

test('Scum Boba Fett is not the Imperial one, and Slave I gives him the torpedo slot', () => {
  const boba = (upgrades) => examine(first('scum', { name: 'bobafett', ship: 'firespray31', upgrades }));
  expect(boba({ torpedo: ['protontorpedoes'], title: ['slavei'] })).toMatchObject({
    codes: [],
    points: 43,
    outfits: [{ pilot: { faction: 'scum' } }],
  });
  expect(boba({ torpedo: ['protontorpedoes'] }).codes).toEqual(['noSlot']);
});

test('raw line breaks in a string, and an app’s version', () => {
  const { squad } = examine(
    `{"version": "2.136.90", "description": "one\ntwo", "faction": "rebel", "pilots": [${JSON.stringify(ROOKIE)}]}`,
  );
  expect(squad).toMatchObject({ edition: 'first', description: 'one\ntwo', ships: [{ pilot: 'rookiepilot' }] });
});

test('ids with punctuation or a suffix are exported in the standard spelling', () => {
  const read = examine(first('rebel', { ...ROOKIE, upgrades: { torpedo: ['adv.protontorpedoes'] } }));
  expect(exported(read).pilots[0].upgrades).toEqual({ torpedo: ['advprotontorpedoes'] });
  const second = examine(xws('second', 'rebelalliance', ['wren twins-crew']), MADE_UP_CARDS);
  expect(exported(second).pilots[0].upgrades).toEqual({ crew: ['twins'] });
});

test.skipIf(!SAMPLES)('fennrau-crew is resolved with the real pack', () => {
  const pilots = [{ id: 'bobafett', upgrades: { crew: ['fennrau-crew'] } }];
  expect(exported(examine({ faction: 'scumandvillainy', pilots }, samplePack())).pilots[0].upgrades).toEqual({
    crew: ['fennrau'],
  });
});

test('a pilot with 0 points is priced from the cards', () => {
  const read = examine({ ...first('rebel', { ...ROOKIE, points: 0 }), points: 0 });
  expect(exported(read)).toMatchObject({ points: 21, pilots: [{ points: 21 }] });
});

test.each([50, 200])('a list of %i points imports whole, and says what it was built for', (points) => {
  const pilots = ['lukeskywalker', 'wedgeantilles', 'redsquadronveteran', 'redsquadronveteran'];
  const read = examine({ faction: 'rebelalliance', points, pilots: pilots.map((id) => ({ id, points: points / 4 })) });
  expect(read.squad.ships.map(({ pilot }) => pilot)).toEqual(pilots);
  expect(problemTexts(read, read.cards, read.squad, 'en')[0]).toMatch(new RegExp(`another points system.*${points}`));
});

test('banned cards are kept, and listed', () => {
  const ships = ['kite', 'wren dodge', 'wren'];
  const read = examine(xws('second', 'rebelalliance', ships), MADE_UP_CARDS);
  expect(read.problems).toMatchObject([
    { code: 'banned', card: { id: 'kite' } },
    { code: 'banned', card: { id: 'dodge' } },
  ]);
  expect(exported(read).pilots).toMatchObject([{ id: 'kite' }, { upgrades: { talent: ['dodge'] } }, {}]);
  expect(examine(xws('second', 'rebelalliance', ships, { format: 'extended' }), MADE_UP_CARDS).codes).toEqual([]);
});

test.each([
  ['advtargetingcomputer', 22],
  ['firecontrolsystem', 21],
])('TIE/x1 takes 4 points off %s, never below 0', (system, points) => {
  expect(examine(xws('first', 'imperial', [`tempestsquadronpilot tiex1 ${system}`]))).toMatchObject({
    points,
    codes: [],
  });
});

test('pilot Bossk cannot fly with crew Bossk', () => {
  expect(examine(xws('first', 'scum', ['bossk bossk'])).problems).toMatchObject([{ code: 'limited', count: 2 }]);
});
