import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('Fenn Rau rolls an extra attack die at range 1', {
  card: 'pilot/scum/protectoratestarfighter/fennrau',
  ships: { red: { pilot: 'protectoratestarfighter/fennrau' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 5 },
  notWhen: { 'the defender is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Fenn Rau rolls an extra defense die at range 1', {
  card: 'pilot/scum/protectoratestarfighter/fennrau',
  ships: { red: { pilot: 'protectoratestarfighter/fennrau' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 4 },
  notWhen: { 'the attacker is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Dengar fires back at an attacker in his arc', {
  card: 'pilot/scum/jumpmaster5000/dengar',
  ships: { red: { pilot: 'dengar' }, blue: { at: [0, 220] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { attacks: 2 },
  notWhen: { 'the attacker is behind him': { ships: { blue: { at: [0, -220, 0] } } } },
  butWhen: {
    'a second ship attacks him in the same round': {
      ships: { blue2: { skill: 2 } },
      play: (game) => game.attack('blue', 'red').attack('blue2', 'red'),
      expect: { attacks: 3 },
    },
  },
});

cardCase('Manaroo hands her tokens and both ends of her locks to a friend', {
  card: 'pilot/scum/jumpmaster5000/manaroo',
  ships: {
    red: { pilot: 'manaroo', tokens: { focus: 1, evade: 1 }, locks: ['blue'] },
    red2: {},
    blue: { locks: ['red'] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { focus: 1, evade: 1, locks: ['blue'] }, blue: { locks: ['red2'] }, red: { focus: 0 } },
  notWhen: { 'the friend is beyond range 1': { ships: { red2: { at: [-250, 0] } } } },
});

cardCase('Captain Nym is unharmed by his own bomb', {
  card: 'pilot/scum/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'scum/scurrgh6bomber/captainnym', upgrades: ['seismiccharges'] }, blue: { at: [0, 95] } },
  play: (game) => game.toTurnOf('red').choose('{red}/upgrade0').fly('red', '1F').toPhase('combat'),
  expect: { red: { damage: 0 } },
  notWhen: {
    'the bomb is an enemy’s': {
      ships: { blue: { upgrades: ['seismiccharges'], at: [0, 150, 0] } },
      play: (game) => game.toTurnOf('blue').choose('{blue}/upgrade0').fly('blue', '2F').toPhase('combat'),
    },
  },
});

cardCase('Captain Nym adds an evade against a shot across his mine', {
  card: 'pilot/scum/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'scum/scurrgh6bomber/captainnym', upgrades: ['proximitymines'] }, blue: { at: [0, -100, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.fly('red', '2F').choose('upgrade0').attack('blue', 'red'),
  expect: { defense: 'evade blank' },
  notWhen: { 'he has dropped none': { play: (game) => game.fly('red', '2F').attack('blue', 'red') } },
});

cardCase('Asajj Ventress stresses a ship in her mobile arc', {
  card: 'pilot/scum/lancerclasspursuitcraft/asajjventress',
  ships: { red: { pilot: 'asajjventress' }, blue: { at: [0, 220] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { stress: 1 } },
  notWhen: {
    'the arc points elsewhere': { ships: { red: { turret: 'left' } } },
    'the ship is at range 3': { ships: { blue: { at: [0, 320] } } },
  },
});

cardCase('Ketsu Onyo tractors a ship that is in both her arcs', {
  card: 'pilot/scum/lancerclasspursuitcraft/ketsuonyo',
  ships: { red: { pilot: 'ketsuonyo' }, blue: { at: [0, 120] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { tractor: 1 } },
  notWhen: {
    'it is only in her front arc': { ships: { red: { turret: 'left' } } },
    'it is only in her mobile arc': { ships: { red: { turret: 'right' }, blue: { at: [120, 0] } } },
    'it is at range 2': { ships: { blue: { at: [0, 220] } } },
  },
});

cardCase('IG-88B follows a miss with one shot of his cannon', {
  card: 'pilot/scum/aggressor/ig88b',
  ships: { red: { pilot: 'ig88b', upgrades: ['manglercannon'] }, blue: { at: [0, 220] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'the attack hits': { rolls: ['hit'] } },
});

cardCase('IG-88C evades after a boost', {
  card: 'pilot/scum/aggressor/ig88c',
  ships: { red: { pilot: 'ig88c' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { evade: 1 } },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('Bossk trades a crit for two hits', {
  card: 'pilot/scum/yv666/bossk',
  ships: { red: { pilot: 'bossk' }, blue: { at: [0, 220] } },
  rolls: ['crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'no crit gets through': { rolls: ['hit'] } },
});

cardCase('Boba Fett rerolls an attack die for an enemy beside him', {
  card: 'pilot/scum/firespray31/bobafett',
  ships: { red: { pilot: 'scum/firespray31/bobafett' }, blue: { at: [0, 120] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: { 'the enemy is at range 2': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('Boba Fett rerolls a defense die for each enemy beside him', {
  card: 'pilot/scum/firespray31/bobafett',
  ships: { red: { pilot: 'scum/firespray31/bobafett' }, blue: { at: [0, 120] }, blue2: { at: [120, 0] } },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('blue', 'red'),
  expect: { defense: 'evade evade' },
  notWhen: { 'the only enemy is at range 2': { ships: { blue: { at: [0, 220] }, blue2: null } } },
});

cardCase('Kath Scarlet rolls an extra die against a ship behind her', {
  card: 'pilot/scum/firespray31/kathscarlet',
  ships: { red: { pilot: 'scum/firespray31/kathscarlet' }, blue: { at: [0, -220, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'it is in front of her': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('Palob Godalhi steals an enemy’s evade token', {
  card: 'pilot/scum/hwk290/palobgodalhi',
  ships: { red: { pilot: 'palobgodalhi' }, blue: { tokens: { evade: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { evade: 1 }, blue: { evade: 0 } },
  notWhen: { 'the enemy is at range 3': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('Kavil rolls an extra die against a ship outside his arc', {
  card: 'pilot/scum/ywing/kavil',
  ships: { red: { pilot: 'kavil', upgrades: ['dorsalturret'] }, blue: { at: [200, 0] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 3 },
  notWhen: { 'it is in front of him': { ships: { blue: { at: [0, 200] } } } },
});
