import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/agilegunner',
  ships: {
    red: {
      upgrades: [
        { id: 'agilegunner', slot: 'gunner' },
        {
          id: 'dorsalturret',
          slot: 'turret',
          actions: { rotate: 'white' },
          weapon: { dice: 2, range: [1, 2], arc: 'mobile' },
        },
      ],
    },
  },
  play: (game) => game.toNextRound(),
  expect: { red: { turret: 'right' } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [{ id: 'agilegunner', slot: 'gunner' }] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/veterantailgunner',
  ships: {
    red: { primaries: { front: 3, rear: 3 }, upgrades: [{ id: 'veterantailgunner', slot: 'gunner' }] },
    blue: { at: [0, 210] },
    blue2: { at: [0, -210, 0] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue2', 'primary1') } },
});

cardCase('TODO', {
  card: 'second/upgrade/bistan',
  ships: {
    red: {
      upgrades: [
        { id: 'bistan', slot: 'gunner' },
        {
          id: 'dorsalturret',
          slot: 'turret',
          actions: { rotate: 'white' },
          weapon: { dice: 2, range: [1, 2], arc: 'mobile' },
        },
      ],
      tokens: { focus: 1 },
    },
    blue2: {},
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } }, 'TODO 2': { ships: { blue2: null } } },
});

cardCase('TODO', {
  card: 'second/upgrade/clonecommandercody',
  ships: { red: { upgrades: [{ id: 'clonecommandercody', slot: 'gunner' }] } },
  rolls: ['hit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { strain: 1 } },
  notWhen: { 'TODO 1': { rolls: [] }, 'TODO 2': { rolls: ['hit hit', 'evade'] } },
});

cardCase('TODO', {
  card: 'second/upgrade/rey-gunner',
  ships: {
    red: {
      upgrades: [
        { id: 'rey-gunner', slot: 'gunner', force: 1 },
        {
          id: 'dorsalturret',
          slot: 'turret',
          actions: { rotate: 'white' },
          weapon: { dice: 2, range: [1, 2], arc: 'mobile' },
        },
      ],
    },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { force: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { turret: 'left' } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/suppressivegunner',
  ships: { red: { upgrades: [{ id: 'suppressivegunner', slot: 'gunner' }] } },
  rolls: ['focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { deplete: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/specialforcesgunner',
  ships: { red: { upgrades: [{ id: 'specialforcesgunner', slot: 'gunner' }] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { red: { turret: 'rear' } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/specialforcesgunner',
  ships: {
    red: {
      primaries: { front: 2, mobile: 2 },
      upgrades: [{ id: 'specialforcesgunner', slot: 'gunner' }],
      turret: 'rear',
    },
    blue2: { at: [0, -200, 0] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
});
