import { describe, expect, test } from 'vitest';
import { levelOf } from '../../../shared/prsks/engine/board';
import { quotaUsedAt } from '../../../shared/prsks/engine/building';
import { unplaced } from '../../../shared/prsks/engine/combat/line-up';
import {
  accessory,
  Armada,
  attack,
  building,
  Bulwark,
  facing,
  Flare,
  Gnat,
  K1,
  K2,
  K3,
  K4,
  Kesh,
  Lancet,
  Orn,
  Pike,
  Sentry,
  side,
  Tower,
  Vey,
  Wisp,
} from '../../support/prsks';

test('example 1: quota and caps', () => {
  const game = building().found(0, 'pro', Kesh, 2, [Vey, Sentry, Sentry, Lancet, Bulwark, Tower]);
  const kesh = game.at(Kesh);
  const played = (card, spot) => [game.play(card, spot), quotaUsedAt(game.table.turn, kesh.location)];
  expect(played(Pike, kesh)).toEqual(['cap', 0]);
  expect(played(Gnat, kesh)).toEqual(['allowed', 1]);
  expect(played(Wisp, kesh)).toEqual(['cap', 1]);
  expect(played(Tower, kesh)).toEqual(['allowed', 2]);
  expect(played(accessory('Gun', 'ship'), game.on(Gnat))).toEqual(['quota', 2]);
  expect(played(Flare, side('pro'))).toEqual(['allowed', 2]);
  expect(played(Flare, side('anti'))).toEqual(['buildSide', 2]);
  expect(played(Kesh, side('pro'))).toEqual(['allowed', 2]);
  expect(levelOf(game.table, kesh.location)).toBe(3);
  expect(played(Pike, kesh)).toEqual(['allowed', 3]);
  expect(played(Kesh, side('pro'))).toEqual(['oneLocationCard', 3]);
});

test('example 2: line-up', () => {
  const game = attack(facing([Armada, Lancet, Gnat, Gnat, Gnat], [Bulwark, Wisp])).lineUp([Armada, 0]);
  expect(game.place(Wisp, 1)).toBe('answerFirst');
  game.lineUp([Bulwark, 0]);
  expect(game.place(Lancet, 0, 'attack')).toBe('escortTooSmall');
  // Wisp has no choice, and answers by itself.
  game.lineUp([Lancet, 1], [Gnat, 1, 'attack', 0]);
  expect([game.place(Gnat, 0, 'attack', 2), game.place(Gnat, 2, 'lead', 2)]).toEqual([
    'escortTooSmall',
    'nobodyToAnswer',
  ]);
  game.lineUp([Gnat, 1, 'defence', 1]);

  expect(game.combat.step).toBe('stealth');
  expect(unplaced(game.combat, 'attacker')).toEqual([game.id(Gnat, 2)]);
  const halves = game.combat.pairings.flatMap(({ attacker, defender }) => [attacker, defender]);
  expect(
    halves.map(({ lead, escorts }) => [game.table.pieces[lead].card.name, ...escorts.map(({ gives }) => gives)]),
  ).toEqual([['Armada'], ['Bulwark'], ['Lancet', 'attack', 'defence'], ['Wisp']]);
});

test.each([
  [[], [3, 2], ['Lancet']],
  [['attack'], [4, 2], ['Lancet', 'Bulwark']],
  [['defence'], [3, 3], []],
  [['attack', 'defence'], [4, 3], ['Bulwark']],
])('example 3: fire with escorts for %j', (escorts, values, destroyed) => {
  const game = attack(facing([Lancet, ...escorts.map(() => Gnat)], [Bulwark]));
  const lineUp = (gifts) => gifts.length > 0 && game.lineUp([Lancet, 0], ...gifts.map((as, nth) => [Gnat, 0, as, nth]));
  const ones = () => 1;
  lineUp(escorts.map(() => 'defence'));
  game.settle(0, ones).settle(0, ones, ones).do('pass', 'pass');
  lineUp(escorts);
  expect([game.combat.round, game.prompt.step]).toEqual([2, 'fire']);
  game.settle(0, K2, K1);
  expect([game.fired(Lancet), game.fired(Bulwark)]).toEqual([values, [3, 3]]);
  expect([...game.discarded(0), ...game.discarded(1)]).toEqual(destroyed);
});

