import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/millenniumfalcon',
  ships: { red: { upgrades: ['millenniumfalcon'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('evade')),
  expect: { red: { evade: 1 } },
});

cardCase('TODO', {
  card: 'upgrade/punishingone',
  ships: { red: { upgrades: ['punishingone'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
});

cardCase('TODO', {
  card: 'upgrade/tiex7',
  ships: { red: { upgrades: ['tiex7'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { evade: 1 } },
  notWhen: {
    'TODO 1': { play: (game) => game.fly('red', '2F') },
    'TODO 2': { obstacles: [{ kind: 'asteroid', at: [0, 60] }] },
  },
});

cardCase('TODO', {
  card: 'upgrade/tiev1',
  ships: { red: { upgrades: ['tiev1'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'upgrade/tied',
  ships: { red: { upgrades: ['tied', 'ioncannon'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { attacks: 2 },
  notWhen: {
    'TODO 1': { ships: { red: { upgrades: ['tied', 'manglercannon'] } } },
    'TODO 2': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('TODO', {
  card: 'upgrade/specialopstraining',
  ships: { red: { pilot: 'zetaspecialist', upgrades: ['specialopstraining'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -200, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/specialopstraining',
  ships: { red: { pilot: 'zetaspecialist', upgrades: ['specialopstraining'] }, blue2: { at: [0, -200, 0] } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('pass')),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { ships: { blue2: null } } },
});

cardCase('TODO', {
  card: 'upgrade/allianceoverhaul',
  ships: { red: { pilot: 'thanekyrell', upgrades: ['allianceoverhaul'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -200, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/allianceoverhaul',
  ships: { red: { pilot: 'thanekyrell', upgrades: ['allianceoverhaul'] }, blue: { at: [0, -200, 0] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus' },
});

cardCase('TODO', {
  card: 'upgrade/concorddawnprotector',
  ships: { blue: { upgrades: ['concorddawnprotector'], at: [0, 100] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } }, 'TODO 2': { ships: { blue: { at: [0, 100, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/outrider',
  ships: { red: { pilot: 'wildspacefringer', upgrades: ['outrider', 'manglercannon'] }, blue: { at: [220, 0] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/1': true } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['outrider', 'r2d2'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/ig2000',
  ships: {
    red: { pilot: 'ig88a', upgrades: ['ig2000'] },
    red2: { pilot: 'ig88c', upgrades: ['ig2000'], at: [-200, 0] },
    blue: { at: FAR_AWAY },
  },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('boost/1F')
      .byCard((card) => card.choose('{red}/pilot')),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/ghost',
  ships: {
    red: { pilot: 'lothalrebel', upgrades: ['ghost'] },
    red2: { pilot: 'attackshuttle/zeborrelios', upgrades: ['phantom'] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('2F')),
  expect: { red2: { y: 20, heading: 180 } },
  notWhen: { 'TODO 1': { ships: { red2: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/phantom',
  ships: {
    red: { pilot: 'lothalrebel', upgrades: ['ghost'] },
    red2: { pilot: 'attackshuttle/zeborrelios', upgrades: ['phantom'] },
    blue: { at: [0, -220, 0] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', 'primary1')),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/phantom',
  ships: {
    red: { pilot: 'lothalrebel', upgrades: ['ghost', 'dorsalturret'] },
    red2: { pilot: 'attackshuttle/zeborrelios', upgrades: ['phantom'] },
    blue: { at: [0, 220] },
  },
  play: (game) => game.attack('red', 'blue', '1').toNextRound(),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['ghost'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/blackone',
  ships: { red: { pilot: 'bluesquadronnovice', upgrades: ['blackone'] }, blue: { at: FAR_AWAY, locks: ['red'] } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { blue: { locks: [] } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'upgrade/btla4ywing',
  ships: { red: { upgrades: ['btla4ywing', 'dorsalturret'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue', '1') } },
});

cardCase('TODO', {
  card: 'upgrade/shadowcaster',
  ships: { red: { pilot: 'shadowporthunter', upgrades: ['shadowcaster'] }, blue: { at: [0, 220] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { tractor: 1 } },
  notWhen: { 'TODO 1': { rolls: [] }, 'TODO 2': { ships: { red: { turret: 'left' } } } },
});

cardCase('TODO', {
  card: 'upgrade/millenniumfalcon-swx57',
  ships: { red: { upgrades: ['millenniumfalcon-swx57'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3N'),
  expect: { red: { heading: 225, stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2N') } },
});

cardCase('TODO', {
  card: 'upgrade/dauntless',
  ships: { red: { upgrades: ['dauntless'] }, blue: { at: [0, 130] } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 330] } } } },
});

cardCase('TODO', {
  card: 'upgrade/adaptiveailerons',
  ships: { red: { upgrades: ['adaptiveailerons'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { y: 200 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/moldycrow',
  ships: { red: { upgrades: ['moldycrow'], tokens: { focus: 2 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { focus: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { evade: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/starvipermkii',
  ships: { red: { pilot: 'academypilot', upgrades: ['starvipermkii'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left1-bentAhead')),
  expect: { red: { heading: 45 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});
