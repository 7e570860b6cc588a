import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/perceptivecopilot',
  ships: { red: { upgrades: [{ id: 'perceptivecopilot', slot: 'crew' }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('focus'),
  expect: { red: { focus: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('barrelRoll/left') } },
});

cardCase('TODO', {
  card: 'second/upgrade/niennunb',
  ships: { red: { upgrades: [{ id: 'niennunb', slot: 'crew' }], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3B'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3T') } },
});

cardCase('TODO', {
  card: 'second/upgrade/lattsrazzi',
  ships: { red: { tokens: { stress: 1 } }, blue: { upgrades: [{ id: 'lattsrazzi', slot: 'crew' }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', red: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/c3po-republic',
  ships: {
    red: { upgrades: [{ id: 'c3po-republic', slot: 'crew', actions: { calculate: 'white' } }] },
    blue: { at: [0, 300] },
  },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.fly('red', '2F').choose('calculate').attack('blue', 'red'),
  expect: { red: { calculate: 2 }, defense: 'evade blank' },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus').attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'second/upgrade/hansolo-crew',
  ships: { red: { upgrades: [{ id: 'hansolo-crew', slot: 'crew', actions: { evade: 'red' } }] } },
  play: (game) => game.fly('red', '2F').choose('evade'),
  expect: { red: { evade: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/emperorpalpatine',
  ships: { red2: { upgrades: [{ id: 'emperorpalpatine', slot: 'crew', force: 1 }] } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank', red2: { force: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: { forceSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/aaylasecura',
  ships: { blue: { upgrades: [{ id: 'aaylasecura', slot: 'crew', force: 1, actions: { focus: 'white' } }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/kananjarrus',
  ships: { red: { upgrades: [{ id: 'kananjarrus', slot: 'crew', force: 1 }] }, red2: { tokens: { stress: 1 } } },
  play: (game) => game.fly('red2', '3F'),
  expect: { red2: { stress: 0 }, red: { force: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { forceSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/plokoon',
  ships: {
    red: {
      upgrades: [{ id: 'plokoon', slot: 'crew', force: 1, actions: { reinforce: 'purple' } }],
      tokens: { reinforceFore: 1 },
    },
    red2: { tokens: { strain: 1 } },
  },
  play: (game) => game.toNextRound(),
  expect: { red2: { strain: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/chewbacca-crew-swz19',
  ships: { red: { upgrades: [{ id: 'chewbacca-crew-swz19', slot: 'crew', charges: 2 }] }, red2: {} },
  rolls: ['focus focus'],
  play: (game) => game.deal('red2').attack('red', 'blue'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/wolfpack-siegeofcoruscant',
  ships: {
    red: { upgrades: [{ id: 'wolfpack-siegeofcoruscant', slot: 'crew' }] },
    red2: { ability: 'bornforthis', locks: ['blue'] },
  },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red2: { locks: [] } },
  notWhen: { 'TODO 1': { ships: { red2: { ability: undefined } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/chopper-crew',
  ships: { red: { upgrades: [{ id: 'chopper-crew', slot: 'crew' }], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, damage: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});
