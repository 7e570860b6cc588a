import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'pilot/rebel/t70xwing/poedameron',
  ships: { red: { pilot: 'poedameron', tokens: { focus: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/t70xwing/poedameron-swx57',
  ships: { blue: { pilot: 'poedameron-swx57', tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus', blue: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/t70xwing/blueace',
  ships: { red: { pilot: 'blueace' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1T')),
  expect: { red: { heading: 270 } },
});

cardCase('TODO', {
  card: 'pilot/rebel/t70xwing/jesspava',
  ships: { red: { pilot: 'jesspava' }, red2: {}, red3: {} },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-200, 0] }, red3: null } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/xwing/wedgeantilles',
  ships: { red: { pilot: 'wedgeantilles' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'pilot/rebel/xwing/biggsdarklighter',
  ships: { blue: { pilot: 'biggsdarklighter' }, blue2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue2}': false, '{blue}': true } },
  notWhen: {
    'TODO 1': { ships: { blue2: { at: [170, 200] } } },
    'TODO 2': { ships: { blue: { at: [0, 370] }, blue2: { at: [0, 290] } } },
  },
});

cardCase('TODO', {
  card: 'pilot/rebel/awing/jakefarrell',
  ships: { red: { pilot: 'jakefarrell' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'] } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('evade')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('TODO', {
  card: 'pilot/rebel/ewing/corranhorn',
  ships: { red: { pilot: 'corranhorn' } },
  play: (game) => game.toNextRound().toPhase('combat'),
  expect: { attacks: 1, open: { '{blue}': false } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 400] } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/kwing/mirandadoni',
  ships: { red: { pilot: 'mirandadoni', shieldsLost: 1 } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('moreDice')),
  expect: { attackDice: 3, red: { shields: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red').byCard((card) => card.choose('moreDice')) } },
});

cardCase('TODO', {
  card: 'pilot/rebel/kwing/mirandadoni',
  ships: { red: { pilot: 'mirandadoni', shieldsLost: 1 } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('fewerDice')),
  expect: { attackDice: 1, red: { shields: 4 } },
});

cardCase('TODO', {
  card: 'pilot/rebel/arc170/norrawexley',
  ships: { red: { pilot: 'norrawexley', locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'focus blank blank', red: { locks: [] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/auzituckgunship/lowhhrick',
  ships: { blue2: { pilot: 'lowhhrick', tokens: { reinforceFore: 1 } } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank', blue2: { reinforceFore: 0 } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/attackshuttle/zeborrelios',
  ships: { blue: { pilot: 'attackshuttle/zeborrelios', shieldsLost: 2 } },
  rolls: ['hit crit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { faceup: [], cards: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit hit', 'evade'] } },
});

cardCase('TODO', {
  card: 'pilot/rebel/sheathipedeclassshuttle/fennrau',
  ships: { red: { tokens: { focus: 1 } }, blue: { pilot: 'sheathipedeclassshuttle/fennrau' } },
  rolls: ['focus focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { stress: 1 }, attack: 'focus focus focus', red: { focus: 1 } },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').spend('focus'), ships: { blue: { tokens: { stress: 1 } } } },
    'TODO 2': { play: (game) => game.attack('red', 'blue').spend('focus'), ships: { blue: { at: [0, 200, 90] } } },
  },
});

cardCase('TODO', {
  card: 'pilot/rebel/scurrgh6bomber/captainnym',
  ships: { red: { pilot: 'rebel/scurrgh6bomber/captainnym' }, red2: { upgrades: ['seismiccharges'] } },
  play: (game) => game.toTurnOf('red2').choose('{red2}/upgrade0').fly('red2', '2F').toPhase('combat'),
  expect: { devices: 1 },
  notWhen: { 'TODO 1': { play: (game) => game.toTurnOf('red2').fly('red2', '2F').toPhase('combat') } },
});

cardCase('TODO', {
  card: 'pilot/rebel/tiefighter/captainrex',
  ships: { red: { pilot: 'captainrex' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { conditions: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'pilot/rebel/yt1300/hansolo',
  ships: { red: { pilot: 'hansolo' } },
  rolls: ['hit', 'crit crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit crit crit' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'pilot/rebel/yt1300/chewbacca',
  ships: { red: { pilot: 'chewbacca' } },
  play: (game) => game.deal('red', 'consolefire'),
  expect: { red: { faceup: [], cards: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red') } },
});

cardCase('TODO', {
  card: 'pilot/rebel/yt1300/rey',
  ships: { red: { pilot: 'rey' }, blue: { at: [0, 220] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [220, 0] } } } },
});

cardCase('TODO', {
  card: 'pilot/rebel/yt2400/dashrendar',
  ships: { red: { pilot: 'dashrendar' }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 80] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'pilot/rebel/vcx100/kananjarrus',
  ships: { blue: { pilot: 'kananjarrus', at: [0, 220], tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2, blue: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 320] } } }, 'TODO 2': { ships: { blue: { tokens: {} } } } },
});