describe('example 4: stealth', () => {
  const ahead = () => attack(facing([Wisp, Vey], [Bulwark, Sentry])).settle(0, K1);

  test('the attacker is 3 ahead, and may break through without fire', () => {
    const game = ahead();
    expect(game.prompt).toMatchObject({ kind: 'advantage', seat: 0, difference: 3, mayBreakThrough: true });
    expect(game.attempt({ kind: 'share', attack: 2, defence: 2 })).toBe('overShared');
    expect(game.do('break-through').prompt).toMatchObject({ kind: 'landing', pieces: [game.id(Vey)] });
    expect(game.fired(Wisp)).toEqual([undefined, undefined]);
  });

  test.each([
    [3, 0, [5, 2], ['Wisp', 'Vey', 'Bulwark'], 'mission'],
    [1, 2, [3, 4], ['Bulwark'], 'landing'],
    [0, 3, [2, 5], [], 'retreat'],
  ])('+%i attack and +%i defence', (attack, defence, values, lost, next) => {
    const game = ahead().do({ kind: 'share', attack, defence }).settle(0, K3, K2);
    expect([game.fired(Wisp), game.fired(Bulwark)]).toEqual([values, [4, 2]]);
    expect([[...game.discarded(0), ...game.discarded(1)], game.prompt.kind]).toEqual([lost, next]);
  });

  test('with the roles swapped, the defender gets nothing', () => {
    expect(attack(facing([Bulwark], [Wisp])).settle(0, K1).prompt).toMatchObject({ kind: 'pairing', step: 'fire' });
  });

  test('by a house rule the defender shares out 3, and cannot break through', () => {
    const game = attack(facing([Bulwark], [Wisp], { house: { defenderBonus: true } })).settle(0, K1);
    expect(game.prompt).toMatchObject({ kind: 'advantage', seat: 1, difference: 3, mayBreakThrough: false });
    expect(game.attempt('break-through')).toBe('defenderStays');
  });
});

test('example 5: three rounds at most', () => {
  const game = facing([], [], { actionCards: 'app', seed: 3 });
  const drawn = () => game.state.secrets.map(({ actionCardsDrawn }) => actionCardsDrawn);
  const before = drawn();
  expect(game.put(0, Gnat, game.at(Kesh)).put(1, Gnat, game.at(Orn)).fly(Kesh, Orn)).toBe('allowed');
  game.settle(0).settle(0).do('pass', 'pass').settle(0).do('pass', 'pass').settle(0);
  expect([game.prompt, game.attempt('pass')]).toEqual([{ kind: 'retreat', seat: 0, must: true }, 'lastRound']);
  expect(game.do('retreat').failure).toBe('nobodyLanded');
  expect([...game.discarded(0), ...game.discarded(1)]).toEqual([]);
  expect(drawn().map((count, seat) => count - before[seat])).toEqual([5, 3]);
});

describe('example 6: ground combat limit and reduction', () => {
  function fought(goal) {
    const game = attack(facing([Lancet, Vey, Pike, Pike], [Sentry, Sentry, Sentry]), goal).do('land');
    game.lineUp([Vey, 0], [Sentry, 0, 'lead', 0], [Pike, 1, 'lead', 0], [Sentry, 1, 'lead', 1]);
    expect(game.place(Pike, 2, 'lead', 1)).toBe('groundLimit');
    game.lineUp([Pike, 1, 'attack', 1], [Sentry, 1, 'defence', 2]);
    game.settle(0, K1).do('break-through').settle(1, K4).settle(1, K2);
    expect([game.fired(Pike), game.fired(Sentry, 1)]).toEqual([
      [4, 2],
      [1, 2],
    ]);
    expect([game.discarded(0), game.discarded(1)]).toEqual([[], ['Sentry']]);
    return game;
  }

  test('the attacker retreats, and Vey is not a troop', () => {
    expect(fought('destabilisation').do('retreat').failure).toBe('noTroop');
  });

  test('the defender retreats and loses a location card, but never the last', () => {
    const game = fought('destabilisation').do('pass', 'retreat');
    game.do({ kind: 'choose', piece: game.prompt.pieces[0] });
    expect([game.namesAt(Orn), game.prompt.kind]).toEqual([['Orn', 'Sentry', 'Sentry'], 'mission']);

    attack(game.do('use-initiative'), 'destabilisation').do('land');
    game.lineUp([Pike, 0], [Sentry, 0], [Pike, 0, 'attack', 1], [Sentry, 0, 'attack', 2]);
    expect(game.settle(0, K1).do('break-through').do('retreat').failure).toBe('noTarget');
  });

  test('devastation fails once a unit was destroyed', () => {
    expect(fought('devastation').do('pass', 'retreat').failure).toBe('unitDestroyed');
  });
});
