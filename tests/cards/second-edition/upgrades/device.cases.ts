import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/protonbombs',
  ships: { red: { upgrades: [{ id: 'protonbombs', slot: 'device', charges: 2 }] }, blue: { at: [0, -190] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/seismiccharges',
  ships: { red: { upgrades: [{ id: 'seismiccharges', slot: 'device', charges: 2 }] }, blue: { at: [200, -80] } },
  obstacles: [{ kind: 'asteroid', at: [100, -80] }],
  play: (game) => game.toPhase('combat'),
  expect: { blue: { damage: 1 }, obstacles: 0 },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/ionbombs',
  ships: { red: { upgrades: [{ id: 'ionbombs', slot: 'device', charges: 2 }] }, blue: { at: [0, -190] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { ion: 3 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/bombletgenerator',
  ships: { red: { upgrades: [{ id: 'bombletgenerator', slot: 'device', charges: 2 }] }, blue: { at: [0, -190] } },
  rolls: ['hit crit'],
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/concussionbombs',
  ships: { red: { upgrades: [{ id: 'concussionbombs', slot: 'device', charges: 3 }] }, blue: { at: [0, -190] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { cards: 1, strain: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/thermaldetonators',
  ships: { red: { upgrades: [{ id: 'thermaldetonators', slot: 'device', charges: 4 }] }, blue: { at: [0, -190] } },
  rolls: ['focus'],
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { strain: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/electroprotonbomb',
  ships: { red: { upgrades: [{ id: 'electroprotonbomb', slot: 'device', charges: 1 }] }, blue: { at: [0, -280] } },
  rolls: ['focus focus'],
  play: (game) => game.fly('red', '4F').toNextRound().toPhase('combat'),
  expect: { blue: { ion: 2, shields: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -340] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/proximitymines',
  ships: { red: { upgrades: [{ id: 'proximitymines', slot: 'device', charges: 2 }] }, blue: { at: [0, -100] } },
  rolls: ['hit'],
  play: (game) => game.toPhase('activation'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, -100] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/clustermines',
  ships: { red: { upgrades: [{ id: 'clustermines', slot: 'device', charges: 1 }] }, blue: { at: [0, -100] } },
  rolls: ['hit'],
  play: (game) => game.toPhase('activation'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, -100] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/connernets',
  ships: { red: { upgrades: [{ id: 'connernets', slot: 'device', charges: 1 }] }, blue: { at: [0, -100] } },
  play: (game) => game.toPhase('activation'),
  expect: { blue: { damage: 1, ion: 3 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, -100] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/trajectorysimulator',
  ships: {
    red: {
      upgrades: [
        { id: 'trajectorysimulator', slot: 'sensor' },
        { id: 'protonbombs', slot: 'device', charges: 2 },
      ],
    },
  },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade1')
      .byCard((card) => card.choose('launch5')),
  expect: { deviceAt: [0, 236] },
  notWhen: {
    'TODO 1': {
      ships: {
        red: {
          upgrades: [
            { id: 'trajectorysimulator', slot: 'sensor' },
            { id: 'connernets', slot: 'device', charges: 1 },
          ],
        },
      },
    },
  },
});

cardCase('TODO', {
  card: 'second/upgrade/delayedfuses',
  ships: {
    red: {
      upgrades: [
        { id: 'delayedfuses', slot: 'modification' },
        { id: 'protonbombs', slot: 'device', charges: 2 },
      ],
    },
  },
  play: (game) => game.endPlanning().choose('{red}/upgrade1'),
  expect: { fuses: 1 },
  notWhen: { 'TODO 1': { play: (game) => game.endPlanning() } },
});
