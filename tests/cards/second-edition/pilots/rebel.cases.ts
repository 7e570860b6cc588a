import { cardCase, FAR_AWAY, type Case, type Ship } from '../../harness/case';

cardCase('Luke Skywalker recovers a Force when he is attacked', {
  card: 'second/pilot/lukeskywalker',
  ships: { blue: { pilot: 'lukeskywalker', force: 2, forceSpent: 2 } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { force: 1 } },
  notWhen: { 'his Force is full': { ships: { blue: { forceSpent: 0 } } } },
  butWhen: { 'he is the attacker': { play: (game) => game.attack('blue', 'red'), expect: { blue: { force: 0 } } } },
});

cardCase('Wedge Antilles takes a die from the ship that he attacks', {
  card: 'second/pilot/wedgeantilles',
  ships: { red: { pilot: 'wedgeantilles' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1 },
  butWhen: {
    'he is the defender': { play: (game) => game.attack('blue', 'red'), expect: { defenseDice: 2 } },
    'the attack is at range 0': {
      ships: { blue: { at: [0, 130] } },
      play: (game) => game.fly('red', '2F').attack('red', 'blue'),
      expect: { defenseDice: 2 },
    },
  },
});

const SWARM_LAUNCHER: Ship = {
  upgrades: [{ id: 'discordmissiles', charges: 1, remote: { id: 'buzzdroidswarm', agility: 1, hull: 3 } }],
  tokens: { calculate: 1 },
  at: [0, 330],
};

cardCase('Thane Kyrell gives up a result to expose a damage card of the defender', {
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
    'the defender has no facedown card': { play: (game) => game.attack('red', 'blue') },
    'he rolls only blanks': { rolls: [] },
    'the damaged defender is a remote': {
      ships: { blue: SWARM_LAUNCHER },
      play(game) {
        game.fly('red', '1F').choose('pass', '{blue}/upgrade0').settle();
        const { id } = game.match.state.ships.find(({ facts }) => facts.remote);
        game.correct('deal', null, { ship: id, faceup: false }).choose(id);
      },
    },
  },
});

cardCase('Horton Salm rerolls a die for each friend close to the defender', {
  card: 'second/pilot/hortonsalm-swz106',
  ships: { red: { pilot: 'hortonsalm-swz106' }, red2: { at: [-80, 200] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'the friend is at range 2 of the defender': { ships: { red2: { at: [-200, 200] } } } },
  butWhen: { 'two friends are close': { ships: { red3: { at: [80, 200] } }, expect: { attack: 'hit hit blank' } } },
});

cardCase('Sabine Wren boosts before she flies', {
  card: 'second/pilot/sabinewren-tielnfighter',
  ships: { red: { pilot: 'sabinewren-tielnfighter' }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .byCard((card) => card.useCard().choose('boost/1F'))
      .fly('red', '2F'),
  expect: { red: { y: 200 } },
  notWhen: { 'she is stressed': { ships: { red: { tokens: { stress: 1 } } } } },
});

const HAN = {
  card: 'second/pilot/hansolo-modifiedyt1300lightfreighter',
  ships: { red: { pilot: 'hansolo-modifiedyt1300lightfreighter' } },
  obstacles: [{ kind: 'asteroid', at: [120, 0] }],
  notWhen: { 'the obstacle is at range 2': { obstacles: [{ kind: 'asteroid', at: [200, 0] }] } },
} satisfies Partial<Case>;

cardCase('Han Solo rerolls his whole attack near an obstacle, and can still reroll with a lock', {
  ...HAN,
  rolls: ['blank', 'hit', 'hit hit'],
  play: (game) =>
    game
      .lock('red', 'blue')
      .attack('red', 'blue')
      .byCard((card) => card.useCard().spend('lock')),
  expect: { attack: 'hit hit hit' },
});

cardCase('Han Solo rerolls all his defense dice near an obstacle, the good ones too', {
  ...HAN,
  rolls: ['hit', 'evade blank', 'focus focus'],
  play: (game) => game.attack('blue', 'red'),
  expect: { defense: 'focus focus' },
});

cardCase('Han Solo rerolls the die of a Console Fire near an obstacle', {
  ...HAN,
  rolls: ['hit', 'blank'],
  play: (game) => game.deal('red', 'consolefire').toPhase('combat'),
  expect: { red: { shields: 2 } },
});

cardCase('Lando Calrissian gives a friend an action after a blue maneuver', {
  card: 'second/pilot/landocalrissian-modifiedyt1300lightfreighter',
  ships: { red: { pilot: 'landocalrissian-modifiedyt1300lightfreighter' }, red2: {}, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.useCard().choose('{red2}', 'focus')),
  expect: { red2: { focus: 1 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '4F') },
    'he runs into a ship': { ships: { red3: { at: [0, 130] } } },
    'he is still stressed, and the friend is beyond range 3': {
      ships: { red: { tokens: { stress: 2 } }, red2: { at: [0, -250] } },
    },
  },
});

cardCase('Keo Venzee flies a bank as a harder sideslip, and recovers a Force', {
  card: 'second/pilot/keovenzee',
  ships: { red: { pilot: 'keovenzee', force: [1, 0], forceSpent: 1 }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2B'),
  expect: { red: { force: 1, heading: 315, flown: '2VW' } },
  notWhen: { 'one of two Force is still active': { ships: { red: { force: [2, 0] } } } },
  butWhen: {
    'the maneuver is still to be named, which must be a bank or a turn': {
      play: (game) => game.toTurnOf('red').useCard(),
      expect: { open: { '2B': true, '2T': true, '2F': false, '4K': false } },
    },
  },
});

cardCase('Bodica Venj fires back for a friend, and is depleted afterwards', {
  card: 'second/pilot/bodicavenj',
  ships: { red: { pilot: 'bodicavenj' }, red2: {} },
  play: (game) => game.attack('blue', 'red2'),
  expect: { attacks: 2, attackDice: 3, red: { deplete: 1 } },
  notWhen: {
    'she is depleted already': { ships: { red: { tokens: { deplete: 1 } } } },
    'only another enemy is in her arc': { ships: { red: { at: [0, 0, 180] }, blue2: { at: [0, -200] } } },
  },
  butWhen: {
    'she is the defender herself': {
      play: (game) => game.attack('blue', 'red'),
      expect: { attacks: 1, red: { deplete: 0 } },
    },
  },
});
