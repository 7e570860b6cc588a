import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('Advanced Optics spend a focus token to turn a blank into a hit', {
  card: 'second/upgrade/advancedoptics',
  ships: { red: { upgrades: ['advancedoptics'], tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { focus: 0 } },
  notWhen: { 'the ship has no focus token': { ships: { red: { tokens: {} } } } },
});

cardCase('Primed Thrusters barrel roll under stress', {
  card: 'second/upgrade/primedthrusters',
  ships: { red: { upgrades: ['primedthrusters'], tokens: { stress: 2 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80 } },
  notWhen: {
    'the ship has three stress tokens': { ships: { red: { tokens: { stress: 3 } } } },
    'the action is a focus': { play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')) },
  },
});

cardCase('Pattern Analyzer acts before the stress of a red maneuver comes', {
  card: 'second/upgrade/patternanalyzer',
  ships: { red: { upgrades: ['patternanalyzer'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '3F') },
    'the ship overlaps a friend': { ships: { red2: { at: [0, 200] } } },
  },
});

cardCase('Targeting Synchronizer lets a friend fire a torpedo at the ship that it has locked', {
  card: 'second/upgrade/targetingsynchronizer',
  ships: {
    red: { upgrades: [{ id: 'torpedoes', weapon: { dice: 4, requires: ['lock'] } }] },
    red2: { upgrades: ['targetingsynchronizer'], locks: ['blue'] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0/upgrade0')),
  expect: { attackDice: 4 },
  notWhen: {
    'it has no lock': { ships: { red2: { locks: [] } } },
    'the friend is at range 3': { ships: { red2: { at: [-300, 0] } } },
  },
});

cardCase('Ferrosphere Paint stresses an enemy that locks it', {
  card: 'second/upgrade/ferrospherepaint',
  ships: { blue: { upgrades: ['ferrospherepaint'], at: [70, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { stress: 1, locks: ['blue'] } },
  notWhen: {
    'it is in that enemy’s bullseye': { ships: { blue: { at: [0, 300] } } },
    'a friend locks it': { ships: { blue2: {} }, play: (game) => game.fly('blue2', '1F').choose('lock/{blue}') },
  },
  butWhen: {
    'the enemy breaks the lock instead': {
      play: (game) => game.fly('red', '2F').choose('lock/{blue}', 'breakLock'),
      expect: { red: { stress: 0, locks: [] } },
    },
  },
});

cardCase('Automated Target Priority allows only the closest target', {
  card: 'second/upgrade/automatedtargetpriority',
  ships: { red: { upgrades: ['automatedtargetpriority'] }, blue2: { at: [50, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}': false, '{blue2}': true } },
  notWhen: { 'both are at the same range': { ships: { blue2: { at: [50, 200] } } } },
});

cardCase('Automated Target Priority saves a calculate token from a miss for the next round', {
  card: 'second/upgrade/automatedtargetpriority',
  ships: { red: { upgrades: ['automatedtargetpriority'] } },
  play: (game) => game.attack('red', 'blue').toNextRound().toPhase('combat'),
  expect: { red: { calculate: 1 } },
  notWhen: { 'the attack hits': { rolls: ['hit'] } },
});
