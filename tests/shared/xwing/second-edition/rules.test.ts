import { describe, expect, test } from 'vitest';
import { at, rock } from '../../../support/game';
import { facing, FAR, flying, second } from '../../../support/second';

const JEDI = { force: { value: 2, recovers: 1 } };
const faces = (game, pool) => game.state.attack.dice[pool].map(({ face }) => face);

describe('the round', () => {
  const pair = (options) => second({ a: [{}, at(0, 0)] }, { b: [{}, at(200, 0)] }, options);

  test('has five phases, and the player order is rolled after the dials', () => {
    const game = pair().choose('done');
    expect(game.view().phases).toEqual(['planning', 'system', 'activation', 'combat', 'end']);
    expect(game.choose('1').asking).toBe('b maneuver');
    expect(pair({ dice: 'virtual' }).choose('done').prompt.kind).toBe('maneuver');
  });

  test.each([
    [['crit', 'blank', 'blank'], ['focus', 'focus', 'hit'], 'a maneuver'],
    [['crit', 'hit', 'hit'], ['crit', 'focus', 'blank'], 'b maneuver'],
    [['focus', 'hit', 'blank'], ['focus', 'blank', 'blank'], 'a maneuver'],
    [['focus', 'hit', 'blank'], ['blank', 'focus', 'hit'], 'roll'],
  ])('%j against %j', (one, other, asking) => {
    expect(
      pair()
        .answer('done', 'enter')
        .roll(...one)
        .roll(...other).asking,
    ).toBe(asking);
  });

  test('green and orange tokens go, red and blue ones stay, and recurring charges come back', () => {
    const game = second(
      { x: [[{ ...JEDI, charges: { value: 2, recovers: -1 } }, 'mystic', 'protontorpedoes'], at(0, 0)] },
      FAR,
    );
    for (const token of game.view().tokens) game.give('x', token);
    game
      .correct('charges', 'x', { pool: 'force', change: -3 })
      .correct('charges', 'x', { pool: 'upgrade1', change: -1 });
    expect(game.skip('round').ship('x')).toMatchObject({ charges: { force: 1, pilot: 1, upgrade1: 1 } });
    expect(Object.keys(game.ship('x').tokens)).toEqual(['stress', 'strain', 'deplete', 'ion', 'cloak']);
    expect(game.skip('round').skip('round').skip('round').ship('x').charges).toEqual({
      force: 3,
      pilot: 0,
      upgrade1: 1,
    });
  });
});

