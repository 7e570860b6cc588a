import { cardCase, type Upgrade } from '../../harness/case';

const BOMBS: Upgrade = { id: 'protonbombs', slot: 'device', charges: 2 };
const CANNON: Upgrade = { id: 'plain', slot: 'cannon', weapon: { dice: 3 } };
const MISSILE: Upgrade = { id: 'plain', slot: 'missile', weapon: { dice: 4, ordnance: true } };

const AT_RANGE_1 = { at: [0, 100] };
const BEHIND = { at: [0, -200, 0] };

cardCase('Nimble Bomber drops a bomb along a bank', {
  card: 'second/ship/nimblebomber',
  ships: { red: { ability: 'nimblebomber', upgrades: [BOMBS] } },
  play: (game) => game.endPlanning().choose('{red}/upgrade0', 'drop1B'),
  expect: { deviceAt: [35, -88] },
  notWhen: { 'the straight is chosen': { play: (game) => game.endPlanning().choose('{red}/upgrade0', 'drop1') } },
});

cardCase('Gyro-Cockpit buys an evade token for two charges after stress', {
  card: 'second/ship/gyrocockpit',
  ships: { red: { ability: 'gyrocockpit', charges: 2 } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { evade: 1, charges: 0 } },
  notWhen: {
    'only one charge is left': { ships: { red: { chargesSpent: 1 } } },
    'the token is strain': { play: (game) => game.gain('red', 'strain') },
  },
});

cardCase('Gyro-Cockpit drops a bomb to the side', {
  card: 'second/ship/gyrocockpit',
  ships: { red: { ability: 'gyrocockpit', charges: 1, upgrades: [BOMBS] } },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade0')
      .byCard((card) => card.choose('drop1L')),
  expect: { deviceAt: [-76, 0] },
  notWhen: { 'the ship has no charge': { ships: { red: { charges: 0 } } } },
});

for (const [name, ability, mounted, other] of [
  ['Heavy Weapon Turret', 'heavyweaponturret', MISSILE, CANNON],
  ['Rotating Cannons', 'rotatingcannons', CANNON, MISSILE],
] as const) {
  const card = `second/ship/${ability}`;

  cardCase(`${name} fires a ${mounted.slot} backwards with the turret`, {
    card,
    ships: { red: { ability, primaries: { mobile: 2 }, upgrades: [mounted], turret: 'rear' }, blue: BEHIND },
    play: (game) => game.toPhase('combat'),
    expect: { open: { '{blue}/0': true } },
    notWhen: {
      'the turret points ahead': { ships: { red: { turret: 'front' } } },
      [`the weapon is a ${other.slot}`]: { ships: { red: { upgrades: [other] } } },
    },
  });

  cardCase(`${name} keeps the turret from turning to a side`, {
    card,
    ships: { red: { ability, primaries: { mobile: 2 }, actions: { rotate: 'white' } } },
    play: (game) => game.fly('red', '1F'),
    expect: { open: { 'rotate/rear': true, 'rotate/left': false, 'rotate/right': false } },
  });
}

