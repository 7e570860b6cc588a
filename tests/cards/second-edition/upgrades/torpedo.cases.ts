import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/protontorpedoes',
  ships: {
    red: {
      upgrades: [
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
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/advprotontorpedoes',
  ships: {
    red: {
      upgrades: [
        {
          id: 'advprotontorpedoes',
          slot: 'torpedo',
          charges: 1,
          weapon: { dice: 5, range: [1, 1], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
    blue: { at: [0, 100] },
  },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/plasmatorpedoes',
  ships: {
    red: {
      upgrades: [
        {
          id: 'plasmatorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { shields: 0 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/iontorpedoes',
  ships: {
    red: {
      upgrades: [
        {
          id: 'iontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});