describe('maneuvers', () => {
  test('blue takes one each of stress, strain and deplete', () => {
    const game = flying({}, { before: (each) => each.give('x', 'stress', 2).give('x', 'strain').give('x', 'deplete') });
    expect(game.refusal('4KR')).toBe('redWhileStressed');
    expect(game.fly('2FB').ship('x').tokens).toEqual({ stress: 1 });
  });

  test('purple costs a Force, and without one is a white straight 2', () => {
    const jedi = { ...JEDI, dial: ['2EP', '1FB'] };
    expect(flying(jedi).fly('2EP').ship('x')).toMatchObject({ charges: { force: 1 }, tokens: {} });
    const before = (game) =>
      game.correct('charges', 'x', { pool: 'force', change: -2 }).dials({ x: '2EP', far: '1FB' });
    expect(flying(jedi, { dials: 'app', before }).fly('forceless').ship('x')).toMatchObject({
      x: 0,
      y: 120,
      flown: '2FW',
    });
  });

  test('a forgotten dial is a stress and a white straight 2', () => {
    expect(flying().answer('{x}/forgottenDial', '2FW').ship('x')).toMatchObject({ y: 120, tokens: { stress: 1 } });
  });

  test('easier and harder add up', () => {
    const game = flying([{}, 'r4astromech'], { before: (each) => each.crit('x', 'damagedengine') });
    expect(['2TW', '3TW', '3BW'].map((code) => game.option(code).move.code)).toEqual(['2TW', '3TR', '3BW']);
    expect(flying([{}, 'r4astromech']).option('2TW').move.code).toBe('2TB');
  });

  const LATE = { initiative: 5 };

  test.each([
    ['hit', 1],
    ['crit', 1],
    ['focus', 2],
  ])('overlapping a friend: a %s leaves %d shields, and no action', (face, shields) => {
    const game = flying({}, { friends: { pal: [LATE, at(0, 130)] } })
      .fly('2FB')
      .roll(face);
    expect([game.ship('x').shields, game.ship('x').touching, game.asking]).toEqual([shields, ['pal'], 'pal maneuver']);
  });

  test('overlapping an enemy allows a red focus or calculate, and nothing more', () => {
    const game = flying('poedameron', { enemies: { foe: [{ initiative: 6 }, at(0, 130)] } }).fly('2FB');
    expect(game.open).toEqual(['focus', 'pass']);
    expect(game.choose('focus').ship('x').tokens).toEqual({ focus: 1, stress: 1 });
    expect(flying({ actions: 'calculate lock' }, { enemies: { foe: [LATE, at(0, 130)] } }).fly('2FB').open).toEqual([
      'calculate',
      'pass',
    ]);
  });

  test('the ship at the full end position decides, and a friend among several', () => {
    const backedIntoFriend = flying(
      {},
      { friends: { pal: [LATE, at(0, 75)] }, enemies: { foe: [LATE, at(0, 130)] } },
    ).fly('2FB');
    expect([backedIntoFriend.ship('x').touching, backedIntoFriend.asking]).toEqual([['pal'], 'x action']);
    const both = flying({}, { friends: { pal: [LATE, at(-25, 130)] }, enemies: { foe: [LATE, at(25, 130)] } }).fly(
      '2FB',
    );
    expect(both.asking).toBe('x roll');
  });

  test('a partial Koiogran turn does not turn round, and still stresses', () => {
    const game = flying({}, { enemies: { foe: [LATE, at(0, 210)] } }).fly('4KR');
    expect([game.ship('x').heading, game.ship('x').tokens, game.asking]).toEqual([0, { stress: 1 }, 'foe maneuver']);
  });

  test('a stationary maneuver overlaps nothing, and keeps the contact', () => {
    const game = flying(
      { dial: ['0OW'] },
      {
        enemies: { foe: [LATE, at(0, 43.5)] },
        before: (each) => each.correct('touching', 'x', { other: each.ids.foe, touching: true }),
      },
    ).fly('0OW');
    expect([game.ship('x').touching, game.open]).toEqual([['foe'], expect.arrayContaining(['focus', 'lock/ship3'])]);
  });
});

