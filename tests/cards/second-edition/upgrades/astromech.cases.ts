import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('R3 Astromech takes a second lock after a lock action', {
  card: 'second/upgrade/r3astromech',
  ships: { red: { upgrades: ['r3astromech'] }, blue: { at: [0, 300] }, blue2: { at: [90, 300] } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('lock/{blue}')
      .byCard((card) => card.useCard().choose('{blue2}')),
  expect: { red: { locks: ['blue', 'blue2'] } },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
  butWhen: {
    'it gains focus tokens, which have no limit': {
      ships: { red: { tokens: { focus: 2 } } },
      play: (game) => game.gain('red', 'focus'),
      expect: { red: { focus: 3 } },
    },
  },
});

cardCase('R4 Astromech makes a slow white turn blue', {
  card: 'second/upgrade/r4astromech',
  ships: { red: { upgrades: ['r4astromech'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2T'),
  expect: { red: { stress: 0 } },
  notWhen: {
    'the speed is 3': { play: (game) => game.fly('red', '3T') },
    'the maneuver is a Koiogran turn': {
      ships: { red: { dial: ['2KR'], tokens: {} } },
      play: (game) => game.fly('red', '2K'),
    },
  },
});

const r4p = { red: { upgrades: [{ id: 'r4pastromech', charges: 2 }] }, blue: { at: FAR_AWAY } };

cardCase('R4-P Astromech spends a charge to make a white straight blue', {
  card: 'second/upgrade/r4pastromech',
  ships: r4p,
  play: (game) => game.put('red', 'stress').fly('red', '3F'),
  expect: { red: { stress: 0, charges: 1 } },
  notWhen: { 'it has no charge': { ships: { red: { chargesSpent: 2 } } } },
});

cardCase('R4-P Astromech, once used, leaves only the basic maneuvers that it can ease', {
  card: 'second/upgrade/r4pastromech',
  ships: r4p,
  play: (game) => game.toTurnOf('red').useCard(),
  expect: { open: { '3F': true, '4K': false, '2F': false } },
});

cardCase('R4-P17 spends a charge to act under the stress of a red maneuver', {
  card: 'second/upgrade/r4p17',
  ships: { red: { upgrades: [{ id: 'r4p17', charges: 2 }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1, charges: 1 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '3F') },
    'it overlaps a friend': { ships: { red2: { at: [0, 200] } } },
    'it has no charge': { ships: { red: { chargesSpent: 2 } } },
  },
});

cardCase('Q7 Astromech barrel rolls onto an asteroid', {
  card: 'second/upgrade/q7astromech',
  ships: { red: { upgrades: ['q7astromech'] }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [-80, 120] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80, damage: 1 } },
  notWhen: {
    'it decloaks': {
      ships: { red: { at: [0, 120], tokens: { cloak: 1 } } },
      play: (game) => game.endPlanning().byCard((card) => card.choose('left2')),
    },
  },
});

cardCase('BB-8 spends a charge to boost in the System Phase', {
  card: 'second/upgrade/bb8',
  ships: { red: { upgrades: [{ id: 'bb8', charges: 2 }] } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, charges: 1 } },
  notWhen: {
    'it is stressed': { ships: { red: { tokens: { stress: 1 } } } },
    'it has no charge': { ships: { red: { chargesSpent: 2 } } },
  },
});
