import { cardCase } from '../../harness/case';

cardCase('TODO', {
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
  notWhen: { 'TODO 1': { ships: { red: { turret: undefined } } } },
});

cardCase('TODO', {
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
  notWhen: { 'TODO 1': { rolls: [] } },
});
