import { cardCase } from '../harness/case';

cardCase('TODO', {
  card: 'condition/suppressivefire',
  through: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' }, red2: {} },
  play: (game) => game.attack('red', 'blue').attack('blue', 'red2'),
  expect: { attackDice: 2 },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').attack('blue', 'red') },
    'TODO 2': { play: (game) => game.attack('red', 'blue').destroy('red').attack('blue', 'red2') },
  },
});

cardCase('TODO', {
  card: 'condition/suppressivefire',
  through: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' }, red2: {} },
  play: (game) => game.attack('red', 'blue').toNextRound().attack('blue', 'red2'),
  expect: { attackDice: 2 },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').toNextRound().toNextRound().attack('blue', 'red2') },
  },
});

cardCase('TODO', {
  card: 'condition/adebttopay',
  through: 'upgrade/ascoretosettle',
  ships: { red: { upgrades: ['ascoretosettle'] }, red2: {} },
  rolls: ['focus focus'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red2') } },
});

cardCase('TODO', {
  card: 'condition/illshowyouthedarkside',
  through: 'upgrade/kyloren',
  ships: { red: { upgrades: ['kyloren'] }, blue: { at: [0, 300] } },
  rolls: ['crit'],
  play: (game) =>
    game
      .fly('red', '1F')
      .byCard((card) => card.choose('upgrade0', 'damage/damagedcockpit'))
      .attack('red', 'blue'),
  expect: { blue: { faceup: ['damagedcockpit'], shields: 2 } },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'condition/harpooned',
  through: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] }, red2: {}, blue2: {} },
  rolls: ['hit', 'blank', 'crit'],
  play: (game) => game.attack('red', 'blue', '0').attack('red2', 'blue'),
  expect: { blue: { cards: 1, conditions: 0 }, blue2: { damage: 1 } },
  notWhen: { 'TODO 1': { rolls: ['blank', 'blank', 'crit'] } },
});

cardCase('TODO', {
  card: 'condition/harpooned',
  through: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] }, blue2: {} },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0').destroy('blue'),
  expect: { blue2: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('TODO', {
  card: 'condition/harpooned',
  through: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] }, blue: { at: [0, 300] } },
  rolls: ['hit', 'blank', 'hit'],
  play: (game) =>
    game
      .attack('red', 'blue', '0')
      .toNextRound()
      .fly('blue', '1F')
      .byCard((card) => card.choose('condition/harpooned')),
  expect: { blue: { damage: 2, conditions: 0 } },
});
