import { expect, test } from 'vitest';
import { Random } from '../../../shared/random';
import { targetOdds } from '../../../shared/xwing/odds/target-odds';
import { Play } from '../../cards/harness/play';
import { rollAttack } from '../../support/dice-players';

/** Scenes as in the card cases, in which red attacks blue. */
const ATTACKS = [
  ['first edition, r2d2', { card: 'upgrade/r2d2', ships: { red: { upgrades: ['r2d2'] } } }],
  [
    'first edition, r2d2, focus, evade',
    {
      card: 'upgrade/r2d2',
      ships: {
        red: { upgrades: ['r2d2'], tokens: { focus: 1 }, locks: ['blue'] },
        blue: { at: [0, 100], tokens: { focus: 1, evade: 1 } },
      },
    },
  ],
  [
    'first edition, r2d2, academypilot, reinforceFore',
    {
      card: 'upgrade/r2d2',
      ships: {
        red: { upgrades: ['r2d2'], locks: ['blue'] },
        blue: { pilot: 'academypilot', at: [0, 300], tokens: { reinforceFore: 1 } },
      },
      obstacles: [{ kind: 'asteroid', at: [0, 150] }],
    },
  ],
  [
    'first edition, predator, focus, autothrusters',
    {
      card: 'upgrade/predator',
      ships: {
        red: { upgrades: ['predator'], tokens: { focus: 1 } },
        blue: { upgrades: ['autothrusters'], at: [0, 300], tokens: { focus: 1 } },
      },
    },
  ],
  [
    'first edition, juke, evade, focus',
    {
      card: 'upgrade/juke',
      ships: { red: { upgrades: ['juke'], tokens: { evade: 1, focus: 1 } }, blue: { tokens: { evade: 1 } } },
    },
  ],
  [
    'first edition, poedameron, focus, sensorjammer',
    {
      card: 'pilot/rebel/t70xwing/poedameron',
      ships: { red: { pilot: 'poedameron', tokens: { focus: 1 } }, blue: { upgrades: ['sensorjammer'] } },
    },
  ],
  [
    'first edition, twinlaserturret, stealthdevice, autothrusters',
    {
      card: 'upgrade/twinlaserturret',
      ships: {
        red: { upgrades: ['twinlaserturret'] },
        blue: { upgrades: ['stealthdevice', 'autothrusters'], at: [0, 300] },
      },
      weapon: 0,
    },
  ],
  [
    'first edition, heavylasercannon, lightweightframe, focus',
    {
      card: 'upgrade/heavylasercannon',
      ships: {
        red: { upgrades: ['heavylasercannon'], locks: ['blue'] },
        blue: { upgrades: ['lightweightframe'], tokens: { focus: 1 } },
      },
      weapon: 0,
    },
  ],
  [
    'first edition, protectoratestarfighter/fennrau, fearlessness, focus, concorddawnprotector',
    {
      card: 'pilot/scum/protectoratestarfighter/fennrau',
      ships: {
        red: { pilot: 'protectoratestarfighter/fennrau', upgrades: ['fearlessness'], tokens: { focus: 1 } },
        blue: { upgrades: ['concorddawnprotector'], at: [0, 100] },
      },
    },
  ],
  [
    'first edition, bossk, manglercannon, c3po',
    {
      card: 'pilot/scum/yv666/bossk',
      ships: { red: { pilot: 'bossk', upgrades: ['manglercannon'] }, blue: { upgrades: ['c3po'], at: [0, 220] } },
    },
  ],
  [
    'first edition, crackshot, focus, omegaleader',
    {
      card: 'pilot/imperial/tiefofighter/omegaleader',
      ships: {
        red: { upgrades: ['crackshot'], tokens: { focus: 1 } },
        blue: { pilot: 'omegaleader', locks: ['red'], tokens: { focus: 1 } },
      },
    },
  ],
  [
    'first edition, ioncannon, focus, lonewolf',
    {
      card: 'upgrade/ioncannon',
      ships: { red: { upgrades: ['ioncannon'], tokens: { focus: 1 } }, blue: { upgrades: ['lonewolf'] } },
      weapon: 0,
    },
  ],
  [
    'second edition, r4astromech, focus, evade',
    {
      card: 'second/upgrade/r4astromech',
      ships: {
        red: { upgrades: [{ id: 'r4astromech', slot: 'astromech' }], tokens: { focus: 1 }, locks: ['blue'] },
        blue: { at: [0, 100], tokens: { focus: 1, evade: 1 } },
      },
    },
  ],
  [
    'second edition, lukeskywalker, calculate',
    {
      card: 'second/pilot/lukeskywalker',
      ships: { red: { pilot: 'lukeskywalker', force: 2 }, blue: { at: [0, 300], tokens: { calculate: 2 } } },
    },
  ],
  [
    'second edition, protontorpedoes, reinforceFore, strain',
    {
      card: 'second/upgrade/protontorpedoes',
      ships: {
        red: {
          upgrades: [
            {
              id: 'protontorpedoes',
              slot: 'torpedo',
              charges: 2,
              weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
            },
          ],
          locks: ['blue'],
        },
        blue: { at: [0, 300], tokens: { reinforceFore: 1, strain: 1 } },
      },
      weapon: 0,
    },
  ],
  [
    'second edition, predator, deplete, focus, elusive, evade',
    {
      card: 'second/upgrade/predator',
      ships: {
        red: { upgrades: [{ id: 'predator', slot: 'talent' }], tokens: { deplete: 1, focus: 1 } },
        blue: { upgrades: [{ id: 'elusive', slot: 'talent', charges: 1 }], tokens: { evade: 1 } },
      },
    },
  ],
  [
    'second edition, darthvader, marksmanship, focus, heroic',
    {
      card: 'second/ship/advancedtargetingcomputer',
      ships: {
        red: {
          pilot: 'darthvader',
          ability: 'advancedtargetingcomputer',
          force: 3,
          agility: 3,
          hull: 3,
          primaries: { front: 2 },
          upgrades: [{ id: 'marksmanship', slot: 'talent' }],
          locks: ['blue'],
          tokens: { focus: 1 },
        },
        blue: { upgrades: [{ id: 'heroic', slot: 'talent' }] },
      },
    },
  ],
  [
    'second edition, outmaneuver, calculate, soullessone',
    {
      card: 'second/upgrade/outmaneuver',
      ships: {
        red: { upgrades: [{ id: 'outmaneuver', slot: 'talent' }], tokens: { calculate: 1 } },
        blue: { upgrades: [{ id: 'soullessone', slot: 'title', stats: { hull: 2 } }], at: [0, 200, 0] },
      },
      obstacles: [{ kind: 'asteroid', at: [0, 100] }],
    },
  ],
  [
    'second edition, fennrau, fearless, zealousrecruit, focus',
    {
      card: 'second/pilot/fennrau',
      ships: {
        red: {
          pilot: 'fennrau',
          ability: 'concordiafaceoff',
          agility: 3,
          shields: 0,
          upgrades: [{ id: 'fearless', slot: 'talent' }],
        },
        blue: {
          pilot: 'zealousrecruit',
          ability: 'concordiafaceoff',
          agility: 3,
          shields: 0,
          at: [0, 100],
          tokens: { focus: 1 },
        },
      },
    },
  ],
  [
    'second edition, plasmatorpedoes, focus, lukeskywalker',
    {
      card: 'second/upgrade/plasmatorpedoes',
      ships: {
        red: {
          upgrades: [
            {
              id: 'plasmatorpedoes',
              slot: 'torpedo',
              charges: 2,
              weapon: { dice: 3, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
            },
          ],
          locks: ['blue'],
          tokens: { focus: 1 },
        },
        blue: { pilot: 'lukeskywalker', force: 2 },
      },
      weapon: 0,
    },
  ],
];

const ROLLS = 1_000_000;

test.each(ATTACKS)('a million rolls through the referee agree with the odds: %s', (_, { card, weapon, ...scene }) => {
  const { match } = new Play([card], scene, 'acts').toPhase('combat');
  match.correct('stat', 'blue', { stat: 'hull', change: 20 });
  const option = match.expand(weapon === undefined ? '{blue}' : `{blue}/${weapon}`);
  const { distribution } = targetOdds(match.state)[option];
  const tally = rollAttack(match.state, option, match.ids.blue, ROLLS, new Random(1));
  for (let damage = 0; damage < Math.max(tally.length, distribution.length); damage++) {
    const chance = distribution[damage] ?? 0;
    const error = Math.abs((tally[damage] ?? 0) / ROLLS - chance);
    expect(error, `${damage} damage, ${chance}`).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / ROLLS));
  }
});
