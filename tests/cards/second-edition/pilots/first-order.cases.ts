import { cardCase, FAR_AWAY } from '../../harness/case';

cardCase('TODO', {
  card: 'second/pilot/scorch',
  ships: { red: { pilot: 'scorch', primaries: { front: 2 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3, red: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'second/pilot/longshot',
  ships: { red: { pilot: 'longshot', primaries: { front: 2 } }, blue: { at: [0, 300] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attackDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/quickdraw',
  ships: { red: { pilot: 'quickdraw', charges: [1, 1], primaries: { front: 2, mobile: 2 } } },
  rolls: ['hit'],
  play: (game) => game.attack('blue', 'red').byCard((card) => card.choose('{blue}')),
  expect: { attacks: 2, red: { charges: 0 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'second/pilot/commandermalarus',
  ships: { red: { pilot: 'commandermalarus', charges: 2, primaries: { front: 2 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit', red: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { chargesSpent: 2 } } } },
});

cardCase('TODO', {
  card: 'second/pilot/kyloren-tiewiwhispermodifiedinterceptor',
  ships: { red: { pilot: 'kyloren-tiewiwhispermodifiedinterceptor', force: 3 } },
  play: (game) => game.deal('blue').byCard((card) => card.choose('second/damage/hullbreach')),
  expect: { blue: { faceup: ['hullbreach'] }, red: { force: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [60, 200] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/scorch-tiesebomber',
  ships: { red2: { pilot: 'scorch-tiesebomber' } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { damage: 1, strain: 1 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-200, 0] } } } },
});

cardCase('TODO', {
  card: 'second/pilot/whirlwind',
  ships: { red: { pilot: 'whirlwind', tokens: { jam: 1 } }, blue2: {} },
  play: (game) => game.toPhase('combat'),
  expect: { red: { jam: 0, focus: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} }, blue: { at: [0, 200, 0] }, blue2: null } } },
});

cardCase('TODO', {
  card: 'second/pilot/lingaava',
  ships: { red: { pilot: 'lingaava' }, red2: { type: 'tiefofighter' } },
  expect: { red: { conditions: 1 }, red2: { conditions: 1 }, redExtra: { conditions: 0 } },
});

cardCase('TODO', {
  card: 'second/condition/primedforspeed',
  through: 'second/pilot/lingaava',
  ships: { red: { pilot: 'lingaava' }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('slam/2F')),
  expect: { red: { weaponsDisabled: 0, damage: 1, y: 240 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('focus') } },
});
