import { describe, expect, test } from 'vitest';
import { centroid } from '../../../../shared/geometry/polygon';
import { isManual } from '../../../../shared/xwing/automation';
import { SECOND_EDITION_CARDS } from '../../../../shared/xwing/second-edition/cards';
import { secondEditionCatalogue } from '../../../../shared/xwing/second-edition/catalogue';
import { STARTER_SET } from '../../../../shared/xwing/second-edition/starter-set';
import { at, ORIGIN, rock } from '../../../support/game';
import { facing, FAR, flying, second } from '../../../support/second';

const faces = (game, pool = 'attack') => game.state.attack.dice[pool].map(({ face }) => face);
const groups = (game) => [...new Set(game.open.map((id) => id.split('/')[0]))];
const locked = { before: (game) => game.lock('a', 'd') };

test('everything in the starter set is automated', () => {
  expect([...STARTER_SET.pilots, ...STARTER_SET.upgrades].filter((card) => isManual('second', card))).toEqual([]);
  const abilities = [...secondEditionCatalogue(STARTER_SET).pilots.values()].flatMap(
    ({ shipAbility }) => shipAbility?.id ?? [],
  );
  expect(abilities.filter((id) => !SECOND_EDITION_CARDS.has(id))).toEqual([]);
});

test('an upgrade that costs a shield leaves a ship without any at none', () => {
  const ship = facing({}, [{ shields: 0 }, 'heavyplating']).ship('d');
  expect([ship.shields, ship.stats.shields, ship.stats.hull]).toEqual([0, 0, 6]);
});

describe('pilots', () => {
  test('Luke recovers a Force when he is attacked', () => {
    const game = facing({ initiative: 6 }, 'lukeskywalker', {
      before: (each) => each.correct('charges', 'd', { pool: 'force', change: -2 }),
    });
    expect(game.answer('d', '{d}/pilot').ship('d').charges.force).toBe(1);
  });

  test('Wedge takes a defense die', () =>
    expect(facing('wedgeantilles').choose('d').blanks().prompt.roll.count).toBe(1));

  test.each([
    ['maulermithel', [2, 4, 2, 2]],
    ['longshot', [2, 3, 2, 3]],
  ])('%s rolls %j at range 0 to 3', (pilot, dice) => {
    expect([0, 1, 2, 3].map((range) => facing(pilot, {}, { range }).choose('d').prompt.roll.count)).toEqual(dice);
  });

  test('Scorch may take a stress for a die, unless he has one', () => {
    const game = facing('scorch').answer('d', '{a}/pilot');
    expect([game.prompt.roll.count, game.ship('a').tokens]).toEqual([3, { stress: 1 }]);
    expect(facing('scorch').answer('d', 'pass').prompt.roll.count).toBe(2);
    expect(facing('scorch', {}, { before: (each) => each.give('a', 'stress') }).choose('d').prompt.roll.count).toBe(2);
  });

  test('Night Beast focuses after a full blue maneuver, and keeps his action', () => {
    expect(groups(flying('nightbeast').fly('2FB').choose('{x}/pilot'))).toEqual(['evade', 'barrelRoll', 'pass']);
    expect(flying('nightbeast').fly('4FW').choose('focus').asking).toBe('far maneuver');
  });

  test('Poe follows an action with a white one as red, for his charge', () => {
    const game = flying('poedameron').fly('1FB').choose('boost/1F');
    expect(game.option('focus').difficulty).toBe('red');
    expect(game.choose('focus').ship('x')).toMatchObject({ tokens: { focus: 1, stress: 1 }, charges: { pilot: 0 } });
    expect(flying('poedameron').fly('1FB').answer('focus', 'pass').ship('x').charges.pilot).toBe(1);
  });

  test('Autothrusters and the gyrostabilizers follow any action with a red one', () => {
    const game = flying('alphasquadronpilot').fly('2FB').choose('focus');
    expect(groups(game)).toEqual(['barrelRoll', 'boost', 'pass']);
    expect(game.choose('boost/1F').ship('x')).toMatchObject({ y: 200, tokens: { focus: 1, stress: 1 } });
    expect(flying('bluesquadronrecruit').fly('2FB').choose('focus').open).toEqual([
      'boost/1B',
      'boost/1F',
      'boost/1N',
      'rotate/rear',
      'pass',
    ]);
  });
});

