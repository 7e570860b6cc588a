import { cardCase } from '../../harness/case';

cardCase('Dorsal Turret fires where its indicator points', {
  card: 'second/upgrade/dorsalturret',
  ships: {
    red: {
      upgrades: [
        {
          id: 'dorsalturret',
          slot: 'turret',
          actions: { rotate: 'white' },
          weapon: { dice: 2, range: [1, 2], arc: 'mobile' },
        },
      ],
      turret: 'right',
    },
    blue: { at: [200, 0] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 2 },
  notWhen: { 'the indicator points to the front': { ships: { red: { turret: undefined } } } },
});

cardCase('Ion Cannon Turret does one damage, and turns its other hits into ion tokens', {
  card: 'second/upgrade/ioncannonturret',
  ships: {
    red: {
      upgrades: [
        {
          id: 'ioncannonturret',
          slot: 'turret',
          actions: { rotate: 'white' },
          weapon: { dice: 3, range: [1, 2], arc: 'mobile' },
        },
      ],
    },
  },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } } },
});
