import { describe, expect, test } from 'vitest';
import { times } from '../../../shared/numbers';
import { letterOf, TEXT_COLOURS } from '../../../shared/prsks/cards/card';
import { readCard } from '../../../shared/prsks/cards/fields';
import { standInCard } from '../../../shared/prsks/engine/action-cards';
import { besideLocations, locationsOf, progressOf } from '../../../shared/prsks/engine/board';
import { GOALS, STEPS } from '../../../shared/prsks/vocabulary';
import {
  accessory,
  Armada,
  attack,
  building,
  Bulwark,
  card,
  CardMatch,
  facing,
  Flare,
  Gnat,
  K1,
  Kesh,
  Lancet,
  Orn,
  Pike,
  Sentry,
  side,
  Terra,
  Tower,
  Vey,
  Wisp,
} from '../../support/prsks';

const Tadpole = { ...Gnat, name: 'Tadpole', marks: ['Kaulquappe'] };
const winning = (options) => building(options).found(0, 'pro', Terra, 4, [Tadpole]).until('build', 1);
const points = (game) => game.table.seats.map((seat) => seat.points);
const number = (drawn) => ({ kind: 'enter-numbers', numbers: [drawn] });

describe('aim and victory', () => {
  test('1.1, 1.2, 11.1, 11.3: 4 Terra and a Kaulquappe on the Pro side give the phase change, its point and the game', () => {
    const game = winning().until('phase-change').do('change-phase');
    expect([points(game), game.table.result, game.attempt('pass')]).toEqual([[1, 0], { winner: 0 }, 'notNow']);
  });

  test.each([
    ['three Terra', 'pro', 3, [Tadpole]],
    ['no Kaulquappe', 'pro', 4, [Gnat]],
    ['the Anti side', 'anti', 4, [Tadpole]],
  ])('11.1: %s will not do', (_, onSide, level, ships) => {
    const game = building().found(0, onSide, Terra, level, ships).until('mission');
    expect([game.events.some(({ kind }) => kind === 'phase-changed'), game.attempt('change-phase')]).toEqual([
      false,
      'notNow',
    ]);
    expect(progressOf(game.table, 0).every(({ held, count }) => held >= count)).toBe(false);
  });

  test('11.2: the condition must hold at the start of the turn', () => {
    const early = building().found(0, 'pro', Terra, 3, [Tadpole]);
    expect([early.play(Terra, side('pro')), early.attempt('change-phase')]).toEqual(['allowed', 'notNow']);
    const lost = winning();
    lost.do({ kind: 'move-card', piece: lost.id(Tadpole), to: 'discard' }, 'pass', { kind: 'discard', cards: [] });
    expect(lost.prompt).toMatchObject({ kind: 'mission', seat: 0 });
  });

  test('11.3: by agreement the game goes on, and the most points win', () => {
    const game = winning({ house: { phaseChangeEnds: false } })
      .until('phase-change')
      .do('change-phase');
    game.until('build', 1).until('mission').do({ kind: 'score', seat: 1, points: 2 }, 'end-game');
    expect([points(game), game.table.result]).toEqual([[1, 2], { winner: 1 }]);
    expect(building().do('end-game').table.result).toEqual({ winner: null });
  });

  test('the table may set another victory condition, and passive cards count', () => {
    const game = building({ house: { victory: [{ count: 2, name: ' kesh', side: 'anti' }] } }).found(
      0,
      'anti',
      Kesh,
      2,
    );
    expect(game.turnPassive(Kesh).until('phase-change').do('change-phase').table.result).toEqual({ winner: 0 });
  });

  test('1.3: each player has a Pro and an Anti side, and a card keeps to its colour', () => {
    const game = building().found(0, 'anti', Kesh, 1);
    expect(game.play({ ...Kesh, colour: 'pro' }, side('anti'))).toBe('colour');
    expect([game.play(Kesh, side('pro', 1)), game.play(Kesh, side('pro'))]).toEqual(['wrongPlace', 'allowed']);
    expect(['pro', 'anti'].map((each) => locationsOf(game.table, 0, each).length)).toEqual([1, 1]);
    expect(building({ house: { checkColours: false } }).play({ ...Kesh, colour: 'pro' }, side('anti'))).toBe('allowed');
  });
});

