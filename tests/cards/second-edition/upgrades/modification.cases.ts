import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/shieldupgrade',
  ships: { red: { upgrades: [{ id: 'shieldupgrade', slot: 'modification', stats: { shields: 1 } }] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('blue', 'red'),
  expect: { red: { cards: 0 } },
});

cardCase('TODO', {
  card: 'second/upgrade/engineupgrade',
  ships: {
    red: { upgrades: [{ id: 'engineupgrade', slot: 'modification', actions: { boost: 'white' } }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200 } },
});

cardCase('TODO', {
  card: 'second/upgrade/targetingcomputer',
  ships: {
    red: { upgrades: [{ id: 'targetingcomputer', slot: 'modification', actions: { lock: 'white' } }] },
    blue: { at: [0, 300] },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
});

cardCase('TODO', {
  card: 'second/upgrade/afterburners',
  ships: { red: { upgrades: [{ id: 'afterburners', slot: 'modification', charges: 2 }] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'], charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')) } },
});

cardCase('TODO', {
  card: 'second/upgrade/overdrivethruster',
  ships: {
    red: {
      ability: 'autothrusters',
      actions: { boost: 'white' },
      upgrades: [{ id: 'overdrivethruster', slot: 'modification' }],
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/2F')),
  expect: { red: { y: 240 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('boost/1F') } },
});

cardCase('TODO', {
  card: 'second/upgrade/imperviumplating',
  ships: { red: { upgrades: [{ id: 'imperviumplating', slot: 'modification', charges: 2 }] } },
  play: (game) => game.deal('red', 'hullbreach'),
  expect: { red: { cards: 0, charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red', 'stunnedpilot') } },
});

cardCase('TODO', {
  card: 'second/upgrade/beskarreinforcedplating',
  ships: { blue: { upgrades: [{ id: 'beskarreinforcedplating', slot: 'modification', charges: 2 }], shieldsLost: 2 } },
  rolls: ['crit'],
  play: (game) =>
    game
      .attack('red', 'blue')
      .choose('second/damage/hullbreach')
      .byCard((card) => card.choose('discardCard')),
  expect: { blue: { cards: 0, charges: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/mandalorianoptics',
  ships: { red: { upgrades: [{ id: 'mandalorianoptics', slot: 'modification', charges: 2 }] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) =>
    game
      .endPlanning()
      .byCard((card) => card.useCard().choose('{blue}'))
      .attack('red', 'blue'),
  expect: { red: { locks: ['blue'] }, defenseDice: 2 },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 2 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/synchronizedconsole',
  ships: { red: { upgrades: [{ id: 'synchronizedconsole', slot: 'modification' }], locks: ['blue'] }, red2: {} },
  play: (game) => game.attack('red', 'blue'),
  expect: { red2: { locks: ['blue'] }, red: { locks: [] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } }, 'TODO 2': { ships: { red2: { at: [-200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/sensorjammer-battleofyavin',
  ships: { blue: { upgrades: [{ id: 'sensorjammer-battleofyavin', slot: 'modification' }], locks: ['red'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: { 'TODO 1': { ships: { blue: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/munitionsfailsafe',
  ships: {
    red: {
      upgrades: [
        { id: 'munitionsfailsafe', slot: 'modification' },
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { red: { secondCharges: 2 }, blue: { damage: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/contingencyprotocol-siegeofcoruscant',
  ships: {
    red: { upgrades: [{ id: 'contingencyprotocol-siegeofcoruscant', slot: 'modification' }] },
    red2: { upgrades: [{ id: 'contingencyprotocol-siegeofcoruscant', slot: 'modification' }], tokens: { stress: 1 } },
  },
  play: (game) => game.destroy('red').byCard((card) => card.choose('focus')),
  expect: { red2: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red2: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/independentcalculations',
  ships: {
    red: { actions: { calculate: 'white' }, upgrades: [{ id: 'independentcalculations', slot: 'modification' }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('calculate/upgrade0')),
  expect: { red: { calculate: 2, stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('calculate') } },
});
