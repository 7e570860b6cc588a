import { cardCase, FAR_AWAY } from '../harness/case';

const triesFocus = (game) => game.ifOpen(() => game.spend('focus'));

cardCase('Howlrunner lets a friend beside her reroll an attack die', {
  card: 'pilot/imperial/tiefighter/howlrunner',
  ships: { red2: { pilot: 'howlrunner' } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: {
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
    'it fires a cannon': {
      ships: { red: { upgrades: ['manglercannon'] } },
      play: (game) => game.attack('red', 'blue', '0'),
    },
  },
});

cardCase('Wampa gives up a crit to deal a card past the shields', {
  card: 'pilot/imperial/tiefighter/wampa',
  ships: { red: { pilot: 'wampa' } },
  rolls: ['crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { cards: 1, shields: 2 } },
  notWhen: { 'he rolled no crit': { rolls: ['hit', 'evade evade'] } },
});

cardCase('Omega Ace pays a focus token and his lock for nothing but crits', {
  card: 'pilot/imperial/tiefofighter/omegaace',
  ships: { red: { pilot: 'omegaace', tokens: { focus: 1 }, locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit crit', red: { focus: 0, locks: [] } },
  notWhen: {
    'he has no lock': { ships: { red: { locks: [] } } },
    'he has no focus token': { ships: { red: { tokens: {} } } },
  },
});

cardCase('Epsilon Leader takes a stress token off himself and a friend beside him', {
  card: 'pilot/imperial/tiefofighter/epsilonleader',
  ships: { red: { pilot: 'epsilonleader', tokens: { stress: 1 } }, red2: { tokens: { stress: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { stress: 0 }, red2: { stress: 0 } },
  notWhen: {
    'only an enemy is stressed': {
      ships: { red: { tokens: {} }, red2: { tokens: {} }, blue: { at: [0, 100], tokens: { stress: 1 } } },
    },
    'the stressed friend is at range 2': { ships: { red: { tokens: {} }, red2: { at: [-200, 0] } } },
  },
});

cardCase('Zeta Ace barrel rolls along the longer template', {
  card: 'pilot/imperial/tiefofighter/zetaace',
  ships: { red: { pilot: 'zetaace' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left2')),
  expect: { red: { x: -120 } },
  butWhen: {
    'he boosts': {
      ships: { red: { actions: { boost: 'white' } } },
      play: (game) => game.fly('red', '2F'),
      expect: { open: { 'barrelRoll/right2': true, 'boost/1F': true, 'boost/left2': false } },
    },
  },
});

cardCase('Omega Leader keeps a ship that he has locked from modifying its defense', {
  card: 'pilot/imperial/tiefofighter/omegaleader',
  ships: { red: { pilot: 'omegaleader', locks: ['blue'] }, blue: { tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => triesFocus(game.attack('red', 'blue')),
  expect: { defense: 'focus focus' },
  notWhen: { 'he has no lock': { ships: { red: { locks: [] } } } },
  butWhen: {
    'he modifies his own attack': {
      ships: { red: { tokens: { focus: 1 } } },
      rolls: ['focus focus'],
      expect: { attack: 'hit hit' },
    },
  },
});

cardCase('Omega Leader keeps a ship that he has locked from modifying its attack', {
  card: 'pilot/imperial/tiefofighter/omegaleader',
  ships: { red: { pilot: 'omegaleader', locks: ['blue'] }, blue: { tokens: { focus: 1 } } },
  rolls: ['focus focus focus'],
  play: (game) => triesFocus(game.attack('blue', 'red')),
  expect: { attack: 'focus focus focus' },
  notWhen: { 'he has no lock': { ships: { red: { locks: [] } } } },
  butWhen: {
    'he modifies his own defense': {
      ships: { red: { tokens: { focus: 1 } } },
      rolls: ['hit', 'focus'],
      expect: { defense: 'evade blank blank' },
    },
  },
});

cardCase('Quickdraw fires back on losing a shield', {
  card: 'pilot/imperial/tiesffighter/quickdraw',
  ships: { red: { pilot: 'quickdraw' } },
  rolls: ['hit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attacks: 2 },
  butWhen: {
    'the attack misses': { rolls: [], expect: { attacks: 1 } },
    'a second shield goes in the same round': {
      play: (game) => game.attack('blue', 'red').hurt('red'),
      expect: { attacks: 2, red: { shields: 1 } },
    },
  },
});

cardCase('Backdraft adds a crit against a ship behind him', {
  card: 'pilot/imperial/tiesffighter/backdraft',
  ships: { red: { pilot: 'backdraft' }, blue: { at: [0, -200, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit blank blank' },
  notWhen: { 'it is in front of him': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Soontir Fel gets a focus token along with a stress token', {
  card: 'pilot/imperial/tieinterceptor/soontirfel',
  ships: { red: { pilot: 'soontirfel' } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { focus: 1 } },
  notWhen: { 'it is an evade token': { play: (game) => game.gain('red', 'evade') } },
});

cardCase('Carnor Jax keeps an enemy beside him from spending its focus token', {
  card: 'pilot/imperial/tieinterceptor/carnorjax',
  ships: { red: { pilot: 'carnorjax' }, blue: { at: [0, 100], tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => triesFocus(game.attack('red', 'blue')),
  expect: { defense: 'focus focus' },
  notWhen: {
    'the enemy is at range 2': { ships: { blue: { at: [0, 200] } } },
    'it spends a lock': {
      ships: { blue: { locks: ['red'] } },
      rolls: [],
      play: (game) => game.attack('blue', 'red').spend('lock'),
    },
  },
});

cardCase('Carnor Jax denies an enemy beside him the focus and evade actions', {
  card: 'pilot/imperial/tieinterceptor/carnorjax',
  ships: { red: { pilot: 'carnorjax' }, blue: { at: [60, 180], actions: { evade: 'white' } } },
  play: (game) => game.fly('blue', '2F'),
  expect: { open: { focus: false, evade: false, lock: true } },
  notWhen: { 'the enemy ends further off': { ships: { blue: { at: [60, 380] } } } },
});

cardCase('Darth Vader performs two actions in his action step', {
  card: 'pilot/imperial/tieadvanced/darthvader',
  ships: { red: { pilot: 'darthvader' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('evade')),
  expect: { red: { did: ['focus', 'evade'] } },
  notWhen: {
    'the first is a free action before he moves': {
      ships: { red: { upgrades: ['advancedsensors'] } },
      play: (game) => game.toTurnOf('red').choose('{red}/upgrade0', 'focus'),
    },
    'the first is a free action in the Combat phase': {
      ships: { red: { upgrades: ['advancedcloakingdevice'] }, blue: { at: [0, 300] } },
      play: (game) => game.fly('red', '2F').attack('red', 'blue').choose('{red}/upgrade0'),
    },
  },
  butWhen: {
    'he wants a third': {
      play: (game) => game.ifOpen(() => game.fly('red', '2F').choose('focus', 'evade', 'barrelRoll')),
      expect: { red: { did: ['focus', 'evade'] } },
    },
  },
});

cardCase('The Inquisitor fires at range 3 as if at range 1', {
  card: 'pilot/imperial/tieadvprototype/theinquisitor',
  ships: { red: { pilot: 'theinquisitor' }, blue: { at: [0, 300] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3, defenseDice: 2 },
  notWhen: { 'he defends': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('Colonel Vessery locks a defender that a friend has locked', {
  card: 'pilot/imperial/tiedefender/colonelvessery',
  ships: { red: { pilot: 'colonelvessery' }, red2: { locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { locks: ['blue'] } },
  notWhen: {
    'nobody has locked it': { ships: { red2: { locks: [] } } },
    'he is the defender': { ships: { blue: { locks: ['red'] } }, play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Countess Ryad flies a straight as a Koiogran turn of the same colour', {
  card: 'pilot/imperial/tiedefender/countessryad',
  ships: { red: { pilot: 'countessryad' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { heading: 180, stress: 0 } },
  butWhen: {
    'she declines': { play: (game) => game.toTurnOf('red').choose('3F'), expect: { red: { heading: 0 } } },
    'her dial shows a bank': {
      play: (game) => game.toTurnOf('red').useCard(),
      expect: { asking: 'red maneuver', open: { '3B': false } },
    },
  },
});

cardCase('Whisper gets a focus token after a hit', {
  card: 'pilot/imperial/tiephantom/whisper',
  ships: { red: { pilot: 'whisper' } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { focus: 1 } },
  notWhen: { 'the attack misses': { rolls: [] } },
});

cardCase('Boba Fett banks the other way', {
  card: 'pilot/imperial/firespray31/bobafett',
  ships: { red: { pilot: 'imperial/firespray31/bobafett' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { heading: 45 } },
  butWhen: {
    'he declines': { play: (game) => game.toTurnOf('red').choose('2B'), expect: { red: { heading: 315 } } },
    'his dial shows a straight': {
      play: (game) => game.toTurnOf('red').useCard(),
      expect: { asking: 'red maneuver', open: { '2F': false } },
    },
  },
});

cardCase('Kath Scarlet stresses a defender that cancels her crit', {
  card: 'pilot/imperial/firespray31/kathscarlet',
  ships: { red: { pilot: 'imperial/firespray31/kathscarlet' }, blue: { at: [0, 220] } },
  rolls: ['crit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { stress: 1 } },
  notWhen: { 'it cancels only a hit': { rolls: ['hit crit', 'evade'] } },
});

cardCase('Captain Yorr takes a stress token in a friend’s place', {
  card: 'pilot/imperial/lambdaclassshuttle/captainyorr',
  ships: { red: { pilot: 'captainyorr' }, red2: {} },
  play: (game) => game.gain('red2', 'stress'),
  expect: { red: { stress: 1 }, red2: { stress: 0 } },
  notWhen: {
    'he has three already': { ships: { red: { tokens: { stress: 3 } } } },
    'the friend is at range 3': { ships: { red2: { at: [-300, 0] } } },
  },
});

cardCase('Rear Admiral Chiraneau turns one focus result into a crit', {
  card: 'pilot/imperial/vt49decimator/rearadmiralchiraneau',
  ships: { red: { pilot: 'rearadmiralchiraneau' }, blue: { at: [0, 220] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'the attack is at range 3': { ships: { blue: { at: [0, 320] } } } },
});

cardCase('Captain Oicunn damages an enemy that he runs into', {
  card: 'pilot/imperial/vt49decimator/captainoicunn',
  ships: { red: { pilot: 'captainoicunn' }, blue: { at: [0, 150] } },
  play: (game) => game.fly('red', '2F'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'he stops short of it': { ships: { blue: { at: [0, 350] } } } },
});
