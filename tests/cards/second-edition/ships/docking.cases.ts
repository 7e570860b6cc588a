import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/ship/tailgun',
  ships: {
    red: { ability: 'tailgun', upgrades: [{ id: 'ghost', slot: 'title' }] },
    red2: { type: 'attackshuttle' },
    blue: { at: [0, -220, 0] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', 'primary1')),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/lockedandloaded',
  ships: {
    red: { ability: 'tailgun', upgrades: [{ id: 'ghost', slot: 'title' }] },
    red2: { ability: 'lockedandloaded', type: 'attackshuttle' },
    blue: { at: [0, 220] },
    blue2: { at: [0, -220, 0] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { ships: { blue2: null } } },
});

cardCase('TODO', {
  card: 'second/ship/commsshuttle',
  ships: {
    red: { upgrades: [{ id: 'ghost', slot: 'title' }] },
    red2: { ability: 'commsshuttle', type: 'sheathipedeclassshuttle' },
    red3: {},
  },
  play: (game) => game.toTurnOf('red').byCard((card) => card.useCard().choose('coordinate/{red3}', 'focus')),
  expect: { red3: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/copilot',
  ships: {
    red: { primaries: { doubleMobile: 2 }, upgrades: [{ id: 'landosmillenniumfalcon', slot: 'title' }] },
    red2: { pilot: 'landocalrissian-escapecraft', ability: 'copilot', type: 'escapecraft' },
    blue: { at: [0, 220] },
  },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('attacking/pilot')),
  expect: { attack: 'hit hit' },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/escapecraft',
  ships: {
    red: { upgrades: [{ id: 'houndstooth', slot: 'title' }] },
    red2: { ability: 'escapecraft', type: 'z95af4headhunter' },
  },
  play: (game) => game.choose('pass'),
  expect: { red2: { status: 'docked' } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/pursuitcraft',
  ships: {
    red: { upgrades: [{ id: 'houndstooth', slot: 'title' }], locks: ['blue'] },
    red2: { ability: 'pursuitcraft', type: 'z95af4headhunter' },
    blue: { at: [0, 350] },
  },
  play: (game) => game.endPlanning().choose('{red}/deployShip', 'front', '2F', 'pass'),
  expect: { red2: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/hyperspacedockingring',
  ships: { red: { ability: 'hyperspacedockingring' }, red2: { type: 'delta7aethersprite' }, blue: { at: FAR_AWAY } },
  play: (game) => game.byCard((card) => card.fly('red', '3B')),
  expect: { red2: { status: 'docked' }, red: { skill: 4, flown: '1BW' } },
});
