import { cardCase, type Case } from '../../harness/case';

// Red drops each device about 80 mm behind its centre.

const atRange1 = { at: [0, -190] };
const atRange2 = { at: [0, -250] };
const underneath = { at: [0, -100] };

const unable: Case['notWhen'] = {
  'the ship has decloaked': {
    ships: { red: { tokens: { cloak: 1 } } },
    play: (game) => game.endPlanning().choose('2F'),
  },
};

const outOfReach: Case['butWhen'] = {
  'the ship is at range 2': {
    ships: { blue: atRange2 },
    expect: { devices: 0, blue: { damage: 0, ion: 0, strain: 0 } },
  },
};

cardCase('Proton Bombs cause a critical damage at range 1', {
  card: 'second/upgrade/protonbombs',
  ships: { red: { upgrades: [{ id: 'protonbombs', charges: 2 }] }, blue: { ...atRange1, shields: 0 } },
  play: (game) => game.fly('red', '3F').choose('pass', 'second/damage/hullbreach'),
  expect: { red: { charges: 1 }, blue: { faceup: ['hullbreach'] } },
  notWhen: {
    ...unable,
    'no charge is left': { ships: { red: { chargesSpent: 2 } }, play: (game) => game.toPhase('combat') },
  },
  butWhen: {
    'the ship is at range 2': {
      ships: { blue: atRange2 },
      play: (game) => game.toPhase('combat'),
      expect: { devices: 0, red: { charges: 1 }, blue: { damage: 0 } },
    },
  },
});

cardCase('Seismic Charges shatter an obstacle, which damages a ship near it', {
  card: 'second/upgrade/seismiccharges',
  ships: { red: { upgrades: [{ id: 'seismiccharges', charges: 2 }] }, blue: { at: [200, -80] } },
  obstacles: [{ kind: 'asteroid', at: [100, -80] }],
  play: (game) => game.toPhase('combat'),
  expect: { blue: { damage: 1 }, obstacles: 0 },
  notWhen: unable,
  butWhen: {
    'the obstacle is at range 2 of the charge': {
      obstacles: [{ kind: 'asteroid', at: [200, -140] }],
      expect: { devices: 0, obstacles: 1, red: { damage: 0 }, blue: { damage: 0 } },
    },
  },
});

cardCase('Ion Bombs give three ion tokens at range 1', {
  card: 'second/upgrade/ionbombs',
  ships: { red: { upgrades: [{ id: 'ionbombs', charges: 2 }] }, blue: atRange1 },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { ion: 3, damage: 0 } },
  notWhen: unable,
  butWhen: outOfReach,
});

const generator = { id: 'bombletgenerator', charges: 2 };

cardCase('Bomblet Generator’s bomblet causes an ordinary damage for each hit or critical hit', {
  card: 'second/upgrade/bombletgenerator',
  ships: { red: { upgrades: [generator], shields: 0 }, blue: { ...atRange1, shields: 0 } },
  rolls: ['hit crit'],
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { cards: 2, faceup: [] } },
  notWhen: unable,
  butWhen: outOfReach,
});

cardCase('Bomblet Generator trades a shield for two charges', {
  card: 'second/upgrade/bombletgenerator',
  ships: { red: { upgrades: [generator], chargesSpent: 2 } },
  play: (game) => game.toPhase('activation'),
  expect: { red: { shields: 1, charges: 2 } },
  notWhen: { 'no shield is left': { ships: { red: { shieldsLost: 2 } } } },
});

const concussionBombs = { id: 'concussionbombs', charges: 3 };

cardCase('Concussion Bombs deal a card past the shields, and a strain token', {
  card: 'second/upgrade/concussionbombs',
  ships: { red: { upgrades: [concussionBombs] }, blue: atRange1 },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { shields: 2, cards: 1, strain: 1 } },
  notWhen: unable,
  butWhen: outOfReach,
});

cardCase('Concussion Bombs must go on dropping once a charge is spent', {
  card: 'second/upgrade/concussionbombs',
  // BB-8 gives the player something to decline either way.
  ships: { red: { upgrades: [concussionBombs, { id: 'bb8', charges: 2 }], chargesSpent: 1 } },
  play: (game) => game.endPlanning().choose('pass'),
  expect: { devices: 1, red: { charges: 1 } },
  butWhen: {
    'none is spent yet': { ships: { red: { chargesSpent: 0 } }, expect: { devices: 0, red: { charges: 3 } } },
  },
});

const detonators = { id: 'thermaldetonators', slot: 'device', charges: 4 };

cardCase('Thermal Detonators strain a ship that rolls a focus', {
  card: 'second/upgrade/thermaldetonators',
  ships: { red: { upgrades: [detonators] }, blue: atRange1 },
  rolls: ['focus'],
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { strain: 1, damage: 0 } },
  notWhen: unable,
  butWhen: { ...outOfReach, 'it rolls a hit': { rolls: ['hit'], expect: { blue: { strain: 0, damage: 1 } } } },
});

