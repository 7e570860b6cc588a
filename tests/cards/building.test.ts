import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sum } from '../../shared/numbers';
import { Cards } from '../../shared/xwing/cards/lookup';
import { readPack } from '../../shared/xwing/cards/pack';
import { ORIGINAL_DAMAGE_DECK } from '../../shared/xwing/first-edition/cards/damage';
import { examine, MADE_UP_PACK, xws } from '../support/squads';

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

/** The problems of a made-up ship with that ship ability, and those upgrades. */
function problemsWith(ability, ...upgrades) {
  const weapon = (slot) => ({
    xws: slot.toLowerCase(),
    name: slot,
    cost: { value: 1 },
    sides: [{ title: slot, slots: [slot] }],
  });
  const pilot = { xws: 'lark', name: 'Lark', cost: 4, initiative: 3, loadout: 10, limited: 0, slots: ['Tech'] };
  const files = {
    ...MADE_UP_PACK,
    'data/pilots/skiff.json': {
      ...MADE_UP_PACK['data/pilots/skiff.json'],
      pilots: [{ ...pilot, shipAbility: { name: ability, text: '' } }],
    },
    'data/upgrades/all.json': [
      ...['Cannon', 'Torpedo', 'Missile'].map(weapon),
      { ...weapon('Tech'), restrictions: [{ keywords: ['TIE'] }] },
    ],
  };
  const cards = new Cards(readPack('made-up', files).value);
  return examine(xws('second', 'rebelalliance', [['lark', ...upgrades].join(' ')]), cards).codes;
}

test.each([
  ['Weapon Hardpoint', 'cannon', 'torpedo'],
  ['Versatile Frame', 'missile', 'torpedo'],
])('%s takes one weapon, and no second', (ability, ...weapons) => {
  for (const weapon of weapons) {
    expect(problemsWith(ability, weapon)).not.toContain('noSlot');
    expect(problemsWith('Another', weapon)).toContain('noSlot');
  }
  expect(problemsWith(ability, ...weapons)).toContain('noSlot');
});

test('Twin Ion Engines lets a ship take what only a TIE may', () => {
  expect(problemsWith('Twin Ion Engines', 'tech')).not.toContain('restricted');
  expect(problemsWith('Another', 'tech')).toContain('restricted');
});

test('the original damage deck is that of the card data', () => {
  const printed = JSON.parse(readFileSync('node_modules/xwing-data/data/damage-deck-core.js', 'utf8'));
  const plain = (name) => name.toLowerCase().replace(/^damage\/(original-)?|[^a-z]/g, '');
  expect(ORIGINAL_DAMAGE_DECK.map(({ id, trait, count }) => [plain(id), trait, count]).sort()).toEqual(
    printed.map(({ name, type, amount }) => [plain(name), type.toLowerCase(), amount]).sort(),
  );
  expect(sum(ORIGINAL_DAMAGE_DECK.map(({ count }) => count))).toBe(33);
});
