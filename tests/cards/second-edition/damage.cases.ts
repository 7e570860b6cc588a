import { cardCase, FAR_AWAY, type Case } from '../harness/case';

const ALONE = { blue: { at: FAR_AWAY } };

/** Red spends its action on the card, which goes facedown and still counts. */
const repairing = (name: string): Case => ({
  card: `second/damage/${name}`,
  ships: ALONE,
  play: (game) => game.deal('red', name).fly('red', '2F').choose('damage'),
  expect: { red: { did: ['damage0'], faceup: [], cards: 1 } },
});

cardCase('Direct Hit! does one more damage, and repairs itself', {
  card: 'second/damage/directhit',
  ships: { red: { shields: 0 } },
  play: (game) => game.deal('red', 'directhit'),
  expect: { red: { cards: 2, faceup: [] } },
  butWhen: { 'a shield is left': { ships: { red: { shields: 1 } }, expect: { red: { shields: 0, cards: 1 } } } },
});

cardCase('Fuel Leak adds a damage to the next critical one, and is repaired by it', {
  card: 'second/damage/fuelleak',
  ships: { red: { shields: 3 } },
  play: (game) => game.deal('red', 'fuelleak').hurt('red', true),
  expect: { red: { shields: 1, faceup: [] } },
  butWhen: {
    'the next damage is ordinary': {
      play: (game) => game.deal('red', 'fuelleak').hurt('red'),
      expect: { red: { shields: 2, faceup: ['fuelleak'] } },
    },
    'the critical damage is the one that deals it': {
      ships: { red: { shields: 0 } },
      play: (game) => game.hurt('red', true).choose('second/damage/fuelleak'),
      expect: { red: { cards: 1, faceup: ['fuelleak'] } },
    },
  },
});

cardCase('Fuel Leak is repaired with an action', repairing('fuelleak'));

cardCase('Panicked Pilot gives two stress tokens, and repairs itself', {
  card: 'second/damage/panickedpilot',
  ships: {},
  play: (game) => game.deal('red', 'panickedpilot'),
  expect: { red: { stress: 2, faceup: [], cards: 1 } },
});

