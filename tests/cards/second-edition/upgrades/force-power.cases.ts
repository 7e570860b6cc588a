import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/brilliantevasion',
  ships: { blue: { force: 2, upgrades: [{ id: 'brilliantevasion', slot: 'force-power' }], at: [60, 200] } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade evade', blue: { force: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/patience',
  ships: { red: { force: 2, upgrades: [{ id: 'patience', slot: 'force-power' }], forceSpent: 1 } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { force: 2, deplete: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/instinctiveaim',
  ships: {
    red: {
      force: 2,
      upgrades: [
        { id: 'instinctiveaim', slot: 'force-power' },
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
    },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '1/upgrade0')),
  expect: { attackDice: 4, red: { force: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { force: undefined } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/hate',
  ships: { red: { force: 2, upgrades: [{ id: 'hate', slot: 'force-power' }], forceSpent: 2 } },
  play: (game) => game.hurt('red'),
  expect: { red: { force: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.deal('red') } },
});
