import { cardCase, type Upgrade } from '../../harness/case';

const turret: Upgrade = { id: 'dorsalturret', weapon: { dice: 2, range: [1, 2], arc: 'mobile' } };
const cannon: Upgrade = { id: 'cannon', weapon: { dice: 3 } };

cardCase('Agile Gunner rotates the turret in the End Phase', {
  card: 'second/upgrade/agilegunner',
  ships: { red: { upgrades: ['agilegunner', turret] } },
  play: (game) => game.toNextRound(),
  expect: { red: { turret: 'right' } },
  notWhen: { 'the ship has no turret': { ships: { red: { upgrades: ['agilegunner'] } } } },
});

cardCase('Veteran Tail Gunner fires backwards after a primary attack forwards', {
  card: 'second/upgrade/veterantailgunner',
  ships: {
    red: { primaries: { front: 3, rear: 2 }, upgrades: ['veterantailgunner', cannon] },
    blue2: { at: [0, -200, 0] },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2, attackDice: 2 },
  notWhen: {
    'the first attack is backwards': { play: (game) => game.attack('red', 'blue2', 'primary1') },
    'the first attack is with a cannon': { play: (game) => game.attack('red', 'blue', '1') },
  },
});

cardCase('Bistan, when focused, fires the turret at a second ship', {
  card: 'second/upgrade/bistan',
  ships: { red: { upgrades: ['bistan', turret], tokens: { focus: 1 } }, blue2: {} },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2, attackDice: 2 },
  notWhen: {
    'the ship has no focus token': { ships: { red: { tokens: {} } } },
    'there is no second ship': { ships: { blue2: null } },
    'the first attack is with the turret': { play: (game) => game.attack('red', 'blue', '1') },
  },
});

cardCase('Clone Commander Cody strains a defender that evades everything', {
  card: 'second/upgrade/clonecommandercody',
  ships: { red: { upgrades: ['clonecommandercody'] } },
  rolls: ['hit', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { strain: 1 } },
  notWhen: { 'there is nothing to evade': { rolls: [] }, 'the attack hits': { rolls: ['hit hit', 'evade'] } },
});

const rey = [{ id: 'rey-gunner', force: 1 }, turret];

cardCase('Rey spends the Force to turn a blank into a hit', {
  card: 'second/upgrade/rey-gunner',
  ships: { red: { upgrades: rey } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { force: 0 } },
  notWhen: { 'the turret points away from the defender': { ships: { red: { turret: 'left' } } } },
});

cardCase('Rey spends the Force to turn a blank into an evade', {
  card: 'second/upgrade/rey-gunner',
  ships: { blue: { upgrades: rey } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { force: 0 } },
  notWhen: { 'the turret points away from the attacker': { ships: { blue: { turret: 'left' } } } },
});

cardCase('Suppressive Gunner spends a focus result to deplete the defender', {
  card: 'second/upgrade/suppressivegunner',
  ships: { red: { upgrades: ['suppressivegunner'] } },
  rolls: ['focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'blank blank', blue: { deplete: 1, damage: 0 } },
  notWhen: { 'no focus is rolled': { rolls: [] } },
  butWhen: {
    'the defender takes damage instead': {
      play: (game) => game.attack('red', 'blue').choose('sufferDamage'),
      expect: { blue: { deplete: 0, damage: 1 } },
    },
  },
});

const specialForces = { primaries: { front: 2, mobile: 2 }, upgrades: ['specialforcesgunner', cannon] };

cardCase('Special Forces Gunner adds a die while the turret points forwards', {
  card: 'second/upgrade/specialforcesgunner',
  ships: { red: specialForces },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3, attacks: 1 },
  notWhen: {
    'the turret points backwards': { ships: { red: { turret: 'rear' } } },
    'the turret itself fires': { play: (game) => game.attack('red', 'blue', 'primary1') },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
    'the ship defends': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Special Forces Gunner follows a front attack with the turret that points backwards', {
  card: 'second/upgrade/specialforcesgunner',
  ships: { red: { ...specialForces, turret: 'rear' }, blue2: { at: [0, -200, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: {
    'the turret fires first': { play: (game) => game.attack('red', 'blue2', 'primary1') },
    'a cannon fires first': { play: (game) => game.attack('red', 'blue', '1') },
  },
});
