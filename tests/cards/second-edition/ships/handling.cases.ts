import { cardCase, FAR_AWAY, type Ship } from '../../harness/case';

/** With room to fly. */
const alone = (red: Ship) => ({ red, blue: { at: FAR_AWAY } });

const STRESSED = { ships: { red: { tokens: { stress: 1 } } } };
/** A friend stands where a straight 3 ends. */
const BLOCKED = { ships: { red2: { at: [0, 160] } } };

for (const [name, ability] of [
  ['Autothrusters', 'autothrusters'],
  ['Vectored Thrusters', 'vectoredthrusters'],
])
  cardCase(`${name} follows an action with a red boost`, {
    card: `second/ship/${ability}`,
    ships: alone({ ability }),
    play: (game) =>
      game
        .fly('red', '2F')
        .choose('focus')
        .byCard((card) => card.choose('boost/1F')),
    expect: { red: { did: ['focus', 'boost'], stress: 1 } },
    notWhen: { 'the first action has brought stress': { ships: { red: { actions: { focus: 'red' } } } } },
  });

cardCase('Refined Gyrostabilizers follows an action with a red turn of the turret, to the rear', {
  card: 'second/ship/refinedgyrostabilizers',
  ships: alone({ ability: 'refinedgyrostabilizers', primaries: { mobile: 2 } }),
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('rotate')),
  expect: { red: { turret: 'rear', stress: 1 } },
  notWhen: { 'the first action has brought stress': { ships: { red: { actions: { focus: 'red' } } } } },
});

cardCase('Intuitive Interface calculates after an action that a modification brought', {
  card: 'second/ship/intuitiveinterface',
  ships: alone({
    ability: 'intuitiveinterface',
    upgrades: [{ id: 'plain', slot: 'modification', actions: { evade: 'white' } }],
  }),
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('evade')
      .byCard((card) => card.choose('calculate')),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'the action is the ship’s own': { ships: { red: { actions: { evade: 'white' }, upgrades: [] } } },
    'a title brought it': {
      ships: { red: { upgrades: [{ id: 'plain', slot: 'title', actions: { evade: 'white' } }] } },
    },
  },
});

cardCase('Advanced Droid Brain gets two tokens from a calculate action', {
  card: 'second/ship/advanceddroidbrain',
  ships: alone({ ability: 'advanceddroidbrain', actions: { calculate: 'white' } }),
  play: (game) => game.fly('red', '2F').choose('calculate'),
  expect: { red: { calculate: 2 } },
  notWhen: { 'the action is focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('Locked S-Foils depletes a ship that boosts', {
  card: 'second/ship/lockedsfoils',
  ships: alone({ ability: 'lockedsfoils', actions: { boost: 'white' } }),
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { deplete: 1 } },
  notWhen: { 'the action is focus': { play: (game) => game.fly('red', '2F').choose('focus') } },
});

cardCase('High Stakes sheds the stress of a red action on a hit', {
  card: 'second/ship/highstakes',
  ships: alone({ ability: 'highstakes', actions: { boost: 'red' } }),
  rolls: ['hit'],
  play: (game) => game.fly('red', '3F').choose('boost/1F'),
  expect: { red: { stress: 0 } },
  notWhen: {
    'a stressed ship takes a white action': {
      ships: { red: { actions: { boost: 'white' }, upgrades: ['reysmillenniumfalcon'], tokens: { stress: 1 } } },
    },
    'Nien Nunb has shed the stress already': {
      ships: { red: { pilot: 'niennunb' }, blue: { at: [0, 340] } },
      play: (game) => game.fly('red', '3F').choose('boost/1F', '{red}/pilot'),
    },
  },
  butWhen: { 'the die shows a focus': { rolls: ['focus'], expect: { red: { stress: 1 } } } },
});

cardCase('Explosion with Wings starts with a damage card, and exposes it to be armed after a SLAM', {
  card: 'second/ship/explosionwithwings',
  ships: alone({ ability: 'explosionwithwings', actions: { slam: 'white' } }),
  play: (game) => game.fly('red', '2F').choose('slam/2F', 'second/damage/hullbreach'),
  expect: { red: { cards: 1, faceup: ['hullbreach'], weaponsDisabled: 0 } },
  butWhen: {
    'a disarmed ship takes another action': {
      ships: { red: { tokens: { weaponsDisabled: 1 } } },
      play: (game) => game.fly('red', '2F').choose('focus'),
      expect: { red: { cards: 1, faceup: [], weaponsDisabled: 1 } },
    },
  },
});

cardCase('Versatile Frame can boost after a blue maneuver', {
  card: 'second/ship/versatileframe',
  ships: alone({ ability: 'versatileframe' }),
  play: (game) => game.fly('red', '2F').choose('boost/1F'),
  expect: { red: { did: ['boost'], stress: 0 } },
  notWhen: {
    'the maneuver is white': { play: (game) => game.fly('red', '4F').byCard((card) => card.choose('boost/1F')) },
  },
});

