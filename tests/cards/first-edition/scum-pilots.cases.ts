import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'pilot/scum/protectoratestarfighter/fennrau',
  ships: { red: { pilot: 'protectoratestarfighter/fennrau' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 5 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/protectoratestarfighter/fennrau',
  ships: { red: { pilot: 'protectoratestarfighter/fennrau' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 4 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/jumpmaster5000/dengar',
  ships: { red: { pilot: 'dengar' }, blue: { at: [0, 220] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -220, 0] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/jumpmaster5000/manaroo',
  ships: {
    red: { pilot: 'manaroo', tokens: { focus: 1, evade: 1 }, locks: ['blue'] },
    red2: {},
    blue: { locks: ['red'] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { focus: 1, evade: 1, locks: ['blue'] }, blue: { locks: ['red2'] }, red: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-250, 0] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'scum/scurrgh6bomber/captainnym', upgrades: ['seismiccharges'] }, blue: { at: [0, 95] } },
  play: (game) => game.toTurnOf('red').choose('{red}/upgrade0').fly('red', '1F').toPhase('combat'),
  expect: { red: { damage: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.toTurnOf('red').fly('red', '1F').toPhase('combat') } },
});

cardCase('TODO', {
  card: 'pilot/scum/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'scum/scurrgh6bomber/captainnym', upgrades: ['proximitymines'] }, blue: { at: [0, -100, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.fly('red', '2F').choose('upgrade0').attack('blue', 'red'),
  expect: { defense: 'evade blank' },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'pilot/scum/lancerclasspursuitcraft/asajjventress',
  ships: { red: { pilot: 'asajjventress' }, blue: { at: [0, 220] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { turret: 'left' } } }, 'TODO 2': { ships: { blue: { at: [0, 320] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/lancerclasspursuitcraft/ketsuonyo',
  ships: { red: { pilot: 'ketsuonyo' }, blue: { at: [0, 120] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { tractor: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { turret: 'left' } } }, 'TODO 2': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/aggressor/ig88b',
  ships: { red: { pilot: 'ig88b', upgrades: ['manglercannon'] }, blue: { at: [0, 220] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'pilot/scum/aggressor/ig88c',
  ships: { red: { pilot: 'ig88c' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'pilot/scum/yv666/bossk',
  ships: { red: { pilot: 'bossk' }, blue: { at: [0, 220] } },
  rolls: ['crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'pilot/scum/firespray31/bobafett',
  ships: { red: { pilot: 'scum/firespray31/bobafett' }, blue: { at: [0, 120] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/firespray31/kathscarlet',
  ships: { red: { pilot: 'scum/firespray31/kathscarlet' }, blue: { at: [0, -220, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/hwk290/palobgodalhi',
  ships: { red: { pilot: 'palobgodalhi' }, blue: { tokens: { evade: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { evade: 1 }, blue: { evade: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'pilot/scum/ywing/kavil',
  ships: { red: { pilot: 'kavil', upgrades: ['dorsalturret'] }, blue: { at: [200, 0] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});
