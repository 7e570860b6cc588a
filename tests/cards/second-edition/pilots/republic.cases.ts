import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/bokatankryze',
  ships: { red: { pilot: 'bokatankryze' }, red2: {}, blue: { at: [0, 330] } },
  play: (game) => game.fly('red', '2F'),
  expect: { red2: { locks: ['blue'] }, red: { deplete: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [300, 100] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/ahsokatano',
  ships: {
    red: { pilot: 'ahsokatano', force: 2 },
    red2: { at: [-70, 120], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) =>
    game
      .fly('red', '2F')
      .byCard((card) => card.useCard().choose('{red2}'))
      .choose('focus'),
  expect: { red2: { focus: 1 }, red: { force: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { forceSpent: 2 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/yoda',
  ships: { red: { pilot: 'yoda', force: 3 }, red2: { force: 2 } },
  rolls: ['focus'],
  play: (game) => game.attack('red2', 'blue').spend('force'),
  expect: { red2: { force: 2 }, red: { force: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red2', 'blue') } },
});

cardCase('TODO', {
  card: 'second/pilot/shaakti',
  ships: { red: { pilot: 'shaakti', force: 2, tokens: { focus: 1 } }, red2: { tokens: { evade: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { focus: 1 }, red2: { evade: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} }, red2: { tokens: {} }, blue: { tokens: { focus: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/pilot/anakinskywalker-eta2actis',
  ships: {
    red: { pilot: 'anakinskywalker-eta2actis', force: 3, dial: ['5FW'], tokens: { strain: 1 } },
    blue: { at: [70, 240] },
  },
  play: (game) => game.fly('red', '5F'),
  expect: { red: { strain: 0, force: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [300, 300] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/hawk',
  ships: { red: { pilot: 'hawk', charges: [2, 1] }, red2: { at: [-90, -100] } },
  play: (game) => game.fly('red2', '3F').toNextRound(),
  expect: { red2: { strain: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red2', '2F').toNextRound() } },
});

cardCase('TODO', {
  card: 'second/pilot/slider',
  ships: { red: { pilot: 'slider', charges: [2, 1] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { heading: 315, charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/killer',
  ships: { red: { pilot: 'killer', primaries: { front: 2 } } },
  play: (game) => game.deal('blue').deal('blue').attack('red', 'blue'),
  expect: { attackDice: 3, red: { deplete: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('blue').attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/pilot/boost',
  ships: { red: { pilot: 'boost' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('pass')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '4F')
          .choose('pass')
          .byCard((card) => card.choose('boost/1F')),
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/matchstick',
  ships: { red: { pilot: 'matchstick', primaries: { front: 2 }, tokens: { stress: 1 } }, blue: { locks: ['red'] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} }, blue: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/wolffe-siegeofcoruscant',
  ships: { red: { pilot: 'wolffe-siegeofcoruscant', charges: 1 }, blue: { at: [0, 210] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/wolffe-siegeofcoruscant',
  ships: {
    red: { pilot: 'wolffe-siegeofcoruscant', charges: 1, primaries: { front: 3, rear: 2 }, chargesSpent: 1 },
    blue: { at: [0, -210, 0] },
  },
  play: (game) => game.attack('red', 'blue', 'primary1'),
  expect: { attackDice: 3, red: { charges: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 0 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/jag-siegeofcoruscant',
  ships: { red: { pilot: 'jag-siegeofcoruscant' }, red2: {} },
  play: (game) => game.attack('red2', 'blue'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { strain: 1 } } } }, 'TODO 2': { ships: { red2: { at: [0, 90] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/kickback-siegeofcoruscant',
  ships: { red: { pilot: 'kickback-siegeofcoruscant' }, blue: { at: [0, 300] } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'], strain: 0, stress: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '2F')
          .choose('focus')
          .byCard((card) => card.choose('lock/{blue}')),
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/kickback-siegeofcoruscant',
  ships: { red: { pilot: 'kickback-siegeofcoruscant' }, blue: { at: [0, 300] } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('barrelRoll/left')
      .byCard((card) => card.choose('lock/{blue}/pilot')),
  expect: { red: { locks: ['blue'], strain: 1, stress: 0 } },
});

cardCase('TODO', {
  card: 'second/pilot/axe-siegeofcoruscant',
  ships: { red: { pilot: 'axe-siegeofcoruscant' }, red2: { ability: 'bornforthis' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red2: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red2: { ability: undefined } } } },
});

cardCase('TODO', {
  card: 'second/pilot/klick',
  ships: { red: { pilot: 'klick', charges: [1, 1], locks: ['blue'] }, red2: {}, blue: { at: [-90, 100] } },
  play: (game) => game.attack('blue', 'red2'),
  expect: { attackDice: 3, red: { charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/contrail',
  ships: { red: { pilot: 'contrail' }, blue: { at: [0, 440] } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.fly('blue', '2F').fly('red', '2F').attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.fly('blue', '1B').fly('red', '2F').attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/pilot/oddball-nimbusclassvwing',
  ships: { red: { pilot: 'oddball-nimbusclassvwing', at: [0, 60] }, blue: { at: [0, 0] } },
  play: (game) => game.fly('red', '4K'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3F') } },
});
