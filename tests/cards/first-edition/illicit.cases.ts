import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/glitterstim',
  ships: { red: { upgrades: ['glitterstim'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { play: (game) => game.toNextRound().attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/inertialdampeners',
  ships: { red: { upgrades: ['inertialdampeners'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { y: 0, stress: 1, discarded: 1 } },
});

cardCase('TODO', {
  card: 'upgrade/feedbackarray',
  ships: { red: { upgrades: ['feedbackarray'] }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { damage: 1 }, red: { damage: 1, ion: 1 }, open: { '{blue}': false } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'upgrade/blackmarketslicertools',
  ships: { red: { upgrades: ['blackmarketslicertools'] }, blue: { at: [0, 300], tokens: { stress: 1 } } },
  rolls: ['hit'],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { cards: 1, stress: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } }, 'TODO 2': { rolls: ['focus'] } },
});

cardCase('TODO', {
  card: 'upgrade/scavengercrane',
  ships: { red: { upgrades: ['scavengercrane', 'protontorpedoes'], discarded: [1] } },
  rolls: ['hit'],
  play: (game) => game.destroy('blue'),
  expect: { red: { discarded: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'upgrade/riggedcargochute',
  ships: { red: { upgrades: ['riggedcargochute'] }, blue: { at: [0, 60] } },
  rolls: ['crit'],
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
  expect: { obstacles: 1, blue: { stress: 1, damage: 1 } },
});

cardCase('TODO', {
  card: 'upgrade/burnoutslam',
  ships: { red: { upgrades: ['burnoutslam'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('slam/2F'),
  expect: { red: { y: 240, discarded: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});
