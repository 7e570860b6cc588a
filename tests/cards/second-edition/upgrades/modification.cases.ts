import { cardCase, FAR_AWAY, type Ship, type Upgrade } from '../../harness/case';

const torpedoes: Upgrade = { id: 'torpedoes', slot: 'torpedo', charges: 2, weapon: { dice: 4, charges: 1 } };
const cannon: Upgrade = { ...torpedoes, id: 'cannon', slot: 'cannon' };

cardCase('Shield Upgrade stops a third hit', {
  card: 'second/upgrade/shieldupgrade',
  ships: { red: { upgrades: [{ id: 'shieldupgrade', stats: { shields: 1 } }] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { red: { shields: 0, cards: 0 } },
});

cardCase('Engine Upgrade adds a white boost', {
  card: 'second/upgrade/engineupgrade',
  ships: { red: { upgrades: [{ id: 'engineupgrade', actions: { boost: 'white' } }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200, stress: 0 } },
});

cardCase('Targeting Computer gives a white lock to a ship whose own is red', {
  card: 'second/upgrade/targetingcomputer',
  ships: {
    red: { actions: { lock: 'red' }, upgrades: [{ id: 'targetingcomputer', actions: { lock: 'white' } }] },
    blue: { at: [0, 300] },
  },
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { locks: ['blue'], stress: 0 } },
});

cardCase('Afterburners spend a charge to boost after a fast maneuver, even under stress', {
  card: 'second/upgrade/afterburners',
  ships: { red: { upgrades: [{ id: 'afterburners', charges: 2 }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'], charges: 1 } },
  notWhen: {
    'the speed is 2': { play: (game) => game.fly('red', '2F') },
    'the ship overlaps a friend': { ships: { red2: { at: [0, 200] } } },
  },
});

cardCase('Overdrive Thruster makes a red boost one speed longer', {
  card: 'second/upgrade/overdrivethruster',
  ships: { red: { actions: { boost: 'red' }, upgrades: ['overdrivethruster'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/2F')),
  expect: { red: { y: 240 } },
  notWhen: { 'the boost is white': { ships: { red: { actions: { boost: 'white' } } } } },
  butWhen: {
    'it is a red barrel roll, which goes further too': {
      ships: { red: { actions: { barrelRoll: 'red' } } },
      play: (game) => game.fly('red', '2F').choose('barrelRoll/left'),
      expect: { red: { x: -120 } },
    },
  },
});

cardCase('Impervium Plating spends a charge to discard a faceup Ship card', {
  card: 'second/upgrade/imperviumplating',
  ships: { red: { upgrades: [{ id: 'imperviumplating', charges: 2 }] } },
  play: (game) => game.deal('red', 'hullbreach'),
  expect: { red: { cards: 0, charges: 1 } },
  notWhen: { 'it is a Pilot card': { play: (game) => game.deal('red', 'stunnedpilot') } },
});

const beskar: Ship = { upgrades: [{ id: 'beskarreinforcedplating', charges: 2 }], shields: 0 };

cardCase('Beskar Reinforced Plating spends two charges to discard a faceup card from an attack', {
  card: 'second/upgrade/beskarreinforcedplating',
  ships: { blue: beskar },
  rolls: ['crit'],
  play: (game) =>
    game
      .attack('red', 'blue')
      .choose('second/damage/hullbreach')
      .byCard((card) => card.choose('discardCard')),
  expect: { blue: { cards: 0, charges: 0 } },
  notWhen: {
    'the attacker is behind it': { ships: { blue: { at: [0, 200, 0] } } },
    'the card comes facedown': { rolls: ['hit'], play: (game) => game.attack('red', 'blue') },
    'the card comes outside an attack': { play: (game) => game.deal('blue', 'hullbreach') },
  },
  butWhen: {
    'it spends one charge, which turns the card facedown': {
      play: (game) => game.attack('red', 'blue').choose('second/damage/hullbreach', 'turnFacedown'),
      expect: { blue: { cards: 1, faceup: [], charges: 1 } },
    },
  },
});

const optics = { id: 'mandalorianoptics', charges: 2 };

cardCase('Mandalorian Optics spend a charge to lock a ship ahead in the System Phase', {
  card: 'second/upgrade/mandalorianoptics',
  ships: { red: { upgrades: [optics] } },
  play: (game) => game.toPhase('activation'),
  expect: { red: { locks: ['blue'], charges: 1 } },
  notWhen: {
    'no charge is left': { ships: { red: { chargesSpent: 2 } } },
    'the ship is behind': { ships: { blue: { at: [0, -200] } } },
  },
});

cardCase('Mandalorian Optics deny a locked defender the die for an obstruction', {
  card: 'second/upgrade/mandalorianoptics',
  ships: { red: { upgrades: [optics, cannon], chargesSpent: 2, locks: ['blue'] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 2 },
  notWhen: {
    'it has no lock': { ships: { red: { locks: [] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
  },
  butWhen: {
    'the defender is at range 3, and keeps the die for that': {
      ships: { blue: { at: [0, 300] } },
      expect: { defenseDice: 3 },
    },
  },
});

cardCase('Synchronized Console passes its lock to a friend at range 1 after an attack', {
  card: 'second/upgrade/synchronizedconsole',
  ships: { red: { upgrades: ['synchronizedconsole'], locks: ['blue'] }, red2: {} },
  play: (game) => game.attack('red', 'blue'),
  expect: { red2: { locks: ['blue'] }, red: { locks: [] } },
  notWhen: {
    'it has no lock': { ships: { red: { locks: [] } } },
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
    'a friend with a console is beyond range 3': {
      ships: { red2: { at: [0, 400], upgrades: ['synchronizedconsole'] } },
    },
  },
  butWhen: {
    'the friend has a console, which reaches to range 3': {
      ships: { red2: { at: [-280, 100], upgrades: ['synchronizedconsole'] } },
      expect: { red2: { locks: ['blue'] }, red: { locks: [] } },
    },
  },
});

cardCase('Sensor Jammer turns a hit of a locked attacker into a focus', {
  card: 'second/upgrade/sensorjammer-battleofyavin',
  ships: { blue: { upgrades: ['sensorjammer-battleofyavin'], locks: ['red'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: { 'nobody has locked the attacker': { ships: { blue: { locks: [] } } } },
  butWhen: {
    'the lock is a friend’s, which does as well': {
      ships: { blue: { locks: [] }, blue2: { locks: ['red'] } },
      expect: { attack: 'hit focus blank' },
    },
  },
});

cardCase('Munitions Failsafe cancels a torpedo attack to get its charge back', {
  card: 'second/upgrade/munitionsfailsafe',
  ships: { red: { upgrades: [torpedoes, 'munitionsfailsafe'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { red: { charges: 2 }, blue: { damage: 0 } },
  notWhen: {
    'the primary weapon fires': { play: (game) => game.attack('red', 'blue') },
    'a cannon has spent the charge': { ships: { red: { upgrades: [cannon, 'munitionsfailsafe'] } } },
    'it defends against a torpedo': {
      ships: { red: { chargesSpent: 1 }, blue: { upgrades: [torpedoes] } },
      play: (game) => game.attack('blue', 'red', '0'),
    },
  },
});

const protocol = ['contingencyprotocol-siegeofcoruscant'];

cardCase('Contingency Protocol lets a stressed friend with the same card act when the ship is destroyed', {
  card: 'second/upgrade/contingencyprotocol-siegeofcoruscant',
  ships: { red: { upgrades: protocol }, red2: { upgrades: protocol, tokens: { stress: 1 } } },
  play: (game) => game.destroy('red').byCard((card) => card.choose('focus')),
  expect: { red2: { focus: 1 } },
  notWhen: {
    'the friend lacks the card': { ships: { red2: { upgrades: [] } } },
    'the friend is beyond range 3': { ships: { red2: { at: FAR_AWAY } } },
  },
});

const independent: Ship = {
  ability: 'networkedcalculations',
  actions: { calculate: 'white' },
  upgrades: ['independentcalculations'],
};

cardCase('Independent Calculations take a calculate action as red, for a second token', {
  card: 'second/upgrade/independentcalculations',
  ships: { red: independent, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('calculate/upgrade0')),
  expect: { red: { calculate: 2, stress: 1 } },
  notWhen: { 'the action is red already': { ships: { red: { actions: { calculate: 'red' } } } } },
  butWhen: {
    'it takes the action as white': {
      play: (game) => game.fly('red', '2F').choose('calculate'),
      expect: { red: { calculate: 1, stress: 0 } },
    },
  },
});

// `attacking/` takes the first modification that is open, and a ship ability is listed before Marksmanship.

cardCase('Independent Calculations keep the ship from spending a friend’s calculate token', {
  card: 'second/upgrade/independentcalculations',
  ships: {
    red: { ability: 'networkedcalculations', upgrades: ['independentcalculations', 'marksmanship'] },
    red2: { tokens: { calculate: 1 } },
  },
  rolls: ['hit focus'],
  play: (game) => game.attack('red', 'blue').choose('attacking/'),
  expect: { attack: 'crit focus blank', red2: { calculate: 1 } },
});

cardCase('Independent Calculations keep a friend from spending the ship’s calculate token', {
  card: 'second/upgrade/independentcalculations',
  ships: {
    red: { ability: 'networkedcalculations', upgrades: ['marksmanship'] },
    red2: { ...independent, tokens: { calculate: 1 } },
  },
  rolls: ['hit focus'],
  play: (game) => game.attack('red', 'blue').choose('attacking/'),
  expect: { attack: 'crit focus blank', red2: { calculate: 1 } },
  butWhen: {
    'the ship spends the token itself': {
      play: (game) => game.attack('red2', 'blue').spend('calculate'),
      expect: { attack: 'hit hit blank', red2: { calculate: 0 } },
    },
  },
});
