import { cardCase, FAR_AWAY, type Ship, type Upgrade } from '../../harness/case';

const CANNON: Upgrade = { id: 'cannon', slot: 'cannon', weapon: { dice: 3 } };
const TIE_FO: Ship = { type: 'tiefofighter' };

cardCase('Scorch takes a stress token for an extra attack die', {
  card: 'second/pilot/scorch',
  ships: { red: { pilot: 'scorch', upgrades: [CANNON] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4, red: { stress: 1 } },
  notWhen: {
    'he is stressed already': { ships: { red: { tokens: { stress: 1 } } } },
    'he fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
    'the attack is at range 0, where no die can be added': {
      ships: { blue: { at: [0, 130] } },
      play: (game) => game.fly('red', '2F').attack('red', 'blue'),
    },
  },
});

cardCase('Longshot rolls an extra die at range 3', {
  card: 'second/pilot/longshot',
  ships: { red: { pilot: 'longshot', upgrades: [CANNON] }, blue: { at: [0, 300] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: {
    'the defender is at range 2': { ships: { blue: { at: [0, 200] } } },
    'he fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Quickdraw pays a charge to fire back after losing a shield', {
  card: 'second/pilot/quickdraw',
  ships: { red: { pilot: 'quickdraw', charges: [1, 1] } },
  rolls: ['hit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { attacks: 2, red: { charges: 0 } },
  notWhen: {
    'her charge is spent': { ships: { red: { chargesSpent: 1 } } },
    'no enemy is in her arc': { ships: { red: { at: [0, 0, 180] } } },
  },
  butWhen: {
    'the hit goes to her hull': {
      ships: { red: { shields: 0 } },
      expect: { attacks: 1, red: { cards: 1, charges: 1 } },
    },
  },
});

cardCase('Commander Malarus pays a charge and a stress to turn her focus results into hits', {
  card: 'second/pilot/commandermalarus',
  ships: { red: { pilot: 'commandermalarus', charges: 2 } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', red: { stress: 1, charges: 1 } },
  notWhen: { 'her charges are spent': { ships: { red: { chargesSpent: 2 } } } },
  butWhen: {
    'she defends': {
      rolls: ['hit hit', 'focus focus'],
      play: (game) => game.attack('blue', 'red'),
      expect: { defense: 'evade evade' },
    },
  },
});

cardCase('Kylo Ren spends a Force to have a card dealt faceup to the enemy in his bullseye', {
  card: 'second/pilot/kyloren-tiewiwhispermodifiedinterceptor',
  ships: { red: { pilot: 'kyloren-tiewiwhispermodifiedinterceptor', force: 3 } },
  play: (game) => game.deal('blue').byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] }, red: { force: 2 } },
  notWhen: {
    'the enemy is beside the bullseye': { ships: { blue: { at: [60, 200] } } },
    'the card comes faceup anyway': { play: (game) => game.deal('blue', 'hullbreach') },
  },
});

cardCase('Scorch in the bomber lets a friend nearby give up a hit to strain the defender', {
  card: 'second/pilot/scorch-tiesebomber',
  ships: { red: { upgrades: [CANNON] }, red2: { pilot: 'scorch-tiesebomber' } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1, strain: 1 } },
  notWhen: {
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
    'the friend fires a cannon': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Whirlwind sheds her jam, and gains a focus token for each enemy that faces her', {
  card: 'second/pilot/whirlwind',
  ships: { red: { pilot: 'whirlwind', tokens: { jam: 1 } }, blue2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red: { jam: 0, focus: 2 } },
  notWhen: {
    'she has no jam and no enemy faces her': {
      ships: { red: { tokens: {} }, blue: { at: [0, 200, 0] }, blue2: null },
    },
  },
  butWhen: {
    'no enemy faces her': { ships: { blue: { at: [0, 200, 0] }, blue2: null }, expect: { red: { jam: 0, focus: 0 } } },
    'she has no jam and one enemy faces her': {
      ships: { red: { tokens: {} }, blue2: null },
      expect: { red: { focus: 1 } },
    },
  },
});

cardCase('Lin Gaava primes himself and friendly TIE/fo and TIE/sf fighters', {
  card: 'second/pilot/lingaava',
  ships: { red: { pilot: 'lingaava' }, red2: TIE_FO, red3: { type: 'tiesffighter' } },
  expect: { red: { conditions: 1 }, red2: { conditions: 1 }, red3: { conditions: 1 } },
  butWhen: {
    'a third friend would suit': {
      ships: { red4: TIE_FO },
      expect: { red2: { conditions: 1 }, red3: { conditions: 1 }, red4: { conditions: 0 } },
    },
    'one friend has a modification, and the other flies another ship': {
      ships: { red2: { upgrades: [{ id: 'gear', slot: 'modification' }] }, red3: { type: 'tiesebomber' } },
      expect: { red: { conditions: 1 }, red2: { conditions: 0 }, red3: { conditions: 0 } },
    },
  },
});

cardCase('Primed for Speed allows a SLAM, which costs one damage in place of the disarm token', {
  card: 'second/condition/primedforspeed',
  through: 'second/pilot/lingaava',
  ships: { red: { pilot: 'lingaava' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('slam/2F')),
  expect: { red: { weaponsDisabled: 0, damage: 1, y: 240 } },
  notWhen: {
    'a disarmed ship takes another action': {
      ships: { red: { tokens: { weaponsDisabled: 1 } } },
      play: (game) => game.fly('red', '2F').choose('focus'),
    },
  },
});
