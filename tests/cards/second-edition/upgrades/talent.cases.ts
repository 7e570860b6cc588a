import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/upgrade/experthandling',
  ships: {
    red: { upgrades: [{ id: 'experthandling', slot: 'talent', actions: { barrelRoll: 'white' } }] },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').choose('barrelRoll/left'),
  expect: { red: { x: -80, stress: 0 } },
});

cardCase('TODO', {
  card: 'second/upgrade/predator',
  ships: { red: { upgrades: [{ id: 'predator', slot: 'talent' }] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/marksmanship',
  ships: { red: { upgrades: [{ id: 'marksmanship', slot: 'talent' }] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit hit blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/heroic',
  ships: { red: { upgrades: [{ id: 'heroic', slot: 'talent' }] } },
  rolls: ['blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit' },
  notWhen: { 'TODO 1': { rolls: ['focus', 'hit hit hit'] } },
});

cardCase('TODO', {
  card: 'second/upgrade/fanatical',
  ships: { red: { upgrades: [{ id: 'fanatical', slot: 'talent' }], shieldsLost: 2 } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: { 'TODO 1': { ships: { red: { shieldsLost: 0 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/fearless',
  ships: { red: { upgrades: [{ id: 'fearless', slot: 'talent' }] }, blue: { at: [0, 100] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 100, 0] } } }, 'TODO 2': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/trickshot',
  ships: { red: { upgrades: [{ id: 'trickshot', slot: 'talent' }] } },
  obstacles: [{ kind: 'asteroid', at: [0, 100] }],
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 4 },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/outmaneuver',
  ships: { red: { upgrades: [{ id: 'outmaneuver', slot: 'talent' }] }, blue: { at: [0, 200, 0] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 1 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/lonewolf',
  ships: { red: { upgrades: [{ id: 'lonewolf', slot: 'talent', charges: [1, 1] }] } },
  rolls: ['blank', 'hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank', red: { charges: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: {} } } },
});

cardCase('TODO', {
  card: 'second/upgrade/elusive',
  ships: { blue: { upgrades: [{ id: 'elusive', slot: 'talent', charges: 1 }] } },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue: { charges: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { chargesSpent: 1 } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/elusive',
  ships: {
    red: { upgrades: [{ id: 'elusive', slot: 'talent', charges: 1 }], chargesSpent: 1 },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '4K'),
  expect: { red: { charges: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F') } },
});

cardCase('TODO', {
  card: 'second/upgrade/saturationsalvo',
  ships: {
    red: {
      upgrades: [
        { id: 'saturationsalvo', slot: 'talent' },
        {
          id: 'protontorpedoes',
          slot: 'torpedo',
          charges: 2,
          weapon: { dice: 4, range: [2, 3], ordnance: true, requires: ['lock'], charges: 1 },
        },
      ],
      locks: ['blue'],
    },
  },
  rolls: ['hit hit', 'evade', 'blank'],
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { defense: 'blank blank', red: { secondCharges: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'second/upgrade/deadeyeshot',
  ships: { red: { upgrades: [{ id: 'deadeyeshot', slot: 'talent' }] } },
  rolls: ['hit'],
  play: (game) =>
    game
      .deal('blue')
      .attack('red', 'blue')
      .byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] }, attack: 'blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/notorious',
  ships: { red: { upgrades: [{ id: 'notorious', slot: 'talent', charges: [2, 1] }] } },
  rolls: ['blank', 'blank', 'blank', 'hit'],
  play: (game) => game.attack('blue', 'red').toNextRound().attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, -200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/dedicated',
  ships: {
    blue: { upgrades: [{ id: 'dedicated', slot: 'talent' }] },
    blue2: { upgrades: [{ id: 'dedicated', slot: 'talent' }] },
  },
  rolls: ['hit hit', 'blank', 'evade'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank', blue2: { strain: 1 } },
  notWhen: {
    'TODO 1': { ships: { blue: { upgrades: [] } } },
    'TODO 2': { ships: { blue2: { tokens: { strain: 1 } } } },
  },
});

cardCase('TODO', {
  card: 'second/upgrade/treacherous',
  ships: {
    blue: { upgrades: [{ id: 'treacherous', slot: 'talent', charges: 1 }], at: [0, 220] },
    blue2: { at: [0, 110] },
  },
  rolls: ['crit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank', blue2: { strain: 1 } },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [90, 110] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/treacherous',
  ships: { red: { upgrades: [{ id: 'treacherous', slot: 'talent', charges: 1 }], chargesSpent: 1 } },
  play: (game) => game.destroy('blue'),
  expect: { red: { charges: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 400] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/disciplined',
  ships: { red: { upgrades: [{ id: 'disciplined', slot: 'talent' }] }, red2: { limited: true } },
  play: (game) => game.destroy('red2').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red2: { limited: undefined } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/swarmtactics',
  ships: { red: { upgrades: [{ id: 'swarmtactics', slot: 'talent' }] }, red2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red2: { skill: 5 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/debrisgambit',
  ships: {
    red: { upgrades: [{ id: 'debrisgambit', slot: 'talent', actions: { evade: 'red' } }] },
    blue: { at: FAR_AWAY },
  },
  obstacles: [{ kind: 'asteroid', at: [100, 120] }],
  play: (game) => game.fly('red', '2F').choose('evade'),
  expect: { red: { evade: 1, stress: 0 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'second/upgrade/daredevil',
  ships: {
    red: {
      upgrades: [
        { id: 'daredevil', slot: 'talent' },
        { id: 'engineupgrade', slot: 'modification', actions: { boost: 'white' } },
      ],
    },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1T')),
  expect: { red: { heading: 270, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: [{ id: 'daredevil', slot: 'talent' }] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/feedbackping',
  ships: {
    red: {
      upgrades: [
        { id: 'feedbackping', slot: 'talent' },
        { id: 'proximitymines', slot: 'device', charges: 2 },
      ],
    },
    blue: { at: [-100, -230, 0] },
  },
  play: (game) => game.endPlanning().choose('{red}/upgrade1').fly('blue', '2F'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { play: (game) => game.endPlanning().fly('blue', '2F') } },
});

cardCase('TODO', {
  card: 'second/upgrade/starbirdslash',
  ships: { red: { upgrades: [{ id: 'starbirdslash', slot: 'talent' }] }, blue: { at: [0, 80, 0] } },
  play: (game) => game.fly('red', '3F'),
  expect: { blue: { strain: 1 }, red: { strain: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [80, 80, 0] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/ensnare',
  ships: {
    red: {
      primaries: { bullseye: 3, mobile: 2 },
      upgrades: [{ id: 'ensnare', slot: 'talent' }],
      tokens: { tractor: 1 },
    },
    blue: { at: [0, 100] },
  },
  play: (game) => game.toPhase('combat'),
  expect: { blue: { tractor: 1 }, red: { tractor: 0 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/proudtradition',
  ships: {
    red: { upgrades: [{ id: 'proudtradition', slot: 'talent' }], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 3 } } } } },
});

cardCase('TODO', {
  card: 'second/upgrade/proudtradition',
  ships: {
    red: { upgrades: [{ id: 'proudtradition', slot: 'talent' }], tokens: { stress: 1 } },
    blue: { at: [0, 300], tokens: { focus: 1 } },
  },
  play: (game) =>
    game
      .attack('red', 'blue')
      .byCard((card) => card.choose('focus'))
      .toNextRound()
      .fly('red', '2F')
      .byCard((card) => card.choose('focus')),
  expect: { red: { flipped: 1, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});
