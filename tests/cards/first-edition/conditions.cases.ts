import { cardCase } from '../harness/case';

const showsDarkSide = (game) => game.fly('red', '1F').choose('upgrade0', 'damage/damagedcockpit');

cardCase('Suppressive Fire costs a die against anyone but Captain Rex', {
  card: 'condition/suppressivefire',
  through: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' }, red2: {} },
  play: (game) => game.attack('red', 'blue').attack('blue', 'red2'),
  expect: { attackDice: 2 },
  butWhen: {
    'Rex is the target': {
      play: (game) => game.attack('red', 'blue').attack('blue', 'red'),
      expect: { attackDice: 3, blue: { conditions: 0 } },
    },
    'Rex has been destroyed': {
      play: (game) => game.attack('red', 'blue').destroy('red').attack('blue', 'red2'),
      expect: { attackDice: 3 },
    },
  },
});

cardCase('Suppressive Fire outlasts a round in which Captain Rex attacked', {
  card: 'condition/suppressivefire',
  through: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' }, red2: {} },
  play: (game) => game.attack('red', 'blue').toNextRound().attack('blue', 'red2'),
  expect: { attackDice: 2 },
  butWhen: {
    'he has since held his fire for a round': {
      play: (game) => game.attack('red', 'blue').toNextRound().toNextRound().attack('blue', 'red2'),
      expect: { attackDice: 3, blue: { conditions: 0 } },
    },
  },
});

cardCase('A Debt to Pay turns a focus result into a crit against the ship with the score to settle', {
  card: 'condition/adebttopay',
  through: 'upgrade/ascoretosettle',
  ships: { red: { upgrades: ['ascoretosettle'] }, red2: {} },
  rolls: ['focus focus'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'another ship is the target': { play: (game) => game.attack('blue', 'red2') } },
});

cardCase('I’ll Show You the Dark Side deals the chosen card past the shields for a crit', {
  card: 'condition/illshowyouthedarkside',
  through: 'upgrade/kyloren',
  ships: { red: { upgrades: ['kyloren'] }, blue: { at: [0, 300] } },
  rolls: ['crit'],
  play: (game) => showsDarkSide(game).attack('red', 'blue'),
  expect: { blue: { faceup: ['damagedcockpit'], shields: 2 } },
  butWhen: {
    'a second crit follows': { rolls: ['crit crit'], expect: { blue: { cards: 1, shields: 1, conditions: 0 } } },
  },
  notWhen: {
    'the damage is ordinary': { rolls: ['hit'] },
    'the crit comes outside an attack': { play: (game) => showsDarkSide(game).hurt('blue', true) },
  },
});

cardCase('Harpooned! bursts on a crit, and hurts its ship and a neighbour', {
  card: 'condition/harpooned',
  through: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] }, red2: {}, blue2: {} },
  rolls: ['hit', 'blank', 'crit'],
  play: (game) => game.attack('red', 'blue', '0').attack('red2', 'blue'),
  expect: { blue: { cards: 1 }, blue2: { damage: 1 } },
  notWhen: { 'only a hit gets through': { rolls: ['hit', 'blank', 'hit'] } },
  butWhen: {
    'no ship is at range 1': {
      ships: { blue2: { at: [200, 200] } },
      expect: { blue: { cards: 1, conditions: 0 }, blue2: { damage: 0 } },
    },
  },
});

cardCase('Harpooned! hurts a neighbour when its ship is destroyed', {
  card: 'condition/harpooned',
  through: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] }, blue2: {} },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0').destroy('blue'),
  expect: { blue2: { damage: 1 } },
  notWhen: { 'the neighbour is at range 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('Harpooned! is shaken off by an action, at the cost of a damage on a hit', {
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
  butWhen: {
    'the die shows a crit': { rolls: ['hit', 'blank', 'crit'], expect: { blue: { damage: 2, conditions: 0 } } },
    'the die shows a focus': { rolls: ['hit', 'blank', 'focus'], expect: { blue: { damage: 1, conditions: 0 } } },
  },
});
