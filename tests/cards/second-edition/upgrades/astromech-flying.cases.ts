import { cardCase } from '../../harness/case';
import { ALONE, dialled, equips, flying, nextRound, redWith, shoots, spent } from './equipment';

for (const id of ['bbastromech', 'bb8-evacuationofdqar'])
  cardCase(`${id} pays for a barrel roll in the System Phase`, {
    ...equips(id, 2),
    play: (game) => game.endPlanning().byCard((card) => card.choose('barrelRoll/left')),
    expect: { red: { x: -80, charges: 1 } },
    notWhen: spent(2),
  });

const disarmedLate = (game) => game.toTurnOf('red').put('red', 'weaponsDisabled').toPhase('combat');

cardCase('BB-8 of D’Qar trades a disarm token for strain', {
  ...equips('bb8-evacuationofdqar', 2, { tokens: { stress: 1 } }),
  play: disarmedLate,
  expect: { red: { weaponsDisabled: 0, strain: 1, charges: 1 } },
  notWhen: { ...spent(2), 'it is not disarmed': { play: (game) => game.toPhase('combat') } },
});

cardCase('R5-X3 flies through an asteroid unharmed', {
  ...equips('r5x3', 2, {}, ALONE),
  obstacles: [{ kind: 'asteroid', at: [0, 60] }],
  ...flying('2F'),
  expect: { red: { damage: 0, charges: 1 } },
  notWhen: { ...spent(2), 'there are no obstacles': { obstacles: [] } },
  butWhen: {
    'it then has a clear shot, or none': {
      play: (game) => game.fly('red', '2F').toNextRound(),
      expect: { red: { charges: 1 } },
    },
  },
});

cardCase('R5-X3 shoots past an asteroid', {
  ...equips('r5x3', 2),
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: shoots,
  expect: { defenseDice: 2, red: { charges: 1 } },
  butWhen: {
    'it has Trick Shot, for which the attack is still obstructed': {
      ...redWith({ upgrades: [{ id: 'r5x3', charges: 2 }, 'trickshot'] }),
      expect: { attackDice: 4, defenseDice: 2 },
    },
    'it stands on one, and shoots at range 3': {
      ships: { blue: { at: [0, 300] } },
      obstacles: [{ kind: 'asteroid', at: [0, 0] }],
      expect: { attacks: 1, defenseDice: 3 },
    },
    'Legacy’s gas cloud would give an evade': {
      rules: 'legacy',
      agreements: { gasCover: 'dieAndEvade' },
      obstacles: [{ kind: 'gas', at: [0, 100] }],
      rolls: ['hit'],
      play: (game) => shoots(game).ifOpen((then) => then.spend('gas')),
      expect: { red: { charges: 1 }, blue: { damage: 1 } },
    },
    'its last charge has only let it land on one': {
      ...redWith({ chargesSpent: 1 }),
      obstacles: [{ kind: 'asteroid', at: [0, 80] }],
      play: (game) => game.fly('red', '1F').toPhase('combat').ifOpen(shoots),
      expect: { attacks: 0, red: { damage: 0 } },
    },
    'its last charge went in the Activation Phase': {
      ships: { red: { chargesSpent: 1 }, blue: { at: [0, 300] } },
      obstacles: [{ kind: 'asteroid', at: [0, 200] }],
      play: (game) => shoots(game.fly('red', '2F').toPhase('combat')),
      expect: { defenseDice: 3, red: { charges: 0 } },
    },
  },
});

const actsThen = (first: string, second: string) => ({
  play: (game) =>
    game
      .fly('red', '1F')
      .choose(first)
      .byCard((card) => card.choose(second)),
});
const TURRET = { primaries: { mobile: 2 }, actions: { rotate: 'white', reload: 'white' } } as const;

cardCase('Watchful Astromech calculates after a reload under an enemy’s guns', {
  ...equips('watchfulastromech', undefined, TURRET),
  ...actsThen('reload', 'calculate'),
  expect: { red: { calculate: 1, stress: 1 } },
  notWhen: {
    'the action is a focus': actsThen('focus', 'calculate'),
    'the enemy faces away': { ships: { blue: { at: [0, 200, 0] } } },
  },
});

cardCase('Precise Astromech pays for a red lock after an action', {
  ...equips('preciseastromech-battleofyavin', 2),
  ...actsThen('focus', 'lock/{blue}'),
  expect: { red: { locks: ['blue'], stress: 1, charges: 1 } },
  notWhen: spent(2),
});

cardCase('Targeting Astromech turns the turret after a lock', {
  ...equips('targetingastromech-battleofyavin', undefined, { ...TURRET, turret: 'front' }),
  ...actsThen('lock/{blue}', 'rotate/left'),
  expect: { red: { turret: 'left', stress: 1 } },
  notWhen: { 'the action is a focus': actsThen('focus', 'rotate/left') },
});

cardCase('R2-A3 of Endor pays for a lock after an action', {
  ...equips('r2a3-battleoverendor', 1),
  play: (game) => game.fly('red', '1F').choose('focus'),
  expect: { red: { locks: ['blue'], charges: 0 } },
  notWhen: spent(1),
});

