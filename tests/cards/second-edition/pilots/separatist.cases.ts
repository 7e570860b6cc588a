import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/generalgrievous',
  ships: { red: { pilot: 'generalgrievous' }, blue: { at: [0, 200, 0] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/jangofett',
  ships: { red: { pilot: 'jangofett' }, blue: { at: [0, 440] } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.fly('blue', '3F').fly('red', '1F').attack('red', 'blue'),
  expect: { defense: 'focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.fly('blue', '2F').fly('red', '1F').attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/pilot/sunfac',
  ships: { red: { pilot: 'sunfac' }, blue: { tokens: { tractor: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/pilot/durge-separatistalliance',
  ships: { red: { pilot: 'durge-separatistalliance', charges: 1, hull: 5 } },
  play: (game) =>
    game
      .deal('red', 'hullbreach')
      .deal('red')
      .deal('red')
      .deal('red')
      .deal('red')
      .byCard((card) => card.choose('second/damage/directhit', 'second/damage/stunnedpilot')),
  expect: { red: { status: 'flying', cards: 3, faceup: [] } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/dfs311',
  ships: { red: { pilot: 'dfs311', tokens: { calculate: 1 } }, red2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { calculate: 1 }, red: { calculate: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/pilot/dfs081',
  ships: { blue: { tokens: { calculate: 1 } }, blue2: { pilot: 'dfs081' } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank', blue: { calculate: 0 } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [200, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/dist81-siegeofcoruscant',
  ships: { red: { pilot: 'dist81-siegeofcoruscant' } },
  rolls: ['hit', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red: { deplete: 2 } },
  notWhen: { 'TODO 1': { rolls: ['hit hit hit'] } },
});
