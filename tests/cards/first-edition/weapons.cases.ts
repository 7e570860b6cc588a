import { cardCase } from '../harness/case';

cardCase('Extra Munitions saves a missile from being discarded', {
  card: 'upgrade/extramunitions',
  ships: { red: { upgrades: ['extramunitions', 'homingmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { red: { discarded: 0 } },
  butWhen: {
    'the missile is fired a second time': {
      play: (game) => game.attack('red', 'blue', '1').toNextRound().attack('red', 'blue', '1'),
      expect: { attacks: 2, red: { discarded: 1 } },
    },
    'the card to be discarded is no ordnance': {
      ships: { red: { upgrades: ['extramunitions', 'stealthdevice'] } },
      rolls: ['hit'],
      play: (game) => game.attack('blue', 'red'),
      expect: { red: { discarded: 1 } },
    },
  },
});

cardCase('Proton Torpedoes turns one focus into a critical hit', {
  card: 'upgrade/protontorpedoes',
  ships: { red: { upgrades: ['protontorpedoes'], locks: ['blue'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit focus blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Plasma Torpedoes strips a further shield after a hit', {
  card: 'upgrade/plasmatorpedoes',
  ships: { red: { upgrades: ['plasmatorpedoes'], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { shields: 0 } },
  notWhen: {
    'the attack misses': { rolls: [] },
    'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Concussion Missiles turns one blank into a hit', {
  card: 'upgrade/concussionmissiles',
  ships: { red: { upgrades: ['concussionmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Cluster Missiles attacks twice', {
  card: 'upgrade/clustermissiles',
  ships: { red: { upgrades: ['clustermissiles'], locks: ['blue'] } },
  rolls: ['hit', 'blank', 'hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, blue: { damage: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Homing Missiles lets the defender spend its focus, and not its evade token', {
  card: 'upgrade/homingmissiles',
  ships: { red: { upgrades: ['homingmissiles'], locks: ['blue'] }, blue: { tokens: { focus: 1, evade: 1 } } },
  rolls: ['hit hit', 'focus'],
  play(game) {
    game.attack('red', 'blue', '0').spend('focus');
    if (game.match.open.includes('defending/evade')) game.spend('evade');
  },
  expect: { blue: { damage: 1, focus: 0, evade: 1 } },
  notWhen: {
    'the attack is a primary one': { play: (game) => game.attack('red', 'blue').spend('focus').spend('evade') },
  },
});

cardCase('Harpoon Missiles leaves a condition on the ship that it hits', {
  card: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { conditions: 1 } },
  notWhen: {
    'the attack misses': { rolls: [] },
    'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Cruise Missiles rolls three more dice after a maneuver at speed 3', {
  card: 'upgrade/cruisemissiles',
  ships: { red: { upgrades: ['cruisemissiles'], locks: ['blue'] }, blue: { at: [0, 400] } },
  play: (game) => game.fly('red', '3F').attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.fly('red', '3F').attack('red', 'blue') } },
  butWhen: {
    'the speed is 5': {
      ships: { red: { dial: ['5FW'] }, blue: { at: [0, 430] } },
      play: (game) => game.fly('red', '5F').attack('red', 'blue', '0'),
      expect: { attackDice: 5 },
    },
  },
});

cardCase('Proton Rockets rolls two more dice for an agility of 2', {
  card: 'upgrade/protonrockets',
  ships: { red: { upgrades: ['protonrockets'], tokens: { focus: 1 } }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the agility is 4': { ships: { red: { agility: 4 } }, expect: { attackDice: 5 } } },
});

cardCase('XX-23 S-Thread Tracers does no damage, and lets nearby friends lock the ship that it hits', {
  card: 'upgrade/xx23sthreadtracers',
  ships: { red: { upgrades: ['xx23sthreadtracers'], tokens: { focus: 1 } }, red2: {} },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { red: { locks: ['blue'] }, red2: { locks: ['blue'] }, blue: { damage: 0 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: {
    'the friend is at range 3': {
      ships: { red2: { at: [-240, 200] } },
      expect: { red: { locks: ['blue'] }, red2: { locks: [] } },
    },
    'the attack misses': { rolls: [], expect: { red: { locks: [] }, red2: { locks: [] } } },
  },
});

cardCase('Heavy Laser Cannon turns its critical hits into hits', {
  card: 'upgrade/heavylasercannon',
  ships: { red: { upgrades: ['heavylasercannon'] } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('“Mangler” Cannon turns one hit into a critical hit', {
  card: 'upgrade/manglercannon',
  ships: { red: { upgrades: ['manglercannon'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Ion Cannon does one damage and ionizes, however many hits land', {
  card: 'upgrade/ioncannon',
  ships: { red: { upgrades: ['ioncannon'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 1 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } } },
});

cardCase('Tractor Beam gives one tractor token in place of damage', {
  card: 'upgrade/tractorbeam',
  ships: { red: { upgrades: ['tractorbeam'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, tractor: 1 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { tractor: 0 } } } },
});

cardCase('Jamming Beam gives one jam token in place of damage', {
  card: 'upgrade/jammingbeam',
  ships: { red: { upgrades: ['jammingbeam'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, jam: 1 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { jam: 0 } } } },
});

cardCase('Blaster Turret spends a focus token to fire out of arc', {
  card: 'upgrade/blasterturret',
  ships: { red: { upgrades: ['blasterturret'], tokens: { focus: 1 } }, blue: { at: [200, 0] } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 3, red: { focus: 0 } },
  notWhen: { 'the ship has no focus token': { ships: { red: { tokens: {} } } } },
});

cardCase('Ion Cannon Turret does one damage and ionizes a ship out of arc', {
  card: 'upgrade/ioncannonturret',
  ships: { red: { upgrades: ['ioncannonturret'] }, blue: { at: [200, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 1 } },
  notWhen: {
    'it fires its primary weapon': { ships: { blue: { at: [0, 200] } }, play: (game) => game.attack('red', 'blue') },
  },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } } },
});

cardCase('Twin Laser Turret attacks twice, for one damage each time', {
  card: 'upgrade/twinlaserturret',
  ships: { red: { upgrades: ['twinlaserturret'] }, blue: { at: [200, 0] } },
  rolls: ['hit hit hit', 'blank', 'crit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, blue: { damage: 2 } },
  notWhen: {
    'it fires its primary weapon': { ships: { blue: { at: [0, 200] } }, play: (game) => game.attack('red', 'blue') },
  },
  butWhen: {
    'the first attack misses': { rolls: ['blank', 'blank', 'crit hit'], expect: { attacks: 2, blue: { damage: 1 } } },
  },
});

cardCase('Autoblaster Turret lands a hit that evades cannot cancel', {
  card: 'upgrade/autoblasterturret',
  ships: { red: { upgrades: ['autoblasterturret'] }, blue: { at: [100, 0] } },
  rolls: ['hit crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1 } },
  notWhen: {
    'both dice are critical hits': { rolls: ['crit crit', 'evade evade'] },
    'it fires its primary weapon': { ships: { blue: { at: [0, 100] } }, play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Dorsal Turret rolls an extra die at range 1', {
  card: 'upgrade/dorsalturret',
  ships: { red: { upgrades: ['dorsalturret'] }, blue: { at: [100, 0] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 3 },
  notWhen: {
    'the target is at range 2': { ships: { blue: { at: [200, 0] } } },
    'it fires its primary weapon': { ships: { blue: { at: [0, 100] } }, play: (game) => game.attack('red', 'blue') },
  },
});
