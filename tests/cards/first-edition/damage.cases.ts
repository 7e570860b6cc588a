import { cardCase, FAR_AWAY, type Case } from '../harness/case';
import type { Play } from '../harness/play';
import type { Scene } from '../harness/scene';

const ALONE = { blue: { at: FAR_AWAY } };
/** A straight 2 takes red into blue, onto the debris, or through it. */
const BLOCKED = { blue: { at: [0, 130] } };
const ONTO_DEBRIS: Scene = { ships: ALONE, obstacles: [{ kind: 'debris', at: [0, 120] }] };
const THROUGH_DEBRIS: Scene = { ships: ALONE, obstacles: [{ kind: 'debris', at: [0, 60] }] };

/** Red spends its action on the card, which goes facedown and still counts. */
const repairing = (name: string): Case => ({
  card: `damage/${name}`,
  ships: ALONE,
  play: (game) => game.deal('red', name).fly('red', '2F').choose('damage'),
  expect: { red: { did: ['damage0'], faceup: [], cards: 1 } },
});

/** The same, where the action rolls a die. A hit repairs the card, and so does each of `faces`. */
const repairingOn = (name: string, ...faces: string[]): Case => ({
  ...repairing(name),
  rolls: ['hit'],
  butWhen: Object.fromEntries(
    ['crit', 'focus', 'blank'].map((face) => [
      `the die shows a ${face}`,
      { rolls: [face], expect: { red: { did: ['damage0'], faceup: faces.includes(face) ? [] : [name] } } },
    ]),
  ),
});

// In both decks.

cardCase('Direct Hit! and one more card destroy a ship of hull 3', {
  card: 'damage/directhit',
  ships: { red: { hull: 3 } },
  play: (game) => game.deal('red', 'directhit').deal('red'),
  expect: { red: { status: 'destroyed' } },
  notWhen: { 'its hull is 4': { ships: { red: { hull: 4 } } } },
});

cardCase('Damaged Cockpit drops the skill to 0 in the next round', {
  card: 'damage/damagedcockpit',
  ships: { red: { skill: 5 } },
  play: (game) => game.deal('red', 'damagedcockpit').toNextRound(),
  expect: { red: { skill: 0 } },
  notWhen: { 'it is still the same round': { play: (game) => game.deal('red', 'damagedcockpit').toPhase('combat') } },
});

cardCase('Console Fire does a damage on a hit as combat starts', {
  card: 'damage/consolefire',
  ships: {},
  rolls: ['hit'],
  play: (game) => game.deal('red', 'consolefire').toPhase('combat'),
  expect: { red: { shields: 1, faceup: ['consolefire'] } },
  butWhen: { 'the die shows a crit': { rolls: ['crit'], expect: { red: { shields: 2 } } } },
});

cardCase('Console Fire is put out with an action', repairing('consolefire'));

cardCase('Damaged Engine makes a white turn red', {
  card: 'damage/damagedengine',
  ships: ALONE,
  play: (game) => game.deal('red', 'damagedengine').fly('red', '2T'),
  expect: { red: { stress: 1 } },
  notWhen: { 'the ship banks': { play: (game) => game.deal('red', 'damagedengine').fly('red', '2B') } },
});

cardCase('Thrust Control Fire gives a stress token and goes facedown', {
  card: 'damage/thrustcontrolfire',
  ships: {},
  play: (game) => game.deal('red', 'thrustcontrolfire'),
  expect: { red: { stress: 1, faceup: [], cards: 1 } },
});

// The deck of The Force Awakens core set.

cardCase('Blinded Pilot costs the ship its turn to attack, and then goes facedown', {
  card: 'damage/blindedpilot',
  ships: {},
  play: (game) => game.deal('red', 'blindedpilot').toPhase('combat'),
  expect: { asking: 'blue target', red: { faceup: [] } },
});

cardCase('Shaken Pilot bars straight maneuvers, and no others', {
  card: 'damage/shakenpilot',
  ships: ALONE,
  play: (game) => game.deal('red', 'shakenpilot').toTurnOf('red'),
  expect: { open: { '2F': false, '2B': true, '4K': true } },
  butWhen: {
    'the dial has been revealed': {
      play: (game) => game.deal('red', 'shakenpilot').fly('red', '2B'),
      expect: { red: { faceup: [] } },
    },
  },
});