describe('obstacles', () => {
  const through = (kind, options) => flying({}, { obstacles: [rock(-20, 50, 20, 70, kind)], ...options }).fly('3FW');
  const onto = (kind, options) => flying({}, { obstacles: [rock(-20, 150, 20, 170, kind)], ...options }).fly('3FW');

  test.each([
    ['asteroid', 'blank', { shields: 1 }, {}],
    ['asteroid', 'hit', { shields: 0 }, {}],
    ['asteroid', 'crit', { shields: 0 }, {}],
    ['debris', 'focus', { shields: 2 }, { stress: 1 }],
    ['debris', 'hit', { shields: 1 }, { stress: 1 }],
    ['gas', 'blank', { shields: 2 }, { strain: 1 }],
    ['gas', 'hit', { shields: 2 }, { strain: 1, ion: 1 }],
    ['gas', 'crit', { shields: 2 }, { strain: 1, ion: 3 }],
    ['cargo', 'focus', { shields: 2 }, { strain: 1 }],
    ['cargo', 'hit', { shields: 2 }, { strain: 1, stress: 1 }],
    ['cargo', 'crit', { shields: 2 }, { strain: 1, stress: 1 }],
  ])('through %s with a %s', (kind, face, state, tokens) => {
    const game = through(kind).roll(face);
    expect(game.ship('x')).toMatchObject(state);
    expect([game.ship('x').tokens, game.asking]).toEqual([tokens, tokens.stress ? 'far maneuver' : 'x action']);
  });

  test('a crit is critical in debris, and ordinary on an asteroid', () => {
    const options = { damageCards: 'real', before: (game) => game.batter('x') };
    expect(through('debris', options).roll('crit').asking).toBe('x damageCard');
    expect(through('asteroid', options).roll('crit').ship('x')).toMatchObject({ cards: 2, faceup: [] });
  });

  test.each(['asteroid', 'debris', 'gas', 'cargo'])('ending on %s: no action step, and no attack', (kind) => {
    const game = onto(kind, { enemies: { foe: [{ initiative: 1, weapons: [] }, at(0, 350)] } }).blanks();
    expect(game.asking).toBe('far maneuver');
    expect(game.skip('phase').log()).toContainEqual(expect.stringContaining('cannot attack: on an obstacle'));
  });

  test('a blue maneuver does not clear the new token', () => {
    const game = flying({}, { obstacles: [rock(-20, 50, 20, 70, 'debris')] })
      .fly('2FB')
      .blanks();
    expect(game.ship('x').tokens).toEqual({ stress: 1 });
  });

  test('a gas cloud breaks locks both ways, and on it a ship neither locks nor is locked', () => {
    const game = onto('gas', { before: (each) => each.lock('x', 'far').lock('far', 'x') }).blanks();
    expect([game.ship('x').locks, game.ship('far').locks]).toEqual([[], []]);
    game.correct('position', 'far', { pose: at(-150, 160) });
    expect(game.correct('action', 'x').refusal('lock/{far}')).toBe('forbidden');
    expect(game.choose('pass').correct('action', 'far').refusal('lock/{x}')).toBe('forbidden');
  });

  test('a ship that starts on one hits it again only by ending on it, also by standing still', () => {
    const start = (code) =>
      flying({ dial: ['0OW', '1FW', '3FW'] }, { obstacles: [rock(-20, 0, 20, 70)] })
        .fly(code)
        .ship('x').shields;
    expect(['3FW', '1FW', '0OW'].map(start)).toEqual([2, 1, 1]);
  });

  test('several apply in order along the template, but not past where the ship backed up to', () => {
    const obstacles = [rock(-20, 110, 20, 120, 'debris'), rock(-20, 40, 20, 50, 'gas')];
    const game = flying({}, { obstacles }).fly('3FW');
    expect([game.ship('x').tokens, game.blanks().ship('x').tokens]).toEqual([{ strain: 1 }, { strain: 1, stress: 1 }]);
    const stopped = flying(
      {},
      { obstacles: [rock(-20, 130, 20, 135)], enemies: { foe: [{ initiative: 5 }, at(0, 125)] } },
    ).fly('3FW');
    expect(stopped.ship('x').shields).toBe(2);
  });

  test.each(['asteroid', 'debris', 'gas'])('%s obstructs, once', (kind) => {
    const obstacles = [rock(-40, 60, 40, 70, kind), rock(-40, 110, 40, 120, kind)];
    expect(facing({}, {}, { obstacles }).choose('d').blanks().prompt.roll.count).toBe(3);
  });
});

