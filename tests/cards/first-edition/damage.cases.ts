import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'damage/original-blindedpilot',
  ships: {},
  play: (game) => game.deal('red', 'original-blindedpilot').attack('red', 'blue'),
  expect: { attackDice: 0, red: { faceup: [] } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game.deal('red', 'original-blindedpilot').attack('red', 'blue').toNextRound().attack('red', 'blue'),
    },
  },
});

cardCase('TODO', {
  card: 'damage/injuredpilot',
  ships: { red: { pilot: 'wedgeantilles', upgrades: ['veteraninstincts'] } },
  play: (game) => game.deal('red', 'injuredpilot').attack('red', 'blue'),
  expect: { defenseDice: 2, red: { skill: 5 } },
  notWhen: { 'TODO 1': { ships: { red: { pilot: undefined, upgrades: ['r2d2'] } } } },
});

cardCase('TODO', {
  card: 'damage/original-stunnedpilot',
  ships: { blue: { at: [0, 130] } },
  play: (game) => game.deal('red', 'original-stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 330] } } } },
});

cardCase('TODO', {
  card: 'damage/original-damagedsensorarray',
  ships: { red: { upgrades: ['rage'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.deal('red', 'original-damagedsensorarray').fly('red', '2F'),
  expect: { open: { focus: false, upgrade0: true } },
});

cardCase('TODO', {
  card: 'damage/minorexplosion',
  ships: {},
  rolls: ['hit'],
  play: (game) => game.deal('red', 'minorexplosion'),
  expect: { red: { shields: 1, faceup: [] } },
  notWhen: { 'TODO 1': { rolls: ['crit'] } },
});

cardCase('TODO', {
  card: 'damage/minorhullbreach',
  ships: { blue: { at: FAR_AWAY } },
  rolls: ['hit'],
  play: (game) => game.deal('red', 'minorhullbreach').fly('red', '4K'),
  expect: { red: { shields: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red', 'minorhullbreach').fly('red', '2F') } },
});

cardCase('TODO', {
  card: 'damage/munitionsfailure',
  ships: { red: { upgrades: ['r2d2', 'protontorpedoes'] } },
  play: (game) => game.deal('red', 'munitionsfailure'),
  expect: { red: { discarded: 1, faceup: [] } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['r2d2'] } } } },
});

cardCase('TODO', {
  card: 'damage/original-structuraldamage',
  ships: { blue: { at: FAR_AWAY } },
  rolls: ['crit'],
  play: (game) =>
    game
      .deal('red', 'original-structuraldamage')
      .fly('red', '2F')
      .byCard((card) => card.choose('damage')),
  expect: { red: { agility: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'damage/weaponmalfunction',
  ships: { red: { upgrades: ['manglercannon'] } },
  play: (game) => game.deal('red', 'weaponmalfunction').attack('red', 'blue'),
  expect: { attackDice: 2 },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red', 'weaponmalfunction').attack('red', 'blue', '0') } },
});
