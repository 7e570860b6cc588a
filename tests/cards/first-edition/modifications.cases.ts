import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('Engine Upgrade lets an X-wing boost', {
  card: 'upgrade/engineupgrade',
  ships: { red: { upgrades: ['engineupgrade'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200 } },
});

cardCase('Vectored Thrusters lets an X-wing barrel roll', {
  card: 'upgrade/vectoredthrusters',
  ships: { red: { upgrades: ['vectoredthrusters'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80 } },
});

cardCase('Hull Upgrade keeps an X-wing flying with three damage cards', {
  card: 'upgrade/hullupgrade',
  ships: { red: { upgrades: ['hullupgrade'] } },
  play: (game) => game.deal('red').deal('red').deal('red'),
  expect: { red: { status: 'flying' } },
  butWhen: {
    'it is dealt a fourth': {
      play: (game) => game.deal('red').deal('red').deal('red').deal('red'),
      expect: { red: { status: 'destroyed' } },
    },
  },
});

cardCase('Shield Upgrade lets an X-wing take three hits on its shields', {
  card: 'upgrade/shieldupgrade',
  ships: { blue: { upgrades: ['shieldupgrade'] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { shields: 0, cards: 0 } },
});

cardCase('Autothrusters turns a blank into an evade at range 3', {
  card: 'upgrade/autothrusters',
  ships: { blue: { upgrades: ['autothrusters'], at: [0, 300] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank' },
  notWhen: { 'the attack is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Autothrusters turns a blank into an evade against a turret that fires out of arc', {
  card: 'upgrade/autothrusters',
  ships: { red: { pilot: 'outerrimsmuggler' }, blue: { upgrades: ['autothrusters'], at: [220, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
});

cardCase('Guidance Chips gives an X-wing’s missile a critical hit', {
  card: 'upgrade/guidancechips',
  ships: { red: { upgrades: ['guidancechips', 'homingmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { attack: 'crit blank blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: {
    'the ship’s primary weapon has two dice': {
      ships: { red: { pilot: 'academypilot' } },
      expect: { attack: 'hit blank blank blank' },
    },
    'the missile attacks a second time in the round': {
      ships: { red: { upgrades: ['guidancechips', 'clustermissiles'] } },
      expect: { attacks: 2, attack: 'blank blank blank', blue: { damage: 1 } },
    },
  },
});

cardCase('Integrated Astromech gives up a droid in place of a damage card', {
  card: 'upgrade/integratedastromech',
  ships: { red: { upgrades: ['integratedastromech', 'r2d2'] } },
  play: (game) => game.deal('red'),
  expect: { red: { cards: 0, discarded: 1 } },
  notWhen: { 'the ship has no droid': { ships: { red: { upgrades: ['integratedastromech'] } } } },
});

cardCase('Lightweight Frame adds a third defense die against three attack dice', {
  card: 'upgrade/lightweightframe',
  ships: { blue: { upgrades: ['lightweightframe'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'the attacker rolls only two': { ships: { red: { pilot: 'academypilot' } } } },
});

cardCase('Stealth Device adds a defense die, and is lost to a hit', {
  card: 'upgrade/stealthdevice',
  ships: { blue: { upgrades: ['stealthdevice'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3, blue: { discarded: 1 } },
  butWhen: { 'the attack misses': { rolls: [], expect: { defenseDice: 3, blue: { discarded: 0 } } } },
});

cardCase('Twin Ion Engine Mk. II sheds stress with a white bank', {
  card: 'upgrade/twinionenginemkii',
  ships: { red: { upgrades: ['twinionenginemkii'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3B'),
  expect: { red: { stress: 0 } },
  notWhen: { 'the ship flies a turn': { play: (game) => game.fly('red', '3T') } },
});

cardCase('Long-Range Scanners locks a ship beyond range 3', {
  card: 'upgrade/longrangescanners',
  ships: { red: { upgrades: ['longrangescanners'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '1F').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
  butWhen: { 'the ship is at range 3': { ships: { blue: { at: [0, 380] } }, expect: { red: { locks: ['blue'] } } } },
});

cardCase('Long-Range Scanners cannot lock a ship at range 1', {
  card: 'upgrade/longrangescanners',
  ships: { red: { upgrades: ['longrangescanners'] } },
  play: (game) => game.fly('red', '1F'),
  expect: { open: { 'lock/{blue}': false } },
  butWhen: {
    'the ship is at range 2': { ships: { blue: { at: [0, 280] } }, expect: { open: { 'lock/{blue}': false } } },
  },
});

cardCase('Countermeasures is discarded for a point of agility, and shakes off a lock', {
  card: 'upgrade/countermeasures',
  ships: { red: { upgrades: ['countermeasures'] }, blue: { locks: ['red'] } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { agility: 3, discarded: 1 }, blue: { locks: [] } },
  butWhen: {
    'its player leaves the lock': {
      play: (game) => game.fly('red', '1F').choose('focus').useCard().choose('notNow'),
      expect: { red: { agility: 3 }, blue: { locks: ['red'] } },
    },
    'the round is over': { play: (game) => game.toNextRound(), expect: { red: { agility: 2, discarded: 1 } } },
  },
});

cardCase('Advanced SLAM gives a free action after a SLAM', {
  card: 'upgrade/advancedslam',
  ships: { red: { pilot: 'wardensquadronpilot', upgrades: ['advancedslam'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('slam/2F')
      .byCard((card) => card.choose('focus')),
  expect: { red: { did: ['slam', 'focus'] } },
  notWhen: {
    'the SLAM crosses an asteroid': { obstacles: [{ kind: 'asteroid', at: [0, 180] }] },
    'the SLAM runs into a ship': { ships: { blue: { at: [0, 250] } } },
    'its action is a focus, with a ship to lock': {
      ships: { blue: { at: [0, 380] } },
      play: (game) => game.fly('red', '2F').choose('focus'),
    },
  },
});

cardCase('Advanced Cloaking Device cloaks the ship after its attack', {
  card: 'upgrade/advancedcloakingdevice',
  ships: { red: { upgrades: ['advancedcloakingdevice'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { cloak: 1 } },
  notWhen: {
    'it is stressed': { ships: { red: { tokens: { stress: 1 } } } },
    // A cloaked ship cannot attack, so the token is put on by hand while the dice wait.
    'it is cloaked by then': { play: (game) => game.attack('red', 'blue').match.give('red', 'cloak') },
  },
});

cardCase('Anti-Pursuit Lasers damages an enemy that runs into the ship', {
  card: 'upgrade/antipursuitlasers',
  ships: { red: { upgrades: ['antipursuitlasers'] }, blue: { at: [0, 130] } },
  rolls: ['hit'],
  play: (game) => game.fly('blue', '2F'),
  expect: { blue: { damage: 1 } },
  notWhen: {
    'the enemy stops short': { ships: { blue: { at: [0, 230] } } },
    'the enemy runs into another ship': { ships: { red2: {}, blue: { at: [-90, 130] } } },
    'the enemy stands still, touching it from the round before': {
      ships: { blue: { dial: ['0OR'] } },
      play: (game) => game.fly('red', '2F').toNextRound().fly('blue', '0O'),
    },
  },
  butWhen: {
    'the die shows a critical hit': { rolls: ['crit'], expect: { blue: { damage: 1 } } },
    'the die shows a focus': { rolls: ['focus'], expect: { blue: { damage: 0 } } },
  },
});

cardCase('Tactical Jammer obstructs an enemy’s shot across the ship', {
  card: 'upgrade/tacticaljammer',
  ships: { blue: { at: [0, 220] }, blue2: { upgrades: ['tacticaljammer'], at: [0, 110] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'the ship is beside the line of fire': { ships: { blue2: { at: [90, 110] } } } },
});

cardCase('Experimental Interface adds an upgrade’s action for a stress token', {
  card: 'upgrade/experimentalinterface',
  ships: { red: { upgrades: ['experimentalinterface', 'rage'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('upgrade1')),
  expect: { red: { focus: 2, stress: 3 } },
  notWhen: { 'no upgrade has an action': { ships: { red: { upgrades: ['experimentalinterface'] } } } },
  butWhen: {
    'it has been used in this round': {
      ships: { red: { upgrades: ['experimentalinterface', 'riggedcargochute', 'rage'] } },
      play: (game) => {
        game.fly('red', '2F').choose('focus', 'upgrade1');
        if (game.isOffered) game.choose('upgrade2');
      },
      expect: { red: { did: ['focus', 'riggedcargochute'], stress: 1 } },
    },
  },
});

cardCase('Gyroscopic Targeting turns the mobile arc after a round at speed 3', {
  card: 'upgrade/gyroscopictargeting',
  ships: { red: { pilot: 'shadowporthunter', upgrades: ['gyroscopictargeting'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').toNextRound(),
  expect: { red: { turret: 'right' } },
  notWhen: { 'the ship flew at speed 2': { play: (game) => game.fly('red', '2F').toNextRound() } },
});
