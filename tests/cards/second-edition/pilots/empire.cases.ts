import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/maulermithel',
  ships: { red: { pilot: 'maulermithel', primaries: { front: 2 } }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/nightbeast',
  ships: { red: { pilot: 'nightbeast' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '4F') } },
});

cardCase('TODO', {
  card: 'second/pilot/darthvader-battleofyavin',
  ships: { red: { pilot: 'darthvader-battleofyavin', force: 3, primaries: { front: 2 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank', red: { force: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'second/pilot/fifthbrother',
  ships: { red: { pilot: 'fifthbrother', force: 2 } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 2 }, red: { force: 0 } },
  notWhen: { 'TODO 1': { rolls: [] }, 'TODO 2': { ships: { red: { forceSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/captainjonus',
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
    red2: { pilot: 'captainjonus' },
  },
  rolls: ['blank', 'focus focus'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'focus focus blank blank' },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue') },
    'TODO 2': { ships: { red2: { at: [-200, 0] } } },
  },
});

cardCase('TODO', {
  card: 'second/pilot/majorrhymer',
  ships: {
    red: {
      pilot: 'majorrhymer',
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
    blue: { at: [0, 100] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 4 },
  notWhen: {
    'TODO 1': {
      ships: {
        red: {
          upgrades: [{ id: 'heavylasercannon', slot: 'cannon', weapon: { dice: 4, range: [2, 3], arc: 'bullseye' } }],
        },
      },
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/tomaxbren',
  ships: {
    red: {
      pilot: 'tomaxbren',
      actions: { reload: 'red' },
      upgrades: [{ id: 'elusive', slot: 'talent', charges: 1 }],
      chargesSpent: 1,
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').choose('reload'),
  expect: { red: { charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'second/pilot/vizier',
  ships: { red: { pilot: 'vizier', ability: 'controlledailerons' }, red2: {}, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .choose('{red}/ship', '1F')
      .byCard((card) => card.choose('coordinate/{red2}', 'focus'))
      .fly('red', '2F'),
  expect: { red2: { focus: 1 }, open: { focus: false } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .toTurnOf('red')
          .byCard((card) => card.choose('coordinate/{red2}', 'focus'))
          .fly('red', '2F'),
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/sigma4-battleofyavin',
  ships: { red: { pilot: 'sigma4-battleofyavin', charges: 2 }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['barrelRoll', 'boost'], charges: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/sigma5-battleofyavin',
  ships: { red: { pilot: 'sigma5-battleofyavin', charges: 2 } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { evade: 1, charges: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/pilot/sigma6-battleofyavin',
  ships: { red: { pilot: 'sigma6-battleofyavin', charges: 2 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('slam/3F')),
  expect: { red: { y: 320 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('slam/3F')) } },
});

cardCase('TODO', {
  card: 'second/pilot/sigma7-battleofyavin',
  ships: { red: { pilot: 'sigma7-battleofyavin', charges: 2 }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('activation'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});
