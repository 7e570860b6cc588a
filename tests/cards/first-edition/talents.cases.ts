import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/veteraninstincts',
  ships: { red: { upgrades: ['veteraninstincts'] } },
  expect: { red: { skill: 7 } },
});

cardCase('TODO', {
  card: 'upgrade/adaptability',
  ships: { red: { upgrades: ['adaptability'] } },
  play: (game) => game.byCard((card) => card.choose('skillUp')),
  expect: { red: { skill: 6 } },
});

cardCase('TODO', {
  card: 'upgrade/adaptability',
  ships: { red: { upgrades: ['adaptability'] } },
  play: (game) => game.byCard((card) => card.choose('skillDown')),
  expect: { red: { skill: 4 } },
});

cardCase('TODO', {
  card: 'upgrade/pushthelimit',
  ships: { red: { pilot: 'academypilot', upgrades: ['pushthelimit'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('evade')),
  expect: { red: { did: ['focus', 'evade'], stress: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '4K')
          .choose('focus')
          .byCard((card) => card.choose('evade')),
    },
  },
});

cardCase('TODO', {
  card: 'upgrade/attannimindlink',
  ships: { red: { upgrades: ['attannimindlink'] }, red2: { upgrades: ['attannimindlink'] } },
  play: (game) => game.gain('red', 'focus'),
  expect: { red2: { focus: 1 }, red: { focus: 1 } },
  notWhen: {
    'TODO 1': { play: (game) => game.gain('red', 'evade') },
    'TODO 2': { ships: { red2: { tokens: { focus: 1 } } } },
    'TODO 3': { ships: { red2: { upgrades: [] } } },
  },
});

cardCase('TODO', {
  card: 'upgrade/crackshot',
  ships: { red: { upgrades: ['crackshot'] } },
  rolls: ['hit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, red: { discarded: 1 } },
  notWhen: {
    'TODO 1': { rolls: ['hit'] },
    'TODO 2': { ships: { red: { pilot: 'outerrimsmuggler' }, blue: { at: [220, 0] } } },
  },
});

cardCase('TODO', {
  card: 'upgrade/expertise',
  ships: { red: { upgrades: ['expertise'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/predator',
  ships: { red: { upgrades: ['predator'] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'upgrade/predator',
  ships: { red: { upgrades: ['predator'] }, blue: { skill: 2 } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
});

cardCase('TODO', {
  card: 'upgrade/juke',
  ships: { red: { upgrades: ['juke'], tokens: { evade: 1 } } },
  rolls: ['hit hit', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/deadeye',
  ships: { red: { upgrades: ['deadeye', 'protontorpedoes'], tokens: { focus: 1 } } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '1/upgrade0')),
  expect: { attackDice: 4, red: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/lonewolf',
  ships: { red: { upgrades: ['lonewolf'] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { red2: {} } } },
});

cardCase('TODO', {
  card: 'upgrade/trickshot',
  ships: { red: { upgrades: ['trickshot'] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'upgrade/intensity',
  ships: { red: { pilot: 'academypilot', upgrades: ['intensity'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('evade')),
  expect: { red: { evade: 1, flipped: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.choose('evade')),
    },
  },
});

cardCase('TODO', {
  card: 'upgrade/intensity',
  ships: { red: { upgrades: ['intensity'], flipped: [0], tokens: { focus: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { flipped: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/drawtheirfire',
  ships: { blue2: { upgrades: ['drawtheirfire'] } },
  rolls: ['crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, blue2: { damage: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit hit'] }, 'TODO 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('TODO', {
  card: 'upgrade/selflessness',
  ships: { blue2: { upgrades: ['selflessness'] } },
  rolls: ['crit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1 }, blue2: { damage: 2 } },
  notWhen: { 'TODO 1': { rolls: ['crit'] }, 'TODO 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('TODO', {
  card: 'upgrade/snapshot',
  ships: { red: { upgrades: ['snapshot'], tokens: { focus: 1 } }, blue: { at: [0, 220] } },
  rolls: ['hit focus'],
  play: (game) => game.fly('blue', '2F'),
  expect: { blue: { damage: 1 }, attackDice: 2 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 320] } } } },
});

cardCase('TODO', {
  card: 'upgrade/wired',
  ships: { red: { upgrades: ['wired'], tokens: { stress: 1 } } },
  rolls: ['focus focus', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/fearlessness',
  ships: { red: { upgrades: ['fearlessness'] }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } }, 'TODO 2': { ships: { blue: { at: [0, 100, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/ascoretosettle',
  ships: { red: { upgrades: ['ascoretosettle'] }, blue2: {} },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue2') } },
});

cardCase('TODO', {
  card: 'upgrade/rage',
  ships: { red: { upgrades: ['rage'] }, blue: { at: [0, 320] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) =>
    game
      .fly('red', '2F')
      .byCard((card) => card.choose('upgrade0'))
      .attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red: { stress: 2, focus: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus').attack('red', 'blue') } },
});