describe('actions', () => {
  const acting = (actions, options, more) => flying({ actions, ...more }, options).fly('1FB');
  const foe = (x, y) => ({ enemies: { foe: [{ initiative: 5 }, at(x, y + 80)] } });

  test('red costs a stress and purple a Force', () => {
    expect(acting('evade!').choose('evade').ship('x').tokens).toEqual({ evade: 1, stress: 1 });
    expect(acting('evade?', {}, JEDI).choose('evade').ship('x')).toMatchObject({
      tokens: { evade: 1 },
      charges: { force: 1 },
    });
    expect(acting('evade?').refusal('evade')).toBe('needs');
  });

  test('a linked action follows, even a granted one, and does not chain', () => {
    const game = acting('focus>evade evade>calculate').choose('focus');
    expect(game.open).toEqual(['evade', 'pass']);
    expect(game.choose('evade').asking).toBe('far maneuver');
    const granted = acting('focus>boost!').choose('pass').correct('action', 'x').answer('focus', 'boost/1F');
    expect(granted.ship('x')).toMatchObject({ y: 160, tokens: { focus: 1, stress: 1 } });
  });

  test('each happens once a round', () => {
    expect(acting('focus').choose('focus').correct('action', 'x').refusal('focus')).toBe('doneThisRound');
  });

  test.each([
    ['small', 80, 10],
    ['medium', 80, 20],
    ['large', 100, 20],
  ])('a %s base rolls %d aside, to one of three positions', (size, aside, ahead) => {
    const rolled = (shift) => {
      const game = acting('barrelroll', {}, { size });
      const before = game.ship('x').y;
      const { x, y } = game.choose('barrelRoll/left1', { shift }).ship('x');
      return [x, y - before];
    };
    expect([ahead, 3, -ahead + 2].map(rolled)).toEqual([
      [-aside, ahead],
      [-aside, 0],
      [-aside, -ahead],
    ]);
  });

  test('a failed action is lost and paid for, with no link; but nobody fails on purpose', () => {
    const options = { assistance: 'tournament', obstacles: [rock(60, 60, 100, 100)] };
    const game = acting('barrelroll!>focus', options).choose('barrelRoll/right1');
    expect([game.ship('x').x, game.ship('x').tokens, game.asking]).toEqual([0, { stress: 1 }, 'far maneuver']);
    const oneFree = acting('barrelroll', { ...options, obstacles: [rock(60, 95, 100, 120)] });
    expect(oneFree.refusal({ kind: 'choose', option: 'barrelRoll/right1', shift: 10 })).toBe('obstacleInTheWay');
    expect(oneFree.choose('barrelRoll/right1').ship('x')).toMatchObject({ x: 80, y: 70 });
    expect(acting('barrelroll', { ...options, assistance: 'full' }).refusal('barrelRoll/right1')).toBe(
      'obstacleInTheWay',
    );
  });

  test('a boost or SLAM that would leave the area fails, and a SLAM is for the own activation', () => {
    const nearEdge = () =>
      flying(
        { actions: 'boost slam' },
        { assistance: 'tournament', before: (game) => game.correct('position', 'x', { pose: at(0, 340) }) },
      ).fly('1FB');
    for (const action of ['boost/1F', 'slam/1FB'])
      expect(nearEdge().choose(action).ship('x')).toMatchObject({ status: 'flying', y: 420, tokens: {} });
    expect(acting('slam').choose('slam/1FB').ship('x')).toMatchObject({ y: 160, tokens: { weaponsDisabled: 1 } });
    expect(acting('slam').choose('pass').correct('action', 'x').refusal('slam/1FB')).toBe('ownActivationOnly');
  });

  test('a lock takes a friend or an obstacle too, and replaces the old one', () => {
    const options = {
      friends: { pal: [{ initiative: 5 }, at(100, 80)] },
      obstacles: [rock(-150, 60, -110, 100)],
      before: (game) => game.lock('x', 'far'),
    };
    expect(acting('lock', options).choose('lock/{pal}').ship('x').locks).toEqual(['pal']);
    const game = acting('lock', options).choose('lock/obstacle0');
    expect(game.log()).toContainEqual(expect.stringContaining('locks Asteroid 1'));
    expect(game.correct('remove', null, { id: 'obstacle0' }).ship('x').locks).toEqual([]);
  });

  test('coordinate reaches range 1–2, and jam range 1, or 2 in the bullseye', () => {
    const pal = (y) => ({ friends: { pal: [{ initiative: 5 }, at(0, y + 80)] } });
    expect(acting('coordinate', pal(240)).choose('coordinate/{pal}').asking).toBe('pal action');
    expect(acting('coordinate', pal(241)).refusal('coordinate/{pal}')).toBe('outOfRange');
    expect(
      [foe(100, 0), foe(0, 200), foe(40, 200)].map((options) => acting('jam', options).refusal('jam/{foe}')),
    ).toEqual([undefined, undefined, 'outOfRange']);
  });

  test('a jam token takes the token that its player chooses, or waits for the next', () => {
    const game = acting('jam', {
      ...foe(100, 0),
      before: (each) => each.give('foe', 'calculate').lock('foe', 'x'),
    }).choose('jam/{foe}');
    expect([game.prompt.seat, game.open]).toEqual([0, ['calculate', 'lockship1']]);
    expect(game.choose('lockship1').ship('foe')).toMatchObject({ tokens: { calculate: 1 }, locks: [] });
    const waiting = acting('jam', foe(100, 0)).choose('jam/{foe}').fly('1FB').choose('focus');
    expect(waiting.ship('foe').tokens).toEqual({});
  });

  test('a jam at range 2 is no longer offered once the players rule out the bullseye', () => {
    const game = acting('jam focus', { enemies: { foe: [{ initiative: 5 }, at(27, 270, 0, 3)] } }).choose('jam/{foe}');
    expect(game.prompt.kind).toBe('ruling');
    expect(game.choose('false').open).toEqual(['focus', 'pass']);
  });

  test('a reload recovers one charge and disarms, but not of a card that never recovers', () => {
    const before = (game) =>
      [0, 1].forEach((place) => game.correct('charges', 'x', { pool: `upgrade${place}`, change: -2 }));
    const game = flying([{ actions: 'reload' }, 'protontorpedoes', 'proximitymines'], { before }).fly('1FB');
    expect(game.open).toEqual(['reload/upgrade0', 'pass']);
    expect(game.choose('reload/upgrade0').ship('x')).toMatchObject({
      charges: { upgrade0: 1 },
      tokens: { weaponsDisabled: 1 },
    });
  });
});

