import { cardCase } from '../../harness/case';

cardCase('TODO', {
  card: 'second/ship/nimblebomber',
  ships: { red: { ability: 'nimblebomber', upgrades: [{ id: 'protonbombs', slot: 'device', charges: 2 }] } },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade0')
      .byCard((card) => card.choose('drop1B')),
  expect: { deviceAt: [35, -88] },
  notWhen: { 'TODO 1': { play: (game) => game.endPlanning().choose('{red}/upgrade0', 'drop1') } },
});

cardCase('TODO', {
  card: 'second/ship/gyrocockpit',
  ships: { red: { ability: 'gyrocockpit', charges: [2, 1] } },
  play: (game) => game.gain('red', 'stress'),
  expect: { red: { evade: 1, charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/ship/gyrocockpit',
  ships: {
    red: { ability: 'gyrocockpit', charges: [2, 1], upgrades: [{ id: 'protonbombs', slot: 'device', charges: 2 }] },
  },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade0')
      .byCard((card) => card.choose('drop1L')),
  expect: { deviceAt: [-76, 0] },
});

cardCase('TODO', {
  card: 'second/ship/heavyweaponturret',
  ships: {
    red: {
      ability: 'heavyweaponturret',
      primaries: { front: 2, mobile: 2 },
      upgrades: [
        {
          id: 'homingmissiles',
          slot: 'missile',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
      turret: 'rear',
    },
    blue: { at: [0, -200, 0] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/0': true } },
  notWhen: { 'TODO 1': { ships: { red: { turret: undefined } } } },
});

cardCase('TODO', {
  card: 'second/ship/rotatingcannons',
  ships: {
    red: {
      ability: 'rotatingcannons',
      primaries: { mobile: 2 },
      upgrades: [{ id: 'ioncannon', slot: 'cannon', weapon: { dice: 3 } }],
      turret: 'rear',
    },
    blue: { at: [0, -200, 0] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { open: { '{blue}/0': true } },
  notWhen: { 'TODO 1': { ships: { red: { turret: undefined } } } },
});

cardCase('TODO', {
  card: 'second/ship/linkedbattery',
  ships: {
    red: { ability: 'linkedbattery', upgrades: [{ id: 'ioncannon', slot: 'cannon', weapon: { dice: 3 } }] },
    blue: { at: [0, 220] },
  },
  play: (game) => game.attack('red', 'blue', '0'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/ship/prioritizedweaponssystems',
  ships: { red: { ability: 'prioritizedweaponssystems', tokens: { weaponsDisabled: 1 } } },
  play: (game) => game.byCard((card) => card.attack('red', 'blue')),
  expect: { attacks: 1, red: { strain: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'second/ship/sensorblindspot',
  ships: { red: { ability: 'sensorblindspot', primaries: { doubleMobile: 4 } }, blue: { at: [0, 120] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('TODO', {
  card: 'second/ship/sensorblindspot-defense',
  ships: { red: { ability: 'sensorblindspot-defense' }, blue: { at: [0, 120] } },
  play: (game) => game.attack('blue', 'red'),
  expect: { defenseDice: 1 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 220] } } } },
});

cardCase('TODO', {
  card: 'second/ship/advancedtargetingcomputer',
  ships: { red: { ability: 'advancedtargetingcomputer', primaries: { front: 2 }, locks: ['blue'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/deadtorights',
  ships: { red: { ability: 'deadtorights' }, blue: { at: [0, 220], tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'focus focus' },
  notWhen: {
    'TODO 1': { play: (game) => game.attack('red', 'blue').spend('focus'), ships: { blue: { at: [60, 220] } } },
  },
});

cardCase('TODO', {
  card: 'second/ship/concordiafaceoff',
  ships: { blue: { ability: 'concordiafaceoff', agility: 3, at: [0, 100] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/ship/platedhull',
  ships: { blue: { ability: 'platedhull' } },
  rolls: ['crit crit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'TODO 1': { play: (game) => game.deal('blue', 'hullbreach').attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/ship/solo',
  ships: { red: { ability: 'solo', charges: 4 }, blue: { at: [0, 220] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 3 } },
  notWhen: { 'TODO 1': { ships: { red2: {} } } },
});

cardCase('TODO', {
  card: 'second/ship/networkedcalculations',
  ships: { red: { ability: 'networkedcalculations', primaries: { front: 2 } }, red2: { tokens: { calculate: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus', red2: { calculate: 0 } },
  notWhen: {
    'TODO 1': { ships: { red2: { at: [-200, 0] } } },
    'TODO 2': {
      ships: {
        red2: { upgrades: [{ id: 'independentcalculations', slot: 'modification', replacesShipAbility: true }] },
      },
    },
  },
});

cardCase('TODO', {
  card: 'second/ship/networkedaim',
  ships: { red: { ability: 'networkedaim', primaries: { fullFront: 2 }, locks: ['blue'] }, red2: { locks: ['blue'] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit', red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] }, red2: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'second/ship/bornforthis',
  ships: { blue2: { ability: 'bornforthis', at: [100, 200], tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade evade', blue2: { strain: 1, focus: 0 } },
  notWhen: {
    'TODO 1': { ships: { blue2: { tokens: { focus: 1, strain: 1 } } } },
    'TODO 2': { ships: { blue2: { at: [320, 200] } } },
  },
});

cardCase('TODO', {
  card: 'second/ship/fireconvergence',
  ships: { red2: { ability: 'fireconvergence', charges: [2, 1], primaries: { doubleMobile: 2 }, at: [-100, 0] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { ships: { red2: { turret: 'left' } } } },
});

cardCase('TODO', {
  card: 'second/ship/hope',
  ships: { red: { ability: 'hope' }, red2: {} },
  play: (game) => game.destroy('red2').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [400, 0] } } } },
});

cardCase('TODO', {
  card: 'second/ship/formedup',
  ships: { red: { ability: 'formedup', tokens: { stress: 1 } }, red2: { type: 'tielnfighter' } },
  play: (game) => game.toNextRound(),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: { type: undefined } } } },
});

cardCase('TODO', {
  card: 'second/ship/riggedenergycells',
  ships: { red: { ability: 'riggedenergycells', charges: 3, chargesSpent: 2 }, blue: { at: [0, 100] } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { status: 'destroyed' }, blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 1 } } } },
});