cardCase('Stunned Pilot does a damage after a maneuver that ends against a ship', {
  card: 'damage/stunnedpilot',
  ships: BLOCKED,
  play: (game) => game.deal('red', 'stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
  notWhen: { 'the way is clear': { ships: ALONE }, 'only the template crosses an obstacle': THROUGH_DEBRIS },
});

cardCase('Stunned Pilot does a damage after a maneuver that ends on an obstacle', {
  card: 'damage/stunnedpilot',
  ...ONTO_DEBRIS,
  play: (game) => game.deal('red', 'stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
});

cardCase('Damaged Sensor Array leaves only the actions of damage cards', {
  card: 'damage/damagedsensorarray',
  ships: { ...ALONE, red: { upgrades: ['rage'] } },
  play: (game) => game.deal('red', 'damagedsensorarray').deal('red', 'consolefire').fly('red', '2F'),
  expect: { open: { focus: false, upgrade0: false, damage0: true, damage1: true } },
});

cardCase('Damaged Sensor Array is repaired by an action that rolls a hit', repairingOn('damagedsensorarray', 'crit'));

cardCase('Loose Stabilizer gives a stress token after a white maneuver', {
  card: 'damage/loosestabilizer',
  ships: ALONE,
  play: (game) => game.deal('red', 'loosestabilizer').fly('red', '2BW'),
  expect: { red: { stress: 1, faceup: ['loosestabilizer'] } },
  butWhen: {
    'the maneuver is green': {
      play: (game) => game.deal('red', 'loosestabilizer').fly('red', '2FG'),
      expect: { red: { stress: 0 } },
    },
    'the maneuver is red, and gives only its own': {
      play: (game) => game.deal('red', 'loosestabilizer').fly('red', '4KR'),
      expect: { red: { stress: 1 } },
    },
  },
});

cardCase('Loose Stabilizer is repaired with an action', repairing('loosestabilizer'));

cardCase('Major Explosion does a critical damage on a hit, and goes facedown', {
  card: 'damage/majorexplosion',
  ships: { red: { shields: 0 } },
  rolls: ['hit'],
  play: (game) => game.deal('red', 'majorexplosion').choose('damage/damagedengine'),
  expect: { red: { cards: 2, faceup: ['damagedengine'] } },
  butWhen: {
    'the die shows a crit': {
      rolls: ['crit'],
      play: (game) => game.deal('red', 'majorexplosion'),
      expect: { red: { cards: 1, faceup: [] } },
    },
  },
});

/** One ordinary damage. If its card comes faceup, it is one that gives a stress token. */
const breached = (game: Play) => game.hurt('red').byCard((card) => card.choose('damage/thrustcontrolfire'));

cardCase('Major Hull Breach has ordinary damage dealt faceup in the next round', {
  card: 'damage/majorhullbreach',
  ships: { red: { shields: 0 } },
  play: (game) => breached(game.deal('red', 'majorhullbreach').toNextRound()),
  expect: { red: { cards: 2, stress: 1 } },
  notWhen: { 'it is still the same round': { play: (game) => breached(game.deal('red', 'majorhullbreach')) } },
});

cardCase('Major Hull Breach is repaired with an action', repairing('majorhullbreach'));

cardCase('Structural Damage takes 1 from agility', {
  card: 'damage/structuraldamage',
  ships: { blue: { agility: 2 } },
  play: (game) => game.deal('blue', 'structuraldamage').attack('red', 'blue'),
  expect: { defenseDice: 1, blue: { agility: 1 } },
  butWhen: { 'the agility is 0 already': { ships: { blue: { agility: 0 } }, expect: { blue: { agility: 0 } } } },
});

cardCase('Structural Damage is repaired by an action that rolls a hit', repairingOn('structuraldamage', 'crit'));

cardCase('Weapons Failure takes a die from an attack', {
  card: 'damage/weaponsfailure',
  ships: { red: { upgrades: ['heavylasercannon'] } },
  play: (game) => game.deal('red', 'weaponsfailure').attack('red', 'blue'),
  expect: { attackDice: 2 },
  butWhen: {
    'a cannon of 4 dice fires': {
      play: (game) => game.deal('red', 'weaponsfailure').attack('red', 'blue', '0'),
      expect: { attackDice: 3 },
    },
  },
});

cardCase('Weapons Failure is repaired by an action that rolls a hit', repairingOn('weaponsfailure', 'crit'));

// The deck of the original core set.

cardCase('Blinded Pilot (original) leaves one attack without dice, and then goes facedown', {
  card: 'damage/original-blindedpilot',
  ships: {},
  play: (game) => game.deal('red', 'original-blindedpilot').attack('red', 'blue'),
  expect: { attackDice: 0, red: { faceup: [] } },
  notWhen: { 'its ship defends': { play: (game) => game.deal('blue', 'original-blindedpilot').attack('red', 'blue') } },
  butWhen: {
    'the ship attacks again a round later': {
      play: (game) =>
        game.deal('red', 'original-blindedpilot').attack('red', 'blue').toNextRound().attack('red', 'blue'),
      expect: { attackDice: 3 },
    },
    'it is dealt after the attack dice have been rolled': {
      play: (game) => game.attack('red', 'blue').match.blanks().crit('red', 'original-blindedpilot'),
      expect: { attackDice: 3, red: { faceup: ['original-blindedpilot'] } },
    },
  },
});

cardCase('Injured Pilot silences the pilot ability and the talent, but no other upgrade', {
  card: 'damage/injuredpilot',
  ships: { red: { pilot: 'wedgeantilles', skill: 5, upgrades: ['veteraninstincts', 'stealthdevice'] } },
  play: (game) => game.deal('red', 'injuredpilot').attack('red', 'blue'),
  expect: { defenseDice: 2, red: { skill: 5, agility: 3 } },
});

cardCase('Stunned Pilot (original) does a damage after a maneuver into a ship', {
  card: 'damage/original-stunnedpilot',
  ships: BLOCKED,
  play: (game) => game.deal('red', 'original-stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
  notWhen: { 'the way is clear': { ships: ALONE } },
});

cardCase('Stunned Pilot (original) does a damage after a maneuver onto an obstacle', {
  card: 'damage/original-stunnedpilot',
  ...ONTO_DEBRIS,
  play: (game) => game.deal('red', 'original-stunnedpilot').fly('red', '2F'),
  expect: { red: { shields: 1 } },
});

cardCase('Damaged Sensor Array (original) bars the action bar, and leaves the actions of cards', {
  card: 'damage/original-damagedsensorarray',
  ships: { ...ALONE, red: { upgrades: ['rage'] } },
  play: (game) => game.deal('red', 'original-damagedsensorarray').fly('red', '2F'),
  expect: { open: { focus: false, upgrade0: true } },
});

cardCase(
  'Damaged Sensor Array (original) is repaired by an action that rolls a hit',
  repairingOn('original-damagedsensorarray'),
);

cardCase('Minor Explosion does a damage on a hit, and goes facedown', {
  card: 'damage/minorexplosion',
  ships: {},
  rolls: ['hit'],
  play: (game) => game.deal('red', 'minorexplosion'),
  expect: { red: { shields: 1, faceup: [] } },
  butWhen: { 'the die shows a crit': { rolls: ['crit'], expect: { red: { shields: 2, faceup: [] } } } },
});

cardCase('Minor Hull Breach does a damage on a hit after a red maneuver', {
  card: 'damage/minorhullbreach',
  ships: ALONE,
  rolls: ['hit'],
  play: (game) => game.deal('red', 'minorhullbreach').fly('red', '4KR'),
  expect: { red: { shields: 1 } },
  notWhen: { 'the maneuver is white': { play: (game) => game.deal('red', 'minorhullbreach').fly('red', '4FW') } },
  butWhen: { 'the die shows a crit': { rolls: ['crit'], expect: { red: { shields: 2 } } } },
});

cardCase('Munitions Failure discards a secondary weapon, and goes facedown', {
  card: 'damage/munitionsfailure',
  ships: { red: { upgrades: ['r2d2', 'protontorpedoes'] } },
  play: (game) => game.deal('red', 'munitionsfailure'),
  expect: { red: { discarded: 1, faceup: [] } },
  butWhen: {
    'the ship has no secondary weapon': {
      ships: { red: { upgrades: ['r2d2'] } },
      expect: { red: { discarded: 0, faceup: [] } },
    },
  },
});

cardCase('Munitions Failure lets the player pick the weapon that is lost', {
  card: 'damage/munitionsfailure',
  ships: { red: { upgrades: ['manglercannon', 'heavylasercannon'] } },
  play: (game) => game.deal('red', 'munitionsfailure').choose('upgrade1').toPhase('combat'),
  expect: { open: { '{blue}/0': true, '{blue}/1': false } },
});

cardCase('Structural Damage (original) takes 1 from agility', {
  card: 'damage/original-structuraldamage',
  ships: { red: { agility: 2 } },
  play: (game) => game.deal('red', 'original-structuraldamage'),
  expect: { red: { agility: 1 } },
});

cardCase(
  'Structural Damage (original) is repaired by an action that rolls a hit',
  repairingOn('original-structuraldamage'),
);

cardCase('Weapon Malfunction takes a die from the primary weapon', {
  card: 'damage/weaponmalfunction',
  ships: { red: { upgrades: ['manglercannon'] } },
  play: (game) => game.deal('red', 'weaponmalfunction').attack('red', 'blue'),
  expect: { attackDice: 2 },
  notWhen: { 'a cannon fires': { play: (game) => game.deal('red', 'weaponmalfunction').attack('red', 'blue', '0') } },
});

cardCase('Weapon Malfunction is repaired by an action that rolls a hit', repairingOn('weaponmalfunction', 'crit'));
