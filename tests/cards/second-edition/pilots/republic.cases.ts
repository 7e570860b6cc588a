import { cardCase, FAR_AWAY, type Case, type Ship, type Upgrade } from '../../harness/case';

const CANNON: Upgrade = { id: 'cannon', slot: 'cannon', weapon: { dice: 3 } };
/** It gets no range bonus. */
const MISSILE: Upgrade = { id: 'missile', slot: 'missile', weapon: { dice: 3, ordnance: true } };
/** Red runs into it with a straight 2. */
const IN_THE_WAY: Ship = { at: [0, 130] };

cardCase('Bo-Katan Kryze takes a deplete token to let a friend lock a ship ahead of her', {
  card: 'second/pilot/bokatankryze',
  ships: { red: { pilot: 'bokatankryze' }, red2: {}, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F'),
  expect: { red2: { locks: ['blue'] }, red: { deplete: 1 } },
  notWhen: {
    'nothing is in her front arc': { ships: { blue: { at: [200, 100] } } },
    'the ship is at range 3 of her': { ships: { red2: { at: [-90, 120] }, blue: { at: [0, 400] } } },
    'she runs into a ship': { ships: { red3: IN_THE_WAY } },
  },
});

cardCase('Ahsoka Tano spends a Force to give a stressed friend an action', {
  card: 'second/pilot/ahsokatano',
  ships: {
    red: { pilot: 'ahsokatano', force: 2 },
    red2: { at: [-70, 120], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.useCard().choose('{red2}', 'focus')),
  expect: { red2: { focus: 1 }, red: { force: 1 } },
  notWhen: {
    'her Force is spent': { ships: { red: { forceSpent: 2 } } },
    'she runs into a ship': { ships: { red3: IN_THE_WAY } },
  },
  butWhen: {
    'the friend is at range 2, so that only she can act': {
      ships: { red: { pilot: undefined }, red2: { pilot: 'ahsokatano', force: 2, at: [-200, -120], tokens: {} } },
      play: (game) => game.fly('red2', '2F').useCard().choose('focus'),
      expect: { red: { focus: 0 }, red2: { focus: 1, force: 1 } },
    },
  },
});

cardCase('Yoda spends a Force to give back the one that a friend has spent', {
  card: 'second/pilot/yoda',
  ships: { red: { pilot: 'yoda', force: 3 }, red2: { force: 2 } },
  rolls: ['focus'],
  play: (game) => game.attack('red2', 'blue').spend('force'),
  expect: { red2: { force: 2 }, red: { force: 2 } },
  notWhen: {
    'the friend spends a focus token': {
      ships: { red2: { forceSpent: 1, tokens: { focus: 1 } } },
      play: (game) => game.attack('red2', 'blue').spend('focus'),
    },
    'the friend is beyond range 3': { ships: { red: { at: [300, 0] } } },
  },
  butWhen: {
    'the friend spends two on one roll': {
      rolls: ['focus focus'],
      play: (game) => game.attack('red2', 'blue').spend('force').spend('force'),
      expect: { red2: { force: 1 }, red: { force: 2 } },
    },
    'the friend pays two for a card': {
      ships: { red2: { pilot: 'fifthbrother' } },
      rolls: ['hit'],
      play: (game) => game.attack('red2', 'blue').choose('{red2}/pilot'),
      expect: { red2: { force: 1 }, red: { force: 2 } },
    },
  },
});

// One of her Force comes back at the end of the round.
cardCase('Shaak Ti spends a Force for each friend that keeps a focus or evade token', {
  card: 'second/pilot/shaakti',
  ships: { red: { pilot: 'shaakti', force: 2, tokens: { focus: 2 } }, red2: { tokens: { evade: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { focus: 1, force: 1 }, red2: { evade: 1 } },
  notWhen: {
    'her Force is spent': { ships: { red: { forceSpent: 2 } } },
    'only an enemy has a token': {
      ships: { red: { tokens: {} }, red2: { tokens: {} }, blue: { tokens: { focus: 1 } } },
    },
    'only a friend at range 3 has one': { ships: { red: { tokens: {} }, red2: { at: [-300, 0] } } },
  },
  butWhen: {
    'one friend has no token, and another is at range 3': {
      ships: { red2: { tokens: {} }, red3: { at: [300, 0], tokens: { focus: 1, evade: 1 } } },
      expect: { red: { focus: 1, force: 2 }, red3: { focus: 0, evade: 0 } },
    },
    'a ship with both tokens keeps its focus': {
      ships: { red: { tokens: { focus: 1, evade: 1 } }, red2: null },
      expect: { red: { focus: 1, evade: 0, force: 2 } },
    },
    'a ship with both tokens keeps its evade': {
      ships: { red: { tokens: { focus: 1, evade: 1 } }, red2: null },
      play: (game) => game.attack('blueExtra', 'redExtra').choose('{red}evade'),
      expect: { red: { focus: 0, evade: 1, force: 2 } },
    },
  },
});

const ANAKIN: Ship = { pilot: 'anakinskywalker-eta2actis', force: 3 };

cardCase('Anakin Skywalker spends a Force to shed a red token when he ends a maneuver outnumbered', {
  card: 'second/pilot/anakinskywalker-eta2actis',
  ships: { red: { ...ANAKIN, tokens: { strain: 1 } }, blue: { at: [70, 200] } },
  play: (game) => game.fly('red', '4F'),
  expect: { red: { strain: 0, force: 2 } },
  notWhen: {
    'no enemy is close': { ships: { blue: { at: FAR_AWAY } } },
    'as many friends are close': { ships: { red2: { at: [-70, 200] } } },
  },
  butWhen: {
    'the red token is a lock': {
      ships: { red: { tokens: {} }, blue: { locks: ['red'] } },
      expect: { blue: { locks: [] }, red: { force: 2 } },
    },
    'it is the lock of a friend': {
      ships: { red: { tokens: {} }, red2: { at: [-200, 0], locks: ['red'] } },
      expect: { red2: { locks: [] }, red: { force: 2 } },
    },
  },
});

cardCase('Anakin Skywalker does the same for an outnumbered Obi-Wan Kenobi', {
  card: 'second/pilot/anakinskywalker-eta2actis',
  ships: { red: ANAKIN, red2: { pilot: 'obiwankenobi', tokens: { strain: 1 } } },
  play: (game) => game.fly('red2', '4F'),
  expect: { red2: { strain: 0 }, red: { force: 2 } },
  notWhen: {
    'the friend is another pilot': { ships: { red2: { pilot: undefined } } },
    'Obi-Wan ends beyond range 3': { ships: { red: { at: [0, -200] } } },
  },
});

cardCase('Hawk lets a fast friend nearby take a strain token to boost in the End phase', {
  card: 'second/pilot/hawk',
  ships: { red: { pilot: 'hawk' }, red2: { at: [-90, -160] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red2', '3F')
      .attack('blueExtra', 'redExtra')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red2: { strain: 1, y: 80 } },
  notWhen: {
    'the friend flew at speed 2': { play: (game) => game.fly('red2', '2F').toNextRound() },
    'the friend is at range 2': { ships: { red2: { at: [-200, -160] } } },
  },
});

cardCase('Slider pays two charges to fly a bank 2 as a sideslip', {
  card: 'second/pilot/slider',
  ships: { red: { pilot: 'slider', charges: [2, 1] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { flown: '2VB', x: 126, y: 52, heading: 315, charges: 0 } },
  notWhen: { 'he has only one charge': { ships: { red: { chargesSpent: 1 } } } },
  butWhen: {
    'the maneuver is still to be named, which must be a bank 2': {
      play: (game) => game.toTurnOf('red').useCard(),
      expect: { open: { '2B': true, '2N': true, '1B': false, '2T': false } },
    },
  },
});

cardCase('Killer takes a deplete token for an extra die against a ship with two hull left', {
  card: 'second/pilot/killer',
  ships: { red: { pilot: 'killer' }, blue: { hull: 3 } },
  play: (game) => game.deal('blue').attack('red', 'blue'),
  expect: { attackDice: 4, red: { deplete: 1 } },
  notWhen: {
    'the defender has three left': { ships: { blue: { hull: 4 } } },
    'he defends with two left himself': { ships: { red: { hull: 2 } }, play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Boost boosts at the start of the Engagement phase after his own blue maneuver', {
  card: 'second/pilot/boost',
  ships: { red: { pilot: 'boost' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('pass')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200 } },
  notWhen: { 'his maneuver was white': { play: (game) => game.fly('red', '4F').toPhase('combat') } },
});

cardCase('Boost boosts after the blue maneuver of a friend nearby', {
  card: 'second/pilot/boost',
  ships: { red: { pilot: 'boost' }, red2: {}, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red2', '2F')
      .fly('red', '3F')
      .choose('pass')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 240 } },
  notWhen: { 'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } } },
});

const TURRET: Upgrade = { id: 'turret', slot: 'turret', weapon: { dice: 3, arc: 'mobile' } };

cardCase('Matchstick rerolls a die for each of his red tokens, locks included', {
  card: 'second/pilot/matchstick',
  ships: {
    red: { pilot: 'matchstick', upgrades: [TURRET, MISSILE], turret: 'front', tokens: { stress: 1 } },
    blue: { locks: ['red'] },
  },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: {
    'he has no red token': { ships: { red: { tokens: {} }, blue: { locks: [] } } },
    'he fires a missile': { play: (game) => game.attack('red', 'blue', '1') },
  },
  butWhen: {
    'he fires a turret with one red token': {
      ships: { blue: { locks: [] } },
      play: (game) => game.attack('red', 'blue', '0'),
      expect: { attack: 'hit blank blank' },
    },
  },
});

const WOLFFE: Ship = { pilot: 'wolffe-siegeofcoruscant', charges: 1, primaries: { front: 3, rear: 2 } };

cardCase('Wolffe pays his charge to reroll a die of his front guns', {
  card: 'second/pilot/wolffe-siegeofcoruscant',
  ships: { red: { ...WOLFFE, upgrades: [CANNON] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 0 } },
  notWhen: {
    'the charge is spent': { ships: { red: { chargesSpent: 1 } } },
    'he fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Wolffe recovers his charge to roll an extra die with his rear guns', {
  card: 'second/pilot/wolffe-siegeofcoruscant',
  ships: { red: { ...WOLFFE, chargesSpent: 1 }, blue: { at: [0, -200] } },
  play: (game) => game.attack('red', 'blue', 'primary1'),
  expect: { attackDice: 3, red: { charges: 1 } },
  notWhen: {
    'the charge is active': { ships: { red: { chargesSpent: 0 } } },
    'he fires a special weapon to the rear': {
      ships: { red: { upgrades: [{ ...CANNON, weapon: { dice: 2, arc: 'rear' } }] } },
      play: (game) => game.attack('red', 'blue', '0'),
    },
    'he defends against rear guns': {
      ships: { blue: { primaries: { rear: 2 } } },
      play: (game) => game.attack('blue', 'red'),
    },
  },
});

cardCase('Jag locks the ship that a friend at his side has attacked', {
  card: 'second/pilot/jag-siegeofcoruscant',
  ships: { red: { pilot: 'jag-siegeofcoruscant' }, red2: {} },
  play: (game) => game.attack('red2', 'blue'),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'he is strained': { ships: { red: { tokens: { strain: 1 } } } },
    'the friend is ahead of him': { ships: { red2: { at: [0, 90] } } },
  },
});

const KICKBACK = {
  card: 'second/pilot/kickback-siegeofcoruscant',
  ships: { red: { pilot: 'kickback-siegeofcoruscant' }, blue: { at: [0, 300] } },
} satisfies Partial<Case>;

cardCase('Kickback follows a barrel roll with a red lock', {
  ...KICKBACK,
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'], strain: 0, stress: 1 } },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('Kickback takes a strain token to make that lock white', {
  ...KICKBACK,
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('lock/{blue}/pilot')),
  expect: { red: { locks: ['blue'], strain: 1, stress: 0 } },
});

cardCase('Axe gives a lock on his target to a friend at his side who is Born for This', {
  card: 'second/pilot/axe-siegeofcoruscant',
  ships: { red: { pilot: 'axe-siegeofcoruscant' }, red2: { ability: 'bornforthis' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red2: { locks: ['blue'] } },
  notWhen: {
    'the friend lacks that ability': { ships: { red2: { ability: undefined } } },
    'the friend is behind him': { ships: { red2: { at: [0, -90] } } },
    'the friend is at range 3': { ships: { red2: { at: [-300, 0] } } },
  },
});

const KLICK: Ship = { pilot: 'klick', charges: [1, 1], locks: ['blue'] };

cardCase('Klick pays a charge to deny a locked attacker its die for range 1', {
  card: 'second/pilot/klick',
  ships: { red: KLICK, red2: {}, blue: { at: [-90, 100], upgrades: [MISSILE] } },
  play: (game) => game.attack('blue', 'red2'),
  expect: { attackDice: 3, red: { charges: 0 } },
  notWhen: {
    'he has no lock on it': { ships: { red: { locks: [] } } },
    'its weapon has no range bonus': { play: (game) => game.attack('blue', 'red2', '0') },
    'the bonus is his friend’s, at range 3': { ships: { blue: { at: [-90, 300] } } },
    'it is beyond range 3 of him': { ships: { red: { at: [350, 0] } } },
  },
  butWhen: {
    'he is the defender, and the attacker has a die from another card': {
      ships: { blue: { pilot: 'maulermithel', at: [0, 100] } },
      play: (game) => game.attack('blue', 'red'),
      expect: { attackDice: 4, red: { charges: 0 } },
    },
  },
});

cardCase('Klick pays a charge to deny a locked defender its die for range 3', {
  card: 'second/pilot/klick',
  ships: { red: KLICK, red2: { upgrades: [MISSILE] }, blue: { at: [0, 300] } },
  play: (game) => game.attack('red2', 'blue'),
  expect: { defenseDice: 2, red: { charges: 0 } },
  notWhen: {
    'he has no lock on it': { ships: { red: { locks: [] } } },
    'the weapon has no range bonus': { play: (game) => game.attack('red2', 'blue', '0') },
    'the bonus is his friend’s, at range 1': { ships: { blue: { at: [-90, 100] } } },
    'it is beyond range 3 of him': { ships: { red: { at: [0, -100] } } },
  },
  butWhen: {
    'he is the attacker, and an obstacle gives its own die': {
      obstacles: [{ kind: 'asteroid', at: [0, 150] }],
      play: (game) => game.attack('red', 'blue'),
      expect: { defenseDice: 3, red: { charges: 0 } },
    },
  },
});

const CONTRAIL = {
  card: 'second/pilot/contrail',
  ships: { red: { pilot: 'contrail' }, blue: { at: [0, 440] } },
} satisfies Partial<Case>;

cardCase('Contrail blanks a focus result of a defender that flew the same bearing', {
  ...CONTRAIL,
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.fly('blue', '3F').fly('red', '2F').attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: { 'the bearings differ': { play: (game) => game.fly('blue', '1B').fly('red', '2F').attack('red', 'blue') } },
});

cardCase('Contrail blanks a focus result of an attacker that flew the same bearing', {
  ...CONTRAIL,
  rolls: ['focus focus'],
  play: (game) => game.fly('blue', '3F').fly('red', '2F').attack('blue', 'red'),
  expect: { attack: 'focus blank blank' },
  notWhen: { 'the bearings differ': { play: (game) => game.fly('blue', '3F').fly('red', '2B').attack('blue', 'red') } },
});

cardCase('Odd Ball locks the enemy in his bullseye after a red maneuver', {
  card: 'second/pilot/oddball-nimbusclassvwing',
  ships: { red: { pilot: 'oddball-nimbusclassvwing', dial: ['2FR'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '3F') },
    'he runs into a ship': { ships: { red2: IN_THE_WAY } },
    'the enemy is beside the bullseye': { ships: { blue: { at: [60, 300] } } },
  },
});

cardCase('Odd Ball locks the enemy in his bullseye after a red action', {
  card: 'second/pilot/oddball-nimbusclassvwing',
  ships: { red: { pilot: 'oddball-nimbusclassvwing', actions: { evade: 'red' } }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('evade'),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'the action is white': { play: (game) => game.fly('red', '2F').choose('focus') },
    'the enemy is beside the bullseye': { ships: { blue: { at: [60, 300] } } },
  },
});
