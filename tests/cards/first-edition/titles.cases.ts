import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('Millennium Falcon lets the ship evade', {
  card: 'upgrade/millenniumfalcon',
  ships: { red: { upgrades: ['millenniumfalcon'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('evade')),
  expect: { red: { evade: 1 } },
});

cardCase('Punishing One adds a die to the primary weapon', {
  card: 'upgrade/punishingone',
  ships: { red: { upgrades: ['punishingone'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
});

cardCase('TIE/x7 gives a free evade after a maneuver at speed 3', {
  card: 'upgrade/tiex7',
  ships: { red: { upgrades: ['tiex7'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { evade: 1 } },
  notWhen: {
    'the speed is 2': { play: (game) => game.fly('red', '2F') },
    'the ship crosses an asteroid': { obstacles: [{ kind: 'asteroid', at: [0, 60] }] },
    'the ship runs into another': { ships: { blue: { at: [0, 170] } } },
  },
});

cardCase('TIE/v1 gives a free evade after a lock', {
  card: 'upgrade/tiev1',
  ships: { red: { upgrades: ['tiev1'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { evade: 1 } },
  notWhen: {
    'the ship is stressed': {
      ships: { red: { tokens: { stress: 1 }, upgrades: ['tiev1', 'firecontrolsystem'] } },
      play: (game) => game.attack('red', 'blue').choose('{red}/upgrade1'),
    },
  },
  butWhen: {
    'its action is a focus': { play: (game) => game.fly('red', '2F').choose('focus'), expect: { red: { evade: 0 } } },
  },
});

cardCase('TIE/D follows a cheap cannon with the primary weapon', {
  card: 'upgrade/tied',
  ships: { red: { upgrades: ['tied', 'ioncannon'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { attacks: 2 },
  notWhen: {
    'the cannon costs 4 points': { ships: { red: { upgrades: ['tied', 'manglercannon'] } } },
    'the first attack is a primary one': { play: (game) => game.attack('red', 'blue') },
  },
  butWhen: {
    'the cannon fires a second time in the round': {
      ships: { red: { pilot: 'ig88b' } },
      play: (game) => game.attack('red', 'blue', '1').useCard().choose('{red}/pilot'),
      expect: { attacks: 3 },
    },
  },
});

cardCase('Special Ops Training adds a die to a primary attack to the front', {
  card: 'upgrade/specialopstraining',
  ships: { red: { pilot: 'zetaspecialist', upgrades: ['specialopstraining'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: {
    'it fires from its rear arc': { ships: { blue: { at: [0, -200, 0] } } },
    'it fires a missile': {
      ships: { red: { upgrades: ['specialopstraining', 'homingmissiles'], locks: ['blue'] } },
      play: (game) => game.attack('red', 'blue', '1'),
    },
    'it defends': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Special Ops Training fires to the rear as well if the extra die is declined', {
  card: 'upgrade/specialopstraining',
  ships: { red: { pilot: 'zetaspecialist', upgrades: ['specialopstraining'] }, blue2: { at: [0, -200, 0] } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('pass')),
  expect: { attacks: 2 },
  butWhen: {
    'nobody is behind it': { ships: { blue2: null }, expect: { attacks: 1, attackDice: 2 } },
    'it takes the die': { play: (game) => game.attack('red', 'blue'), expect: { attacks: 1, attackDice: 3 } },
  },
});

cardCase('Alliance Overhaul adds a die to a primary attack to the front', {
  card: 'upgrade/allianceoverhaul',
  ships: { red: { pilot: 'thanekyrell', upgrades: ['allianceoverhaul'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: {
    'it fires from its rear arc': { ships: { blue: { at: [0, -200, 0] } } },
    'it fires a missile': {
      ships: { red: { upgrades: ['allianceoverhaul', 'homingmissiles'], locks: ['blue'] } },
      play: (game) => game.attack('red', 'blue', '1'),
    },
    'it defends': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Alliance Overhaul turns a focus into a critical hit from the rear arc', {
  card: 'upgrade/allianceoverhaul',
  ships: { red: { pilot: 'thanekyrell', upgrades: ['allianceoverhaul'] }, blue: { at: [0, -200, 0] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus' },
  butWhen: { 'it fires to the front': { ships: { blue: { at: [0, 200] } }, expect: { attack: 'focus focus blank' } } },
});

cardCase('Concord Dawn Protector adds an evade when head to head at range 1', {
  card: 'upgrade/concorddawnprotector',
  ships: { blue: { upgrades: ['concorddawnprotector'], at: [0, 100] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank' },
  notWhen: {
    'the attack is at range 2': { ships: { blue: { at: [0, 200] } } },
    'the ship faces away': { ships: { blue: { at: [0, 100, 0] } } },
  },
});

cardCase('Outrider fires its cannon out of arc', {
  card: 'upgrade/outrider',
  ships: { red: { pilot: 'wildspacefringer', upgrades: ['outrider', 'manglercannon'] }, blue: { at: [220, 0] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/1': true } },
  notWhen: { 'it has no cannon': { ships: { red: { upgrades: ['outrider', 'r2d2'] } } } },
});

cardCase('Outrider has no primary weapon to fall back on when its cannon cannot reach', {
  card: 'upgrade/outrider',
  ships: { red: { pilot: 'wildspacefringer', upgrades: ['outrider', 'heavylasercannon'] }, blue: { at: [0, 120] } },
  play: (game) => game.toPhase('combat'),
  expect: { asking: 'blue target' },
  notWhen: { 'it has no cannon': { ships: { red: { upgrades: ['outrider'] } } } },
});

cardCase('IG-2000 gives IG-88A the free evade of IG-88C', {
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
  notWhen: { 'IG-88A lacks the title': { ships: { red: { upgrades: [] } } } },
});

const GHOST = { pilot: 'lothalrebel', upgrades: ['ghost'] };
const PHANTOM = { pilot: 'attackshuttle/zeborrelios', upgrades: ['phantom'] };

cardCase('Ghost deploys its shuttle to the rear after a maneuver', {
  card: 'upgrade/ghost',
  ships: { red: GHOST, red2: PHANTOM, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('2F')),
  expect: { red2: { y: 20, heading: 180 } },
  notWhen: { 'the shuttle is not the Phantom': { ships: { red2: { upgrades: [] } } } },
});

cardCase('Phantom starts the game docked, and the log names both titles as the cause', {
  card: 'upgrade/phantom',
  ships: { red: GHOST, red2: PHANTOM },
  expect: { red2: { status: 'docked' }, acted: 2 },
});

cardCase('Phantom, while docked, gives the Ghost a primary weapon to the rear', {
  card: 'upgrade/phantom',
  ships: { red: GHOST, red2: PHANTOM, blue: { at: [0, -220, 0] } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', 'primary1')),
  expect: { attackDice: 4 },
  butWhen: {
    'it has no Ghost to dock with': {
      ships: { red: { upgrades: [] }, red2: { at: [-200, 0] } },
      play: (game) => game.toPhase('combat'),
      expect: { asking: 'blue target', red2: { status: 'flying' } },
    },
  },
});

cardCase('Phantom, while docked, lets the Ghost fire its turret again as the Combat phase ends', {
  card: 'upgrade/phantom',
  ships: {
    red: { ...GHOST, upgrades: ['ghost', 'dorsalturret'] },
    red2: PHANTOM,
    blue: { at: [0, 220] },
  },
  play: (game) => game.attack('red', 'blue', '1').toNextRound(),
  expect: { attacks: 2 },
  butWhen: {
    'the Ghost has no turret': {
      ships: { red: GHOST },
      play: (game) => game.attack('red', 'blue').toNextRound(),
      expect: { attacks: 1 },
    },
    'the shot misses and a Gunner, set to always act, may not follow it': {
      ships: { red: { upgrades: ['ghost', 'dorsalturret', 'gunner'] } },
      play(game) {
        game.settle();
        game.match.play({ kind: 'set-habit', ship: game.match.ids.red, id: 'upgrade2/afterAttack', answer: 'always' });
        game.toNextRound();
      },
      expect: { attacks: 1 },
    },
  },
});

cardCase('Black One shakes off an enemy lock after a boost', {
  card: 'upgrade/blackone',
  ships: { red: { pilot: 'bluesquadronnovice', upgrades: ['blackone'] }, blue: { at: FAR_AWAY, locks: ['red'] } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { blue: { locks: [] } },
  notWhen: { 'its action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('Black One frees a friend at range 1 from an enemy lock', {
  card: 'upgrade/blackone',
  ships: {
    red: { pilot: 'bluesquadronnovice', upgrades: ['blackone'] },
    red2: { at: [-90, 200] },
    blue: { at: FAR_AWAY, locks: ['red2'] },
  },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { blue: { locks: [] } },
  notWhen: { 'the friend is at range 2': { ships: { red2: { at: [-190, 200] } } } },
});

cardCase('BTL-A4 Y-wing follows a primary attack with its turret', {
  card: 'upgrade/btla4ywing',
  ships: { red: { upgrades: ['btla4ywing', 'dorsalturret'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  butWhen: { 'the turret fires first': { play: (game) => game.attack('red', 'blue', '1'), expect: { attacks: 1 } } },
});

cardCase('BTL-A4 Y-wing keeps its turret from firing out of arc', {
  card: 'upgrade/btla4ywing',
  ships: { red: { upgrades: ['btla4ywing', 'dorsalturret'] }, blue2: { at: [200, 0] } },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/1': true, '{blue2}/1': false } },
});

cardCase('Shadow Caster tractors a ship that it hits in its mobile arc', {
  card: 'upgrade/shadowcaster',
  ships: { red: { pilot: 'shadowporthunter', upgrades: ['shadowcaster'] }, blue: { at: [0, 220] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { tractor: 1 } },
  notWhen: {
    'the attack misses': { rolls: [] },
    'the mobile arc points elsewhere': { ships: { red: { turret: 'left' } } },
    'the ship is at range 3': { ships: { blue: { at: [0, 320] } } },
  },
});

cardCase('Millennium Falcon turns about after a bank at speed 3, for a stress token', {
  card: 'upgrade/millenniumfalcon-swx57',
  ships: { red: { upgrades: ['millenniumfalcon-swx57'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3N'),
  expect: { red: { heading: 225, stress: 1 } },
  notWhen: {
    'the speed is 2': { play: (game) => game.fly('red', '2N') },
    'it flies straight': { play: (game) => game.fly('red', '3F') },
    'it is stressed': { ships: { red: { tokens: { stress: 1 } } } },
    'it ends touching a ship': { ships: { blue: { at: [70, 165] } } },
  },
});

cardCase('Dauntless acts after running into a ship, for a stress token', {
  card: 'upgrade/dauntless',
  ships: { red: { upgrades: ['dauntless'] }, blue: { at: [0, 130] } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'its way is clear': { ships: { blue: { at: [0, 330] } }, play: (game) => game.fly('red', '2F') } },
});

cardCase('Adaptive Ailerons flies a short maneuver before the one on the dial', {
  card: 'upgrade/adaptiveailerons',
  ships: { red: { upgrades: ['adaptiveailerons'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { y: 200 } },
  notWhen: { 'the ship is stressed': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('Moldy Crow keeps its focus tokens for the next round', {
  card: 'upgrade/moldycrow',
  ships: { red: { upgrades: ['moldycrow'], tokens: { focus: 2 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { focus: 2, evade: 0 } },
  notWhen: { 'the token is an evade': { ships: { red: { tokens: { evade: 1 } } } } },
});

cardCase('StarViper Mk.II barrel rolls along a bank template', {
  card: 'upgrade/starvipermkii',
  ships: { red: { pilot: 'academypilot', upgrades: ['starvipermkii'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left1-bentAhead')),
  expect: { red: { heading: 45 } },
  notWhen: { 'its action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});