cardCase('Thermal Detonators drop two at once, for two charges', {
  card: 'second/upgrade/thermaldetonators',
  ships: { red: { upgrades: [detonators] } },
  play: (game) => game.endPlanning().choose('{red}/upgrade0', 'drop1+drop2'),
  expect: { devices: 2, red: { charges: 2 } },
});

cardCase('Thermal Detonators get two charges back from a reload', {
  card: 'second/upgrade/thermaldetonators',
  ships: {
    red: {
      actions: { reload: 'white' },
      upgrades: [detonators, { id: 'ionbombs', slot: 'device', charges: 2 }],
      chargesSpent: 4,
    },
  },
  play: (game) => game.fly('red', '1F').choose('reload/upgrade0'),
  expect: { red: { charges: 2 } },
  butWhen: {
    'another card is reloaded': {
      play: (game) =>
        game.correct('charges', 'red', { pool: 'upgrade1', change: -2 }).fly('red', '1F').choose('reload/upgrade1'),
      expect: { red: { charges: 0, secondCharges: 1 } },
    },
  },
});

cardCase('Electro-Proton Bomb waits a round, then drains shields and ionizes at range 2', {
  card: 'second/upgrade/electroprotonbomb',
  ships: { red: { upgrades: [{ id: 'electroprotonbomb', charges: 1 }] }, blue: { at: [0, -280] } },
  rolls: ['focus hit crit blank'],
  play: (game) => game.fly('red', '4F').toNextRound().toPhase('combat'),
  expect: { blue: { ion: 2, weaponsDisabled: 1, shields: 1 } },
  notWhen: unable,
  butWhen: {
    'the ship is at range 3': {
      ships: { blue: { at: [0, -340] } },
      expect: { devices: 0, blue: { ion: 0, shields: 2 } },
    },
    'it is still the first round': {
      play: (game) => game.toPhase('combat'),
      expect: { devices: 1, fuses: 0, blue: { ion: 0, shields: 2 } },
    },
  },
});

/** So many tokens stay on the table. */
const missing = (devices: number): Case['butWhen'] => ({
  'no ship is underneath': { ships: { blue: { at: [150, -100] } }, expect: { devices, blue: { damage: 0 } } },
});

cardCase('Proximity Mines cause one damage and what two dice show to a ship underneath', {
  card: 'second/upgrade/proximitymines',
  ships: { red: { upgrades: [{ id: 'proximitymines', charges: 2 }] }, blue: underneath },
  rolls: ['hit'],
  play: (game) => game.toPhase('activation'),
  expect: { devices: 0, blue: { damage: 2 } },
  notWhen: unable,
  butWhen: missing(1),
});

cardCase('Cluster Mines cause what two dice show to a ship underneath', {
  card: 'second/upgrade/clustermines',
  ships: { red: { upgrades: [{ id: 'clustermines', charges: 1 }] }, blue: underneath },
  rolls: ['hit'],
  play: (game) => game.toPhase('activation'),
  expect: { blue: { damage: 1 } },
  notWhen: unable,
  butWhen: missing(3),
});

const connerNets = { id: 'connernets', charges: 1 };

cardCase('Conner Nets damage and ionize a ship underneath', {
  card: 'second/upgrade/connernets',
  ships: { red: { upgrades: [connerNets] }, blue: underneath },
  play: (game) => game.toPhase('activation'),
  expect: { devices: 0, blue: { damage: 1, ion: 3 } },
  notWhen: unable,
  butWhen: missing(1),
});

cardCase('Trajectory Simulator launches a bomb with the straight 5', {
  card: 'second/upgrade/trajectorysimulator',
  ships: { red: { upgrades: ['trajectorysimulator', { id: 'protonbombs', charges: 2 }] } },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade1')
      .byCard((card) => card.choose('launch5')),
  expect: { deviceAt: [0, 236] },
  notWhen: { 'the device is a mine': { ships: { red: { upgrades: ['trajectorysimulator', connerNets] } } } },
});

cardCase('Delayed Fuses put a fuse on a bomb that has just been dropped', {
  card: 'second/upgrade/delayedfuses',
  ships: { red: { upgrades: ['delayedfuses', { id: 'protonbombs', charges: 2 }] } },
  play: (game) => game.endPlanning().choose('{red}/upgrade1'),
  expect: { fuses: 1 },
  butWhen: {
    'a friend drops the bomb': {
      ships: { red2: { upgrades: [{ id: 'protonbombs', charges: 2 }] } },
      play: (game) => game.endPlanning().choose('{red2}/upgrade0'),
      expect: { devices: 1, fuses: 0 },
    },
  },
});
