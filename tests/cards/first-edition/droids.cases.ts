import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/bb8',
  ships: { red: { upgrades: ['bb8'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .byCard((card) => card.useCard().choose('barrelRoll/left'))
      .fly('red', '1F'),
  expect: { red: { x: -80 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/r5x3',
  ships: { red: { upgrades: ['r5x3'] }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 60] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, discarded: 1 } },
});

cardCase('TODO', {
  card: 'upgrade/r2d2',
  ships: { red: { upgrades: ['r2d2'], shieldsLost: 1 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '1F'),
  expect: { red: { shields: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3F') } },
});

cardCase('TODO', {
  card: 'upgrade/r2astromech',
  ships: { red: { upgrades: ['r2astromech'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2T'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3F') } },
});

cardCase('TODO', {
  card: 'upgrade/r3a2',
  ships: { red: { upgrades: ['r3a2'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { stress: 1 }, blue: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { pilot: 'outerrimsmuggler' }, blue: { at: [220, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/r4d6',
  ships: { blue: { upgrades: ['r4d6'] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 2, stress: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit hit'] } },
});

cardCase('TODO', {
  card: 'upgrade/r5p9',
  ships: { red: { upgrades: ['r5p9'], shieldsLost: 1, tokens: { focus: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { shields: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/flightassistastromech',
  ships: { red: { upgrades: ['flightassistastromech'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'] } },
  notWhen: {
    'TODO 1': { ships: { blue: { at: [0, 300] } } },
    'TODO 2': { obstacles: [{ kind: 'asteroid', at: [0, 60] }] },
  },
});

cardCase('TODO', {
  card: 'upgrade/flightassistastromech',
  ships: { red: { upgrades: ['flightassistastromech', 'dorsalturret'] }, blue: { at: [150, 0] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/1': false } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 150] } } } },
});

cardCase('TODO', {
  card: 'upgrade/m9g8',
  ships: { red: { upgrades: ['m9g8'], locks: ['red2'] }, red2: {} },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red2', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/m9g8',
  ships: { red: { upgrades: ['m9g8'], locks: ['blue'] } },
  rolls: ['hit', 'blank'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attack: 'blank blank blank' },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/unhingedastromech',
  ships: { red: { upgrades: ['unhingedastromech'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3T'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2T') } },
});

cardCase('TODO', {
  card: 'upgrade/r4agromech',
  ships: { red: { upgrades: ['r4agromech'], tokens: { focus: 1 } } },
  rolls: ['focus'],
  play: (game) => game.attack('red', 'blue').spend('focus'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/genius',
  ships: { red: { upgrades: ['genius', 'seismiccharges'] }, blue: { at: [0, -250] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { red: { damage: 1, discarded: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 170] } } } },
});

cardCase('TODO', {
  card: 'upgrade/overclockedr4',
  ships: { red: { upgrades: ['overclockedr4'], tokens: { focus: 1 } } },
  rolls: ['focus'],
  play: (game) => game.attack('red', 'blue').spend('focus'),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/r5p8',
  ships: { red: { upgrades: ['r5p8'] } },
  rolls: ['blank', 'blank', 'crit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { blue: { damage: 1 }, red: { damage: 1 } },
  notWhen: { 'TODO 1': { rolls: ['blank', 'blank', 'focus'] } },
});