describe('tokens', () => {
  test.each([
    ['small', 1],
    ['medium', 2],
    ['large', 3],
  ])('a %s ship is ionized at %d', (size, count) => {
    const open = (tokens) => flying({ size }, { before: (game) => game.give('x', 'ion', tokens) }).open;
    expect(open(count)).toEqual(['1BB', '1FB', '1NB']);
    if (count > 1) expect(open(count - 1)).toContain('4KR');
  });

  test.each([
    ['3TW', '1BB'],
    ['3RR', '1NB'],
    ['4KR', '1FB'],
    ['0OR', '1FB'],
  ])(
    'an ionized ship whose dial has no speed 1 and shows %s flies %s, may only focus, and drops its tokens',
    (dial, flown) => {
      const before = (game) =>
        game
          .lock('x', 'far')
          .give('x', 'stress')
          .give('x', 'ion')
          .correct('gain', 'x', { token: 'ion' })
          .dials({ x: dial, far: '1FB' });
      const game = flying({ dial: ['3TW', '3RR', '4KR', '0OR'] }, { dials: 'app', before });
      expect([game.open, game.ship('x').locks]).toEqual([[flown], []]);
      expect(game.fly(flown).open).toEqual(['focus', 'pass']);
      expect(game.choose('focus').ship('x').tokens).toEqual({ focus: 1 });
    },
  );

  test.each([
    ['small', 120, 120],
    ['medium', 80, 100],
    ['large', 100, 120],
  ])(
    'a %s base decloaks %d aside or %d ahead in the System phase, even stressed, and then places no device',
    (size, aside, ahead) => {
      const cloaked = () =>
        second({ x: [[{ size }, 'protonbombs'], at(0, 0)] }, FAR)
          .give('x', 'cloak')
          .give('x', 'stress')
          .answer('done', '0');
      expect([cloaked().state.phase, cloaked().ship('x').stats.agility]).toEqual(['system', 4]);
      expect(cloaked().choose('left2').ship('x')).toMatchObject({ x: -aside, y: 0, tokens: { stress: 1 } });
      const game = cloaked().choose(size === 'small' ? '2F' : '1F');
      expect([game.ship('x').y, game.asking]).toEqual([ahead, 'x maneuver']);
      expect(cloaked().choose('pass').asking).toBe('x ability');
    },
  );

  test('a failed decloak keeps the token', () => {
    const game = second({ x: [{}, at(0, 0)] }, FAR, { assistance: 'tournament', obstacles: [rock(-20, 100, 20, 120)] });
    expect(game.give('x', 'cloak').answer('done', '0', '2F').ship('x')).toMatchObject({ y: 0, tokens: { cloak: 1 } });
  });

  test('a tractored ship is moved once a round, never onto an obstacle, may turn, and rolls a die fewer', () => {
    const options = { obstacles: [rock(70, 190, 110, 210)] };
    const game = facing([{}, 'tractorbeam'], { size: 'medium' }, options)
      .choose('{d}/0')
      .roll('hit', 'hit', 'blank')
      .blanks();
    expect([game.prompt.seat, game.open]).toEqual([0, ['left1', '1F', 'pass']]);
    game.choose('1F');
    expect([game.prompt.seat, game.ship('d').y, game.ship('d').shields]).toEqual([1, 300, 2]);
    expect(game.choose('right').ship('d')).toMatchObject({ heading: 90, tokens: { stress: 1 } });
    const dice = (tokens) =>
      facing({}, { size: 'medium' }, { before: (each) => each.give('d', 'tractor', tokens) })
        .choose('d')
        .blanks().prompt.roll.count;
    expect([1, 2, 3].map(dice)).toEqual([2, 1, 1]);
  });

  test('strain and deplete cost one die, and one token each', () => {
    const game = facing({}, {}, { before: (each) => each.give('a', 'deplete', 2).give('d', 'strain', 2) }).choose('d');
    expect([game.prompt.roll.count, game.blanks().prompt.roll.count]).toEqual([2, 1]);
    expect([game.blanks().ship('a').tokens, game.ship('d').tokens]).toEqual([{ deplete: 1 }, { strain: 1 }]);
  });

  test('calculate and Force change one focus each, an evade changes a die and adds none, and nothing is wasted', () => {
    const before = (game) => game.give('a', 'calculate').give('d', 'evade', 3).give('d', 'focus');
    const game = facing(JEDI, {}, { before }).choose('d').roll('focus', 'focus', 'focus');
    game.answer('attacking/calculate', 'attacking/force', 'attacking/force').roll('focus', 'blank');
    expect([faces(game, 'attack'), faces(game.choose('defending/evade'), 'defense')]).toEqual([
      ['hit', 'hit', 'hit'],
      ['focus', 'evade'],
    ]);
    game.choose('defending/evade');
    expect([game.state.attack, game.ship('d').shields]).toEqual([null, 1]);
  });

  test('a final result can spend several of a kind', () => {
    const game = facing(JEDI, {}, { dice: 'final', before: (each) => each.give('a', 'calculate', 2) }).choose('d');
    expect(game.prompt.roll.final.spendable.map(({ likely }) => likely)).toEqual([true, false, false, false]);
    game.choose('final', { faces: ['hit'], spent: ['attacking/calculate', 'attacking/force', 'attacking/force/2'] });
    expect(game.ship('a')).toMatchObject({ tokens: { calculate: 1 }, charges: { force: 0 } });
  });

  test.each([
    ['reinforceAft', 3, 2],
    ['reinforceAft', 1, 1],
    ['reinforceFore', 3, 3],
  ])('%s, shot from behind: of %d hits %d get through', (token, hits, damage) => {
    const game = facing({}, { shields: 5 }, { before: (each) => each.give('d', token) }).choose('d');
    game.roll(...['hit', 'hit', 'hit'].fill('blank', hits)).blanks();
    expect(game.ship('d').shields).toBe(5 - damage);
  });

  test('reinforce does nothing against an attacker across the midline', () => {
    const game = facing(
      {},
      { shields: 5 },
      {
        before: (each) =>
          each
            .give('d', 'reinforceAft')
            .give('d', 'reinforceFore')
            .correct('position', 'd', { pose: at(0, 200, 90) }),
      },
    );
    expect(game.choose('d').roll('hit', 'hit', 'hit').blanks().ship('d').shields).toBe(2);
  });

  test.each(['weaponsDisabled', 'cloak'])('no attack with a %s token', (token) => {
    expect(facing({}, {}, { before: (game) => game.give('a', token) }).state.round).toBe(2);
  });
});

