import { expect, test } from 'vitest';
import { at, BYSTANDER, match, rock, solo } from '../../../support/game';
import { expectPose } from '../../../support/tables';

// Tables on which other X-Wing tools went wrong.

test('a Tallon roll that is slid clear of an asteroid at its middle position does not hit it', () => {
  const obstacles = [rock(112, 126, 128, 150)];
  expect(solo({ obstacles }).fly('3RR', { shift: 0 }).asking).toBe('x roll');
  expect(solo({ obstacles }).fly('3RR', { shift: -10 }).asking).toBe('far maneuver');
});

test('an obstacle across the whole band between parallel edges obstructs both ways', () => {
  const facing = (obstacle) =>
    match(
      { x: ['poedameron', at(0, 0)] },
      { tie: ['omegaace', at(0, 200, 180)] },
      { obstacles: [obstacle] },
    ).toCombat();
  const game = facing(rock(-30, 90, 30, 110));
  expect(game.option('tie').shot.obstructed).toBe(true);
  expect(game.choose('pass').option('x').shot.obstructed).toBe(true);
  expect(facing(rock(-30, 90, 10, 110)).option('tie').shot.obstructed).toBe(false);
});

test('a ship that cannot move at all touches, does not overlap, and loses its action', () => {
  const game = match(
    { x: ['bluesquadronnovice', at(0, 0)] },
    { tie: ['omegaace', at(0, 43.5)], other: ['zetaace', at(0, 87)] },
  );
  game.give('x', 'stress').fly('1FG');
  expectPose(game.ship('x'), 0, 0, 0);
  expect([game.ship('x').touching, game.ship('x').tokens]).toEqual([['tie'], {}]);
  expect(game.log()).toContain('Blue Squadron Novice gets no action: overlapped a ship.');
});

test('an enemy that is flush straight ahead is in the front arc and the bullseye', () => {
  const game = match({ a: ['cartelbrute', at(0, 0)] }, { d: ['epsilonsquadronpilot', at(0, 40)] });
  game.give('d', 'focus').toCombat();
  expect(game.option('d').shot.range).toBe(1);
  game.choose('d').blanks().blanks();
  expect(game.refusal('defending/focus')).toBe('forbidden');
});

test('a target just inside a 90° cone is out of arc', () => {
  const game = match(
    { x: ['poedameron', at(0, 0)] },
    { tie: ['omegaace', at(125, 100)], other: ['zetaace', at(0, 200)] },
  ).toCombat();
  expect(game.refusal('tie')).toBe('outOfArc');
});

test('an ionized ship flies a straight 1 that is not on its dial', () => {
  const game = match({ x: ['poedameron', at(-300, -300)] }, { tie: ['academypilot', at(0, 0)] }, { dials: 'app' });
  game.give('tie', 'ion').skip('round');
  expect(game.refusal({ kind: 'set-dial', ship: 'ship2', code: '2FG' })).toBe('getsNoDial');
  game.play({ kind: 'set-dial', ship: 'ship1', code: '1FG' }).choose('done');
  expect(game.open).toEqual(['1FW']);
  expectPose(game.fly('1FW').ship('tie'), 0, 80, 0);
  expect([game.ship('tie').tokens, game.asking]).toEqual([{}, 'tie action']);
});

test.each([
  ['of equal skill fires back', 'omegasquadronpilot', 0, 'tie target'],
  ['of equal skill that has fired does not', 'omegasquadronpilot', 1, 'plan'],
  ['of lower skill does not', 'zetasquadronpilot', 0, 'plan'],
])('a destroyed ship %s', (_, pilot, initiative, next) => {
  const game = match(
    { x: ['redsquadronveteran', at(0, 0)] },
    { tie: [pilot, at(0, 190, 180)], ...BYSTANDER },
    { initiative },
  );
  game.batter('tie', 2).toCombat();
  if (game.asking === 'tie target') game.choose('pass');
  expect(game.choose('tie').roll('hit', 'blank', 'blank').blanks().asking).toBe(next);
});