describe('upgrades', () => {
  test.each(['predator', 'marksmanship'])('%s needs the bullseye', (card) => {
    const asked = (aside) => facing([{}, card], {}, { aside }).choose('d').roll('hit', 'hit', 'blank').prompt.kind;
    expect([0, 40].map(asked)).toEqual(['modify', 'roll']);
  });

  test('Predator rerolls one die, and Marksmanship makes one hit a crit', () => {
    const game = facing([{}, 'predator', 'marksmanship']).choose('d').roll('blank', 'blank', 'focus');
    expect(game.refusal({ kind: 'choose', option: 'attacking/upgrade0', dice: [0, 1] })).toBe('cannotRerollThose');
    expect(faces(game.choose('attacking/upgrade0').roll('hit').choose('attacking/upgrade1'))).toEqual([
      'crit',
      'blank',
      'focus',
    ]);
  });

  test('Heroic rerolls only a roll of blanks, attacking or defending', () => {
    const game = facing([{}, 'heroic'], [{}, 'heroic'])
      .choose('d')
      .blanks()
      .choose('attacking/upgrade0')
      .roll('hit', 'hit', 'hit');
    expect(game.blanks().open).toEqual(['defending/upgrade0', 'pass']);
    expect(facing([{}, 'heroic']).choose('d').roll('blank', 'blank', 'focus').prompt.kind).toBe('roll');
  });

  test('Fanatical works without shields, and Advanced Optics for a focus token', () => {
    const rolled = (before) =>
      facing([{}, 'fanatical', 'advancedoptics'], {}, { before }).choose('d').roll('focus', 'blank', 'blank');
    expect(rolled().prompt.kind).toBe('roll');
    const game = rolled((each) => each.batter('a').give('a', 'focus')).answer(
      'attacking/upgrade0',
      'attacking/upgrade1',
    );
    expect([faces(game), game.ship('a').tokens]).toEqual([['hit', 'hit', 'blank'], {}]);
  });

  test('Perceptive Copilot gives a second focus', () => {
    expect(flying([{}, 'perceptivecopilot']).fly('1FB').choose('focus').ship('x').tokens).toEqual({ focus: 2 });
  });

  test('Proton Torpedoes need a lock and keep it, cost a charge, and make a hit critical after the other changes', () => {
    expect(facing([{}, 'protontorpedoes']).refusal('{d}/0')).toBe('needs');
    const game = facing([{}, 'protontorpedoes'], {}, { before: (each) => each.lock('a', 'd').give('a', 'focus') });
    game.choose('{d}/0').roll('focus', 'focus', 'blank', 'blank').answer('attacking/focus', 'pass');
    expect(faces(game)).toEqual(['crit', 'hit', 'blank', 'blank']);
    expect(game.ship('a')).toMatchObject({ locks: ['d'], charges: { upgrade0: 1 } });
    const spent = (each) => each.lock('a', 'd').correct('charges', 'a', { pool: 'upgrade0', change: -2 });
    expect(facing([{}, 'protontorpedoes'], {}, { before: spent }).refusal('{d}/0')).toBe('noCharge');
  });

  test('Concussion Missiles expose a card of each ship near the defender', () => {
    const enemies = { near: [{ initiative: 1 }, at(100, 200)], off: [{ initiative: 1 }, at(-150, 200)] };
    const before = (game) => game.lock('a', 'd').batter('near', 1).batter('off', 1);
    const game = facing([{}, 'concussionmissiles'], {}, { enemies, before, damageCards: 'real' });
    game.choose('{d}/0').roll('hit', 'blank', 'blank').choose('pass').blanks().choose('second/damage/damagedengine');
    expect(['d', 'near', 'off'].map((name) => game.ship(name).faceup)).toEqual([[], ['damagedengine'], []]);
  });

  test('Cluster Missiles make one bonus attack, on a ship near the defender, with no lock', () => {
    const enemies = { near: [{ initiative: 1 }, at(60, 200)], off: [{ initiative: 1 }, at(-145, 190)] };
    const game = facing([{}, 'clustermissiles'], {}, { enemies, ...locked })
      .choose('{d}/0')
      .blanks()
      .choose('pass')
      .blanks()
      .choose('{a}/upgrade0');
    expect(game.state.attack.defender).toBe(game.ids.near);
    game.blanks().blanks();
    expect([game.ship('a').charges.upgrade0, game.state.round]).toEqual([2, 2]);
  });

  test('an ion weapon does one damage, and the rest as ion tokens', () => {
    const game = facing([{}, 'ioncannonturret']).choose('{d}/0').roll('hit', 'crit', 'hit').blanks();
    expect(game.ship('d')).toMatchObject({ shields: 1, tokens: { ion: 2 } });
  });
});

