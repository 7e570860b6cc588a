import { cardCase, FAR_AWAY, type Ship, type Upgrade } from '../../harness/case';

/** With room to fly. */
const alone = (red: Ship) => ({ red, blue: { at: FAR_AWAY } });

const CANNON: Upgrade = { id: 'plain', slot: 'cannon', weapon: { dice: 3 } };
const TORPEDO: Upgrade = { id: 'plain', slot: 'torpedo', weapon: { dice: 4, ordnance: true } };

const BESIDE_THE_BULLSEYE = { ships: { blue: { at: [60, 200] } } };

cardCase('Servomotor S-foils cost a primary attack a die while closed', {
  card: 'second/upgrade/servomotorsfoils',
  ships: { red: { upgrades: ['servomotorsfoils', CANNON] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2 },
  butWhen: {
    'they are open': { ships: { red: { flipped: [0] } }, expect: { attackDice: 3 } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1'), expect: { attackDice: 3 } },
  },
});

cardCase('Integrated S-foils cost a primary attack beside the bullseye a die while closed', {
  card: 'second/upgrade/integratedsfoils',
  ships: { red: { upgrades: ['integratedsfoils', CANNON] }, ...BESIDE_THE_BULLSEYE.ships },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 2 },
  butWhen: {
    'the defender is in the bullseye': { ships: { blue: { at: [0, 200] } }, expect: { attackDice: 3 } },
    'they are open': { ships: { red: { flipped: [0] } }, expect: { attackDice: 3 } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1'), expect: { attackDice: 3 } },
  },
});

for (const [name, id] of [
  ['Servomotor S-foils', 'servomotorsfoils'],
  ['Integrated S-foils', 'integratedsfoils'],
])
  cardCase(`${name} open before the ship activates, and no longer give it their action`, {
    card: `second/upgrade/${id}`,
    ships: alone({ upgrades: [{ id, actions: { boost: 'white' } }] }),
    play: (game) => game.fly('red', '2F'),
    expect: { red: { flipped: 1 }, open: { boost: false } },
    butWhen: {
      'they were open': { ships: { red: { flipped: [0] } }, expect: { red: { flipped: 0 }, open: { boost: true } } },
    },
  });

cardCase('Swivel Wing turns a ship that stands still, and goes up', {
  card: 'second/upgrade/swivelwing',
  ships: alone({ dial: ['0OR'], upgrades: ['swivelwing'] }),
  play: (game) => game.fly('red', '0O').choose('aboutFace'),
  expect: { red: { heading: 180, flipped: 1 } },
  notWhen: { 'the ship moves': { play: (game) => game.fly('red', '2F') } },
});

cardCase('Swivel Wing costs a defense die while it is up', {
  card: 'second/upgrade/swivelwing',
  ships: { red: { upgrades: ['swivelwing'], flipped: [0] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 1 },
  butWhen: { 'it is down': { ships: { red: { flipped: [] } }, expect: { defenseDice: 2 } } },
});

cardCase('Swivel Wing goes down after a maneuver', {
  card: 'second/upgrade/swivelwing',
  ships: alone({ dial: ['0OR'], upgrades: ['swivelwing'], flipped: [0] }),
  play: (game) => game.fly('red', '2F'),
  expect: { red: { flipped: 0 } },
  notWhen: {
    'the ship stands still': { play: (game) => game.fly('red', '0O') },
    'the ship overlaps another': { ships: { red2: { at: [0, 120] } } },
  },
});

cardCase('Grappling Struts land on an asteroid unharmed, and turn on it in the next round', {
  card: 'second/upgrade/grapplingstruts',
  ships: alone({ upgrades: ['grapplingstruts'] }),
  obstacles: [{ kind: 'asteroid', at: [0, 120] }],
  play: (game) =>
    game
      .fly('red', '2F')
      .toNextRound()
      .toTurnOf('red')
      .byCard((card) => card.choose('upgrade0/left')),
  expect: { red: { damage: 0, heading: 270, y: 120 } },
  notWhen: {
    'there is no obstacle': { obstacles: [] },
    'it is a gas cloud': { obstacles: [{ kind: 'gas', at: [0, 120] }] },
    'two friends are on it': { ships: { red2: { at: [-45, 120] }, red3: { at: [45, 120] } } },
  },
});

cardCase('Grappling Struts hold a ship on its asteroid, where it sheds stress and cannot barrel roll', {
  card: 'second/upgrade/grapplingstruts',
  ships: alone({ upgrades: ['grapplingstruts'], flipped: [0], tokens: { stress: 1 } }),
  obstacles: [{ kind: 'asteroid', at: [0, 0] }],
  play: (game) => game.toTurnOf('red').choose('upgrade0/stay'),
  expect: { red: { y: 0, stress: 0, flipped: 1 }, open: { focus: true, barrelRoll: false } },
  butWhen: {
    'it flies off with a straight 2': {
      play: (game) => game.fly('red', '2F'),
      expect: { red: { y: 120, damage: 0, flipped: 0 }, open: { barrelRoll: true } },
    },
    'it flies off through another asteroid': {
      obstacles: [
        { kind: 'asteroid', at: [0, 0] },
        { kind: 'asteroid', at: [0, 60] },
      ],
      play: (game) => game.fly('red', '2F'),
      expect: { red: { damage: 1 } },
    },
    'the asteroid is gone': {
      obstacles: [],
      play: (game) => game.fly('red', '3F'),
      expect: { red: { y: 160, stress: 1, flipped: 0 } },
    },
  },
});

cardCase('Calibrated Laser Targeting adds a focus result in the bullseye', {
  card: 'second/upgrade/calibratedlasertargeting',
  ships: { red: { upgrades: ['calibratedlasertargeting', CANNON] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'focus blank blank blank' },
  notWhen: {
    'the defender is beside it': BESIDE_THE_BULLSEYE,
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
  },
});

cardCase('Sensitive Controls, as an upgrade, takes a red boost in the System phase', {
  card: 'second/upgrade/sensitivecontrols',
  ships: { red: { upgrades: ['sensitivecontrols'] } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'the ship is stressed': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('Enhanced Jamming Suite adds a defense die against an attacker with no green token', {
  card: 'second/upgrade/enhancedjammingsuite',
  ships: { blue: { upgrades: ['enhancedjammingsuite'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: {
    'the attacker has one': { ships: { red: { tokens: { evade: 1 } } } },
    'its own ship attacks': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Enhanced Jamming Suite adds a defense die while a jammed ship is in the attack arc', {
  card: 'second/upgrade/enhancedjammingsuite',
  ships: { red: { tokens: { evade: 1 } }, blue: { upgrades: ['enhancedjammingsuite'] }, blue2: { tokens: { jam: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'that ship is outside the arc': { ships: { blue2: { at: [200, 0] } } } },
});

cardCase('Enhanced Jamming Suite lets a ship jam itself', {
  card: 'second/upgrade/enhancedjammingsuite',
  ships: alone({ upgrades: ['enhancedjammingsuite'], actions: { jam: 'white' } }),
  play: (game) => game.fly('red', '2F').choose('jam/{red}'),
  expect: { red: { jam: 1 } },
});

cardCase('Wartime Loadout gets a torpedo’s crits past evades in the bullseye', {
  card: 'second/upgrade/wartimeloadout',
  ships: { red: { upgrades: ['wartimeloadout', TORPEDO] } },
  rolls: ['crit crit', 'evade evade'],
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { blue: { damage: 2 } },
  notWhen: {
    'the defender is beside it': BESIDE_THE_BULLSEYE,
    'the primary weapon fires': { play: (game) => game.attack('red', 'blue') },
  },
});

cardCase('Alpha-3B “Besh” spends a lock to turn a blank into a hit', {
  card: 'second/upgrade/alpha3bbesh',
  ships: { red: { upgrades: ['alpha3bbesh', CANNON], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { locks: [] } },
  notWhen: {
    'there is no lock': { ships: { red: { locks: [] } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
  },
});

cardCase('Alpha-3E “Esk” pays two charges, and its crits ionize and do no damage', {
  card: 'second/upgrade/alpha3eesk',
  ships: { red: { upgrades: [{ id: 'alpha3eesk', charges: 2 }, CANNON] } },
  rolls: ['crit crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { ion: 2, damage: 1 }, red: { charges: 0 } },
  notWhen: {
    'only one charge is left': { ships: { red: { chargesSpent: 1 } } },
    'a cannon fires': { play: (game) => game.attack('red', 'blue', '1') },
    'its ship defends': { play: (game) => game.attack('blue', 'red') },
  },
});