cardCase('Experimental Scanners locks a ship beyond range 3', {
  card: 'second/ship/experimentalscanners',
  ships: alone({ ability: 'experimentalscanners' }),
  play: (game) => game.fly('red', '2F').choose('lock/{blue}'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'it is at range 2, where any ship can': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('Experimental Scanners cannot lock a ship at range 1', {
  card: 'second/ship/experimentalscanners',
  ships: { red: { ability: 'experimentalscanners' } },
  play: (game) => game.fly('red', '2F'),
  expect: { open: { 'lock/{blue}': false } },
});

cardCase('Microthrusters barrel rolls along a bank', {
  card: 'second/ship/microthrusters',
  ships: alone({ ability: 'microthrusters' }),
  play: (game) => game.fly('red', '2F').choose('barrelRoll/left1-bentAhead'),
  expect: { red: { heading: 45 } },
  notWhen: {
    'the ship boosts': {
      ships: { red: { actions: { boost: 'white' } } },
      play: (game) => game.fly('red', '2F').choose('boost/1F'),
    },
  },
});

cardCase('Spacetug Tractor Array gives two tractor tokens to a ship close in its bullseye', {
  card: 'second/ship/spacetugtractorarray',
  ships: { red: { ability: 'spacetugtractorarray' } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('ship')),
  expect: { blue: { tractor: 2 } },
  notWhen: { 'that ship is at range 2': { ships: { blue: { at: [0, 320] } } } },
  butWhen: {
    'that ship is beside the bullseye': { ships: { blue: { at: [50, 220] } }, expect: { blue: { tractor: 1 } } },
  },
});

cardCase('Sensitive Controls takes a red boost in the System phase', {
  card: 'second/ship/sensitivecontrols',
  ships: { red: { ability: 'sensitivecontrols' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 1 } },
  notWhen: { 'the ship is stressed': STRESSED },
});

cardCase('Vectored Cannons turns its turret to the rear in the System phase, as a red action', {
  card: 'second/ship/vectoredcannons',
  ships: { red: { ability: 'vectoredcannons', primaries: { mobile: 2 } } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('rotate')),
  expect: { red: { turret: 'rear', stress: 1 } },
  notWhen: { 'the ship is stressed': STRESSED },
});

cardCase('Pursuit Thrusters takes a white boost in the System phase', {
  card: 'second/ship/pursuitthrusters',
  ships: { red: { ability: 'pursuitthrusters' } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, stress: 0 } },
  notWhen: { 'the ship is stressed': STRESSED },
});

cardCase('Intuitive Controls takes a purple boost in the System phase', {
  card: 'second/ship/intuitivecontrols',
  ships: { red: { ability: 'intuitivecontrols', force: 2 } },
  play: (game) => game.endPlanning().byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 80, force: 1 } },
  notWhen: { 'the ship is stressed': STRESSED, 'its Force is spent': { ships: { red: { forceSpent: 2 } } } },
});

for (const [name, ability] of [
  ['Adaptive Ailerons', 'adaptiveailerons'],
  ['Controlled Ailerons', 'controlledailerons'],
])
  cardCase(`${name} boosts before the maneuver`, {
    card: `second/ship/${ability}`,
    ships: alone({ ability }),
    play: (game) => game.fly('red', '2F'),
    expect: { red: { y: 200 } },
    notWhen: { 'the ship is stressed': STRESSED },
  });

cardCase('Full Throttle evades after a maneuver of speed 3', {
  card: 'second/ship/fullthrottle',
  ships: alone({ ability: 'fullthrottle' }),
  play: (game) => game.fly('red', '3F'),
  expect: { red: { evade: 1 } },
  notWhen: { 'the speed is 2': { play: (game) => game.fly('red', '2F') }, 'the ship overlaps another': BLOCKED },
});

cardCase('Chiss Engineering locks after a maneuver of speed 3, and keeps its action', {
  card: 'second/ship/chissengineering',
  ships: { red: { ability: 'chissengineering' }, blue: { at: [0, 350] } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.useCard().choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] }, open: { focus: true } },
  notWhen: { 'the speed is 2': { play: (game) => game.fly('red', '2F') }, 'the ship overlaps another': BLOCKED },
});

cardCase('Chiss Engineering gives a shield for the range 1 bonus at range 2', {
  card: 'second/ship/chissengineering',
  ships: { red: { ability: 'chissengineering' } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { shields: 1 }, attackDice: 4 },
  notWhen: {
    'the ship is stressed': STRESSED,
    'it has no shields': { ships: { red: { shieldsLost: 2 } } },
    'it has the bonus anyway': { ships: { blue: { at: [0, 100] } } },
    'it defends': { play: (game) => game.attack('blue', 'red') },
  },
});

