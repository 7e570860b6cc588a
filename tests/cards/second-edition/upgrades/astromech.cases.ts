import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/r3astromech',
  ships: {
    red: { upgrades: [{ id: 'r3astromech', slot: 'astromech' }] },
    blue: { at: [0, 300] },
    blue2: { at: [90, 300] },
  },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('lock/{blue}')
      .byCard((card) => card.useCard())
      .choose('{blue2}'),
  expect: { red: { locks: ['blue', 'blue2'] } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.useCard())
          .choose('{blue2}'),
    },
  },
});

cardCase('TODO', {
  card: 'second/upgrade/r4astromech',
  ships: {
    red: { upgrades: [{ id: 'r4astromech', slot: 'astromech' }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2T'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3T') } },
});

cardCase('TODO', {
  card: 'second/upgrade/r4pastromech',
  ships: {
    red: { upgrades: [{ id: 'r4pastromech', slot: 'astromech', charges: 2 }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { stress: 0, charges: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 2 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/r4p17',
  ships: { red: { upgrades: [{ id: 'r4p17', slot: 'astromech', charges: 2 }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')) } },
});

cardCase('TODO', {
  card: 'second/upgrade/q7astromech',
  ships: { red: { upgrades: [{ id: 'q7astromech', slot: 'astromech' }] }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [-80, 120] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80, damage: 1 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/bb8',
  ships: { red: { upgrades: [{ id: 'bb8', slot: 'astromech', charges: 2 }] } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, charges: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});