describe('cards', () => {
  test('2.1: resource cards are played, and action cards are drawn from a deck of their own', () => {
    const game = building({ decks: times(2, () => [[Kesh, 20]]), actionCards: 'app' });
    const { seat } = game.prompt;
    const before = game.table.seats[seat].piles;
    expect(game.do({ kind: 'show-action-card', seat }).table.seats[seat].piles).toEqual(before);
    expect([game.play('Kesh', side('pro', seat)), game.table.seats[seat].piles.hand]).toEqual([
      'allowed',
      before.hand - 1,
    ]);
  });

  test('2.2, 2.3, 2.5: a card holds all that it prints', () => {
    const texts = { loyalties: 'a', mutantAbilities: 'b', abilities: 'c', text: 'd', quote: 'e' };
    const credits = { number: '7', illustrator: 'f', copyright: 'g' };
    const typed = {
      name: 'Lancet',
      type: 'Raumschiff',
      colour: 'Dual',
      unique: 'x',
      proPremises: '2 × Terra',
      antiPremises: 'Orn',
    };
    const values = { range: '2', capacity: '3', stealth: 'c', attack: 'D', defence: 'E' };
    expect(readCard({ ...typed, ...values, ...texts, ...credits }).value).toEqual({
      ...{
        name: 'Lancet',
        type: 'spaceship',
        colour: 'dual',
        unique: true,
        proPremises: ['Terra', 'Terra'],
        antiPremises: ['Orn'],
      },
      ...{ range: '2', capacity: 3, stealth: 'C', attack: 'D', defence: 'E', ...texts, ...credits },
    });
    expect(Object.keys(texts).map((part) => TEXT_COLOURS[part])).toEqual(['red', 'red', 'green', 'yellow', 'white']);
    expect(letterOf(card('Blank', 'person'), 'attack')).toBe('A');
  });

  test('2.4: each type goes to its own kind of place', () => {
    const game = building().found(0, 'pro', Kesh, 6);
    for (const each of [Vey, Pike, Lancet, Armada, Tower]) {
      expect(game.play(each, side('pro'))).not.toBe('allowed');
      expect(game.play(each, game.at(Kesh))).toBe('allowed');
    }
    for (const each of [Orn, Flare, card('Alert', 'status')])
      expect([game.play(each, game.at(Kesh)), game.play(each, side('pro'))]).toEqual(['wrongPlace', 'allowed']);
    expect([game.discarded(0), besideLocations(game.table, 0, 'pro', 'status').length]).toEqual([['Flare'], 1]);
  });

  test('2.6, 5.2: premises are counted over that side, passive cards too, and are not spent', () => {
    const Needy = { ...Gnat, proPremises: ['Yard', 'Yard'], antiPremises: ['Port'] };
    const Yard = card('Dock', 'location', { supplies: ['yard'] });
    const game = building()
      .found(0, 'pro', Kesh, 3)
      .found(0, 'pro', Yard, 1)
      .found(0, 'anti', Yard, 1)
      .found(1, 'pro', Yard, 1);
    expect(game.play(Needy, game.at(Kesh))).toBe('premise');
    expect(
      game
        .fork()
        .do({ kind: 'change-house', house: { ...game.table.house, checkPremises: false } })
        .play(Needy, game.at(Kesh)),
    ).toBe('allowed');
    game.found(0, 'pro', Yard, 1).turnPassive(Yard);
    expect([game.play(Needy, game.at(Kesh)), game.play(Needy, game.at(Kesh))]).toEqual(['allowed', 'allowed']);
  });

  test('a unique card is in play once a side', () => {
    const game = building()
      .found(0, 'pro', Kesh, 3)
      .found(0, 'anti', Orn, 1, [{ ...Vey, unique: true }]);
    expect(times(2, () => game.play({ ...Vey, unique: true }, game.at(Kesh)))).toEqual(['allowed', 'uniqueInPlay']);
  });

  test('2.7, 2.9: a stand-in action card has a goal and two numbers a row, and row A is 1', () => {
    const deck = times(24, (drawn) => standInCard(9, 0, drawn));
    expect(GOALS.map((goal) => deck.filter((each) => each.goal === goal).length)).toEqual([6, 6, 6, 6]);
    for (const { rows } of deck)
      expect(rows.every(({ red, green }, row) => [red, green].every((cell) => cell >= 1 && cell <= row + 1))).toBe(
        true,
      );
  });

  test('2.8, 2.9: red is own stealth and attack, green the opponent’s stealth and own defence; A is never asked for', () => {
    const cells = (game) => [game.prompt.seat, ...game.prompt.cells.map(({ row, column }) => `${row} ${column}`)];
    const game = attack(facing([Bulwark], [Armada])).settle(0);
    expect(cells(game)).toEqual([0, 'B red']);
    expect(cells(game.do(number(1)).settle(0))).toEqual([0, 'D red', 'C green']);
    expect(game.attempt(number(1))).toBe('wrongCount');
    expect(cells(game.do({ kind: 'enter-numbers', numbers: [1, 1] }))).toEqual([1, 'E red', 'D green']);
    expect(cells(attack(facing([Wisp], [Lancet])).settle(0))).toEqual([0, 'E red', 'C green']);
    expect(attack(facing([Lancet], [Lancet], { house: { defenderBonus: true } })).settle(0, K1).prompt).toMatchObject({
      seat: 1,
      difference: 2,
    });
  });
});

