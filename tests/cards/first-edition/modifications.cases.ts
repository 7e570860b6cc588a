import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/engineupgrade',
  ships: { red: { upgrades: ['engineupgrade'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('boost/1F')),
  expect: { red: { y: 200 } },
});

cardCase('TODO', {
  card: 'upgrade/vectoredthrusters',
  ships: { red: { upgrades: ['vectoredthrusters'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '2F').byCard((card) => card.choose('barrelRoll/left')),
  expect: { red: { x: -80 } },
});

cardCase('TODO', {
  card: 'upgrade/hullupgrade',
  ships: { red: { upgrades: ['hullupgrade'] } },
  play: (game) => game.deal('red').deal('red').deal('red'),
  expect: { red: { status: 'flying' } },
});

cardCase('TODO', {
  card: 'upgrade/shieldupgrade',
  ships: { red: { upgrades: ['shieldupgrade'] } },
  rolls: ['blank', 'blank', 'hit hit hit'],
  play: (game) => game.attack('red', 'blue').attack('blue', 'red'),
  expect: { red: { cards: 0 } },
});

cardCase('TODO', {
  card: 'upgrade/autothrusters',
  ships: { blue: { upgrades: ['autothrusters'], at: [0, 300] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank' },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 200] } } } },
});

cardCase('TODO', {
  card: 'upgrade/autothrusters',
  ships: { red: { pilot: 'outerrimsmuggler' }, blue: { upgrades: ['autothrusters'], at: [220, 0] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank' },
});

cardCase('TODO', {
  card: 'upgrade/guidancechips',
  ships: { red: { upgrades: ['guidancechips', 'homingmissiles'], locks: ['blue'] } },
  play: (game) => game.attack('red', 'blue', '1'),
  expect: { attack: 'crit blank blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/integratedastromech',
  ships: { red: { upgrades: ['integratedastromech', 'r2d2'] } },
  play: (game) => game.deal('red'),
  expect: { red: { cards: 0, discarded: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['integratedastromech'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/lightweightframe',
  ships: { blue: { upgrades: ['lightweightframe'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'TODO 1': { ships: { red: { pilot: 'academypilot' } } } },
});

cardCase('TODO', {
  card: 'upgrade/stealthdevice',
  ships: { blue: { upgrades: ['stealthdevice'] } },
  rolls: ['hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3, blue: { discarded: 1 } },
  notWhen: { 'TODO 1': { rolls: [] } },
});

cardCase('TODO', {
  card: 'upgrade/twinionenginemkii',
  ships: { red: { upgrades: ['twinionenginemkii'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3B'),
  expect: { red: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3T') } },
});

cardCase('TODO', {
  card: 'upgrade/longrangescanners',
  ships: { red: { upgrades: ['longrangescanners'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '1F').byCard((card) => card.choose('lock/{blue}')),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 380] } } } },
});

cardCase('TODO', {
  card: 'upgrade/longrangescanners',
  ships: { red: { upgrades: ['longrangescanners'] } },
  play: (game) => game.fly('red', '1F'),
  expect: { open: { 'lock/{blue}': false } },
});

cardCase('TODO', {
  card: 'upgrade/countermeasures',
  ships: { red: { upgrades: ['countermeasures'] }, blue: { locks: ['red'] } },
  play: (game) => game.toPhase('combat'),
  expect: { red: { agility: 3 }, blue: { locks: [] } },
  notWhen: { 'TODO 1': { play: (game) => game.toPhase('activation') } },
});

cardCase('TODO', {
  card: 'upgrade/advancedslam',
  ships: { red: { pilot: 'wardensquadronpilot', upgrades: ['advancedslam'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('slam/2F')
      .byCard((card) => card.choose('focus')),
  expect: { red: { did: ['slam', 'focus'] } },
  notWhen: { 'TODO 1': { obstacles: [{ kind: 'asteroid', at: [0, 180] }] } },
});

cardCase('TODO', {
  card: 'upgrade/advancedcloakingdevice',
  ships: { red: { upgrades: ['advancedcloakingdevice'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { cloak: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/antipursuitlasers',
  ships: { red: { upgrades: ['antipursuitlasers'] }, blue: { at: [0, 130] } },
  rolls: ['hit'],
  play: (game) => game.fly('blue', '2F'),
  expect: { blue: { damage: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 230] } } }, 'TODO 2': { rolls: ['focus'] } },
});

cardCase('TODO', {
  card: 'upgrade/tacticaljammer',
  ships: { blue: { at: [0, 220] }, blue2: { upgrades: ['tacticaljammer'], at: [0, 110] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { defenseDice: 3 },
  notWhen: { 'TODO 1': { ships: { blue2: { at: [90, 110] } } } },
});

cardCase('TODO', {
  card: 'upgrade/experimentalinterface',
  ships: { red: { upgrades: ['experimentalinterface', 'rage'] }, blue: { at: FAR_AWAY } },
  play: (game) =>
    game
      .fly('red', '2F')
      .choose('focus')
      .byCard((card) => card.choose('upgrade1')),
  expect: { red: { focus: 2, stress: 3 } },
  notWhen: { 'TODO 1': { ships: { red: { upgrades: ['experimentalinterface'] } } } },
});

cardCase('TODO', {
  card: 'upgrade/gyroscopictargeting',
  ships: { red: { pilot: 'shadowporthunter', upgrades: ['gyroscopictargeting'] }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').toNextRound(),
  expect: { red: { turret: 'right' } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').toNextRound() } },
});
