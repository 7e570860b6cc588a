import { cardCase, FAR_AWAY, type Ship } from '../../harness/case';

const launcher: Ship = {
  upgrades: [{ id: 'discordmissiles', charges: 1, remote: { id: 'buzzdroidswarm', agility: 1, hull: 1 } }],
  tokens: { calculate: 1 },
};

const swarm = { card: 'second/remote/buzzdroidswarm', through: 'second/upgrade/discordmissiles' };

cardCase('Discord Missiles launch a swarm for a calculate token and a charge', {
  card: 'second/upgrade/discordmissiles',
  ships: { red: launcher, blue: { at: FAR_AWAY } },
  play: (game) => game.toPhase('combat'),
  expect: { remotes: 1, red: { calculate: 0, charges: 0 } },
  notWhen: {
    'the ship has no calculate token': { ships: { red: { tokens: {} } } },
    'the charge is spent': { ships: { red: { chargesSpent: 1 } } },
  },
});

cardCase('Buzz Droid Swarm clings to the enemy that it lands on, and damages it', {
  ...swarm,
  ships: { red: launcher, blue: { at: [0, 170] } },
  play: (game) => game.toNextRound(),
  expect: { blue: { damage: 1 } },
  notWhen: { 'it lands clear of all ships': { ships: { blue: { at: FAR_AWAY } } } },
});

// The swarm lands about 160 mm ahead of red in the first round.

cardCase('Buzz Droid Swarm clings to an enemy that flies through it', {
  ...swarm,
  ships: { red: launcher, blue: { at: [-90, 160, 90] } },
  play: (game) => game.toNextRound().fly('blue', '4F').toNextRound(),
  expect: { blue: { damage: 1 } },
  notWhen: { 'the enemy flies past it': { ships: { blue: { at: [-90, 260, 90] } } } },
});

cardCase('Buzz Droid Swarm clings to an enemy that barrel rolls onto it', {
  ...swarm,
  ships: { red: launcher, blue: { at: [80, 40, 0] } },
  play: (game) => game.toNextRound().fly('blue', '2F').choose('barrelRoll/left').toNextRound(),
  expect: { blue: { damage: 1 } },
  notWhen: {
    'the enemy rolls away from it': {
      play: (game) => game.toNextRound().fly('blue', '2F').choose('barrelRoll/right').toNextRound(),
    },
  },
});