describe('devices', () => {
  /** `x` has placed its device, and `foe` stands behind it. */
  function placed(cards, { foe = at(0, -150), ...options } = {}) {
    const game = second(
      { x: [[{ initiative: 1 }, ...[cards].flat()], at(0, 0)] },
      { foe: [{ weapons: [], hull: 9 }, foe] },
      options,
    );
    return game.answer('done', '0', '{x}/upgrade0');
  }
  /** To the end of the Activation phase, with `x` well away. */
  const flownOff = (game) => game.fly('4FW').choose('pass').skip('turn');
  const centres = ({ state }) => state.devices.map(({ outline }) => Math.round(centroid(outline).y - ORIGIN.y));

  test.each([
    ['ionbombs', [], { shields: 2, tokens: { ion: 3 } }],
    ['bombletgenerator', ['hit', 'crit'], { shields: 0, cards: 0 }],
  ])('%s', (card, roll, state) => {
    const game = placed(card);
    if (game.prompt.kind === 'ability') game.choose('pass');
    flownOff(game);
    if (roll.length > 0) game.roll(...roll);
    expect(game.ship('foe')).toMatchObject(state);
    expect([game.state.devices, game.ship('x').charges.upgrade0]).toEqual([[], 1]);
  });

  test('a proton bomb is one critical damage within range 1, which shields take', () => {
    expect(flownOff(placed('protonbombs')).ship('foe').shields).toBe(1);
    expect(flownOff(placed('protonbombs', { damageCards: 'real' }).batter('foe')).asking).toBe('foe damageCard');
    expect(flownOff(placed('protonbombs', { foe: at(0, -213) })).ship('foe').shields).toBe(2);
  });

  test('a seismic charge destroys an obstacle, and hurts the ships near that', () => {
    const game = flownOff(
      placed('seismiccharges', {
        foe: at(200, -80),
        obstacles: [rock(80, -100, 100, -60), rock(-100, -100, -80, -60)],
      }),
    );
    expect(game.choose('obstacle0').ship('foe').shields).toBe(1);
    expect(game.state.obstacles).toMatchObject([{ id: 'obstacle1' }]);
  });

  test('a concussion bomb deals a card past the shields, and the next must follow', () => {
    const game = flownOff(placed('concussionbombs')).choose('strain');
    expect(game.ship('foe')).toMatchObject({ shields: 2, cards: 1, tokens: { strain: 1 } });
    expect(game.answer('done', '0').state.devices).toHaveLength(1);
  });

  test('thermal detonators come one or two at a time', () => {
    const game = placed('thermaldetonators').choose('drop1+drop2');
    expect([centres(game), game.ship('x').charges.upgrade0]).toEqual([[-76, -116], 2]);
    expect(flownOff(game).roll('focus').roll('hit').ship('foe')).toMatchObject({ shields: 1, tokens: { strain: 1 } });
  });

  test('an electro-proton bomb burns its fuse first, and reaches range 2', () => {
    const game = flownOff(placed('electroprotonbomb', { foe: at(0, -280) }));
    expect(game.state.devices).toMatchObject([{ fuses: 0 }]);
    flownOff(game.toTurnOf('x')).roll('blank', 'focus', 'hit', 'crit');
    expect(game.ship('foe')).toMatchObject({ shields: 1, tokens: { ion: 2 } });
    expect(game.log()).toContainEqual(expect.stringContaining('+1 Disarm'));
  });

  test.each([
    ['proximitymines', ['hit', 'blank'], { shields: 0, cards: 0 }, 0],
    ['clustermines', ['hit', 'focus'], { shields: 1 }, 2],
    ['connernets', [], { shields: 1, tokens: { ion: 3 } }, 0],
  ])('%s go off for a ship that flies through', (card, roll, state, left) => {
    const game = placed(card, { foe: at(0, -200) })
      .fly('4FW')
      .choose('pass')
      .fly('4FW');
    if (roll.length > 0) game.roll(...roll);
    expect(game.ship('foe')).toMatchObject(state);
    expect(game.state.devices).toHaveLength(left);
  });

  test('a mine under a ship goes off at once, unless it has a fuse', () => {
    expect(placed('connernets', { foe: at(0, -100) }).ship('foe').tokens).toEqual({ ion: 3 });
    const game = placed(['connernets', 'delayedfuses'], { foe: at(0, -100) }).choose('{x}/upgrade1');
    expect([game.ship('foe').tokens, game.state.devices]).toMatchObject([{}, [{ fuses: 0 }]]);
  });

  test('a bomb can be launched, one device is placed a round, and none outside the area', () => {
    const game = placed(['protonbombs', 'trajectorysimulator', 'connernets']).choose('launch5');
    expect([centres(game), game.asking]).toEqual([[236], 'x maneuver']);
    expect(second({ x: [[{}, 'protonbombs'], at(0, -320)] }, FAR).answer('done', '0').asking).toBe('x maneuver');
  });
});
