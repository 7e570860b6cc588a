import { cardCase, FAR_AWAY, type Upgrade } from '../../harness/case';

const TORPEDO: Upgrade = { id: 'torpedo', slot: 'torpedo', weapon: { dice: 4, range: [2, 3], ordnance: true } };
const CANNON: Upgrade = { id: 'cannon', slot: 'cannon', weapon: { dice: 4, range: [2, 3] } };

cardCase('Mauler Mithel rolls an extra die at range 1', {
  card: 'second/pilot/maulermithel',
  ships: { red: { pilot: 'maulermithel' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 5 },
  notWhen: { 'the defender is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Night Beast focuses after a blue maneuver', {
  card: 'second/pilot/nightbeast',
  ships: { red: { pilot: 'nightbeast' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { focus: 1 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '4F') },
    'he runs into a friend': { ships: { red2: { at: [0, 130] } } },
  },
});

cardCase('Darth Vader turns one blank into a hit for one Force', {
  card: 'second/pilot/darthvader-battleofyavin',
  ships: { red: { pilot: 'darthvader-battleofyavin', force: 3 } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { force: 2 } },
  notWhen: {
    'his Force is spent': { ships: { red: { forceSpent: 3 } } },
    'he rolls no blank': { rolls: ['hit hit focus'] },
  },
});

cardCase('Fifth Brother adds a critical hit to an attack that hits, for two Force', {
  card: 'second/pilot/fifthbrother',
  ships: { red: { pilot: 'fifthbrother', force: 2 }, blue: { shields: 1 } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { damage: 2, faceup: ['hullbreach'] }, red: { force: 0 } },
  notWhen: { 'he has only one Force': { ships: { red: { forceSpent: 1 } } } },
  butWhen: {
    'the attack misses': {
      rolls: ['hit', 'evade'],
      play: (game) => game.attack('red', 'blue'),
      expect: { blue: { damage: 0 }, red: { force: 2 } },
    },
  },
});

cardCase('Captain Jonus lets a friend nearby reroll two dice of a torpedo', {
  card: 'second/pilot/captainjonus',
  ships: { red: { upgrades: [TORPEDO] }, red2: { pilot: 'captainjonus' } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit blank blank' },
  notWhen: {
    'the friend fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
  },
});

cardCase('Major Rhymer fires a torpedo one range closer than it allows', {
  card: 'second/pilot/majorrhymer',
  ships: { red: { pilot: 'majorrhymer', upgrades: [TORPEDO] }, blue: { at: [0, 100] } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 4 },
  notWhen: { 'the weapon is a cannon': { ships: { red: { upgrades: [CANNON] } } } },
});

cardCase('Major Rhymer fires a missile one range further than it allows', {
  card: 'second/pilot/majorrhymer',
  ships: {
    red: { pilot: 'majorrhymer', upgrades: [{ id: 'missile', slot: 'missile', weapon: { dice: 4, range: [1, 1] } }] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 4 },
  notWhen: { 'the target is two ranges further': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('Tomax Bren recharges a talent when he reloads', {
  card: 'second/pilot/tomaxbren',
  ships: {
    red: {
      pilot: 'tomaxbren',
      actions: { reload: 'red' },
      upgrades: [{ id: 'elusive', slot: 'talent', charges: 1 }],
      chargesSpent: 1,
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').choose('reload'),
  expect: { red: { charges: 1 } },
  notWhen: {
    'he takes another action': { play: (game) => game.fly('red', '2F').choose('focus') },
    'the spent card is no talent': { ships: { red: { upgrades: [{ id: 'gear', slot: 'modification', charges: 1 }] } } },
  },
});

cardCase('Vizier coordinates after using his ailerons, and loses his action step', {
  card: 'second/pilot/vizier',
  ships: { red: { pilot: 'vizier', ability: 'controlledailerons' }, red2: {}, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .choose('{red}/ship', '1F')
      .byCard((card) => card.choose('coordinate/{red2}', 'focus'))
      .fly('red', '2F'),
  expect: { red2: { focus: 1 }, open: { focus: false } },
  notWhen: { 'the move is a barrel roll': { play: (game) => game.fly('red', '2F').choose('barrelRoll/left') } },
});

cardCase('Sigma 4 pays a charge to boost after a barrel roll', {
  card: 'second/pilot/sigma4-battleofyavin',
  ships: { red: { pilot: 'sigma4-battleofyavin', charges: 2 }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['barrelRoll', 'boost'], charges: 1 } },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('Sigma 5 pays a charge to evade after his attack hits', {
  card: 'second/pilot/sigma5-battleofyavin',
  ships: { red: { pilot: 'sigma5-battleofyavin', charges: 2 } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { evade: 1, charges: 1 } },
  notWhen: { 'the attack misses': { rolls: [] } },
});

cardCase('Sigma 6 pays a charge to SLAM after a fast maneuver', {
  card: 'second/pilot/sigma6-battleofyavin',
  ships: { red: { pilot: 'sigma6-battleofyavin', charges: 2 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('slam/3F')),
  expect: { red: { y: 320, charges: 1 } },
  notWhen: {
    'the speed is 2': { play: (game) => game.fly('red', '2F') },
    'he runs into a friend': { ships: { red2: { at: [0, 170] } } },
  },
});

cardCase('Sigma 7 pays a charge to lock a close enemy in the System phase', {
  card: 'second/pilot/sigma7-battleofyavin',
  ships: { red: { pilot: 'sigma7-battleofyavin', charges: 2 }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('activation'),
  expect: { red: { locks: ['blue'], charges: 1 } },
  notWhen: { 'the enemy is at range 2': { ships: { blue: { at: [0, 200] } } } },
});
