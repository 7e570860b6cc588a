import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/firecontrolsystem',
  ships: { red: { upgrades: ['firecontrolsystem'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'upgrade/advtargetingcomputer',
  ships: { red: { upgrades: ['advtargetingcomputer'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.useCard()),
  expect: { attack: 'crit blank blank blank', red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { red: { locks: [] } } } },
});

cardCase('TODO', {
  card: 'upgrade/advancedsensors',
  ships: { red: { upgrades: ['advancedsensors'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .toTurnOf('red')
      .byCard((card) => card.useCard().choose('focus'))
      .fly('red', '4K'),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/accuracycorrector',
  ships: { red: { upgrades: ['accuracycorrector'], tokens: { focus: 1 } } },
  rolls: ['focus focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'upgrade/collisiondetector',
  ships: { red: { pilot: 'academypilot', upgrades: ['collisiondetector'] }, blue: { at: FAR_AWAY } },
  rolls: ['crit'],
  obstacles: [{ kind: 'asteroid', at: [-80, 120] }],
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80, damage: 0 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'upgrade/sensorjammer',
  ships: { blue: { upgrades: ['sensorjammer'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: { 'TODO 1': { rolls: ['crit'] } },
});

cardCase('TODO', {
  card: 'upgrade/trajectorysimulator',
  ships: { red: { upgrades: ['trajectorysimulator', 'seismiccharges'] }, blue: { skill: 9, at: [300, 300] } },
  play: (game) =>
    game
      .toTurnOf('red')
      .choose('{red}/upgrade1')
      .byCard((card) => card.choose('launch5')),
  expect: { deviceAt: [0, 236] },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['trajectorysimulator', 'proximitymines'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/weaponsguidance',
  ships: { red: { upgrades: ['weaponsguidance'], tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/commrelay',
  ships: { red: { upgrades: ['commrelay'] } },
  play: (game) => game.gain('red', 'evade').gain('red', 'evade').toNextRound(),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.gain('red', 'focus').toNextRound() } },
});

cardCase('TODO', {
  card: 'upgrade/advancedoptics',
  ships: { red: { upgrades: ['advancedoptics'] } },
  play: (game) => game.gain('red', 'focus').gain('red', 'focus').toNextRound(),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.gain('red', 'evade').toNextRound() } },
});

cardCase('TODO', {
  card: 'upgrade/patternanalyzer',
  ships: { red: { upgrades: ['patternanalyzer'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '4K').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, stress: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').byCard((card) => card.choose('focus')) } },
});

cardCase('TODO', {
  card: 'upgrade/primedthrusters',
  ships: {
    red: { pilot: 'academypilot', upgrades: ['primedthrusters'], tokens: { stress: 1 } },
    blue: { at: FAR_AWAY },
  },
  play: (game) => game.fly('red', '4F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { did: ['barrelRoll'] } },
  notWhen: {
    'TODO 1': { ships: { red: { tokens: { stress: 3 } } } },
    'TODO 2': { play: (game) => game.fly('red', '4F').choose('focus') },
  },
});

cardCase('TODO', {
  card: 'upgrade/sensorcluster',
  ships: { blue: { upgrades: ['sensorcluster'], tokens: { focus: 1 } } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } } },
});
