import { cardCase, FAR_AWAY, type Ship } from '../../harness/case';

cardCase('Perceptive Copilot doubles a focus action', {
  card: 'second/upgrade/perceptivecopilot',
  ships: { red: { upgrades: ['perceptivecopilot'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('focus'),
  expect: { red: { focus: 2 } },
  notWhen: { 'the action is a barrel roll': { play: (game) => game.fly('red', '2F').choose('barrelRoll/left') } },
});

cardCase('Nien Nunb makes a white bank blue', {
  card: 'second/upgrade/niennunb',
  ships: { red: { upgrades: ['niennunb'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3B'),
  expect: { red: { stress: 0 } },
  notWhen: { 'the maneuver is a turn': { play: (game) => game.fly('red', '3T') } },
});

cardCase('Latts Razzi turns the attacker’s stress into an evade', {
  card: 'second/upgrade/lattsrazzi',
  ships: { red: { tokens: { stress: 1 } }, blue: { upgrades: ['lattsrazzi'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', red: { stress: 0 } },
  notWhen: { 'the attacker has no stress': { ships: { red: { tokens: {} } } } },
});

cardCase('C-3PO doubles a calculate action, and then rerolls a defense die', {
  card: 'second/upgrade/c3po-republic',
  ships: { red: { upgrades: [{ id: 'c3po-republic', actions: { calculate: 'white' } }] }, blue: { at: [0, 300] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.fly('red', '2F').choose('calculate').attack('blue', 'red'),
  expect: { red: { calculate: 2 }, defense: 'evade blank' },
  notWhen: { 'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus').attack('blue', 'red') } },
});

cardCase('Han Solo adds an evade token to the action for each enemy at range 1', {
  card: 'second/upgrade/hansolo-crew',
  ships: { red: { upgrades: [{ id: 'hansolo-crew', actions: { evade: 'red' } }] } },
  play: (game) => game.fly('red', '2F').choose('evade'),
  expect: { red: { evade: 2 } },
  notWhen: {
    'the enemy is at range 2': { ships: { blue: { at: [0, 300] } } },
    'the action is a focus': { play: (game) => game.fly('red', '2F').choose('focus') },
  },
  butWhen: { 'two enemies are that close': { ships: { blue2: {} }, expect: { red: { evade: 3 } } } },
});

const palpatine: Ship = { upgrades: [{ id: 'emperorpalpatine', force: 1 }] };

cardCase('Emperor Palpatine spends the Force on a friend’s attack', {
  card: 'second/upgrade/emperorpalpatine',
  ships: { red2: palpatine },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red2: { force: 0 } },
  notWhen: { 'the Force is spent': { ships: { red2: { forceSpent: 1 } } } },
});

cardCase('Emperor Palpatine spends the Force on a friend’s defense', {
  card: 'second/upgrade/emperorpalpatine',
  ships: { blue2: palpatine },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus', blue2: { force: 0 } },
  notWhen: { 'the Force is spent': { ships: { blue2: { forceSpent: 1 } } } },
});

cardCase('Aayla Secura turns a blank into a focus against an attacker in her bullseye', {
  card: 'second/upgrade/aaylasecura',
  ships: { blue: { upgrades: ['aaylasecura'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: {
    'the attacker is outside her bullseye': { ships: { blue: { at: [60, 200] } } },
    'the defender is at range 3 of her': {
      ships: { blue: { upgrades: [] }, blue2: { upgrades: ['aaylasecura'], at: [0, -90, 0] } },
    },
  },
  butWhen: {
    'the defender is a friend at range 1': {
      ships: { blue2: {} },
      play: (game) => game.attack('red', 'blue2'),
      expect: { defense: 'focus blank' },
    },
  },
});

cardCase('Kanan Jarrus spends the Force to clear a friend’s stress after a white maneuver', {
  card: 'second/upgrade/kananjarrus',
  ships: { red: { upgrades: [{ id: 'kananjarrus', force: 1 }] }, red2: { tokens: { stress: 2 } } },
  play: (game) => game.fly('red2', '3F'),
  expect: { red2: { stress: 1 }, red: { force: 0 } },
  notWhen: {
    'the Force is spent': { ships: { red: { forceSpent: 1 } } },
    'the maneuver is blue': { play: (game) => game.fly('red2', '2F') },
    'the friend overlaps a ship': { ships: { blue: { at: [-90, 170] } } },
    'the friend ends at range 3': { ships: { red2: { at: [-90, 120] } } },
  },
});

cardCase('Plo Koon, when reinforced, takes the strain off a friend at his side', {
  card: 'second/upgrade/plokoon',
  ships: { red: { upgrades: ['plokoon'], tokens: { reinforceFore: 1 } }, red2: { tokens: { strain: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red2: { strain: 0 } },
  notWhen: {
    'he is not reinforced': { ships: { red: { tokens: {} } } },
    'the friend is behind him': { ships: { red2: { at: [0, -90] } } },
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
  },
});

cardCase('Plo Koon repairs a faceup card of his own ship', {
  card: 'second/upgrade/plokoon',
  ships: { red: { upgrades: ['plokoon'], tokens: { reinforceAft: 1 } } },
  play: (game) => game.deal('red', 'structuraldamage').toNextRound(),
  expect: { red: { faceup: [], cards: 1 } },
});

cardCase('Chewbacca, charged by a friend’s damage card, turns a focus into a critical hit', {
  card: 'second/upgrade/chewbacca-crew-swz19',
  ships: { red: { upgrades: [{ id: 'chewbacca-crew-swz19', charges: 2 }] }, red2: {} },
  rolls: ['focus focus'],
  play: (game) => game.deal('red2').attack('red', 'blue'),
  expect: { attack: 'crit focus blank', red: { charges: 0 } },
  butWhen: {
    'he has only the one charge that he starts with': {
      play: (game) => game.attack('red', 'blue'),
      expect: { attack: 'focus focus blank', red: { charges: 1 } },
    },
    'the friend is beyond range 3': {
      ships: { red2: { at: FAR_AWAY } },
      expect: { attack: 'focus focus blank', red: { charges: 1 } },
    },
  },
});

cardCase('Wolfpack rerolls with the lock of a friend that is Born for This', {
  card: 'second/upgrade/wolfpack-siegeofcoruscant',
  ships: { red: { upgrades: ['wolfpack-siegeofcoruscant'] }, red2: { ability: 'bornforthis', locks: ['blue'] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red2: { locks: [] } },
  notWhen: { 'the friend lacks that ability': { ships: { red2: { ability: undefined } } } },
  butWhen: {
    'the friend is Plo Koon, who needs no such ability': {
      ships: { red2: { ability: undefined, pilot: 'plokoon' } },
      expect: { attack: 'hit hit hit', red2: { locks: [] } },
    },
  },
});

cardCase('“Chopper” acts under stress, for one damage', {
  card: 'second/upgrade/chopper-crew',
  ships: { red: { upgrades: ['chopper-crew'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, damage: 1 } },
  notWhen: {
    'the ship has no stress': { ships: { red: { tokens: {} } }, play: (game) => game.fly('red', '3F').choose('focus') },
    'a friend coordinates it': {
      ships: { red2: { actions: { coordinate: 'white' } } },
      play: (game) =>
        game
          .fly('red2', '1F')
          .choose('coordinate/{red}')
          .byCard((card) => card.choose('focus')),
    },
  },
  butWhen: {
    'it exposes a card instead': {
      play: (game) => game.deal('red').fly('red', '3F').choose('focus', 'expose', 'second/damage/hullbreach'),
      expect: { red: { focus: 1, shields: 2, faceup: ['hullbreach'] } },
    },
  },
});
