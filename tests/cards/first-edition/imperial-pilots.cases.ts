import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'pilot/imperial/tiefighter/howlrunner',
  ships: { red2: { pilot: 'howlrunner' } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-200, 0] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefighter/wampa',
  ships: { red: { pilot: 'wampa' } },
  rolls: ['crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { cards: 1, shields: 2 } },
  notWhen: { 'TODO 1': { rolls: ['hit', 'evade evade'] } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefofighter/omegaace',
  ships: { red: { pilot: 'omegaace', tokens: { focus: 1 }, locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit crit' },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefofighter/epsilonleader',
  ships: { red: { pilot: 'epsilonleader', tokens: { stress: 1 } }, red2: { tokens: { stress: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { stress: 0 }, red2: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} }, red2: { tokens: {} }, blue: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefofighter/zetaace',
  ships: { red: { pilot: 'zetaace' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left2')),
  expect: { red: { x: -120 } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefofighter/omegaleader',
  ships: { red: { pilot: 'omegaleader', locks: ['blue'] }, blue: { tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus focus' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue').spend('focus'), ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiefofighter/omegaleader',
  ships: { red: { pilot: 'omegaleader', locks: ['blue'] }, blue: { tokens: { focus: 1 } } },
  rolls: ['focus focus focus'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attack: 'focus focus focus' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red').spend('focus'), ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiesffighter/quickdraw',
  ships: { red: { pilot: 'quickdraw' } },
  rolls: ['hit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiesffighter/backdraft',
  ships: { red: { pilot: 'backdraft' }, blue: { at: [0, -200, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tieinterceptor/soontirfel',
  ships: { red: { pilot: 'soontirfel' } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.gain('red', 'evade') } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tieinterceptor/carnorjax',
  ships: { red: { pilot: 'carnorjax' }, blue: { at: [0, 100], tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus focus' },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').spend('focus'), ships: { blue: { at: [0, 200] } } },
  },
});

cardCase('TODO', {
  card: 'pilot/imperial/tieinterceptor/carnorjax',
  ships: { red: { pilot: 'carnorjax' }, blue: { at: [60, 180] } },
  play: (game) => game.fly('blue', '2F'),
  expect: { open: { focus: false } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 380] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tieadvanced/darthvader',
  ships: { red: { pilot: 'darthvader' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('evade')),
  expect: { red: { did: ['focus', 'evade'] } },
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
  card: 'pilot/imperial/tieadvprototype/theinquisitor',
  ships: { red: { pilot: 'theinquisitor' }, blue: { at: [0, 300] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3, defenseDice: 2 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiedefender/colonelvessery',
  ships: { red: { pilot: 'colonelvessery' }, red2: { locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red2: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiedefender/countessryad',
  ships: { red: { pilot: 'countessryad' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { heading: 180, stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.toPhase('combat'), ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/tiephantom/whisper',
  ships: { red: { pilot: 'whisper' } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'pilot/imperial/firespray31/bobafett',
  ships: { red: { pilot: 'imperial/firespray31/bobafett' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { heading: 45 } },
  notWhen: { 'TODO 1': { play: (game) => game.toPhase('combat'), ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/firespray31/kathscarlet',
  ships: { red: { pilot: 'imperial/firespray31/kathscarlet' }, blue: { at: [0, 220] } },
  rolls: ['crit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { stress: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit crit', 'evade'] } },
});

cardCase('TODO', {
  card: 'pilot/imperial/lambdaclassshuttle/captainyorr',
  ships: { red: { pilot: 'captainyorr' }, red2: {} },
  play: (game) => game.gain('red2', 'stress'),
  expect: { red: { stress: 1 }, red2: { stress: 0 } },
  notWhen: {
    'TODO 1': { ships: { red: { tokens: { stress: 3 } } } },
    'TODO 2': { ships: { red2: { at: [-300, 0] } } },
  },
});

cardCase('TODO', {
  card: 'pilot/imperial/vt49decimator/rearadmiralchiraneau',
  ships: { red: { pilot: 'rearadmiralchiraneau' }, blue: { at: [0, 220] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 320] } } } },
});

cardCase('TODO', {
  card: 'pilot/imperial/vt49decimator/captainoicunn',
  ships: { red: { pilot: 'captainoicunn' }, blue: { at: [0, 150] } },
  play: (game) => game.fly('red', '2F'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 350] } } } },
});
