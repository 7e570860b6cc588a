import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/ship/autothrusters',
  ships: { red: { ability: 'autothrusters' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'], stress: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '4K')
          .choose('focus')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/vectoredthrusters',
  ships: { red: { ability: 'vectoredthrusters' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'], stress: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '5K')
          .choose('focus')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/refinedgyrostabilizers',
  ships: { red: { ability: 'refinedgyrostabilizers', charges: [1, 1] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('rotate')),
  expect: { red: { turret: 'rear', stress: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '5K')
          .choose('focus')
          .byCard((card) => card.choose('rotate')),
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/intuitiveinterface',
  ships: {
    red: {
      ability: 'intuitiveinterface',
      charges: [1, 1],
      upgrades: [{ id: 'engineupgrade', slot: 'modification', actions: { boost: 'white' } }],
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('boost/1F')
      .byCard((card) => card.choose('calculate')),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.choose('calculate')),
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/advanceddroidbrain',
  ships: {
    red: { ability: 'advanceddroidbrain', actions: { calculate: 'white', evade: 'white' } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').choose('calculate'),
  expect: { red: { calculate: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('evade') } },
});

cardCase('TODO', {
  card: 'second/ship/lockedsfoils',
  ships: { red: { ability: 'lockedsfoils', actions: { boost: 'white' } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { deplete: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'second/ship/highstakes',
  ships: { red: { ability: 'highstakes', charges: 2, actions: { boost: 'red' } }, blue: { at: FAR_AWAY } },
  rolls: ['hit'],
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { rolls: ['focus'] } },
});

cardCase('TODO', {
  card: 'second/ship/explosionwithwings',
  ships: { red: { ability: 'explosionwithwings', actions: { slam: 'white' } }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('slam/2F')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { red: { cards: 1, weaponsDisabled: 0 } },
});

cardCase('TODO', {
  card: 'second/ship/versatileframe',
  ships: { red: { ability: 'versatileframe' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'] } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '4F').byCard((card) => card.choose('boost/1F')) } },
});

cardCase('TODO', {
  card: 'second/ship/experimentalscanners',
  ships: { red: { ability: 'experimentalscanners' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'second/ship/experimentalscanners',
  ships: { red: { ability: 'experimentalscanners' } },
  play: (game) => game.fly('red', '2F'),
  expect: { open: { 'lock/{blue}': false } },
});

cardCase('TODO', {
  card: 'second/ship/microthrusters',
  ships: { red: { ability: 'microthrusters' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left1-bentAhead')),
  expect: { red: { heading: 45 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('TODO', {
  card: 'second/ship/spacetugtractorarray',
  ships: { red: { ability: 'spacetugtractorarray' }, blue: { at: [0, 220] } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('ship')),
  expect: { blue: { tractor: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 320] } } } },
});

cardCase('TODO', {
  card: 'second/ship/sensitivecontrols',
  ships: { red: { ability: 'sensitivecontrols', charges: [2, 1] } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/vectoredcannons',
  ships: { red: { ability: 'vectoredcannons' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('rotate')),
  expect: { red: { turret: 'rear', stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/pursuitthrusters',
  ships: { red: { ability: 'pursuitthrusters' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/intuitivecontrols',
  ships: { red: { ability: 'intuitivecontrols', force: 2 } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, force: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/adaptiveailerons',
  ships: { red: { ability: 'adaptiveailerons' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { y: 200 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/controlledailerons',
  ships: { red: { ability: 'controlledailerons', size: 'medium' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F'),
  expect: { red: { y: 240 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/fullthrottle',
  ships: { red: { ability: 'fullthrottle' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F'),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F') } },
});

cardCase('TODO', {
  card: 'second/ship/chissengineering',
  ships: { red: { ability: 'chissengineering', charges: 2, shields: 4 }, blue: { at: [0, 350] } },
  play: (game) => game.fly('red', '3F').choose('lock/{blue}').attack('red', 'blue'),
  expect: { red: { locks: ['blue'], shields: 3 }, attackDice: 4 },
  notWhen: {
    'TODO 1': {
      play: (game) => game.attack('red', 'blue'),
      ships: { red: { tokens: { stress: 1 } }, blue: { at: [0, 200] } },
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/finetunedcontrols',
  ships: { red: { ability: 'finetunedcontrols', force: 1, actions: { boost: 'white' } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { did: ['boost'], force: 0 }, open: { focus: true } },
  notWhen: { 'TODO 1': { ships: { red: { forceSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/ship/finetunedthrusters',
  ships: { red: { ability: 'finetunedthrusters' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .byCard((card) => card.choose('strain'))
      .choose('barrelRoll/left'),
  expect: { red: { did: ['barrelRoll'], strain: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { deplete: 2 } } } } },
});

cardCase('TODO', {
  card: 'second/ship/pinpointtractorarray',
  ships: { red: { ability: 'pinpointtractorarray' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B').byCard((card) => card.choose('rotate/left')),
  expect: { red: { turret: 'left', tractor: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) => game.fly('red', '3T').byCard((card) => card.choose('rotate/left')),
      ships: { red: { tokens: { stress: 1 } } },
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/modifiedfororganics',
  ships: { red: { ability: 'modifiedfororganics' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3T'),
  expect: { red: { stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '4F') } },
});

cardCase('TODO', {
  card: 'second/ship/notchedstabilizers',
  ships: { red: { ability: 'notchedstabilizers' }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 60] }],
  play: (game) => game.fly('red', '2F'),
  expect: { red: { damage: 0 } },
  notWhen: { 'TODO 1': { obstacles: [{ kind: 'debris', at: [0, 60] }] } },
});

cardCase('TODO', {
  card: 'second/ship/stygiumarray',
  ships: { red: { ability: 'stygiumarray', tokens: { cloak: 1 } } },
  play: (game) => game.endPlanning().choose('2F'),
  expect: { red: { evade: 1, cloak: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/ship/stygiumarray',
  ships: { red: { ability: 'stygiumarray', tokens: { evade: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { cloak: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});