describe('set-up', () => {
  const mixed = [Kesh, Gnat, Vey, Pike].map((each) => [each, 10]);

  test('3.1, 3.2: everybody draws 10 from a shuffled deck', () => {
    const hands = (seed) => new CardMatch({ decks: [mixed, mixed, mixed], seed }).state.secrets.map(({ hand }) => hand);
    expect(hands(1).map(({ length }) => length)).toEqual([10, 10, 10]);
    expect(new Set([...hands(1), ...hands(2)].map(String)).size).toBe(6);
    expect(hands(1)).toEqual(hands(1));
  });

  test('3.3: a hand with no location may be redrawn once', () => {
    const game = new CardMatch({ decks: [[[Gnat, 30]], [[Kesh, 30]]] });
    const redraw = (seat) => game.attempt({ kind: 'redraw', seat });
    expect([redraw(1), redraw(0), redraw(0)]).toEqual(['notNow', 'allowed', 'redrawnAlready']);
    expect(game.table.seats[0].piles).toMatchObject({ hand: 10, deck: 20 });
    game.do('pass');
    expect(redraw(1)).toBe('hasLocation');
  });

  test('3.4: the highest red E starts, and those who tie draw again', () => {
    const game = new CardMatch({ players: 3 }).do('pass');
    expect(game.prompt.cells).toEqual([{ row: 'E', column: 'red' }]);
    game.do(number(4), number(2), number(4));
    expect([game.prompt.seat, game.do(number(1)).prompt.seat]).toEqual([0, 2]);
    expect(game.do(number(2)).table.turn.seat).toBe(2);
  });
});

describe('rounds and turns', () => {
  test.each([
    [true, ['1 0', '1 1', '1 2', '2 0', '2 1']],
    [false, ['1 0', '1 2', '1 1', '2 0', '2 2', '2 1']],
  ])('4.1: a round is a turn by everybody (clockwise: %s)', (clockwise, turns) => {
    const { events } = building({ players: 3, house: { clockwise } }).until('mission', 1);
    expect(events.filter(({ kind }) => kind === 'turn-began').map(({ round, seat }) => `${round} ${seat}`)).toEqual(
      turns,
    );
  });

  test('4.2, 4.3: five steps, of which round 1 lacks the first two', () => {
    const { events } = building().until('mission', 1);
    const steps = events.filter(({ kind }) => kind === 'step-began').map(({ step }) => step);
    expect(steps).toEqual([...STEPS.slice(2), ...STEPS.slice(2), ...STEPS, ...STEPS.slice(0, 2)]);
    expect(facing([], []).play(Flare, side('pro'))).toBe('notNow');
  });

  test('4.2: one card is drawn, and the surplus over 10 is discarded', () => {
    const game = building({ decks: times(2, () => [[Kesh, 20]]) }).do({ kind: 'draw-cards', seat: 0, count: 1 });
    expect(game.do('pass').prompt).toEqual({ kind: 'discard', seat: 0, count: 2 });
    const discard = (...cards) => game.attempt({ kind: 'discard', cards });
    expect([discard('Kesh'), discard('Kesh', 'Orn'), discard('Kesh', 'Kesh')]).toEqual([
      'wrongCount',
      'noSuchCard',
      'allowed',
    ]);
    expect([game.table.seats[0].piles.hand, game.discarded(0)]).toEqual([10, ['Kesh', 'Kesh']]);
  });

  test('an empty deck is rebuilt from the discards, without the unique cards', () => {
    const game = building({
      decks: times(2, () => [
        [Flare, 10],
        [card('Once', 'event', { unique: true }), 1],
      ]),
    });
    expect(['Once', 'Flare'].map((id) => game.play(id, side('pro')))).toEqual(['allowed', 'allowed']);
    game.do({ kind: 'draw-cards', seat: 0, count: 3 });
    expect([game.table.seats[0].piles, game.discarded(0)]).toEqual([{ hand: 10, deck: 0, aside: 0 }, ['Once']]);
  });
});

