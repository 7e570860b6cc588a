import { cardCase, type Case, type Upgrade } from '../../harness/case';

const CANNON: Upgrade = { id: 'cannon', slot: 'cannon', weapon: { dice: 3 } };

cardCase('General Grievous rerolls two dice from outside the defender’s arc', {
  card: 'second/pilot/generalgrievous',
  ships: { red: { pilot: 'generalgrievous', upgrades: [CANNON] }, blue: { at: [0, 200, 0] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: {
    'the defender faces him': { ships: { blue: { at: [0, 200] } } },
    'he fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

// The straight 1 and 2 are blue, and the straight 3 is white.
const JANGO = {
  card: 'second/pilot/jangofett',
  ships: { red: { pilot: 'jangofett', upgrades: [CANNON] }, blue: { at: [0, 440], upgrades: [CANNON] } },
} satisfies Partial<Case>;

cardCase('Jango Fett blanks a focus result of a defender whose maneuver was harder', {
  ...JANGO,
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.fly('blue', '3F').fly('red', '1F').attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: {
    'both were blue': { play: (game) => game.fly('blue', '2F').fly('red', '1F').attack('red', 'blue') },
    'he fires a cannon': { play: (game) => game.fly('blue', '3F').fly('red', '1F').attack('red', 'blue', '0') },
  },
});

cardCase('Jango Fett blanks a focus result of an attacker whose maneuver was harder, whatever its weapon', {
  ...JANGO,
  rolls: ['focus focus'],
  play: (game) => game.fly('blue', '3F').fly('red', '1F').attack('blue', 'red', '0'),
  expect: { attack: 'focus blank blank' },
  notWhen: { 'both were blue': { play: (game) => game.fly('blue', '2F').fly('red', '1F').attack('blue', 'red') } },
});

cardCase('Sun Fac rolls an extra die against a tractored ship', {
  card: 'second/pilot/sunfac',
  ships: { red: { pilot: 'sunfac', upgrades: [CANNON] }, blue: { tokens: { tractor: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: {
    'the defender has no tractor token': { ships: { blue: { tokens: {} } } },
    'one token is too few for a medium ship': { ships: { blue: { size: 'medium' } } },
    'he fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Durge pays a charge to survive, discarding Direct Hits and pilot cards and repairing the rest', {
  card: 'second/pilot/durge-separatistalliance',
  ships: { red: { pilot: 'durge-separatistalliance', charges: 1, hull: 3 } },
  play: (game) =>
    game
      .deal('red', 'hullbreach')
      .deal('red')
      .deal('red')
      .byCard((card) => card.choose('second/damage/directhit', 'second/damage/stunnedpilot')),
  expect: { red: { status: 'flying', cards: 1, faceup: [], charges: 0 } },
  notWhen: { 'his charge is spent': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('DFS-311 passes a calculate token to a friend', {
  card: 'second/pilot/dfs311',
  ships: { red: { pilot: 'dfs311', tokens: { calculate: 2 } }, red2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { calculate: 1 }, red: { calculate: 1 } },
  notWhen: {
    'it has none': { ships: { red: { tokens: {} } } },
    'the friend is beyond range 3': { ships: { red2: { at: [-380, 0] } } },
  },
});

cardCase('DFS-081 lets a friend nearby spend a calculate token to turn critical hits into hits', {
  card: 'second/pilot/dfs081',
  ships: { blue: { tokens: { calculate: 1 } }, blue2: { pilot: 'dfs081' } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', blue: { calculate: 0 } },
  notWhen: { 'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('DIS-T81 rerolls attack dice for a deplete token each', {
  card: 'second/pilot/dist81-siegeofcoruscant',
  ships: { red: { pilot: 'dist81-siegeofcoruscant' } },
  rolls: ['hit', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red: { deplete: 2, strain: 0 } },
  butWhen: { 'it rerolls one die': { rolls: ['hit hit', 'hit'], expect: { red: { deplete: 1 } } } },
});

cardCase('DIS-T81 rerolls defense dice for a strain token each', {
  card: 'second/pilot/dist81-siegeofcoruscant',
  ships: { red: { pilot: 'dist81-siegeofcoruscant' } },
  rolls: ['hit hit', 'blank blank', 'evade evade'],
  play: (game) => game.attack('blue', 'red'),
  expect: { defense: 'evade evade', red: { strain: 2, deplete: 0 } },
});
