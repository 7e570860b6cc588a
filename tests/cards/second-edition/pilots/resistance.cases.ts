import { cardCase, FAR_AWAY, type Ship } from '../../harness/case';

cardCase('Poe Dameron pays a charge for a second action, which is red', {
  card: 'second/pilot/poedameron',
  ships: { red: { pilot: 'poedameron', charges: [1, 1], actions: { boost: 'white' } }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'], stress: 1, charges: 0 } },
  notWhen: { 'his charge is spent': { ships: { red: { chargesSpent: 1 } } } },
});

const FALCON: Ship = { pilot: 'poedameron-scavengedyt1300', charges: [2, 1] };

cardCase('Poe Dameron in the Falcon pays a charge to fly through an asteroid unharmed', {
  card: 'second/pilot/poedameron-scavengedyt1300',
  ships: { red: FALCON, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 80] }],
  play: (game) => game.fly('red', '2F'),
  expect: { red: { damage: 0, charges: 1 } },
  notWhen: { 'his charges are spent': { ships: { red: { chargesSpent: 2 } } } },
  butWhen: {
    'he then fires past it, which still obstructs': {
      ships: { blue: { at: [0, -100] }, red: { primaries: { rear: 3 } } },
      obstacles: [{ kind: 'asteroid', at: [0, 60] }],
      play: (game) => game.fly('red', '2F').attack('red', 'blue'),
      expect: { red: { damage: 0, charges: 1 }, defenseDice: 3 },
    },
  },
});

// These answer the maneuver's prompt themselves, since `fly` would spend a charge on ignoring obstacles.
cardCase('Poe Dameron in the Falcon pays two charges for a white boost after his maneuver', {
  card: 'second/pilot/poedameron-scavengedyt1300',
  ships: { red: FALCON, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .choose('2F')
      .byCard((card) => card.choose('boost', 'boost/1F')),
  expect: { red: { did: ['boost'], charges: 0, stress: 0 } },
  butWhen: {
    'he has only one charge': {
      ships: { red: { chargesSpent: 1 } },
      play: (game) => game.toTurnOf('red').choose('2F'),
      expect: { acted: 0, red: { charges: 1 } },
    },
    'he runs into a ship': {
      ships: { red2: { at: [0, 130] } },
      play: (game) => game.toTurnOf('red').choose('2F'),
      expect: { acted: 0, red: { charges: 2 } },
    },
    'he takes the red barrel roll, which exposes a damage card': {
      play: (game) =>
        game.deal('red').toTurnOf('red').choose('2F', 'barrelRoll', 'barrelRoll/left', 'second/damage/hullbreach'),
      expect: { red: { did: ['barrelRoll'], charges: 0, stress: 1, faceup: ['hullbreach'] } },
    },
  },
});

const LULO: Ship = { pilot: 'lulolampar', tokens: { stress: 1 } };

cardCase('L’ulo L’ampar rolls an extra attack die under stress', {
  card: 'second/pilot/lulolampar',
  ships: { red: { ...LULO, upgrades: [{ id: 'missile', slot: 'missile', weapon: { dice: 3 } }] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: {
    'he has no stress': { ships: { red: { tokens: {} } } },
    'he fires a missile': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('L’ulo L’ampar loses a defense die under stress', {
  card: 'second/pilot/lulolampar',
  ships: { red: LULO },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 1 },
  notWhen: { 'he has no stress': { ships: { red: { tokens: {} } } } },
});

cardCase('Nien Nunb drops a new stress token with an enemy close ahead', {
  card: 'second/pilot/niennunb',
  ships: { red: { pilot: 'niennunb', tokens: { stress: 1 } }, blue: { at: [0, 100] } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { stress: 1 } },
  notWhen: {
    'the enemy is at range 2': { ships: { blue: { at: [0, 200] } } },
    'the enemy is behind him': { ships: { blue: { at: [0, -100] } } },
    'the new token is of another kind': { play: (game) => game.gain('red', 'strain') },
  },
});

cardCase('Ello Asty flies a red Tallon roll as white', {
  card: 'second/pilot/elloasty',
  ships: { red: { pilot: 'elloasty' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3E'),
  expect: { red: { stress: 0, flown: '3EW' } },
  notWhen: {
    'it is a Koiogran turn': { play: (game) => game.fly('red', '4K') },
    'the roll is purple': { ships: { red: { dial: ['3EP'], force: 1 } } },
  },
});

cardCase('Ello Asty can fly a Tallon roll with two stress tokens', {
  card: 'second/pilot/elloasty',
  ships: { red: { pilot: 'elloasty', tokens: { stress: 2 } } },
  play: (game) => game.toTurnOf('red'),
  expect: { open: { '3E': true } },
  notWhen: { 'he has three': { ships: { red: { tokens: { stress: 3 } } } } },
});

cardCase('BB-8 takes a red boost in the System phase', {
  card: 'second/pilot/bb8',
  ships: { red: { pilot: 'bb8' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'he is stressed': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('Corus Kapellim takes a green token from a ship close in his arc', {
  card: 'second/pilot/coruskapellim',
  ships: { red: { pilot: 'coruskapellim' }, blue: { at: [0, 100], tokens: { evade: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { evade: 1 }, blue: { evade: 0 } },
  notWhen: {
    'the ship is at range 2': { ships: { blue: { at: [0, 200] } } },
    'its token is red': { ships: { blue: { tokens: { stress: 1 } } } },
  },
});