describe('building', () => {
  const at = (level, cards) => building().found(0, 'pro', Kesh, level, cards);

  test('5.1: one build step keeps to one side, and the next is free again', () => {
    const game = building();
    expect([game.play(Kesh, side('anti')), game.play(Flare, side('pro'))]).toEqual(['allowed', 'buildSide']);
    expect(game.until('build', 1).until('build').play(Flare, side('pro'))).toBe('allowed');
  });

  test('5.2: one location card a turn, whose location can be used at once', () => {
    const game = building();
    expect([game.play(Kesh, side('pro')), game.play(Orn, side('pro')), game.play(Gnat, game.at(Kesh))]).toEqual([
      'allowed',
      'oneLocationCard',
      'allowed',
    ]);
  });

  test('5.3: each location has a quota of its own, each turn', () => {
    const game = at(1).found(0, 'pro', Orn, 1);
    expect([Kesh, Kesh, Orn].map((each) => game.play(Gnat, game.at(each)))).toEqual(['allowed', 'quota', 'allowed']);
    expect(game.until('build', 1).until('build').play(Gnat, game.at(Kesh))).toBe('allowed');
  });

  test('5.4: events, statuses and the depot are on top of the quota, on the same side', () => {
    const game = at(1);
    const depot = (onSide) => ({ at: 'depot', seat: 0, side: onSide });
    const plays = [
      [Gnat, game.at(Kesh)],
      [Flare, side('pro')],
      [card('Alert', 'status'), side('pro')],
      [Gnat, depot('pro')],
    ];
    expect(plays.map((play) => game.play(...play))).toEqual(times(4, () => 'allowed'));
    expect(game.play(Gnat, depot('anti'))).toBe('buildSide');
  });

  test('5.5: one accessory for each location card, and any number that differ on a ship', () => {
    const game = at(3, [Tower, Tower, Lancet]);
    expect(times(2, () => game.play(Tower, game.at(Kesh)))).toEqual(['allowed', 'cap']);
    expect(['Gun', 'gun', 'Mast'].map((name) => game.play(accessory(name, 'ship'), game.on(Lancet)))).toEqual([
      'allowed',
      'sameAccessory',
      'allowed',
    ]);
  });

  test('5.6: L + 1 units and, apart from them, L + 1 ships; a unit has one accessory', () => {
    const game = at(4, [...times(4, () => Sentry), ...times(4, () => Gnat)]);
    expect([Vey, Pike, Armada, Wisp].map((each) => game.play(each, game.at(Kesh)))).toEqual([
      'allowed',
      'cap',
      'allowed',
      'cap',
    ]);
    expect(['Cloak', 'Knife'].map((name) => game.play(accessory(name, 'unit'), game.on(Vey)))).toEqual([
      'allowed',
      'unitEquipped',
    ]);
  });

  test.each([
    ['location', ['Kesh']],
    ['unit', ['Vey', 'Pike']],
    ['troop', ['Pike']],
    ['ship', ['Wisp', 'Armada']],
    ['spaceship', ['Wisp']],
  ])('5.7: an accessory for a %s fits %j', (fits, holders) => {
    const game = at(3, [Vey, Pike, Wisp, Armada]);
    const fitting = [Kesh, Vey, Pike, Wisp, Armada].filter(
      (each) => game.fork().play(accessory('Kit', fits), each === Kesh ? game.at(Kesh) : game.on(each)) === 'allowed',
    );
    expect(fitting.map(({ name }) => name)).toEqual(holders);
  });
});

describe('active and passive', () => {
  const passive = (game) => game.table.pieces.filter((piece) => piece.passive).map((piece) => piece.card.name);

  test('6.1 to 6.4: cards enter active, either player may turn one, and it stays so until it is reactivated', () => {
    const game = building().found(0, 'pro', Kesh, 2, [Vey, Pike]);
    expect(passive(game)).toEqual([]);
    game.turnPassive(Vey).until('build', 1).turnPassive(Pike);
    const reactivate = { kind: 'reactivate', pieces: [game.id(Pike)] };
    expect(game.attempt(reactivate)).toBe('notNow');
    expect(passive(game.until('reactivation'))).toEqual(['Vey', 'Pike']);
    expect(passive(game.do(reactivate))).toEqual(['Vey']);
  });

  test('6.5: a passive card goes on no mission and escorts nobody, but defends', () => {
    const game = facing([Lancet, Wisp], [Bulwark, Gnat]).turnPassive(Wisp).turnPassive(Gnat);
    expect(game.fly(Kesh, Orn, { party: [{ piece: game.id(Wisp), carrier: null }] })).toBe('passive');
    attack(game);
    expect(game.fork().lineUp([Bulwark, 0]).combat).toMatchObject({
      step: 'stealth',
      pairings: [{ defender: { escorts: [] } }],
    });
    expect(game.place(Gnat, 0)).toBe('allowed');
  });

  test('6.5: a card that is made passive on the way does not break through', () => {
    expect(
      attack(facing([Wisp], [Bulwark]))
        .turnPassive(Wisp)
        .settle(0, K1)
        .attempt('break-through'),
    ).toBe('passive');
  });
});
