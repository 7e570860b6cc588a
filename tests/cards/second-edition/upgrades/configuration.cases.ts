import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/servomotorsfoils',
  ships: {
    red: { upgrades: [{ id: 'servomotorsfoils', slot: 'configuration', actions: { boost: 'white', focus: 'white' } }] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2 },
  notWhen: { 'TODO 1': { ships: { red: { flipped: [0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/servomotorsfoils',
  ships: {
    red: { upgrades: [{ id: 'servomotorsfoils', slot: 'configuration', actions: { boost: 'white', focus: 'white' } }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { flipped: 1 } },
});

cardCase('TODO', {
  card: 'second/upgrade/integratedsfoils',
  ships: {
    red: {
      upgrades: [{ id: 'integratedsfoils', slot: 'configuration', actions: { barrelRoll: 'white', focus: 'white' } }],
    },
    blue: { at: [60, 200] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } }, 'TODO 2': { ships: { red: { flipped: [0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/swivelwing',
  ships: { red: { dial: ['0OR'], upgrades: [{ id: 'swivelwing', slot: 'configuration' }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '0O').byCard((card) => card.choose('aboutFace')),
  expect: { red: { heading: 180, flipped: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('aboutFace')) } },
});

cardCase('TODO', {
  card: 'second/upgrade/swivelwing',
  ships: { red: { upgrades: [{ id: 'swivelwing', slot: 'configuration' }], flipped: [0] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 1 },
  notWhen: { 'TODO 1': { ships: { red: { flipped: [] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/grapplingstruts',
  ships: { red: { upgrades: [{ id: 'grapplingstruts', slot: 'configuration' }] }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 120] }],
  play: (game) =>
    game
      .fly('red', '2F')
      .toNextRound()
      .toTurnOf('red')
      .byCard((card) => card.choose('upgrade0/left')),
  expect: { red: { damage: 0, heading: 270, y: 120 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/calibratedlasertargeting',
  ships: { red: { upgrades: [{ id: 'calibratedlasertargeting', slot: 'configuration' }] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'focus blank blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/sensitivecontrols',
  ships: { red: { upgrades: [{ id: 'sensitivecontrols', slot: 'configuration' }] } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/enhancedjammingsuite',
  ships: {
    blue: {
      upgrades: [
        {
          id: 'enhancedjammingsuite',
          slot: 'configuration',
          actions: { focus: 'white', barrelRoll: 'white', boost: 'white', jam: 'white' },
        },
      ],
    },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { evade: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/enhancedjammingsuite',
  ships: {
    red: {
      upgrades: [
        {
          id: 'enhancedjammingsuite',
          slot: 'configuration',
          actions: { focus: 'white', barrelRoll: 'white', boost: 'white', jam: 'white' },
        },
      ],
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('jam/{red}')),
  expect: { red: { jam: 1 } },
});

cardCase('TODO', {
  card: 'second/upgrade/wartimeloadout',
  ships: {
    red: {
      upgrades: [
        {
          id: 'wartimeloadout',
          slot: 'configuration',
          actions: { lock: 'white', reload: 'white' },
          stats: { shields: 2 },
        },
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['crit crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/alpha3bbesh',
  ships: { red: { upgrades: [{ id: 'alpha3bbesh', slot: 'configuration' }], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { locks: [] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/alpha3eesk',
  ships: { red: { upgrades: [{ id: 'alpha3eesk', slot: 'configuration', charges: [2, 1] }] } },
  rolls: ['crit crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { ion: 2, damage: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});
