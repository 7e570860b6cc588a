import { cardCase } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/extramunitions',
  ships: { red: { upgrades: ['extramunitions', 'homingmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { red: { discarded: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['extramunitions', 'manglercannon'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/protontorpedoes',
  ships: { red: { upgrades: ['protontorpedoes'], locks: ['blue'] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit focus blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/plasmatorpedoes',
  ships: { red: { upgrades: ['plasmatorpedoes'], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { shields: 0 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/concussionmissiles',
  ships: { red: { upgrades: ['concussionmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/clustermissiles',
  ships: { red: { upgrades: ['clustermissiles'], locks: ['blue'] } },
  rolls: ['hit', 'blank', 'hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, blue: { damage: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/homingmissiles',
  ships: { red: { upgrades: ['homingmissiles'], locks: ['blue'] }, blue: { tokens: { evade: 1 } } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue').spend('evade') } },
});

cardCase('TODO', {
  card: 'upgrade/harpoonmissiles',
  ships: { red: { upgrades: ['harpoonmissiles'], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { conditions: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/cruisemissiles',
  ships: { red: { upgrades: ['cruisemissiles'], locks: ['blue'] }, blue: { at: [0, 400] } },
  play: (game) => game.fly('red', '3F').attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3F').attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/protonrockets',
  ships: { red: { upgrades: ['protonrockets'], tokens: { focus: 1 } }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/xx23sthreadtracers',
  ships: { red: { upgrades: ['xx23sthreadtracers'], tokens: { focus: 1 } }, red2: {} },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { red: { locks: ['blue'] }, red2: { locks: ['blue'] }, blue: { damage: 0 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/heavylasercannon',
  ships: { red: { upgrades: ['heavylasercannon'] } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'hit hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/manglercannon',
  ships: { red: { upgrades: ['manglercannon'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/ioncannon',
  ships: { red: { upgrades: ['ioncannon'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/tractorbeam',
  ships: { red: { upgrades: ['tractorbeam'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, tractor: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/jammingbeam',
  ships: { red: { upgrades: ['jammingbeam'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 0, jam: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/blasterturret',
  ships: { red: { upgrades: ['blasterturret'], tokens: { focus: 1 } }, blue: { at: [200, 0] } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '0')),
  expect: { attackDice: 3, red: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/ioncannonturret',
  ships: { red: { upgrades: ['ioncannonturret'] }, blue: { at: [200, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/twinlaserturret',
  ships: { red: { upgrades: ['twinlaserturret'] }, blue: { at: [200, 0] } },
  rolls: ['hit hit hit', 'blank', 'crit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attacks: 2, blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [100, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/autoblasterturret',
  ships: { red: { upgrades: ['autoblasterturret'] }, blue: { at: [100, 0] } },
  rolls: ['hit crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { rolls: ['crit crit', 'evade evade'] } },
});

cardCase('TODO', {
  card: 'upgrade/dorsalturret',
  ships: { red: { upgrades: ['dorsalturret'] }, blue: { at: [100, 0] } },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [200, 0] } } } },
});
