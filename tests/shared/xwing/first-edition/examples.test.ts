import { describe, expect, test } from 'vitest';
import { at, BYSTANDER, match, rock, solo } from '../../../support/game';
import { expectPose } from '../../../support/tables';

const novice = { x: ['bluesquadronnovice', at(0, 0)] };

describe('the booklet’s examples', () => {
  test('1: a dial stays hidden from the opponent until the ship activates', () => {
    const game = solo({ dials: 'app' });
    const before = JSON.stringify([game.view(1), game.view(null)]);
    const other = solo({ dials: 'app' }).play({ kind: 'set-dial', ship: 'ship1', code: '4KR' });
    game.play({ kind: 'set-dial', ship: 'ship1', code: '1FG' });
    expect(game.view(0).ships[0].planning.dial).toBe('1FG');
    // Whatever was set, the others are sent the very same.
    expect([game.view(1), game.view(null), game.log()]).toEqual([other.view(1), other.view(null), other.log()]);
    expect(JSON.stringify([game.view(1), game.view(null)])).not.toBe(before);
    expect(game.refusal('done')).toBe('dialsMissing');
    game.play({ kind: 'set-dial', ship: 'ship2', code: '2FG' }).choose('done');
    expect(game.view(1).prompt.options.map(({ id }) => id)).toEqual(['1FG']);
  });

  test('2: ships move in rising skill, and attack in falling skill', () => {
    const game = match(
      { x: ['bluesquadronnovice', at(0, -200)] },
      { epsilon: ['epsilonsquadronpilot', at(-40, 200, 180)], zeta: ['zetasquadronpilot', at(40, 200, 180)] },
      { rules: 'first-intro' },
    ).choose('done');
    const order = [];
    for (const answer of ['2FG', '1FG', '2FG', 'pass', 'pass', 'pass']) {
      order.push(game.asking);
      game.choose(answer);
    }
    expect(order).toEqual([
      'epsilon maneuver',
      'x maneuver',
      'zeta maneuver',
      'zeta target',
      'x target',
      'epsilon target',
    ]);
    expect(game.state.round).toBe(2);
  });

  test('3: a right bank 1', () => {
    expectPose(solo().fly('1NG').ship('x'), 37.57, 90.71, 45);
  });

  test('4 and 5: a Koiogran turn stresses, and a green maneuver recovers', () => {
    const game = solo().fly('4KR');
    expectPose(game.ship('x'), 0, 200, 180);
    expect(game.ship('x').tokens).toEqual({ stress: 1 });
    expect(game.asking).toBe('far maneuver');
    game.fly('2FG').choose('pass').fly('1FG');
    expectPose(game.ship('x'), 0, 120, 180);
    expect(game.ship('x').tokens).toEqual({});
    expect(game.asking).toBe('x action');
  });

  test.each([-10, 0, 10])('6: a Tallon roll, slid by %i', (shift) => {
    const ship = solo().fly('3RR', { shift }).ship('x');
    expectPose(ship, 110, 110 + shift, 180);
    expect(ship.tokens).toEqual({ stress: 1 });
  });

  test('7: arc and range', () => {
    const game = match(novice, {
      omega: ['omegaace', at(150, 40, 90)],
      epsilon: ['epsilonsquadronpilot', at(0, 110)],
      ace: ['zetaace', at(-60, 290)],
      zeta: ['zetasquadronpilot', at(60, 380)],
    }).toCombat();
    expect(game.asking).toBe('x target');
    const verdicts = ['omega', 'epsilon', 'ace', 'zeta'].map(
      (name) => game.option(name).blocked?.code ?? game.option(name).shot.range,
    );
    expect(verdicts).toEqual(['outOfArc', 1, 3, 'outOfRange']);
  });

  test('8: an attack with no tokens', () => {
    const game = match({ x: ['redsquadronveteran', at(0, 0)] }, { tie: ['epsilonsquadronpilot', at(0, 190, 180)] });
    expect(game.batter('tie').toCombat().asking).toBe('x target');
    expect(game.choose('tie').prompt.roll).toMatchObject({ pool: 'attack', count: 3 });
    expect(game.roll('blank', 'hit', 'hit').prompt.roll).toMatchObject({ pool: 'defense', count: 3 });
    expect(game.roll('blank', 'focus', 'evade').ship('tie')).toMatchObject({ cards: 1, faceup: [] });
    expect(game.asking).toBe('tie target');
  });

  test('9: backing up from one ship into another', () => {
    const game = match(novice, { omega: ['omegaace', at(0, 210)], zeta: ['zetasquadronpilot', at(0, 150, 180)] }).fly(
      '4FW',
    );
    expectPose(game.ship('x'), 0, 106.5, 0);
    expect(['x', 'zeta', 'omega'].map((name) => game.ship(name).touching)).toEqual([['zeta'], ['x'], []]);
    expect(game.asking).toBe('zeta maneuver');
    game.skip('phase');
    expect(game.log()).toContain('Zeta Squadron Pilot has no target.');
    expect([game.asking, game.refusal('zeta'), game.refusal('omega')]).toEqual(['x target', 'touching', undefined]);
  });

  test('10: a barrel roll to the right', () => {
    const rolling = () => match({ x: ['poedameron', at(-300, -300)] }, { ace: ['omegaace', at(0, -120)] }).fly('2FG');
    for (const shift of [-20, 0, 20])
      expectPose(rolling().choose('barrelRoll/right1', { shift }).ship('ace'), 80, shift, 0);
    expect(rolling().refusal({ kind: 'choose', option: 'barrelRoll/right1', shift: 21 })).toBe('slidTooFar');
  });

  test('11: a lock reaches range 3 in any direction, and outlasts the round', () => {
    const game = match(
      { x: ['bluesquadronnovice', at(0, -80)] },
      { omega: ['omegaace', at(360, 0)], epsilon: ['epsilonsquadronpilot', at(0, -280)] },
    );
    game.toTurnOf('x').fly('1FG');
    expect(game.refusal('lock/{omega}')).toBe('outOfRange');
    game.choose('lock/{epsilon}').skip('round');
    expect([game.state.round, game.ship('x').locks]).toEqual([2, ['epsilon']]);
  });

  test('12: a ship of equal skill stays, attacks once, and is then removed', () => {
    const game = match(
      { x: ['redsquadronveteran', at(0, 0)] },
      { tie: ['omegasquadronpilot', at(0, 190, 180)], ...BYSTANDER },
    );
    game.batter('tie').toCombat().choose('tie').roll('hit', 'hit', 'hit').blanks();
    expect(game.ship('tie')).toMatchObject({ status: 'flying', wrecked: true, cards: 3 });
    expect(game.asking).toBe('tie target');
    game.choose('x').roll('hit', 'blank').blanks();
    expect([game.ship('tie').status, game.ship('x').shields, game.state.score]).toEqual(['destroyed', 2, [17, 0]]);
  });

  test('13: an obstructed attack', () => {
    const game = match(
      novice,
      { omega: ['omegaace', at(0, 200, 45)] },
      { obstacles: [rock(-15, 80, 15, 110)] },
    ).toCombat();
    expect(game.option('omega').shot).toMatchObject({ range: 2, obstructed: true });
    expect(game.choose('omega').blanks().prompt.roll.count).toBe(4);
  });

  const withTarget = (obstacle) => match(novice, { tie: ['omegaace', at(130, 290)] }, { obstacles: [obstacle] });

  test.each([
    ['hit', { cards: 1, faceup: [] }],
    ['crit', { cards: 1, faceup: ['directhit'] }],
    ['focus', { cards: 0 }],
  ])('14: through an asteroid, rolling %s', (face, damage) => {
    const game = withTarget(rock(-15, 45, 15, 75)).play({ kind: 'set-options', options: { damageCards: 'real' } });
    game.batter('x').fly('2FG');
    expectPose(game.ship('x'), 0, 120, 0);
    expect([game.asking, game.prompt.roll.count]).toEqual(['x roll', 1]);
    game.roll(face);
    if (face === 'crit') game.choose('damage/directhit');
    expect(game.ship('x')).toMatchObject(damage);
    expect(game.asking).toBe('tie maneuver');
    expect(game.skip('phase').open).toContain('ship2');
  });

  test('15: onto an asteroid', () => {
    const game = withTarget(rock(50, 125, 80, 155)).fly('2NW');
    expectPose(game.ship('x'), 52.22, 126.07, 45);
    expect(game.roll('hit').ship('x').shields).toBe(2);
    expect(game.asking).toBe('tie maneuver');
    expect(game.skip('phase').asking).toBe('plan');
    expect(game.log()).toContain('Blue Squadron Novice cannot attack: on an asteroid.');
  });
});
