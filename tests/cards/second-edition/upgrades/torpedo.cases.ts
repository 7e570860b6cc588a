import { cardCase, type Case, type Upgrade } from '../../harness/case';

/** A shot costs a charge. It needs a lock and reaches range 2 to 3, unless `weapon` says otherwise. */
const torpedo = (id: string, charges: number, weapon: NonNullable<Upgrade['weapon']>): Upgrade => ({
  id,
  slot: 'torpedo',
  charges,
  weapon: { range: [2, 3], ordnance: true, requires: ['lock'], charges: 1, ...weapon },
});

cardCase('Proton Torpedoes turns one hit into a critical hit', {
  card: 'second/upgrade/protontorpedoes',
  ships: { red: { upgrades: [torpedo('protontorpedoes', 2, { dice: 4 })], locks: ['blue'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Adv. Proton Torpedoes turns one hit into a critical hit', {
  card: 'second/upgrade/advprotontorpedoes',
  ships: {
    red: { upgrades: [torpedo('advprotontorpedoes', 1, { dice: 5, range: [1, 1] })], locks: ['blue'] },
    blue: { at: [0, 100] },
  },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attack: 'crit hit blank blank blank' },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('Plasma Torpedoes strips a further shield with a hit', {
  card: 'second/upgrade/plasmatorpedoes',
  ships: { red: { upgrades: [torpedo('plasmatorpedoes', 2, { dice: 3 })], locks: ['blue'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { shields: 0 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { shields: 2 } } } },
});

/** Blue spends its evade token, and names the card if a faceup one comes: an unnamed card would lie facedown. */
const evadedOnce =
  (weapon?: string): Case['play'] =>
  (game) => {
    game.attack('red', 'blue', weapon).spend('evade');
    if (game.match.asking === 'blue damageCard') game.choose('second/damage/hullbreach');
  };

cardCase('Plasma Torpedoes loses its critical hit to an evade, and lands the plain hit', {
  card: 'second/upgrade/plasmatorpedoes',
  ships: {
    red: { upgrades: [torpedo('plasmatorpedoes', 2, { dice: 3 })], locks: ['blue'] },
    blue: { shields: 0, tokens: { evade: 1 } },
  },
  rolls: ['crit hit'],
  play: evadedOnce('0'),
  expect: { blue: { cards: 1, faceup: [] } },
  notWhen: { 'it fires its primary weapon': { play: evadedOnce() } },
});

cardCase('Ion Torpedoes does one damage, and turns its other hits into ion tokens', {
  card: 'second/upgrade/iontorpedoes',
  ships: { red: { upgrades: [torpedo('iontorpedoes', 2, { dice: 4 })], locks: ['blue'] } },
  rolls: ['hit hit hit'],
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { blue: { damage: 1, ion: 2 } },
  notWhen: { 'it fires its primary weapon': { play: (game) => game.attack('red', 'blue') } },
  butWhen: { 'the attack misses': { rolls: [], expect: { blue: { damage: 0, ion: 0 } } } },
});
