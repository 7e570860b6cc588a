import { cardCase } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/seismiccharges',
  ships: { red: { upgrades: ['seismiccharges'] }, blue: { at: [0, -150] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/protonbombs',
  ships: { red: { upgrades: ['protonbombs'] }, blue: { at: [0, -150] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { cards: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/ionbombs',
  ships: { red: { upgrades: ['ionbombs'] }, blue: { at: [0, -150] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { ion: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/thermaldetonators',
  ships: { red: { upgrades: ['thermaldetonators'] }, blue: { at: [0, -150] } },
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { damage: 1, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/bombletgenerator',
  ships: { red: { upgrades: ['bombletgenerator'] }, blue: { at: [0, -150] } },
  rolls: ['hit hit'],
  play: (game) => game.fly('red', '3F').toPhase('combat'),
  expect: { blue: { damage: 2 }, red: { discarded: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/proximitymines',
  ships: { red: { upgrades: ['proximitymines'] }, blue: { at: [0, 60] } },
  rolls: ['hit hit'],
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, 60] } } } },
});

cardCase('TODO', {
  card: 'upgrade/clustermines',
  ships: { red: { upgrades: ['clustermines'] }, blue: { at: [0, 60] } },
  rolls: ['hit'],
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, 60] } } } },
});

cardCase('TODO', {
  card: 'upgrade/connernet',
  ships: { red: { upgrades: ['connernet'] }, blue: { at: [0, 60] } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [150, 60] } } } },
});
