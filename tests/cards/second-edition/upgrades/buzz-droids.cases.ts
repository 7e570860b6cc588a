import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/discordmissiles',
  ships: {
    red: {
      upgrades: [
        { id: 'discordmissiles', slot: 'missile', charges: 1, remote: { id: 'buzzdroidswarm', agility: 1, hull: 1 } },
      ],
      tokens: { calculate: 1 },
    },
    blue: { at: [300, 0] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { remotes: 1, red: { calculate: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/remote/buzzdroidswarm',
  through: 'second/upgrade/discordmissiles',
  ships: {
    red: {
      upgrades: [
        { id: 'discordmissiles', slot: 'missile', charges: 1, remote: { id: 'buzzdroidswarm', agility: 1, hull: 1 } },
      ],
      tokens: { calculate: 1 },
    },
    blue: { at: [0, 170] },
  },
  play: (game) => game.toPhase('combat').toNextRound(),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [300, 0] } } } },
});
