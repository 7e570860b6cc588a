import { cardCase } from '../../harness/case';

cardCase('Brilliant Evasion turns two focus results into evades for one Force', {
  card: 'second/upgrade/brilliantevasion',
  ships: { blue: { force: 2, upgrades: ['brilliantevasion'], at: [60, 200] } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade evade', blue: { force: 1 } },
  notWhen: { 'the ship is in the attacker’s bullseye': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('Patience recovers one Force for a deplete token', {
  card: 'second/upgrade/patience',
  ships: { red: { force: 2, upgrades: ['patience'], forceSpent: 1 } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { force: 2, deplete: 1 } },
  notWhen: { 'no enemy is ahead': { ships: { blue: { at: [200, 0] } } } },
});

cardCase('Instinctive Aim spends one Force to fire a torpedo without a lock', {
  card: 'second/upgrade/instinctiveaim',
  ships: {
    red: { force: 2, upgrades: ['instinctiveaim', { id: 'torpedo', weapon: { dice: 4, requires: ['lock'] } }] },
  },
  play: (game) => game.byCard((card) => card.attack('red', 'blue', '1/upgrade0')),
  expect: { attackDice: 4, red: { force: 1 } },
  notWhen: { 'the Force is spent': { ships: { red: { forceSpent: 2 } } } },
});

cardCase('Hate recovers as much Force as the ship suffers damage', {
  card: 'second/upgrade/hate',
  ships: { blue: { force: 3, upgrades: ['hate'], forceSpent: 3 } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { force: 2 } },
  notWhen: { 'no Force is spent': { ships: { blue: { forceSpent: 0 } } } },
  butWhen: {
    'it suffers one damage outside an attack': { play: (game) => game.hurt('blue'), expect: { blue: { force: 1 } } },
    'it is only dealt a card': { play: (game) => game.deal('blue'), expect: { blue: { force: 0 } } },
  },
});
