import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/lukeskywalker',
  ships: { blue: { pilot: 'lukeskywalker', force: 2, forceSpent: 1 } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { force: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'second/pilot/wedgeantilles',
  ships: { red: { pilot: 'wedgeantilles' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'second/pilot/thanekyrell',
  ships: { red: { pilot: 'thanekyrell' } },
  rolls: ['focus hit'],
  play: (game) =>
    game
      .deal('blue')
      .attack('red', 'blue')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] }, attack: 'hit blank' },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('second/damage/hullbreach')) },
  },
});

cardCase('TODO', {
  card: 'second/pilot/hortonsalm-swz106',
  ships: { red: { pilot: 'hortonsalm-swz106', primaries: { front: 2 } }, red2: { at: [-80, 200] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank' },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-200, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/sabinewren-tielnfighter',
  ships: { red: { pilot: 'sabinewren-tielnfighter' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .byCard((card) => card.useCard().choose('boost/1F'))
      .fly('red', '2F'),
  expect: { red: { y: 200 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/pilot/hansolo-modifiedyt1300lightfreighter',
  ships: { red: { pilot: 'hansolo-modifiedyt1300lightfreighter', locks: ['blue'] }, blue: { at: [0, 220] } },
  rolls: ['blank', 'hit', 'hit hit'],
  obstacles: [{ kind: 'asteroid', at: [120, 0] }],
  play: (game) => game.attack('red', 'blue').byCard((card) => card.useCard().spend('lock')),
  expect: { attack: 'hit hit hit' },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/pilot/landocalrissian-modifiedyt1300lightfreighter',
  ships: { red: { pilot: 'landocalrissian-modifiedyt1300lightfreighter' }, red2: {}, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .byCard((card) => card.useCard().choose('{red2}'))
      .choose('focus'),
  expect: { red2: { focus: 1 } },
  notWhen: {
    'TODO 1': {
      play: (game) =>
        game
          .fly('red', '4F')
          .byCard((card) => card.useCard().choose('{red2}'))
          .choose('focus'),
    },
  },
});

cardCase('TODO', {
  card: 'second/pilot/keovenzee',
  ships: { red: { pilot: 'keovenzee', force: [1, 0], forceSpent: 1 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { force: 1, heading: 315, flown: '2VW' } },
  notWhen: { 'TODO 1': { ships: { red: { forceSpent: 0 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/bodicavenj',
  ships: { red: { pilot: 'bodicavenj' }, red2: {} },
  play: (game) => game.attack('blue', 'red2'),
  expect: { attacks: 2, red: { deplete: 1 } },
  notWhen: {
    'TODO 1': { ships: { red: { tokens: { deplete: 1 } } } },
    'TODO 2': { play: (game) => game.attack('blue', 'red') },
  },
});