cardCase('Fine-tuned Controls spends the Force to boost after a maneuver, and keeps its action', {
  card: 'second/ship/finetunedcontrols',
  ships: alone({ ability: 'finetunedcontrols', force: 1 }),
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { did: ['boost'], force: 0 }, open: { focus: true } },
  notWhen: { 'its Force is spent': { ships: { red: { forceSpent: 1 } } }, 'the ship overlaps another': BLOCKED },
});

cardCase('Fine-Tuned Thrusters takes strain to barrel roll after a maneuver, and keeps its action', {
  card: 'second/ship/finetunedthrusters',
  ships: alone({ ability: 'finetunedthrusters' }),
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('strain', 'barrelRoll/left')),
  expect: { red: { did: ['barrelRoll'], strain: 1 }, open: { focus: true } },
  notWhen: {
    'the ship is depleted': { ships: { red: { tokens: { deplete: 1 } } }, play: (game) => game.fly('red', '3F') },
    'the ship overlaps another': BLOCKED,
  },
});

cardCase('Pinpoint Tractor Array takes a tractor token to turn its turret after a maneuver', {
  card: 'second/ship/pinpointtractorarray',
  ships: alone({ ability: 'pinpointtractorarray', primaries: { mobile: 2 } }),
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('rotate/left')),
  expect: { red: { turret: 'left', tractor: 1 } },
  notWhen: { 'the ship is stressed': STRESSED, 'the ship overlaps another': BLOCKED },
});

cardCase('Pinpoint Tractor Array keeps the turret from turning to the rear', {
  card: 'second/ship/pinpointtractorarray',
  ships: alone({ ability: 'pinpointtractorarray', primaries: { mobile: 2 }, actions: { rotate: 'white' } }),
  play: (game) => game.fly('red', '3F'),
  expect: { open: { 'rotate/left': true, 'rotate/right': true, 'rotate/rear': false } },
});

cardCase('Modified for Organics makes a white turn of speed 3 red', {
  card: 'second/ship/modifiedfororganics',
  ships: alone({ ability: 'modifiedfororganics' }),
  play: (game) => game.fly('red', '3T'),
  expect: { red: { flown: '3TR', stress: 1 } },
  notWhen: {
    'the speed is 2': { play: (game) => game.fly('red', '2T') },
    'the ship flies straight': { play: (game) => game.fly('red', '3F') },
  },
});

cardCase('Modified for Organics makes a white bank of speed 2 blue', {
  card: 'second/ship/modifiedfororganics',
  ships: alone({ ability: 'modifiedfororganics', dial: ['1BW', '2BW'], tokens: { stress: 1 } }),
  play: (game) => game.fly('red', '2B'),
  expect: { red: { flown: '2BB', stress: 0 } },
  notWhen: { 'the speed is 1': { play: (game) => game.fly('red', '1B') } },
});

cardCase('Notched Stabilizers flies through an asteroid unharmed', {
  card: 'second/ship/notchedstabilizers',
  ships: alone({ ability: 'notchedstabilizers' }),
  obstacles: [{ kind: 'asteroid', at: [0, 60] }],
  play: (game) => game.fly('red', '2F'),
  expect: { red: { damage: 0, stress: 0 } },
  notWhen: { 'it is debris': { obstacles: [{ kind: 'debris', at: [0, 60] }] } },
  butWhen: {
    'it ends on the asteroid, and cannot attack from there': {
      ships: { blue: { at: [0, 300] } },
      obstacles: [{ kind: 'asteroid', at: [0, 120] }],
      play: (game) => game.fly('red', '2F').toPhase('combat'),
      expect: { red: { damage: 0 }, asking: 'blue target' },
    },
  },
});

cardCase('Stygium Array evades after it decloaks', {
  card: 'second/ship/stygiumarray',
  ships: { red: { ability: 'stygiumarray', tokens: { cloak: 1 } } },
  play: (game) => game.endPlanning().choose('2F'),
  expect: { red: { evade: 1, cloak: 0 } },
  notWhen: {
    'the move is a barrel roll': {
      ships: { red: { tokens: {} } },
      play: (game) => game.fly('red', '1F').choose('barrelRoll/left'),
    },
  },
});

cardCase('Stygium Array trades an evade token for a cloak in the End phase', {
  card: 'second/ship/stygiumarray',
  ships: { red: { ability: 'stygiumarray', tokens: { evade: 1 } } },
  play: (game) => game.toNextRound(),
  expect: { red: { cloak: 1 } },
  notWhen: {
    'it has no evade token': { ships: { red: { tokens: {} } } },
    'it is cloaked already': { ships: { red: { tokens: { evade: 1, cloak: 1 } } } },
  },
});
