import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/heavylasercannon',
  ships: {
    red: {
      upgrades: [{ id: 'heavylasercannon', slot: 'cannon', weapon: { dice: 4, range: [2, 3], arc: 'bullseye' } }],
    },
  },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/protoncannons',
  ships: {
    red: {
      upgrades: [
        {
          id: 'protoncannons',
          slot: 'cannon',
          charges: [2, 1],
          weapon: { dice: 4, range: [2, 3], arc: 'bullseye', charges: 2 },
        },
      ],
    },
  },
  rolls: ['focus hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/ioncannon',
  ships: { red: { upgrades: [{ id: 'ioncannon', slot: 'cannon', weapon: { dice: 3 } }] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/jammingbeam',
  ships: { red: { upgrades: [{ id: 'jammingbeam', slot: 'cannon', weapon: { dice: 3, range: [1, 2] } }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, jam: 2 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/tractorbeam',
  ships: { red: { upgrades: [{ id: 'tractorbeam', slot: 'cannon', weapon: { dice: 3 } }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, tractor: 2 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});