cardCase('Blinded Pilot keeps the attacker from changing its own dice', {
  card: 'second/damage/blindedpilot',
  ships: { red: { ability: 'advancedtargetingcomputer', locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.deal('red', 'blindedpilot').attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank' },
  butWhen: {
    'it spends the Force': {
      ships: { red: { ability: undefined, force: 1 } },
      rolls: ['focus'],
      play: (game) => game.deal('red', 'blindedpilot').attack('red', 'blue').spend('force'),
      expect: { attack: 'hit blank blank' },
    },
    'the defender changes them': {
      ships: { red: { ability: undefined }, blue: { ability: 'platedhull' } },
      rolls: ['crit'],
      expect: { attack: 'hit blank blank' },
    },
    'it changes a defense die': {
      ships: { red: { pilot: 'contrail' }, blue: { at: [0, 360] } },
      rolls: ['hit', 'focus'],
      play: (game) =>
        game.deal('red', 'blindedpilot').fly('blue', '1F').fly('red', '1F').attack('red', 'blue').spend('pilot'),
      expect: { defense: 'blank blank' },
    },
    'it defends, and spends a focus token': {
      ships: { blue: { tokens: { focus: 1 } } },
      rolls: ['hit', 'focus'],
      play: (game) => game.deal('blue', 'blindedpilot').attack('red', 'blue').spend('focus'),
      expect: { defense: 'evade blank' },
    },
  },
});

cardCase('Blinded Pilot is repaired with an action', repairing('blindedpilot'));

cardCase('Wounded Pilot gives a stress token on a hit after an action', {
  card: 'second/damage/woundedpilot',
  ships: ALONE,
  rolls: ['hit'],
  play: (game) => game.deal('red', 'woundedpilot').fly('red', '2F').choose('focus'),
  expect: { red: { stress: 1, faceup: ['woundedpilot'] } },
  butWhen: {
    'the die shows a crit': { rolls: ['crit'], expect: { red: { stress: 1 } } },
    'the die shows a focus': { rolls: ['focus'], expect: { red: { stress: 0 } } },
  },
});

cardCase('Wounded Pilot is repaired with an action', repairing('woundedpilot'));

cardCase('Stunned Pilot does a damage after a maneuver through an obstacle', {
  card: 'second/damage/stunnedpilot',
  ships: ALONE,
  obstacles: [{ kind: 'gas', at: [0, 60] }],
  play: (game) => game.deal('red', 'stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
  notWhen: { 'the maneuver ends against a ship instead': { obstacles: [], ships: { blue: { at: [0, 130] } } } },
  butWhen: {
    'the maneuver ends on the obstacle': {
      obstacles: [{ kind: 'gas', at: [0, 120] }],
      expect: { red: { shields: 1 } },
    },
  },
});

cardCase('Console Fire does a damage on a hit before the ship engages', {
  card: 'second/damage/consolefire',
  ships: {},
  rolls: ['hit'],
  play: (game) => game.deal('red', 'consolefire').toPhase('combat'),
  expect: { asking: 'red target', red: { shields: 1, faceup: ['consolefire'] } },
  butWhen: { 'the die shows a crit': { rolls: ['crit'], expect: { red: { shields: 2 } } } },
});

cardCase('Console Fire is put out with an action', repairing('consolefire'));

cardCase('Damaged Engine makes a white turn red', {
  card: 'second/damage/damagedengine',
  ships: ALONE,
  play: (game) => game.deal('red', 'damagedengine').fly('red', '3T'),
  expect: { red: { stress: 1 } },
  notWhen: { 'the ship banks': { play: (game) => game.deal('red', 'damagedengine').fly('red', '3B') } },
  butWhen: {
    'the turn is blue, and so becomes white': {
      ships: { red: { dial: ['3TB'], tokens: { stress: 1 } } },
      expect: { red: { stress: 1 } },
    },
  },
});

cardCase('Weapons Failure takes a die from an attack', {
  card: 'second/damage/weaponsfailure',
  ships: {},
  play: (game) => game.deal('red', 'weaponsfailure').attack('red', 'blue'),
  expect: { attackDice: 2 },
});

cardCase('Weapons Failure is repaired with an action', repairing('weaponsfailure'));

cardCase('Hull Breach makes ordinary damage critical', {
  card: 'second/damage/hullbreach',
  ships: { red: { shields: 0 } },
  play: (game) => game.deal('red', 'hullbreach').hurt('red').choose('second/damage/panickedpilot'),
  expect: { red: { stress: 2, faceup: ['hullbreach'] } },
});

cardCase('Hull Breach is repaired with an action', repairing('hullbreach'));

cardCase('Structural Damage takes a defense die, and leaves the agility', {
  card: 'second/damage/structuraldamage',
  ships: {},
  play: (game) => game.deal('blue', 'structuraldamage').attack('red', 'blue'),
  expect: { defenseDice: 1, blue: { agility: 2 } },
});

cardCase('Damaged Sensor Array leaves only focus and the actions of damage cards', {
  card: 'second/damage/damagedsensorarray',
  ships: {},
  play: (game) => game.deal('red', 'damagedsensorarray').deal('red', 'consolefire').fly('red', '1F'),
  expect: { open: { lock: false, barrelRoll: false, focus: true, damage0: true, damage1: true } },
});

cardCase('Damaged Sensor Array is repaired with an action', repairing('damagedsensorarray'));

cardCase('Loose Stabilizer does a damage after a bank, and is repaired by it', {
  card: 'second/damage/loosestabilizer',
  ships: ALONE,
  play: (game) => game.deal('red', 'loosestabilizer').fly('red', '2B'),
  expect: { red: { shields: 1, faceup: [] } },
  butWhen: {
    'the ship flies straight': {
      play: (game) => game.deal('red', 'loosestabilizer').fly('red', '2F'),
      expect: { red: { shields: 2, faceup: ['loosestabilizer'] } },
    },
    'the ship flies a Koiogran turn': {
      play: (game) => game.deal('red', 'loosestabilizer').fly('red', '4K'),
      expect: { red: { shields: 1, faceup: [] } },
    },
  },
});

cardCase('Loose Stabilizer is repaired with an action', repairing('loosestabilizer'));

cardCase('Disabled Power Regulator gives an ion token before the ship engages', {
  card: 'second/damage/disabledpowerregulator',
  ships: {},
  play: (game) => game.deal('red', 'disabledpowerregulator').fly('red', '1F').toPhase('combat'),
  expect: { asking: 'red target', red: { ion: 1, faceup: ['disabledpowerregulator'] } },
  butWhen: {
    'the ship has flown an ion maneuver': {
      ships: { red: { tokens: { ion: 1 } }, blue: { at: [0, 280] } },
      play: (game) => game.deal('red', 'disabledpowerregulator').toPhase('combat'),
      expect: { asking: 'red target', red: { ion: 0, faceup: [] } },
    },
  },
});
