import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/xanadublood',
  ships: {
    red: { upgrades: [{ id: 'xanadublood', slot: 'title', actions: { cloak: 'red' } }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('cloak')),
  expect: { red: { cloak: 1, stress: 1 } },
});

cardCase('TODO', {
  card: 'second/upgrade/moldycrow',
  ships: { red: { upgrades: [{ id: 'moldycrow', slot: 'title' }], tokens: { focus: 3 } } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', 'primary1')).toNextRound(),
  expect: { attackDice: 3, red: { focus: 2 } },
});

cardCase('TODO', {
  card: 'second/upgrade/millenniumfalcon',
  ships: {
    blue: { upgrades: [{ id: 'millenniumfalcon', slot: 'title', actions: { evade: 'white' } }], tokens: { evade: 1 } },
  },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/reysmillenniumfalcon',
  ships: {
    red: { dial: ['3LR'], upgrades: [{ id: 'reysmillenniumfalcon', slot: 'title' }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.byCard((card) => card.fly('red', '3L')),
  expect: { red: { stress: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 3 } } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/gauntlet',
  ships: { red: { upgrades: [{ id: 'gauntlet', slot: 'title', charges: 2 }] } },
  play: (game) => game.deal('red', 'hullbreach').toPhase('activation'),
  expect: { red: { faceup: [], charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red', 'stunnedpilot').toPhase('activation') } },
});

cardCase('TODO', {
  card: 'second/upgrade/soullessone',
  ships: { blue: { upgrades: [{ id: 'soullessone', slot: 'title', stats: { hull: 2 } }], at: [0, 200, 0] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/slavei-swz82',
  ships: { red: { upgrades: [{ id: 'slavei-swz82', slot: 'title' }] }, blue: { at: [0, 200, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/ghost',
  ships: { red: { size: 'large', upgrades: [{ id: 'ghost', slot: 'title' }] }, red2: { type: 'attackshuttle' } },
  play: (game) =>
    game
      .endPlanning()
      .byCard((card) => card.choose('{red}/deployShip'))
      .choose('2F'),
  expect: { red2: { y: -140, heading: 180 } },
  notWhen: { 'TODO 1': { ships: { red2: { type: undefined } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/phantom',
  ships: {
    red: { upgrades: [{ id: 'ghost', slot: 'title' }] },
    red2: { type: 'attackshuttle', upgrades: [{ id: 'phantom', slot: 'title' }], at: [-120, 0] },
  },
  play: (game) =>
    game
      .choose('pass', 'pass')
      .endPlanning()
      .byCard((card) => card.choose('{red2}/docking')),
  expect: { red2: { status: 'docked' } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-220, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/houndstooth',
  ships: { red: { upgrades: [{ id: 'houndstooth', slot: 'title' }] }, red2: { type: 'z95af4headhunter' } },
  play: (game) => game.destroy('red').byCard((card) => card.choose('rear', '2F')),
  expect: { red2: { status: 'flying', damage: 1 } },
  notWhen: { 'TODO 1': { ships: { red2: { type: undefined } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/landosmillenniumfalcon',
  ships: {
    red: {
      primaries: { doubleMobile: 2 },
      upgrades: [{ id: 'landosmillenniumfalcon', slot: 'title' }],
      shieldsLost: 3,
    },
    red2: { type: 'escapecraft' },
    blue: { at: [0, 220] },
  },
  play: (game) => game.hurt('red').put('blue', 'stress').attack('red', 'blue'),
  expect: { red: { cards: 0 }, attackDice: 3 },
  notWhen: {
    'TODO 1': {
      play: (game) => game.hurt('red').attack('red', 'blue'),
      ships: { red2: { type: undefined, at: [-150, 0] } },
    },
  },
});
