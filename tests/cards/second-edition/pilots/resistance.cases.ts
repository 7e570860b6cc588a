import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/poedameron',
  ships: { red: { pilot: 'poedameron', charges: [1, 1], actions: { boost: 'white' } }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['focus', 'boost'], stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/poedameron-scavengedyt1300',
  ships: { red: { pilot: 'poedameron-scavengedyt1300', charges: [2, 1] }, blue: { at: FAR_AWAY } },
  obstacles: [{ kind: 'asteroid', at: [0, 80] }],
  play: (game) => game.fly('red', '2F'),
  expect: { red: { damage: 0, charges: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 2 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/poedameron-scavengedyt1300',
  ships: { red: { pilot: 'poedameron-scavengedyt1300', charges: [2, 1] }, blue: { at: [300, 300] } },
  play: (game) =>
    game
      .toTurnOf('red')
      .choose('2F', 'boost')
      .byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'], charges: 0, stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/lulolampar',
  ships: { red: { pilot: 'lulolampar', primaries: { mobile: 2 }, tokens: { stress: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/pilot/lulolampar',
  ships: { red: { pilot: 'lulolampar', agility: 3, tokens: { stress: 1 } } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 2 },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/pilot/niennunb',
  ships: { red: { pilot: 'niennunb' }, blue: { at: [0, 100] } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/elloasty',
  ships: { red: { pilot: 'elloasty' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3E'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '4K') } },
});

cardCase('TODO', {
  card: 'second/pilot/bb8',
  ships: { red: { pilot: 'bb8' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/pilot/coruskapellim',
  ships: { red: { pilot: 'coruskapellim' }, blue: { at: [0, 100], tokens: { evade: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { evade: 1 }, blue: { evade: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});
