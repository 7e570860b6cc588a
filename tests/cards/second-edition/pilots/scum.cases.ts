import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/sunnybounder',
  ships: { red: { pilot: 'sunnybounder', primaries: { front: 2 } } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit' },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'second/pilot/sunnybounder',
  ships: { red: { pilot: 'sunnybounder', primaries: { front: 2 }, locks: ['blue'] } },
  rolls: ['hit', 'hit'],
  play: (game) => game.attack('red', 'blue').spend('lock'),
  expect: { attack: 'hit hit hit' },
});

cardCase('TODO', {
  card: 'second/pilot/fennrau',
  ships: { red: { pilot: 'fennrau' }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 5 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/oldteroch',
  ships: { red: { pilot: 'oldteroch' }, blue: { at: [0, 100], tokens: { focus: 1, evade: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { focus: 0, evade: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 100, 0] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/joyrekkoff',
  ships: {
    red: {
      pilot: 'joyrekkoff',
      upgrades: [
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
    },
  },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1, red: { charges: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/palobgodalhi',
  ships: { red: { pilot: 'palobgodalhi' }, blue: { tokens: { focus: 1 } } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { focus: 1 }, blue: { focus: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/landocalrissian',
  ships: { red: { pilot: 'landocalrissian', primaries: { doubleMobile: 2 } }, blue: { at: [0, 220] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit', red: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/pilot/landocalrissian-escapecraft',
  ships: { red: { pilot: 'landocalrissian-escapecraft', primaries: { front: 2 } } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit', red: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});
