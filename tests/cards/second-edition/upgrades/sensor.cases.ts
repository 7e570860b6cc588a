import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/firecontrolsystem',
  ships: { red: { upgrades: [{ id: 'firecontrolsystem', slot: 'sensor' }], locks: ['blue'] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});
