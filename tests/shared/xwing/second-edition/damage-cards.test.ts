import { expect, test } from 'vitest';
import { sum } from '../../../../shared/numbers';
import { DAMAGE_DECK } from '../../../../shared/xwing/second-edition/cards/damage';
import { rock } from '../../../support/game';
import { facing, flying } from '../../../support/second';

const STURDY = { hull: 9, shields: 0 };
const hurt = (card, pilot = {}, options = {}) =>
  flying({ ...STURDY, ...pilot }, { damageCards: 'real', ...options, before: (game) => game.crit('x', card) });
const attacking = (card, pilot, more = () => undefined) =>
  facing(pilot, {}, { before: (game) => more(game.crit('a', card)) });
const suffer = (game, critical) => game.correct('suffer', 'x', { critical });

test('the deck has 33 cards of 14 kinds, each of which counts once', () => {
  expect([DAMAGE_DECK.length, sum(DAMAGE_DECK.map(({ count, weight }) => count * weight))]).toEqual([14, 33]);
});

test('Direct Hit! is one more damage, and repairs itself', () => {
  expect(hurt('directhit').ship('x')).toMatchObject({ cards: 2, faceup: [] });
  expect(hurt('directhit', { shields: 1 }).ship('x')).toMatchObject({ cards: 1, shields: 0 });
});

test('Fuel Leak adds a damage to the next crit, not to its own, and is repaired by it', () => {
  const game = suffer(flying(STURDY, { damageCards: 'real' }), true).choose('second/damage/fuelleak');
  expect(suffer(game, false).ship('x')).toMatchObject({ cards: 2, faceup: ['fuelleak'] });
  expect(suffer(game, true).choose('second/damage/damagedengine').ship('x')).toMatchObject({
    cards: 4,
    faceup: ['damagedengine'],
  });
  expect(suffer(hurt('fuelleak', { shields: 3 }), true).ship('x')).toMatchObject({ shields: 1, faceup: [] });
});

test('Panicked Pilot is two stress, and repairs itself', () => {
  expect(hurt('panickedpilot').ship('x')).toMatchObject({ tokens: { stress: 2 }, cards: 1, faceup: [] });
});

test('Blinded Pilot leaves only the Force', () => {
  const game = attacking('blindedpilot', [{ force: { value: 1, recovers: 1 } }, 'predator'], (each) =>
    each.give('a', 'focus').lock('a', 'd'),
  );
  expect(game.choose('d').roll('focus', 'blank', 'hit').open).toEqual(['attacking/force', 'pass']);
});

test.each([
  ['hit', 1],
  ['crit', 1],
  ['focus', undefined],
])('Wounded Pilot: a %s after an action', (face, stress) => {
  expect(hurt('woundedpilot').fly('1FB').choose('focus').roll(face).ship('x').tokens.stress).toBe(stress);
});

test('Stunned Pilot is a damage for flying through an obstacle', () => {
  const obstacles = [rock(-20, 110, 20, 120, 'gas')];
  expect(hurt('stunnedpilot', {}, { obstacles }).fly('4FW').blanks().ship('x').cards).toBe(2);
  expect(hurt('stunnedpilot', {}, { obstacles }).fly('1FB').ship('x').cards).toBe(1);
});

test.each([
  ['hit', 1],
  ['crit', 2],
])('Console Fire: a %s before engaging leaves %d shields', (face, shields) => {
  const game = attacking('consolefire').roll(face);
  expect([game.ship('a').shields, game.asking]).toEqual([shields, 'a target']);
});

test('Damaged Engine makes turns one step harder', () => {
  const game = hurt('damagedengine', { dial: ['2TB', '3YW', '3TR', '3EW', '2BB'] });
  expect(game.prompt.options.flatMap(({ move }) => move?.code ?? [])).toEqual(['2TW', '3YR', '3TR', '3EW', '2BB']);
});

test('Weapons Failure costs an attack die, and Structural Damage a defense die', () => {
  expect(attacking('weaponsfailure').choose('d').prompt.roll.count).toBe(2);
  expect(
    facing({}, {}, { before: (game) => game.crit('d', 'structuraldamage') })
      .choose('d')
      .blanks().prompt.roll.count,
  ).toBe(1);
});

test('Hull Breach makes ordinary damage critical, but not a card that is dealt', () => {
  expect(suffer(hurt('hullbreach'), false).asking).toBe('x damageCard');
  expect(hurt('hullbreach').correct('deal', 'x', { faceup: false }).ship('x')).toMatchObject({
    cards: 2,
    faceup: ['hullbreach'],
  });
});

test('Damaged Sensor Array leaves focus and the actions of damage cards', () => {
  expect(hurt('damagedsensorarray').fly('1FB').open).toEqual(['focus', 'damage0', 'pass']);
});

test('Loose Stabilizer is a damage after anything but a straight, and is repaired by it', () => {
  expect(hurt('loosestabilizer').fly('4FW').ship('x')).toMatchObject({ cards: 1, faceup: ['loosestabilizer'] });
  for (const code of ['1BB', '4KR'])
    expect(hurt('loosestabilizer').fly(code).ship('x')).toMatchObject({ cards: 2, faceup: [] });
});

test('Disabled Power Regulator gives an ion token before engaging, until an ion maneuver', () => {
  const game = hurt('disabledpowerregulator').fly('1FB').choose('pass').skip('phase');
  expect(game.ship('x')).toMatchObject({ tokens: { ion: 1 }, faceup: ['disabledpowerregulator'] });
  expect(game.toTurnOf('x').fly('1FB').choose('pass').ship('x')).toMatchObject({ cards: 1, faceup: [] });
});

test('an action repairs exactly the cards that say so', () => {
  const repairable = DAMAGE_DECK.map(({ id }) => id.split('/')[2]).filter((card) => {
    const game = hurt(card).fly('1FB');
    return game.open.includes('damage0') && game.choose('damage0').ship('x').faceup.length === 0;
  });
  expect(repairable).toEqual([
    'fuelleak',
    'blindedpilot',
    'woundedpilot',
    'consolefire',
    'weaponsfailure',
    'hullbreach',
    'damagedsensorarray',
    'loosestabilizer',
  ]);
});
