import { cardCase, type Upgrade } from '../../harness/case';

/** A shot costs a charge. It needs a lock and reaches range 2 to 3, unless `weapon` says otherwise. */
const missile = (id: string, charges: number, weapon: NonNullable<Upgrade['weapon']>): Upgrade => ({
  id,
  slot: 'missile',
  charges,
  weapon: { range: [2, 3], ordnance: true, requires: ['lock'], charges: 1, ...weapon },
});

cardCase('Proton Rockets fires five dice down the bullseye', {
  card: 'second/upgrade/protonrockets',
  ships: {
    red: {
      upgrades: [missile('protonrockets', 1, { dice: 5, range: [1, 2], arc: 'bullseye', requires: ['focus'] })],
      tokens: { focus: 1 },
    },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 5 },
  notWhen: {
    'the ship has no focus token': { ships: { red: { tokens: {} } } },
    'the target is outside the bullseye': { ships: { blue: { at: [60, 200] } } },
  },
});

cardCase('Concussion Missiles exposes a damage card of the ship that it hits', {
  card: 'second/upgrade/concussionmissiles',
  ships: { red: { upgrades: [missile('concussionmissiles', 3, { dice: 3 })], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) =>
    game
      .deal('blue')
      .attack('red', 'blue', '0')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] } },
  notWhen: {
    'the attack misses': { rolls: [] },
    'it fires its primary weapon': { play: (game) => game.deal('blue').attack('red', 'blue') },
  },
});

cardCase('Concussion Missiles exposes a damage card of a ship beside the defender', {
  card: 'second/upgrade/concussionmissiles',
  ships: { red: { upgrades: [missile('concussionmissiles', 3, { dice: 3 })], locks: ['blue'] }, blue2: {} },
  rolls: ['hit'],
  play: (game) =>
    game
      .deal('blue2')
      .attack('red', 'blue', '0')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue2: { faceup: ['hullbreach'] } },
  notWhen: { 'that ship is at range 2 of the defender': { ships: { blue2: { at: [190, 200] } } } },
});

cardCase('Cluster Missiles fires again at an unlocked ship beside the defender', {
  card: 'second/upgrade/clustermissiles',
  ships: {
    red: { upgrades: [missile('clustermissiles', 4, { dice: 3, range: [1, 2] })], locks: ['blue'] },
    blue2: { at: [70, 200] },
  },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, red: { charges: 2 } },
  notWhen: {
    'that ship is at range 2 of the defender': { ships: { blue2: { at: [-170, 190] } } },
    'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Homing Missiles lets the defender take one damage in place of the dice', {
  card: 'second/upgrade/homingmissiles',
  ships: { red: { upgrades: [missile('homingmissiles', 2, { dice: 4 })], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '0').byCard((card) => card.choose('sufferDamage')),
  expect: { blue: { damage: 1 }, attackDice: null },
  notWhen: {
    'the attack is a primary one': {
      play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('sufferDamage')),
    },
  },
  butWhen: {
    'the defender would rather roll': {
      play: (game) => game.attack('red', 'blue', '0').choose('defendAsUsual'),
      expect: { blue: { damage: 0 }, attackDice: 4 },
    },
  },
});

cardCase('Diamond-Boron Missiles spends a second charge to blast the ships round the defender', {
  card: 'second/upgrade/diamondboronmissiles',
  ships: { red: { upgrades: [missile('diamondboronmissiles', 3, { dice: 3 })], locks: ['blue'] }, blue2: {} },
  rolls: ['hit', 'blank', 'blank', 'hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue2: { damage: 1 }, red: { charges: 1 } },
  notWhen: {
    'the attack misses': { rolls: ['blank', 'blank', 'blank', 'hit'] },
    'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
    'the shot took its last charge': { ships: { red: { chargesSpent: 2 } } },
  },
  butWhen: {
    'the other ship is more agile': {
      ships: { blue2: { agility: 3 } },
      expect: { blue2: { damage: 0 }, red: { charges: 1 } },
    },
    'the other ship is at range 2 of the defender': {
      ships: { blue2: { at: [190, 200] } },
      rolls: ['hit', 'blank', 'hit', 'hit'],
      expect: { blue: { damage: 2 }, blue2: { damage: 0 }, red: { damage: 0 } },
    },
  },
});

cardCase('Barrage Rockets rerolls two dice for two more charges', {
  card: 'second/upgrade/barragerockets',
  ships: { red: { upgrades: [missile('barragerockets', 5, { dice: 3, requires: ['focus'] })], tokens: { focus: 1 } } },
  rolls: ['hit', 'hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit hit', red: { charges: 2 } },
  notWhen: {
    'the defender is outside the bullseye': { ships: { blue: { at: [60, 200] } } },
    'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Mag-Pulse Warheads does one critical damage, and depletes and jams the defender', {
  card: 'second/upgrade/magpulsewarheads',
  ships: { red: { upgrades: [missile('magpulsewarheads', 2, { dice: 3, range: [1, 3] })], locks: ['blue'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, deplete: 1, jam: 1 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: {
    'the attack misses': { rolls: [], expect: { blue: { damage: 0, deplete: 0, jam: 0 } } },
    'the defender has no shields': {
      ships: { blue: { shields: 0 } },
      play: (game) => game.attack('red', 'blue', '0').choose('second/damage/hullbreach'),
      expect: { blue: { cards: 1, faceup: ['hullbreach'] } },
    },
  },
});

const SHELLS = missile('energyshellcharges', 1, { dice: 3, requires: ['calculate'] });

cardCase('Energy-Shell Charges spends a calculate token to turn a focus into a critical hit', {
  card: 'second/upgrade/energyshellcharges',
  ships: { red: { upgrades: [SHELLS], tokens: { calculate: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit focus blank', red: { calculate: 0, charges: 0 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Energy-Shell Charges reloads as an action, which disarms the ship', {
  card: 'second/upgrade/energyshellcharges',
  ships: { red: { upgrades: [SHELLS], chargesSpent: 1 } },
  play: (game) => game.fly('red', '1F').byCard((card) => card.choose('upgrade0')),
  expect: { red: { charges: 1, weaponsDisabled: 1 } },
  notWhen: { 'it is loaded': { ships: { red: { chargesSpent: 0 } } } },
});

cardCase('Ion Missiles does one damage, and turns its other hits into ion tokens', {
  card: 'second/upgrade/ionmissiles',
  ships: { red: { upgrades: [missile('ionmissiles', 3, { dice: 3 })], locks: ['blue'] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } } },
});
