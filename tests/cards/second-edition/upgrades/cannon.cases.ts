import { cardCase } from '../../harness/case';

cardCase('Heavy Laser Cannon turns its critical hits into hits', {
  card: 'second/upgrade/heavylasercannon',
  ships: {
    red: {
      upgrades: [{ id: 'heavylasercannon', slot: 'cannon', weapon: { dice: 4, range: [2, 3], arc: 'bullseye' } }],
    },
  },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Proton Cannons turns a focus into a critical hit', {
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
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'it rolls only hits': { rolls: ['hit hit'], expect: { attack: 'crit hit blank blank' } } },
});

cardCase('Ion Cannon does one damage, and turns its other hits into ion tokens', {
  card: 'second/upgrade/ioncannon',
  ships: { red: { upgrades: [{ id: 'ioncannon', slot: 'cannon', weapon: { dice: 3 } }] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: {
    'only one hit lands': { rolls: ['hit'], expect: { blue: { damage: 1, ion: 0 } } },
    'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } },
  },
});

cardCase('Jamming Beam turns each hit into a jam token', {
  card: 'second/upgrade/jammingbeam',
  ships: { red: { upgrades: [{ id: 'jammingbeam', slot: 'cannon', weapon: { dice: 3, range: [1, 2] } }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, jam: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { jam: 0 } } } },
});

cardCase('Tractor Beam turns each hit into a tractor token', {
  card: 'second/upgrade/tractorbeam',
  ships: { red: { upgrades: [{ id: 'tractorbeam', slot: 'cannon', weapon: { dice: 3 } }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, tractor: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { tractor: 0 } } } },
});
