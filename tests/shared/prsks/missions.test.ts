import { describe, expect, test } from 'vitest';
import { times } from '../../../shared/numbers';
import {
  accessory,
  Armada,
  attack,
  building,
  Bulwark,
  card,
  facing,
  Gnat,
  K1,
  K2,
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

const Moon = card('Moon', 'location');
const offered = (game) => game.prompt.pieces.map((piece) => game.table.pieces[piece].card.name);
const choose = (game, card, nth) => game.do({ kind: 'choose', piece: game.id(card, nth) });
const ones = () => 1;
const harmless = (game) => game.settle(0).settle(0);

describe('missions', () => {
  const spread = (house) =>
    facing([Lancet, Vey], [], { house })
      .found(0, 'pro', Terra, 1)
      .found(0, 'anti', Moon, 1, [Gnat])
      .found(1, 'pro', card('Far', 'location'), 1);
  const Far = { name: 'Far' };

  test('7.1, 7.2: there is one mission, and Initiative gives more on the same side', () => {
    const game = spread();
    expect([game.fly(Kesh, Terra), game.fly(Terra, Kesh)]).toEqual(['allowed', 'noMissionLeft']);
    game.do('use-initiative');
    expect([game.fly(Moon, Far), game.fly(Terra, Kesh)]).toEqual(['missionSide', 'allowed']);
  });

  test('7.2, 7.3: only the first mission is sacrificed, and a card in play stays where it is', () => {
    const game = spread();
    const sacrifice = { kind: 'sacrifice-for-piece', piece: game.id(Gnat) };
    expect(game.attempt({ ...sacrifice, piece: game.id(Orn) })).toBe('noSuchCard');
    expect([game.do(sacrifice).fly(Moon, Far), game.namesAt(Moon)]).toEqual(['noMissionLeft', ['Moon', 'Gnat']]);
    expect([game.do('use-initiative').attempt(sacrifice), game.fly(Kesh, Terra)]).toEqual([
      'firstMissionOnly',
      'missionSide',
    ]);
  });

  test('7.3: a card in hand lies face down, and is taken up to be played on that side', () => {
    const game = building({ decks: times(2, () => [[Kesh, 30]]) }).until('mission');
    expect(game.do({ kind: 'sacrifice-for-hand', side: 'anti', card: 'Kesh' }).table.seats[0].piles).toMatchObject({
      hand: 9,
      aside: 1,
    });
    expect(game.do('pass').table.seats[0].piles).toMatchObject({ hand: 11, aside: 0 });
    expect([game.play('Kesh', side('pro')), game.play('Kesh', side('anti'))]).toEqual(['buildSide', 'allowed']);
  });

  test('7.4, 7.7, 5.6: a defensive mission is a move on one side, within the caps', () => {
    const game = spread();
    expect(game.fly(Kesh, Moon)).toBe('noRoute');
    expect(game.fork().put(0, Pike, game.at(Terra)).put(0, Pike, game.at(Terra)).fly(Kesh, Terra)).toBe('cap');
    expect([game.fly(Kesh, Terra), game.namesAt(Terra), game.prompt.kind]).toEqual([
      'allowed',
      ['Lancet', 'Vey', 'Terra'],
      'mission',
    ]);
  });

  test('7.5: an offensive mission goes to the opposite side, and comes back active', () => {
    const game = spread();
    expect([game.fly(Kesh, Far), game.fly(Orn, Kesh)]).toEqual(['noRoute', 'noRoute']);
    expect(game.fork().fly(Moon, Far)).toBe('allowed');
    expect(attack(game).namesAt(Kesh).slice(4)).toEqual(['Lancet', 'Vey']);
    expect([game.prompt.kind, game.table.pieces.some(({ passive }) => passive)]).toEqual(['mission', false]);
  });

  test('7.6: travel needs ships, which carry units and smaller ships as far as there is room', () => {
    const game = facing([Lancet, Wisp, Bulwark, Gnat, Vey, Pike], []);
    const going = (match, ...pairs) =>
      match.fork().fly(Kesh, Orn, {
        party: pairs.map(([card, carrier]) => ({ piece: game.id(card), carrier: carrier ? game.id(carrier) : null })),
      });
    expect(going(game, [Vey])).toBe('needsShip');
    expect(going(game, [Wisp], [Vey])).toBe('needsCarrier');
    expect(going(game, [Wisp], [Vey, Lancet])).toBe('needsCarrier');
    expect(going(game, [Wisp, Lancet], [Lancet, Wisp])).toBe('needsCarrier');
    expect(going(game, [Wisp], [Bulwark, Wisp])).toBe('carrierTooSmall');
    expect(going(game, [Wisp], [Vey, Wisp], [Pike, Wisp])).toBe('overCapacity');
    expect(going(game, [Lancet], [Gnat, Lancet], [Vey, Lancet], [Pike, Lancet])).toBe('allowed');
    game.do({ kind: 'change-house', house: { ...game.table.house, checkCapacity: false } });
    expect(going(game, [Gnat], [Vey, Gnat], [Pike, Gnat])).toBe('allowed');
  });

  test('the players confirm the range, unless the table does without', () => {
    expect([{}, { checkRange: false }].map((house) => spread(house).fly(Kesh, Terra, { inReach: false }))).toEqual([
      'reachUnconfirmed',
      'allowed',
    ]);
  });

  test('7.7, 10.2: goal, space combat with the ships that fly, ground combat with the units, reduction', () => {
    const game = facing([Wisp, Gnat, Vey], [Bulwark, Sentry]).found(1, 'anti', Moon, 1, [Armada, Pike]);
    game.do({ kind: 'move-card', piece: game.id(Gnat), to: 'hand' });
    expect([game.fly(Kesh, Orn), game.prompt.kind]).toEqual(['allowed', 'goal']);
    game.do({ kind: 'enter-goal', goal: 'assassination' });
    expect(game.combat).toMatchObject({
      theatre: 'space',
      fighters: { attacker: [game.id(Wisp)], defender: [game.id(Bulwark)] },
    });
    game.settle(0, K1).do('break-through', 'land');
    expect(game.combat).toMatchObject({
      theatre: 'ground',
      round: 1,
      fighters: { attacker: [game.id(Vey)], defender: [game.id(Sentry)] },
    });
    expect(choose(game.settle(0, K1).do('break-through'), Sentry).discarded(1)).toEqual(['Sentry']);
  });

  test('a carried ship does not fight, and goes down with its carrier, as do accessories', () => {
    const game = facing([Lancet, Gnat], [Bulwark]);
    game.put(0, accessory('Gun', 'ship'), game.on(Gnat));
    game.fly(Kesh, Orn, {
      party: [
        { piece: game.id(Lancet), carrier: null },
        { piece: game.id(Gnat), carrier: game.id(Lancet) },
      ],
    });
    game.do({ kind: 'enter-goal', goal: 'sabotage' }).settle(0, ones).settle(0, ones, K1);
    expect(game.discarded(0)).toEqual(['Lancet', 'Gnat', 'Gun']);
  });
});

describe('goals', () => {
  const Vault = accessory('Vault', 'location', { permanent: true });
  const Scout = { ...Pike, name: 'Scout', stealth: 'E' };
  function target(level = 2) {
    const game = facing([Lancet, Scout], [Sentry, { ...Gnat, name: 'Clerk', type: 'person' }, Tower, Vault], {
      level,
      house: { groundLimit: 1 },
    });
    return game.put(1, accessory('Cloak', 'unit'), game.on(Sentry));
  }
  const sneakIn = (game) => game.do('land').lineUp([Sentry, 0]).settle(0, K1).do('break-through');

  test('8.1: an assassination names a unit before the combat', () => {
    const game = attack(target(), 'assassination');
    expect([game.prompt.kind, offered(game)]).toEqual(['target', ['Sentry', 'Clerk']]);
    expect(game.attempt({ kind: 'choose', piece: game.id(Tower) })).toBe('notATarget');
    expect(offered(sneakIn(choose(game, Sentry)))).toEqual(['Sentry']);
    expect(choose(game, Sentry).discarded(1)).toEqual(['Sentry', 'Cloak']);
  });

  test('8.2: a destabilisation takes a location card, and the owner then discards down to the caps', () => {
    const game = choose(sneakIn(attack(target(), 'destabilisation')), Orn, 1);
    expect([game.prompt, offered(game)]).toMatchObject([{ kind: 'surplus', seat: 1, count: 1 }, ['Tower', 'Vault']]);
    expect([choose(game, Tower).discarded(1), game.prompt.kind]).toEqual([['Orn', 'Tower'], 'mission']);
    expect(sneakIn(attack(target(1), 'destabilisation')).failure).toBe('noTarget');
  });

  test('8.3: a sabotage names an accessory of the location or a unit, unless it is permanent', () => {
    const game = target().put(1, Gnat, { at: 'location', location: 1 });
    expect(offered(attack(game.put(1, accessory('Gun', 'ship'), game.on(Gnat)), 'sabotage'))).toEqual([
      'Tower',
      'Cloak',
    ]);
  });

  test('8.4: a devastation names any such target after the combat, unless an enemy unit was destroyed', () => {
    const game = attack(target()).do('land').lineUp([Sentry, 0]).settle(0, K1);
    expect(offered(game.fork().do('break-through'))).toEqual(['Sentry', 'Clerk', 'Orn', 'Tower', 'Cloak']);
    expect(game.do({ kind: 'share', attack: 3, defence: 0 }).settle(0, ones).do('pass', 'retreat').failure).toBe(
      'unitDestroyed',
    );
  });
});

describe('combat', () => {
  test('9.1, 9.2: line-up, stealth in round 1 only, fire, and the retreats, attacker first', () => {
    const game = harmless(attack(facing([Gnat], [Gnat])));
    expect([game.prompt, game.do('pass').prompt]).toEqual(
      [0, 1].map((seat) => ({ kind: 'retreat', seat, must: false })),
    );
    game.do('pass').settle(0);
    const steps = game.events.flatMap(({ event }) =>
      event?.kind === 'placed' ? ['placed'] : event?.kind === 'combat-step-began' ? [event.step] : [],
    );
    expect(steps).toEqual(['placed', 'placed', 'stealth', 'fire', 'retreat', 'placed', 'placed', 'fire', 'retreat']);
    expect(game.do('pass', 'pass').settle(0).attempt('pass')).toBe('lastRound');
  });

  test('9.3, 9.4, 9.5: the players place in turn, and either must answer a pairing that the other opens', () => {
    const game = attack(facing([Lancet, Gnat, Gnat, Wisp], [Bulwark, Armada, Gnat]));
    expect([game.place(Bulwark, 0), game.attempt('pass')]).toEqual(['noSuchCard', 'mustPlace']);
    game.lineUp([Lancet, 0], [Bulwark, 0], [Gnat, 0, 'attack'], [Armada, 1]);
    expect([game.prompt.seat, game.place(Wisp, 0, 'defence'), game.place(Wisp, 1)]).toEqual([
      0,
      'answerFirst',
      'allowed',
    ]);
    expect(game.combat.pairings[1]).toMatchObject({
      attacker: { lead: game.id(Wisp) },
      defender: { lead: game.id(Armada) },
    });
  });

  test('9.6: a lead has 2 escorts at most', () => {
    const game = attack(
      facing(
        times(5, () => Gnat),
        [Bulwark, Wisp],
      ),
    );
    game.lineUp([Gnat, 0], [Bulwark, 0], [Gnat, 1, 'lead', 1], [Gnat, 0, 'attack', 2], [Gnat, 0, 'attack', 3]);
    expect([game.place(Gnat, 0, 'defence', 4), game.place(Gnat, 1, 'defence', 4)]).toEqual(['twoEscorts', 'allowed']);
  });

  test.each([
    [Armada, Gnat, false],
    [Gnat, Armada, true],
    [Armada, { ...Armada, name: 'Second' }, true],
    [Pike, Vey, false],
    [Vey, Pike, true],
  ])('9.7: $name, escorted by the next', (lead, escort, allowed) => {
    const onGround = lead.capacity === undefined;
    const game = attack(onGround ? facing([Lancet, lead, escort], [Sentry]) : facing([lead, escort], [Bulwark]));
    if (onGround) game.do('land');
    expect(game.lineUp([lead, 0]).place(escort, 0, 'attack') === 'allowed').toBe(allowed);
  });

  test.each([
    ['number', [3 + 2, 2]],
    ['letter', [2, 2]],
  ])('9.8: two escorts on the left shift the %s by 2', (modifiers, values) => {
    const game = attack(facing([Lancet, Gnat, Gnat], [Bulwark], { house: { modifiers } }));
    game.lineUp([Lancet, 0], [Gnat, 0, 'attack'], [Gnat, 0, 'attack', 1]).settle(0, ones).settle(0, K2, ones);
    expect(game.fired(Lancet)).toEqual(values);
  });

  test('9.9: a last single card may join a pairing, or sit out', () => {
    const game = attack(facing([Lancet, Gnat], [Bulwark])).lineUp([Lancet, 0]);
    expect([game.fork().place(Gnat, 0, 'defence'), game.do('pass').combat.step]).toEqual(['allowed', 'stealth']);
  });

  test.each([
    ['location', 2],
    [1, 1],
    ['none', 3],
  ])('9.10: with a ground combat limit of %s there are %i pairings, and in space any number', (groundLimit, most) => {
    const opened = (game) => {
      while (game.prompt.kind === 'line-up')
        game.do({
          kind: 'place',
          ...(game.prompt.placements.find(({ as }) => as === 'lead') ?? game.prompt.placements[0]),
        });
      return game.combat.pairings.length;
    };
    const three = (each) => times(3, () => each);
    expect(opened(attack(facing([Lancet, ...three(Pike)], three(Sentry), { house: { groundLimit } })).do('land'))).toBe(
      most,
    );
    expect(opened(attack(facing(three(Gnat), three(Gnat), { house: { groundLimit } })))).toBe(3);
  });

  const effect = (of, value, change) => ({ kind: 'use-effect', pairing: 0, of, value, change });

  test('9.11, 9.12: effects on stealth come in turn before the draw, and leave at least 1', () => {
    const game = attack(facing([Lancet], [Bulwark]));
    expect([game.prompt.effectsBy, game.attempt(effect('attacker', 'attack', 1))]).toEqual(['attacker', 'notNow']);
    expect(game.do(effect('attacker', 'stealth', 1)).prompt.effectsBy).toBe('defender');
    game.do('pass', effect('defender', 'stealth', -5)).settle(0);
    expect(game.attempt(effect('attacker', 'stealth', 1))).toBe('notNow');
    expect(game.do({ kind: 'enter-numbers', numbers: [3, 2] }).prompt).toMatchObject({
      seat: 0,
      difference: 3 + 1 - 1,
    });
  });

  test('9.13: only the lead breaks through, and its bonus or absence lasts as the rules say', () => {
    const game = attack(facing([Wisp, Gnat], [Bulwark]))
      .lineUp([Wisp, 0], [Gnat, 0, 'attack'])
      .settle(0, K1);
    const through = game.fork().do('break-through', 'pass', 'pass');
    expect(through.combat).toMatchObject({
      round: 2,
      through: [game.id(Wisp)],
      pairings: [{ attacker: { lead: game.id(Gnat) } }],
    });
    game.do({ kind: 'share', attack: 0, defence: 3 }).settle(0, ones, K1);
    expect(game.fired(Wisp)).toEqual([2, 4]);
    expect(game.do('pass', 'pass').lineUp([Wisp, 0]).do('pass').settle(0, ones, ones).fired(Wisp)).toEqual([1, 1]);
  });

  test.each([
    [0, []],
    [1, ['Bulwark']],
  ])('9.14, 9.15, 9.16: after an effect of +%i, attack 3 meets defence 3 and destroys %j', (change, destroyed) => {
    const game = attack(facing([Lancet], [Bulwark])).settle(0, ones);
    expect([game.prompt.effectsBy, game.attempt(effect('attacker', 'stealth', 1))]).toEqual(['attacker', 'notNow']);
    game.do(effect('attacker', 'attack', change), effect('defender', 'attack', -1)).settle(0, K2, K1);
    expect([game.fired(Bulwark), game.discarded(0), game.discarded(1)]).toEqual([[2, 3], [], destroyed]);
  });
});

describe('landing and reduction', () => {
  test('10.1: while ships hold the location, only the units of ships that broke through land', () => {
    const game = facing([Wisp, Lancet, Vey, Pike], [Bulwark, Sentry]);
    const party = [[Wisp], [Lancet], [Vey, Wisp], [Pike, Lancet]].map(([card, carrier]) => ({
      piece: game.id(card),
      carrier: carrier ? game.id(carrier) : null,
    }));
    game.fly(Kesh, Orn, { party });
    game.do({ kind: 'enter-goal', goal: 'devastation' }).lineUp([Wisp, 0]).do('pass').settle(0, K1);
    expect(game.fork().do({ kind: 'share', attack: 0, defence: 3 }).settle(0, ones, ones).do('retreat').failure).toBe(
      'nobodyLanded',
    );
    game.do('break-through');
    expect(offered(game.fork().do('retreat'))).toEqual(['Vey']);
    expect(offered(game.do('pass', 'retreat'))).toEqual(['Vey', 'Pike']);
    expect(game.do('pass').failure).toBe('turnedBack');
  });

  test('10.3: with no breakthrough, the defenders must have retreated first or be gone', () => {
    const game = harmless(attack(facing([Lancet, Sentry], [Sentry]), 'destabilisation').do('land'));
    expect(game.fork().do('retreat').failure).toBe('repelled');
    expect(game.do('pass', 'retreat').prompt.kind).toBe('reduction');
    expect(
      attack(facing([Lancet, Pike], [Sentry]), 'destabilisation')
        .do('land')
        .settle(0, ones)
        .settle(0, K2).prompt.kind,
    ).toBe('reduction');
    expect(attack(facing([Lancet, Pike], []), 'destabilisation').do('pass').failure).toBe('declined');
  });

  test('10.4: it takes an active unit, and for a location card a troop', () => {
    expect(attack(facing([Lancet], [Tower])).failure).toBe('nobodyLanded');
    expect(offered(attack(facing([Lancet, Vey], [Tower])))).toEqual(['Tower']);
    expect(offered(attack(facing([Lancet, Pike], [Tower])))).toEqual(['Orn', 'Tower']);
    expect(attack(facing([Lancet, Pike], [Tower])).turnPassive(Pike).failure).toBe('noActiveUnit');
  });
});