cardCase('Linked Battery adds a die to a cannon', {
  card: 'second/ship/linkedbattery',
  ships: { red: { ability: 'linkedbattery', upgrades: [CANNON] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'the primary weapon fires': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Prioritized Weapons Systems trades a disarm token for strain, and attacks', {
  card: 'second/ship/prioritizedweaponssystems',
  ships: { red: { ability: 'prioritizedweaponssystems', tokens: { weaponsDisabled: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 1, red: { strain: 1, weaponsDisabled: 0 } },
  notWhen: { 'the ship is not disarmed': { ships: { red: { tokens: {} } } } },
});

cardCase('Sensor Blindspot costs a die and the range bonus at range 1', {
  card: 'second/ship/sensorblindspot',
  ships: { red: { ability: 'sensorblindspot', upgrades: [CANNON] }, blue: AT_RANGE_1 },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2, defenseDice: 2 },
  notWhen: {
    'the defender is at range 3, and has its own bonus': { ships: { blue: { at: [0, 300] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Sensor Blindspot, as reprinted, costs an attack die at range 1 and leaves the range bonus', {
  card: 'second/ship/sensorblindspot-defense',
  ships: { red: { ability: 'sensorblindspot-defense', upgrades: [CANNON] }, blue: AT_RANGE_1 },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: {
    'the defender is at range 2': { ships: { blue: { at: [0, 200] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

cardCase('Sensor Blindspot, as reprinted, costs a defense die at range 1', {
  card: 'second/ship/sensorblindspot-defense',
  ships: { red: { ability: 'sensorblindspot-defense' }, blue: AT_RANGE_1 },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 1 },
  notWhen: { 'the attacker is at range 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Advanced Targeting Computer gets a further die and a crit against a locked ship', {
  card: 'second/ship/advancedtargetingcomputer',
  ships: { red: { ability: 'advancedtargetingcomputer', upgrades: [CANNON], locks: ['blue'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank blank' },
  notWhen: {
    'there is no lock': { ships: { red: { locks: [] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '0') },
  },
});

// The defender takes the first modification that is open to it, and its focus token comes before the Force.
cardCase('Dead to Rights leaves a defender in the bullseye its Force, but no focus token to spend', {
  card: 'second/ship/deadtorights',
  ships: { red: { ability: 'deadtorights', tokens: { focus: 1 } }, blue: { force: 1, tokens: { focus: 1 } } },
  rolls: ['focus focus', 'focus focus'],
  play: (game) => game.attack('red', 'blue').spend('focus').choose('defending/'),
  expect: { attack: 'hit hit blank', defense: 'evade focus', blue: { focus: 1, force: 0 } },
  notWhen: { 'the defender is beside the bullseye': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('Concordia Faceoff gets an evade at range 1 in front of the attacker', {
  card: 'second/ship/concordiafaceoff',
  ships: { blue: { ability: 'concordiafaceoff', ...AT_RANGE_1 } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: {
    'the range is 2': { ships: { blue: { at: [0, 200] } } },
    'the attacker fires backwards': { ships: { red: { primaries: { rear: 3 }, at: [0, 0, 180] } } },
  },
});

cardCase('Plated Hull softens one crit to a hit', {
  card: 'second/ship/platedhull',
  ships: { blue: { ability: 'platedhull' } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'the ship has a faceup card': { play: (game) => game.deal('blue', 'hullbreach').attack('red', 'blue') } },
});

cardCase('Solo rerolls an attack die for a charge', {
  card: 'second/ship/solo',
  ships: { red: { ability: 'solo', charges: 4 } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 3 } },
  notWhen: { 'a friend is at range 1': { ships: { red2: {} } } },
});

cardCase('Solo rerolls a defense die for a charge', {
  card: 'second/ship/solo',
  ships: { blue: { ability: 'solo', charges: 4 } },
  rolls: ['hit hit', 'blank', 'evade evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { charges: 3 } },
  notWhen: { 'a friend is at range 1': { ships: { blue2: {} } } },
});

cardCase('Networked Calculations attacks with a neighbour’s calculate token', {
  card: 'second/ship/networkedcalculations',
  ships: { red: { ability: 'networkedcalculations' }, red2: { tokens: { calculate: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red2: { calculate: 0 } },
  notWhen: {
    'the friend has no token': { ships: { red2: { tokens: {} } } },
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } } },
    'the friend has Independent Calculations': {
      ships: { red2: { upgrades: [{ id: 'independentcalculations', replacesShipAbility: true }] } },
    },
  },
});

cardCase('Networked Calculations defends with a neighbour’s calculate token', {
  card: 'second/ship/networkedcalculations',
  ships: { blue: { ability: 'networkedcalculations' }, blue2: { tokens: { calculate: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade focus', blue2: { calculate: 0 } },
  notWhen: { 'the friend is at range 2': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('Networked Aim rerolls a die for each friendly lock, and keeps its own', {
  card: 'second/ship/networkedaim',
  ships: { red: { ability: 'networkedaim', locks: ['blue'] }, red2: { locks: ['blue'] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', red: { locks: ['blue'] } },
  notWhen: { 'nobody has a lock': { ships: { red: { locks: [] }, red2: { locks: [] } } } },
});

// The attacker takes the first modification that is open to it, and a lock comes before a focus token.
cardCase('Networked Aim cannot spend its lock on a reroll', {
  card: 'second/ship/networkedaim',
  ships: { red: { ability: 'networkedaim', locks: ['blue'], tokens: { focus: 1 } } },
  rolls: ['focus focus focus'],
  play: (game) => game.attack('red', 'blue').choose('attacking/'),
  expect: { attack: 'hit hit hit', red: { locks: ['blue'] } },
});

for (const [token, defense] of [
  ['focus', 'evade evade'],
  ['evade', 'evade focus'],
] as const)
  cardCase(`Born for This lends its ${token} token to a friend that defends, and is strained`, {
    card: 'second/ship/bornforthis',
    ships: { blue2: { ability: 'bornforthis', tokens: { [token]: 1 } } },
    rolls: ['hit hit', 'focus focus'],
    play: (game) => game.attack('red', 'blue'),
    expect: { defense, blue2: { strain: 1, [token]: 0 } },
    notWhen: {
      'it is strained already': { ships: { blue2: { tokens: { [token]: 1, strain: 1 } } } },
      'the friend is at range 3': { ships: { blue2: { at: [320, 200] } } },
    },
  });

cardCase('Fire Convergence pays a charge to let a friend reroll two dice', {
  card: 'second/ship/fireconvergence',
  ships: { red2: { ability: 'fireconvergence', charges: 2, primaries: { doubleMobile: 2 } } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', red2: { charges: 1 } },
  notWhen: {
    'its turret points away from the defender': { ships: { red2: { turret: 'left' } } },
    'the friend fires a turret': { ships: { red: { primaries: { mobile: 3 } } } },
  },
});

cardCase('Hope takes a focus action when a friend is destroyed', {
  card: 'second/ship/hope',
  ships: { red: { ability: 'hope' }, red2: {} },
  play: (game) => game.destroy('red2').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  notWhen: { 'the friend is beyond range 3': { ships: { red2: { at: [400, 0] } } } },
});

cardCase('Formed Up sheds stress beside a TIE/ln at the end of the round', {
  card: 'second/ship/formedup',
  ships: { red: { ability: 'formedup', tokens: { stress: 1 } }, red2: { type: 'tielnfighter' } },
  play: (game) => game.toNextRound(),
  expect: { red: { stress: 0 } },
  notWhen: {
    'the friend is of another type': { ships: { red2: { type: undefined } } },
    'the TIE is at range 2': { ships: { red2: { at: [-200, 0] } } },
  },
});

cardCase('Rigged Energy Cells explodes once its last charge is gone, and harms the ships at range 1', {
  card: 'second/ship/riggedenergycells',
  ships: { red: { ability: 'riggedenergycells', charges: 1 }, blue: AT_RANGE_1, blue2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red: { status: 'destroyed' }, blue: { damage: 1 }, blue2: { damage: 0 } },
  butWhen: {
    'a charge is left': {
      ships: { red: { charges: 2 } },
      expect: { red: { status: 'flying', charges: 1 }, blue: { damage: 0 } },
    },
  },
});
