import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('Glitterstim is discarded, with a stress, to turn every focus into a hit', {
  card: 'upgrade/glitterstim',
  ships: { red: { upgrades: ['glitterstim'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', red: { stress: 1, discarded: 1 } },
  butWhen: {
    'its ship defends': {
      rolls: ['', 'focus focus'],
      play: (game) => game.attack('blue', 'red'),
      expect: { defense: 'evade evade' },
    },
    'it was used a round before': {
      play: (game) => game.toNextRound().attack('red', 'blue'),
      expect: { attack: 'focus focus blank' },
    },
  },
});

cardCase('Inertial Dampeners are discarded to stand still, for a stress', {
  card: 'upgrade/inertialdampeners',
  ships: { red: { upgrades: ['inertialdampeners'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { y: 0, stress: 1, discarded: 1 } },
  butWhen: {
    'a SLAM follows, which adds no stress': {
      ships: { red: { upgrades: ['inertialdampeners', 'chopper'], actions: { slam: 'white' }, dial: ['0OW'] } },
      play: (game) => game.fly('red', '3F').choose('slam/0O'),
      expect: { red: { did: ['slam'], stress: 1 } },
    },
  },
});

cardCase('Feedback Array damages both ships and ionizes its own, in place of an attack', {
  card: 'upgrade/feedbackarray',
  ships: { red: { upgrades: ['feedbackarray'] }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { damage: 1 }, red: { damage: 1, ion: 1 }, open: { '{blue}': false } },
  notWhen: { 'the enemy is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Black Market Slicer Tools turn an enemy’s stress into a damage card on a hit', {
  card: 'upgrade/blackmarketslicertools',
  ships: { red: { upgrades: ['blackmarketslicertools'] }, blue: { at: [0, 300], tokens: { stress: 1 } } },
  rolls: ['hit'],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { cards: 1, stress: 0 } },
  notWhen: {
    'the enemy has no stress': { ships: { blue: { tokens: {} } } },
    'the enemy is at range 3': { ships: { blue: { at: [0, 400] } } },
  },
  butWhen: {
    'the die shows a crit': { rolls: ['crit'], expect: { blue: { cards: 1, faceup: [], stress: 0 } } },
    'the die shows a focus': { rolls: ['focus'], expect: { blue: { cards: 0, stress: 1 } } },
  },
});

cardCase('Scavenger Crane brings back a torpedo when a ship nearby is destroyed', {
  card: 'upgrade/scavengercrane',
  ships: { red: { upgrades: ['scavengercrane', 'protontorpedoes'], discarded: [1] } },
  rolls: ['hit'],
  play: (game) => game.destroy('blue'),
  expect: { red: { discarded: 0 } },
  notWhen: {
    'that ship is at range 3': { ships: { blue: { at: [0, 300] } } },
    'the discarded card is a talent': { ships: { red: { upgrades: ['scavengercrane', 'crackshot'] } } },
  },
  butWhen: {
    'it rolls a blank, and goes in the torpedo’s place': {
      rolls: ['blank'],
      expect: { red: { discarded: 1 }, acted: 1 },
    },
  },
});

cardCase('Rigged Cargo Chute is discarded to drop debris, even onto a ship', {
  card: 'upgrade/riggedcargochute',
  ships: { red: { upgrades: ['riggedcargochute'] }, blue: { at: [0, 60] } },
  rolls: ['crit'],
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('upgrade0')),
  expect: { obstacles: 1, red: { discarded: 1 }, blue: { stress: 1, damage: 1 } },
});

cardCase('Burnout SLAM is discarded after one SLAM', {
  card: 'upgrade/burnoutslam',
  ships: { red: { upgrades: ['burnoutslam'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('slam/2F'),
  expect: { red: { y: 240, discarded: 1 } },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});
