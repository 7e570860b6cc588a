import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/protonrockets',
  ships: {
    red: {
      upgrades: [
        {
          id: 'protonrockets',
          slot: 'missile',
          charges: 1,
          weapon: { dice: 5, range: [1, 2], arc: 'bullseye', ordnance: true, requires: ['focus'], charges: 1 },
        },
      ],
      tokens: { focus: 1 },
    },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 5 },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } }, 'TODO 2': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/concussionmissiles',
  ships: {
    red: {
      upgrades: [
        {
          id: 'concussionmissiles',
          slot: 'missile',
          charges: 3,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit'],
  play: (game) =>
    game
      .deal('blue')
      .attack('red', 'blue', '0')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/clustermissiles',
  ships: {
    red: {
      upgrades: [
        {
          id: 'clustermissiles',
          slot: 'missile',
          charges: 4,
          weapon: { dice: 3, range: [1, 2], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
    blue2: { at: [70, 200] },
  },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, red: { charges: 2 } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [-170, 190] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/homingmissiles',
  ships: {
    red: {
      upgrades: [
        {
          id: 'homingmissiles',
          slot: 'missile',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  play: (game) => game.attack('red', 'blue', '0').byCard((card) => card.choose('sufferDamage')),
  expect: { blue: { damage: 1 }, attackDice: null },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('sufferDamage')) } },
});

cardCase('TODO', {
  card: 'second/upgrade/diamondboronmissiles',
  ships: {
    red: {
      upgrades: [
        {
          id: 'diamondboronmissiles',
          slot: 'missile',
          charges: 3,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
    blue2: {},
  },
  rolls: ['hit', 'blank', 'blank', 'hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue2: { damage: 1 }, red: { charges: 1 } },
  notWhen: { 'TODO 1': { rolls: ['blank', 'blank', 'blank', 'hit'] } },
});

cardCase('TODO', {
  card: 'second/upgrade/barragerockets',
  ships: {
    red: {
      upgrades: [
        {
          id: 'barragerockets',
          slot: 'missile',
          charges: 5,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['focus'], charges: 1 },
        },
      ],
      tokens: { focus: 1 },
    },
  },
  rolls: ['hit', 'hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit hit', red: { charges: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/magpulsewarheads',
  ships: {
    red: {
      upgrades: [
        {
          id: 'magpulsewarheads',
          slot: 'missile',
          charges: 2,
          weapon: { dice: 3, ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, deplete: 1, jam: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/energyshellcharges',
  ships: {
    red: {
      upgrades: [
        {
          id: 'energyshellcharges',
          slot: 'missile',
          charges: 1,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['calculate'], charges: 1 },
        },
      ],
      tokens: { calculate: 1 },
    },
    blue: { at: [0, 300] },
  },
  rolls: ['focus focus'],
  play: (game) =>
    game
      .attack('red', 'blue', '0')
      .toNextRound()
      .fly('red', '2F')
      .byCard((card) => card.choose('upgrade0')),
  expect: { attack: 'crit focus blank', red: { charges: 1, weaponsDisabled: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/ionmissiles',
  ships: {
    red: {
      upgrades: [
        {
          id: 'ionmissiles',
          slot: 'missile',
          charges: 3,
          weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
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
