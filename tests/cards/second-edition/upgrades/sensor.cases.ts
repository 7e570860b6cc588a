import { cardCase } from '../../harness/case';

cardCase('Fire-Control System rerolls one die against a locked ship, and keeps the lock', {
  card: 'second/upgrade/firecontrolsystem',
  ships: { red: { upgrades: ['firecontrolsystem'], locks: ['blue'] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { locks: ['blue'] } },
  notWhen: { 'it has no lock': { ships: { red: { locks: [] } } } },
  butWhen: {
    'it goes on to modify, and has only its focus token to spend': {
      ships: { red: { tokens: { focus: 1 } } },
      rolls: ['focus', 'hit'],
      play: (game) =>
        game
          .attack('red', 'blue')
          .useCard()
          .spend('focus')
          .ifOpen(() => game.spend('lock')),
      expect: { attack: 'hit hit blank', red: { locks: ['blue'], focus: 0 } },
    },
  },
});