describe('attacks', () => {
  const counts = (game, target = 'd') => [game.choose(target).prompt.roll.count, game.blanks().prompt.roll?.count ?? 0];

  test('range bonuses apply to every weapon but ordnance, and no more than six dice are rolled', () => {
    expect([1, 3].map((range) => counts(facing([{}, 'ioncannon'], {}, { range }), '{d}/0'))).toEqual([
      [4, 2],
      [3, 3],
    ]);
    const locked = { range: 3, before: (game) => game.lock('a', 'd') };
    expect(
      facing([{}, 'concussionmissiles'], {}, locked).choose('{d}/0').blanks().choose('pass').prompt.roll.count,
    ).toBe(2);
    expect(counts(facing({ weapons: [{ arc: 'front', dice: 6 }] }, { agility: 7 }, { range: 1 }))).toEqual([6, 6]);
  });

  test('a touching enemy straight ahead is at range 0, in the front arc and the bullseye', () => {
    const game = facing(
      {
        weapons: [
          { arc: 'bullseye', dice: 3 },
          { arc: 'front', dice: 2 },
        ],
      },
      {},
      { range: 0 },
    );
    expect(game.prompt.options.map(({ shot }) => shot?.range)).toEqual([0, 0, undefined]);
    expect(counts(game, '{d}/primary1')).toEqual([2, 2]);
  });

  test('a ship that dials straight 1 and cannot move touches, and the overlap rules apply', () => {
    const game = flying({}, { enemies: { foe: [{ initiative: 5, size: 'large' }, at(0, 63.5)] } }).fly('1FB');
    expect(game.ship('x')).toMatchObject({ y: expect.closeTo(0), touching: ['foe'] });
    expect(game.open).toEqual(['focus', 'pass']);
    expect(game.skip('phase').option('foe').shot.range).toBe(0);
  });

  test('at range 0 the attacker adds and modifies nothing, and takes no defense die; the defender modifies', () => {
    const before = (game) => game.give('a', 'focus').lock('a', 'd').give('d', 'focus');
    const game = facing({ from: 'wedgeantilles', ...JEDI }, {}, { range: 0, before })
      .choose('d')
      .roll('focus', 'hit', 'blank');
    expect(game.open).toEqual(['pass']);
    expect(game.choose('pass').roll('focus', 'blank').open).toEqual(['defending/focus', 'pass']);
    expect(facing([{}, 'ioncannon'], {}, { range: 0 }).refusal('{d}/0')).toBe('tooNear');
  });

  test.each([
    [339, 3],
    [341, 4],
  ])('a measured base at the end of the ruler, %d mm away, is put to the players', (y, range) => {
    const game = facing({}, {}, { before: (each) => each.correct('position', 'd', { pose: at(0, y, 0, 2) }) });
    expect(game.prompt.options[0]).toMatchObject({ doubtful: true, shot: { range } });
    expect([game.choose('d').prompt.kind, game.open]).toEqual(['ruling', ['3', '4']]);
    expect(game.choose('4').state.attack).toBeNull();
  });

  test('measured bases that may touch are put to the players', () => {
    const game = facing(
      {},
      {},
      { before: (each) => each.correct('position', 'd', { pose: at(0, 44.5, 0, 1.5) }) },
    ).choose('d');
    expect([game.prompt.kind, game.open]).toEqual(['ruling', ['0', '1']]);
    expect(game.choose('0').prompt.roll.count).toBe(3);
  });

  test.each([
    ['front', 0, true],
    ['front', 90, false],
    ['rear', 180, true],
    ['rear', 0, false],
    ['left', 90, true],
    ['right', -90, true],
    ['right', 90, false],
    ['fullFront', 80, true],
    ['fullFront', 110, false],
    ['fullRear', 110, true],
    ['bullseye', 0, true],
    ['bullseye', 10, false],
    ['singleTurret', 0, true],
    ['singleTurret', 180, false],
    ['doubleTurret', 180, true],
    ['doubleTurret', 90, false],
  ])('a weapon in the %s arc, turned %d° away, has a shot: %s', (arc, heading, has) => {
    const before = (game) => game.correct('position', 'a', { pose: at(0, 0, heading) });
    expect(facing({ weapons: [{ arc, dice: 2 }] }, { weapons: [] }, { before }).asking === 'a target').toBe(has);
  });

  test('a turret is pointed at set-up and rotated as an action; a double one has two ways', () => {
    const game = flying('outerrimsmuggler', { enemies: { foe: [{ initiative: 5, weapons: [] }, at(-200, 120)] } }).fly(
      '1FB',
    );
    expect(game.open.filter((id) => id.startsWith('rotate'))).toEqual(['rotate/right']);
    expect(game.choose('rotate/right').skip('phase').open).toEqual(['ship3', 'pass']);
    expect(
      flying([{}, 'dorsalturret'])
        .fly('1FB')
        .open.filter((id) => id.startsWith('rotate')),
    ).toHaveLength(3);
  });

  test('a target just inside a 90° cone is out of arc', () => {
    expect(facing({}, { weapons: [] }, { aside: 225 }).asking).toBe('plan');
    expect(facing({}, { weapons: [] }, { aside: 205 }).asking).toBe('a target');
  });

  test('an obstacle across the whole band between parallel ships obstructs both ways', () => {
    const before = (game) => game.correct('position', 'd', { pose: at(0, 200, 180) });
    const game = facing({}, {}, { before, obstacles: [rock(-30, 95, 30, 105)] });
    expect([game.option('d').shot.obstructed, game.choose('pass').option('a').shot.obstructed]).toEqual([true, true]);
  });

  test('a Tallon roll that ends clear of an asteroid on its middle position is not hit', () => {
    const tallon = (shift) =>
      flying({}, { obstacles: [rock(115, 124, 150, 140)] })
        .fly('3RR', { shift })
        .ship('x').shields;
    expect([0, -10].map(tallon)).toEqual([1, 2]);
  });

  test.each([
    [3, 'd target'],
    [2, 'plan'],
  ])('simultaneous fire: a wreck of initiative %d', (initiative, asking) => {
    const before = (game) => game.batter('d', 3).correct('position', 'd', { pose: at(0, 200, 180) });
    const game = facing({}, { initiative }, { before, enemies: { spare: [{ weapons: [] }, at(400, -300)] } });
    expect(game.choose('d').roll('hit', 'hit', 'hit').blanks().asking).toBe(asking);
    expect(game.ship('d').status).toBe(initiative === 3 ? 'flying' : 'destroyed');
  });

  test('a wreck stays, and can be shot again, until every ship of the engaging initiative has engaged', () => {
    const game = second({ a: [{}, at(-30, 0)], b: [{}, at(30, 0)] }, { d: [{ initiative: 1 }, at(0, 200)] })
      .batter('d', 3)
      .toCombat();
    game.answer('a', 'd').roll('hit', 'hit', 'hit').blanks();
    expect([game.ship('d').cards, game.open]).toEqual([6, ['ship3', 'pass']]);
    expect(game.choose('pass').state).toMatchObject({ result: { winner: 0 }, score: [5, 0] });
  });

  test('a remote is put down by hand, can be locked, overlapped and shot, and scores nothing', () => {
    const game = second({ x: [{}, at(0, 0)] }, { far: [[{ initiative: 6, weapons: [] }, 'buoys'], at(-380, -330)] });
    const remote = 'ship2-remote1';
    game.play({ kind: 'correct', correction: { tool: 'position', ship: remote, pose: at(0, 110) } });
    expect(game.toTurnOf('x').fly('1FB').choose(`lock/${remote}`).ship('x')).toMatchObject({ y: 80, touching: [] });
    game.skip('phase').choose(remote).roll('crit', 'crit', 'blank').choose('pass').blanks();
    expect([game.state.ships.find(({ id }) => id === remote).status, game.state.score, game.ship('x').locks]).toEqual([
      'destroyed',
      [0, 0],
      [],
    ]);
  });
});

test.each([
  [0, ['ahead', 'behind']],
  [0.75, ['ahead']],
])('a ship that is blocked after %d mm touches %j', (room, touched) => {
  const enemies = { ahead: [{ initiative: 6 }, at(0, 43.5 + room)], behind: [{ initiative: 6 }, at(0, -43.5)] };
  const game = flying(
    {},
    { enemies, before: (each) => each.correct('touching', 'x', { other: each.ids.behind, touching: true }) },
  );
  expect(game.choose('1FB').ship('x').touching).toEqual(touched);
});
