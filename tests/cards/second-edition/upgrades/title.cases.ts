import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('Xanadu Blood brings a red cloak action', {
  card: 'second/upgrade/xanadublood',
  ships: { red: { upgrades: [{ id: 'xanadublood', actions: { cloak: 'red' } }] } },
  play: (game) => game.fly('red', '2F').choose('cloak'),
  expect: { red: { cloak: 1, stress: 1 } },
});

cardCase('Moldy Crow fires three dice ahead, and keeps two focus tokens but no other', {
  card: 'second/upgrade/moldycrow',
  ships: { red: { primaries: { mobile: 2 }, upgrades: ['moldycrow'], tokens: { focus: 3, evade: 1 } } },
  play: (game) => game.attack('red', 'blue', 'primary1').toNextRound(),
  expect: { attackDice: 3, red: { focus: 2, evade: 0 } },
});

cardCase('Millennium Falcon rerolls a defense die while it has an evade token', {
  card: 'second/upgrade/millenniumfalcon',
  ships: { blue: { upgrades: ['millenniumfalcon'], tokens: { evade: 1 } } },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { evade: 1 } },
  notWhen: { 'it has none': { ships: { blue: { tokens: {} } } } },
});

cardCase('Rey’s Millennium Falcon flies a Segnor’s loop with two stress tokens', {
  card: 'second/upgrade/reysmillenniumfalcon',
  ships: { red: { dial: ['3LR'], upgrades: ['reysmillenniumfalcon'], tokens: { stress: 2 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.byCard((card) => card.fly('red', '3L')),
  expect: { red: { flown: '3LR', stress: 3 } },
  notWhen: {
    'it has three': { ships: { red: { tokens: { stress: 3 } } } },
    'the maneuver is a Koiogran turn': { play: (game) => game.byCard((card) => card.fly('red', '4K')) },
  },
});

cardCase('Rey’s Millennium Falcon can boost and rotate with two stress tokens, and do nothing else', {
  card: 'second/upgrade/reysmillenniumfalcon',
  ships: {
    red: {
      primaries: { doubleMobile: 3 },
      actions: { boost: 'red', rotate: 'red' },
      upgrades: ['reysmillenniumfalcon'],
      tokens: { stress: 2 },
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '3F'),
  expect: { open: { boost: true, rotate: true, focus: false } },
  notWhen: { 'it has three': { ships: { red: { tokens: { stress: 3 } } } } },
});

cardCase('Gauntlet pays a charge to repair a ship damage card in the System phase', {
  card: 'second/upgrade/gauntlet',
  ships: { red: { upgrades: [{ id: 'gauntlet', charges: 2 }] } },
  play: (game) => game.deal('red', 'hullbreach').toPhase('activation'),
  expect: { red: { faceup: [], cards: 1, charges: 1 } },
  notWhen: { 'it is a pilot damage card': { play: (game) => game.deal('red', 'stunnedpilot').toPhase('activation') } },
});

cardCase('Soulless One rerolls a defense die against an attacker behind it', {
  card: 'second/upgrade/soullessone',
  ships: { blue: { upgrades: ['soullessone'], at: [0, 200, 0] } },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'it faces the attacker': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Slave I turns a hit into a crit from behind the defender', {
  card: 'second/upgrade/slavei-swz82',
  ships: { red: { upgrades: ['slavei-swz82'] }, blue: { at: [0, 200, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: {
    'the defender faces it': { ships: { blue: { at: [0, 200] } } },
    'it fires backwards': { ships: { red: { primaries: { rear: 3 }, at: [0, 0, 180] } } },
  },
});

cardCase('Ghost carries an attack shuttle, which deploys from the rear', {
  card: 'second/upgrade/ghost',
  ships: { red: { size: 'large', upgrades: ['ghost'] }, red2: { type: 'attackshuttle' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('{red}/deployShip', '2F')),
  expect: { red2: { y: -140, heading: 180 } },
  notWhen: { 'the other ship is of another type': { ships: { red2: { type: undefined } } } },
});

// After the obstacles, the player declines to start docked.
cardCase('Phantom docks from range 1', {
  card: 'second/upgrade/phantom',
  ships: { red: { upgrades: ['ghost'] }, red2: { type: 'attackshuttle', upgrades: ['phantom'] } },
  play: (game) =>
    game
      .choose('pass', 'pass')
      .endPlanning()
      .byCard((card) => card.choose('{red2}/docking')),
  expect: { red2: { status: 'docked' } },
  notWhen: { 'it is at range 2': { ships: { red2: { at: [-220, 0] } } } },
});

cardCase('Hound’s Tooth carries a Z-95, which escapes with one damage when it is destroyed', {
  card: 'second/upgrade/houndstooth',
  ships: { red: { upgrades: ['houndstooth'] }, red2: { type: 'z95af4headhunter' } },
  play: (game) => game.destroy('red').byCard((card) => card.choose('rear', '2F')),
  expect: { red2: { status: 'flying', damage: 1 } },
  notWhen: { 'the other ship is of another type': { ships: { red2: { type: undefined } } } },
});

cardCase('Lando’s Millennium Falcon carries an escape craft, and uses its shields', {
  card: 'second/upgrade/landosmillenniumfalcon',
  ships: { red: { upgrades: ['landosmillenniumfalcon'], shields: 0 }, red2: { type: 'escapecraft' } },
  play: (game) => game.hurt('red'),
  expect: { red: { cards: 0 }, red2: { status: 'docked', shields: 1 } },
  notWhen: { 'the other ship is of another type': { ships: { red2: { type: undefined } } } },
});

cardCase('Lando’s Millennium Falcon rolls an extra die against a stressed ship', {
  card: 'second/upgrade/landosmillenniumfalcon',
  ships: {
    red: { upgrades: ['landosmillenniumfalcon', { id: 'plain', slot: 'missile', weapon: { dice: 3 } }] },
    blue: { tokens: { stress: 1 } },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: {
    'the defender is not stressed': { ships: { blue: { tokens: {} } } },
    'a missile is fired': { play: (game) => game.attack('red', 'blue', '1') },
  },
});
