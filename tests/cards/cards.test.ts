import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../../shared/numbers';
import { abilityCardsOf, isManual } from '../../../../shared/xwing/automation';
import { FIRST_EDITION_CARDS } from '../../../../shared/xwing/first-edition/cards';
import { DAMAGE_DECK, ORIGINAL_DAMAGE_DECK } from '../../../../shared/xwing/first-edition/cards/damage';
import { SECOND_EDITION_CARDS } from '../../../../shared/xwing/second-edition/cards';
import { idsOf, sceneFor } from '../../../support/card-scene';
import { Autopilot } from '../../../support/card-script';
import { rowsOf, testCards } from '../../../support/card-table';
import { FIRST_CARDS } from '../../../support/catalogue';
import { sample, SAMPLES } from '../../../support/samples';
import { examine, samplePack, xws } from '../../../support/squads';
import { FIRST_EDITION_PILOTS } from './first-edition-pilots';
import { FIRST_EDITION_UPGRADES, ORIGINAL_DAMAGE_CARDS } from './first-edition-upgrades';
import { SECOND_EDITION_PILOTS, SHIP_ABILITIES } from './second-edition-ships';
import { SECOND_EDITION_UPGRADES } from './second-edition-upgrades';

const TABLES = {
  first: [FIRST_EDITION_PILOTS, FIRST_EDITION_UPGRADES, ORIGINAL_DAMAGE_CARDS],
  second: [SHIP_ABILITIES, SECOND_EDITION_PILOTS, SECOND_EDITION_UPGRADES],
};

describe('First Edition', () => TABLES.first.forEach((table) => testCards('first', table)));
describe('Second Edition', () => TABLES.second.forEach((table) => testCards('second', table, !SAMPLES)));

/** Cards that act only while a squad is built: the faction, a ship that is legal only with the card, and its cost. */
const BUILDERS = {
  tiex1: ['imperial', 'tempestsquadronpilot sensorjammer', 21],
  royalguardtie: ['imperial', 'soontirfel autothrusters stealthdevice', 32],
  havoc: ['scum', 'lokrevenant genius firecontrolsystem', 28],
  awingtestpilot: ['rebel', 'greensquadronpilot juke crackshot', 22],
  virago: ['scum', 'guri advancedsensors glitterstim', 36],
  slavei: ['imperial', 'bountyhunter protontorpedoes', 37],
  r2d6: ['rebel', 'biggsdarklighter predator', 29],
  smugglingcompartment: ['rebel', 'outerrimsmuggler glitterstim', 29],
};

test.each(Object.entries(BUILDERS))('%s lets a ship take what it could not', (card, [faction, ship, points]) => {
  expect(examine(xws('first', faction, [`${ship} ${card}`]))).toMatchObject({ codes: [], points });
  expect(examine(xws('first', faction, [ship])).codes).toContain('noSlot');
});

test('chardaanrefit takes 2 points off', () =>
  expect(examine(xws('first', 'rebel', ['prototypepilot chardaanrefit']))).toMatchObject({ codes: [], points: 15 }));

const SHIP_BUILDERS = [
  ['weaponhardpoint', 'scumandvillainy', 'sunnybounder', 'ioncannon', 'protontorpedoes'],
  ['versatileframe', 'galacticrepublic', 'slider', 'ionmissiles', 'iontorpedoes'],
];

test.skipIf(!SAMPLES).each(SHIP_BUILDERS)('%s takes one weapon, and no second', (_, faction, pilot, ...weapons) => {
  const codes = (...cards) => examine(xws('second', faction, [[pilot, ...cards].join(' ')]), samplePack()).codes;
  for (const weapon of weapons) expect(codes(weapon)).not.toContain('noSlot');
  expect(codes(...weapons)).toContain('noSlot');
});

test.skipIf(!SAMPLES)('twinionengines lets a V-wing take what only a TIE may', () => {
  const codes = (pilot) =>
    examine(xws('second', 'galacticrepublic', [`${pilot} ionlimiteroverride`]), samplePack()).codes;
  expect(codes('klick')).not.toContain('restricted');
  expect(codes('slider')).toContain('restricted');
});

test.each([
  ['first', FIRST_EDITION_CARDS, [...Object.keys(BUILDERS), 'chardaanrefit']],
  ['second', SECOND_EDITION_CARDS, ['weaponhardpoint', 'twinionengines']],
])('every automated card of the %s edition has a test', (edition, cards, builders) => {
  const named = [...TABLES[edition].flatMap(rowsOf).map(([card]) => card.split('<')[0]), ...builders];
  // The usual damage decks have test files of their own.
  const tested = new Set([...named.flatMap((name) => idsOf(edition, name)), ...DAMAGE_DECK.map(({ id }) => id)]);
  expect([...cards.keys()].filter((id) => !tested.has(id) && !id.startsWith('second/damage/'))).toEqual([]);
});

test.skipIf(!SAMPLES)('an action that two cards link in different colours is offered once, in the cheaper', () => {
  const script = 'a:2F =rotate';
  const { game, tested } = sceneFor('second', 'rotatingcannons', 'a onyxsquadronsentry +targetassistmgk300', script);
  const autopilot = new Autopilot(game, tested, script, { strict: true });
  for (const word of autopilot.words) autopilot.obey(word);
  expect(game.prompt.options).toMatchObject([{ id: 'calculate', difficulty: undefined }, { id: 'pass' }]);
});

test('the original damage deck is that of the card data', () => {
  const printed = JSON.parse(readFileSync('node_modules/xwing-data/data/damage-deck-core.js', 'utf8'));
  const plain = (name) => name.toLowerCase().replace(/^damage\/(original-)?|[^a-z]/g, '');
  expect(ORIGINAL_DAMAGE_DECK.map(({ id, trait, count }) => [plain(id), trait, count]).sort()).toEqual(
    printed.map(({ name, type, amount }) => [plain(name), type.toLowerCase(), amount]).sort(),
  );
  expect(sum(ORIGINAL_DAMAGE_DECK.map(({ count }) => count))).toBe(33);
});

test.skipIf(!SAMPLES)('the 200 most played First Edition cards are automated', () => {
  const rows = readFileSync(sample('xwing', 'most-played-first-edition.tsv'), 'utf8').split('\n').slice(2, 202);
  const { pilots, upgrades } = FIRST_CARDS.set;
  const manual = rows.filter((row) => {
    const [kind, id] = row.split('\t');
    const cards =
      kind === 'pilot'
        ? pilots.filter((card) => `${card.id}/${card.ship.id}` === id)
        : upgrades.filter((card) => card.id === id);
    return cards.length === 0 || cards.some((card) => isManual('first', card));
  });
  expect([rows.length, manual]).toEqual([200, []]);
});

test.skipIf(!SAMPLES)('so is every Second Edition ship ability, and every card of the 20-point sample squads', () => {
  const pack = samplePack();
  const abilities = abilityCardsOf(pack.set).filter(({ kind, card }) => kind === 'ship' && card.ship.size !== 'huge');
  expect(abilities.filter(({ ability }) => !ability).map(({ id }) => id)).toEqual([]);
  const cards = Object.entries(JSON.parse(readFileSync(sample('squads', 'expected.json'), 'utf8')))
    .filter(([, { pointsSystem }]) => pointsSystem === 'amg-20')
    .flatMap(([file]) => examine(readFileSync(sample('squads', file)), pack).outfits)
    .flatMap((outfit) => (outfit ? [outfit.pilot, ...outfit.upgrades] : []));
  expect(cards.length).toBeGreaterThan(200);
  expect(cards.filter((card) => isManual('second', card)).map(({ id }) => id)).toEqual([]);
});
