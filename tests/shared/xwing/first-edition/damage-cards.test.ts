import { describe, expect, test } from 'vitest';
import { DAMAGE_DECK } from '../../../../shared/xwing/first-edition/cards/damage';
import { at, BYSTANDER, duel, match, rock, solo } from '../../../support/game';

const shooting = (card, more = {}) =>
  duel('poedameron', 'academypilot', { before: (game) => game.crit('a', card), ...more });
const repairOption = (game) => game.open.find((id) => id.startsWith('damage'));

test('the deck has 33 cards', () => {
  expect(DAMAGE_DECK.reduce((total, { count }) => total + count, 0)).toBe(33);
});

test('Direct Hit! counts twice while it is faceup', () => {
  const game = solo().crit('x', 'directhit');
  expect(game.ship('x').status).toBe('flying');
  const [{ serial }] = game.ship('x').damage;
  expect(game.correct('card', 'x', { serial, to: 'facedown' }).batter('x', 1).ship('x').status).toBe('flying');
  expect(game.correct('card', 'x', { serial, to: 'faceup' }).ship('x').status).toBe('destroyed');
});

describe('Blinded Pilot', () => {
  test('costs one attack, and then flips', () => {
    const game = shooting('blindedpilot');
    expect([game.asking, game.ship('a').faceup, game.ship('a').cards]).toEqual(['plan', [], 1]);
    expect(game.toCombat().asking).toBe('a target');
  });

  test('flips even with no target', () => {
    expect(solo().crit('x', 'blindedpilot').toCombat().ship('x').faceup).toEqual([]);
  });

  test('stays while the ship is on an asteroid or has its weapons disabled', () => {
    const onRock = solo({ obstacles: [rock(-10, -10, 10, 10)] });
    for (const game of [onRock, solo().give('x', 'weaponsDisabled')])
      expect(game.crit('x', 'blindedpilot').toCombat().ship('x').faceup).toEqual(['blindedpilot']);
  });
});

test('Damaged Cockpit makes the skill 0 from the next round on', () => {
  const game = solo({}, 'poedameron').crit('x', 'damagedcockpit').choose('done');
  expect([game.ship('x').stats.skill, game.asking]).toEqual([8, 'far maneuver']);
  game.skip('round').choose('done');
  expect([game.ship('x').stats.skill, game.asking]).toEqual([0, 'x maneuver']);
});

describe('Shaken Pilot', () => {
  test('bars straight maneuvers, but not a Koiogran turn, until the dial is revealed', () => {
    const game = solo().crit('x', 'shakenpilot').choose('done');
    expect([game.refusal('2FG'), game.refusal('4KR')]).toEqual(['forbidden', undefined]);
    expect(game.fly('1BG').ship('x').faceup).toEqual([]);
    expect(
      solo({ dials: 'app' }).crit('x', 'shakenpilot').refusal({ kind: 'set-dial', ship: 'ship1', code: '2FG' }),
    ).toBe('forbidden');
  });

  test('lets the opponent replace a straight that is revealed, but not by a red one under stress', () => {
    const game = solo({ dials: 'app' });
    game.play({ kind: 'set-dial', ship: 'ship1', code: '2FG' }).play({ kind: 'set-dial', ship: 'ship2', code: '2FG' });
    game.crit('x', 'shakenpilot').give('x', 'stress').choose('done');
    expect(game.prompt.seat).toBe(1);
    expect(game.open).toEqual(['1BG', '1NG', '2TW', '2BW', '2NW', '2YW', '3TW', '3BW', '3NW', '3YW']);
    expect([game.choose('3TW').open, game.ship('x').faceup]).toEqual([['3TW'], []]);
  });
});

test.each([
  ['touching a ship', { tie: ['omegaace', at(0, 130)] }, [], 2],
  ['on an obstacle', BYSTANDER, [rock(-10, 110, 10, 130, 'debris')], 2],
  ['beyond an obstacle', BYSTANDER, [rock(-10, 50, 10, 70, 'debris')], 3],
  ['in the open', BYSTANDER, [], 3],
])('Stunned Pilot, after a maneuver that ends %s', (_, enemy, obstacles, shields) => {
  const game = match({ x: ['bluesquadronnovice', at(0, 0)] }, enemy, { obstacles });
  expect(game.crit('x', 'stunnedpilot').fly('2FG').ship('x').shields).toBe(shields);
});