cardCase('R2-A6 turns the dial by one speed', {
  ...equips('r2a6', undefined, {}, ALONE),
  play: (game) => dialled(game, '1BB').toTurnOf('red'),
  expect: { open: { '2B': true, '1B': false } },
  notWhen: {
    'no such maneuver is on the dial': { play: (game) => dialled(game, '4KR').toTurnOf('red') },
    'the dial is a real one': { play: (game) => game.toTurnOf('red') },
  },
});

const BUMPS_AT_4 = { 'it overlaps a friend': { ships: { red2: { at: [0, 200] } } } };
const BUMPS_AT_2 = { 'it overlaps a friend': { ships: { red2: { at: [0, 120] } } } };

cardCase('R4-P44 calculates after a red maneuver that lines up an enemy', {
  ...equips('r4p44', undefined, { dial: ['4FR'] }, { blue: { at: [0, 400] } }),
  ...flying('4F'),
  expect: { red: { calculate: 1 } },
  notWhen: {
    ...BUMPS_AT_4,
    'the maneuver is white': flying('3F'),
    'the enemy is to one side': { ships: { blue: { at: [90, 400] } } },
  },
});

for (const id of ['c110p', 'c110p-legacy']) {
  const bumps = BUMPS_AT_2['it overlaps a friend'];
  const legacy = id.endsWith('legacy');
  cardCase(`${id} pays for a red evade after a maneuver`, {
    ...equips(id, 2, { tokens: { stress: 2 } }, ALONE),
    ...flying('2F'),
    expect: { red: { evade: 1, stress: 2, charges: 1 } },
    notWhen: { ...spent(2), ...(!legacy && BUMPS_AT_2) },
    butWhen: legacy ? { 'it overlaps a friend': { ...bumps, expect: { red: { evade: 1 } } } } : {},
  });

  cardCase(`${id} turns erratic once its charges are gone`, {
    ...equips(id, 2, { chargesSpent: 2 }),
    play: nextRound,
    expect: { red: { flipped: 1 } },
    notWhen: { 'one is left': redWith({ chargesSpent: 1 }) },
  });

  cardCase(`${id}, when erratic, jams its own ship if no other is near`, {
    ...equips(id, 2, { flipped: [0] }, ALONE),
    ...flying('2F'),
    expect: { red: { jam: 1 } },
    notWhen: legacy ? {} : BUMPS_AT_2,
    butWhen: {
      'an enemy is near, and one is far': {
        ships: { blue2: { at: [0, 220] } },
        play: (game) => game.fly('red', '2F').ifOpen((open) => open.choose('{blue}')),
        expect: { blue: { jam: 0 }, red: { jam: 1 } },
      },
      'it picks an enemy': {
        ships: { blue: { at: [0, 220] } },
        play: (game) => game.fly('red', '2F').choose('{blue}'),
        expect: { blue: { jam: 1 }, red: { jam: 0 } },
      },
    },
  });
}

cardCase('L4E-R5 passes a calculate token to a friend ahead', {
  ...equips('l4er5', undefined, { tokens: { calculate: 1 } }, { red2: { at: [0, 100] } }),
  play: (game) => game.toPhase('combat'),
  expect: { red: { calculate: 0 }, red2: { calculate: 1 } },
  notWhen: { 'the friend is beside it': { ships: { red2: { at: [-90, 0] } } }, 'it has none': redWith({ tokens: {} }) },
});

cardCase('Stabilizing Astromech pays for a white action under stress', {
  ...equips('stabilizingastromech-battleoverendor', 1, { tokens: { stress: 2 }, actions: { evade: 'red' } }, ALONE),
  play: (game) => game.fly('red', '2F').byCard((card) => card.ifOpen((open) => open.choose('focus'))),
  expect: { red: { focus: 1, charges: 0 } },
  notWhen: {
    'it has no charge': { ...redWith({ chargesSpent: 1 }), ...flying('2F') },
    'it overlaps a friend': { ships: { red2: { at: [0, 120] } }, ...flying('2F') },
    'all its actions are red': {
      ...redWith({ actions: { focus: 'red', lock: 'red', barrelRoll: 'red' } }),
      ...flying('2F'),
    },
  },
});

cardCase('Modified R4-P Unit pays to make a red maneuver white', {
  ...equips('modifiedr4punit-battleoverendor', 1, {}, ALONE),
  ...flying('4K'),
  expect: { red: { stress: 0, charges: 0 } },
  notWhen: spent(1),
  butWhen: {
    'the maneuver is white': {
      play: (game) => dialled(game, '3FW').fly('red', '3F'),
      expect: { red: { flown: '3FW', charges: 1 } },
    },
  },
});

cardCase('Black Squadron R4 sheds all stress after a blue maneuver', {
  ...equips('blacksquadronr4-evacuationofdqar', 2, { tokens: { stress: 3 } }, ALONE),
  ...flying('2F'),
  expect: { red: { stress: 0, charges: 1 } },
  notWhen: {
    ...spent(2),
    ...BUMPS_AT_2,
    'the maneuver is white': flying('3F'),
    'the maneuver has shed the last': redWith({ tokens: { stress: 1 } }),
  },
});
