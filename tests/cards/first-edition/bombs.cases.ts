import { cardCase } from '../harness/case';

/** Red drops it and flies clear. Blue stands at range 1 of the token. */
const dropsBomb = (bomb: string) => ({
  ships: { red: { upgrades: [bomb] }, blue: { at: [0, -150] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
});

/** Red flies past blue, and drops it under that ship. */
const dropsMine = (mine: string) => ({
  ships: { red: { upgrades: [mine] }, blue: { at: [0, 60] } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
});

const BEYOND_BLAST = { blue: { at: [0, -250] } };
const OFF_THE_MINE = { blue: { at: [150, 60] } };

cardCase('Seismic Charges damage a ship near the token', {
  card: 'upgrade/seismiccharges',
  ...dropsBomb('seismiccharges'),
  expect: { blue: { damage: 1 }, red: { discarded: 1 } },
  butWhen: { 'the ship is at range 2': { ships: BEYOND_BLAST, expect: { blue: { damage: 0 }, devices: 0 } } },
});

cardCase('Proton Bombs deal a card past the shields of a ship near the token', {
  card: 'upgrade/protonbombs',
  ...dropsBomb('protonbombs'),
  expect: { blue: { cards: 1, shields: 2 }, red: { discarded: 1 } },
  butWhen: { 'the ship is at range 2': { ships: BEYOND_BLAST, expect: { blue: { cards: 0 }, devices: 0 } } },
});

cardCase('Ion Bombs give two ion tokens to a ship near the token', {
  card: 'upgrade/ionbombs',
  ...dropsBomb('ionbombs'),
  expect: { blue: { ion: 2, damage: 0 }, red: { discarded: 1 } },
  butWhen: { 'the ship is at range 2': { ships: BEYOND_BLAST, expect: { blue: { ion: 0 }, devices: 0 } } },
});

cardCase('Thermal Detonators damage and stress a ship near the token', {
  card: 'upgrade/thermaldetonators',
  ...dropsBomb('thermaldetonators'),
  expect: { blue: { damage: 1, stress: 1 }, red: { discarded: 1 } },
  butWhen: {
    'the ship is at range 2': { ships: BEYOND_BLAST, expect: { blue: { damage: 0, stress: 0 }, devices: 0 } },
  },
});

cardCase('Bomblet Generator rolls two dice against a ship near the token, and is kept', {
  card: 'upgrade/bombletgenerator',
  ...dropsBomb('bombletgenerator'),
  rolls: ['hit crit hit'],
  expect: { blue: { damage: 2 }, red: { discarded: 0 } },
  butWhen: { 'the ship is at range 2': { ships: BEYOND_BLAST, expect: { blue: { damage: 0 }, devices: 0 } } },
});

cardCase('Proximity Mines roll three dice against the ship under the token', {
  card: 'upgrade/proximitymines',
  ...dropsMine('proximitymines'),
  rolls: ['hit crit hit hit'],
  expect: { blue: { damage: 3 }, red: { discarded: 1 }, devices: 0 },
  butWhen: {
    'no ship is underneath': { ships: OFF_THE_MINE, expect: { blue: { damage: 0 }, devices: 1 } },
  },
});

cardCase('Cluster Mines roll two dice for the one token under a ship', {
  card: 'upgrade/clustermines',
  ...dropsMine('clustermines'),
  rolls: ['hit crit hit'],
  expect: { blue: { damage: 2 }, red: { discarded: 1 }, devices: 2 },
  butWhen: {
    'no ship is underneath': { ships: OFF_THE_MINE, expect: { blue: { damage: 0 }, devices: 3 } },
  },
});

cardCase('Conner Net damages and ionizes the ship under the token', {
  card: 'upgrade/connernet',
  ...dropsMine('connernet'),
  expect: { blue: { damage: 1, ion: 2 }, red: { discarded: 1 }, devices: 0 },
  butWhen: {
    'no ship is underneath': { ships: OFF_THE_MINE, expect: { blue: { damage: 0 }, devices: 1 } },
    'a ship flies into it, and so loses its action': {
      ships: { blue: { skill: 6, at: [100, 60, 270] } },
      play: (game) => game.fly('red', '3F').choose('upgrade0').fly('blue', '2F'),
      expect: { blue: { damage: 1, ion: 2 }, open: { focus: false } },
    },
  },
});