test.each([
  ['hit', 2],
  ['crit', 3],
])('Console Fire rolls as the Combat phase starts: %s', (face, shields) => {
  expect(solo().crit('x', 'consolefire').toCombat().roll(face).ship('x').shields).toBe(shields);
});

test('Damaged Engine makes turns red, and no other maneuver', () => {
  const damaged = () => solo().crit('x', 'damagedengine');
  expect(damaged().fly('2TW').ship('x').tokens).toEqual({ stress: 1 });
  expect(damaged().fly('2BW').ship('x').tokens).toEqual({});
  expect(damaged().give('x', 'stress').choose('done').refusal('3YW')).toBe('redWhileStressed');
});

test('Damaged Sensor Array allows only the actions on damage cards', () => {
  const game = solo().crit('x', 'damagedsensorarray').crit('x', 'consolefire').fly('1FG');
  expect(game.open.map((id) => id.replace(/\d+/, ''))).toEqual(['damage', 'damage', 'pass']);
  expect(game.refusal('focus')).toBe('forbidden');
});

test('Loose Stabilizer stresses after a white maneuver only', () => {
  const game = solo().crit('x', 'loosestabilizer').fly('4FW');
  expect([game.ship('x').tokens, game.asking]).toEqual([{ stress: 1 }, 'far maneuver']);
  expect(solo().crit('x', 'loosestabilizer').fly('2FG').ship('x').tokens).toEqual({});
});

test('Major Explosion is a critical damage on a hit, and flips', () => {
  const exploding = () => solo({ damageCards: 'real' }).batter('x').crit('x', 'majorexplosion');
  expect(exploding().roll('hit').choose('damage/damagedengine').ship('x')).toMatchObject({
    cards: 2,
    faceup: ['damagedengine'],
  });
  expect(exploding().roll('crit').ship('x')).toMatchObject({ cards: 1, faceup: [] });
});

test('Major Hull Breach turns cards faceup from the next round on', () => {
  const game = solo({ damageCards: 'real' }, 'outerrimsmuggler').batter('x').crit('x', 'majorhullbreach');
  expect(game.correct('suffer', 'x', { critical: false }).ship('x')).toMatchObject({
    cards: 2,
    faceup: ['majorhullbreach'],
  });
  expect(game.skip('round').correct('suffer', 'x', { critical: false }).asking).toBe('x damageCard');
});

test('Structural Damage takes 1 agility, down to 0', () => {
  const game = duel('poedameron', 'academypilot', { before: (each) => each.crit('d', 'structuraldamage') });
  expect(game.choose('d').blanks().prompt.roll.count).toBe(2);
  expect(solo({}, 'patrolleader').crit('x', 'structuraldamage').ship('x').stats.agility).toBe(0);
});

test('Thrust Control Fire stresses, and flips', () => {
  expect(solo().crit('x', 'thrustcontrolfire').ship('x')).toMatchObject({
    tokens: { stress: 1 },
    cards: 1,
    faceup: [],
  });
});

test('Weapons Failure takes a die from any weapon', () => {
  expect(shooting('weaponsfailure').choose('d').prompt.roll.count).toBe(2);
  const before = (game) => game.crit('a', 'weaponsfailure').lock('a', 'd');
  expect(duel(['poedameron', 'protontorpedoes'], 'academypilot', { before }).choose('{d}/0').prompt.roll.count).toBe(3);
});

test.each(['consolefire', 'loosestabilizer', 'majorhullbreach'])('an action flips %s, which still counts', (card) => {
  const game = solo().crit('x', card).fly('1FG');
  expect(game.choose(repairOption(game)).ship('x')).toMatchObject({ cards: 1, faceup: [] });
});

test.each(['damagedsensorarray', 'structuraldamage', 'weaponsfailure'])(
  'an action flips %s on a hit or crit',
  (card) => {
    const left = ['hit', 'crit', 'focus', 'blank'].map((face) => {
      const game = solo().crit('x', card).fly('1FG');
      return game.choose(repairOption(game)).roll(face).ship('x').faceup.length;
    });
    expect(left).toEqual([0, 0, 1, 1]);
  },
);

test.each(['directhit', 'blindedpilot', 'damagedcockpit', 'stunnedpilot', 'damagedengine'])(
  'no action flips %s',
  (card) => {
    expect(repairOption(solo().crit('x', card).fly('1FG'))).toBeUndefined();
  },
);
