import { cardCase, FAR_AWAY } from '../harness/case';

cardCase('TODO', {
  card: 'upgrade/c3po',
  ships: { blue: { upgrades: ['c3po'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('0')),
  expect: { defense: 'evade blank blank' },
  notWhen: { 'TODO 1': { rolls: ['hit hit', 'evade'] } },
});

cardCase('TODO', {
  card: 'upgrade/emperorpalpatine',
  ships: { red2: { upgrades: ['emperorpalpatine'] } },
  play: (game) => game.attack('red', 'blue').byCard((card) => card.choose('critResult')),
  expect: { attack: 'crit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue').choose('pass', 'pass') } },
});

cardCase('TODO', {
  card: 'upgrade/emperorpalpatine',
  ships: { red2: { upgrades: ['emperorpalpatine'] }, blue: { at: FAR_AWAY } },
  rolls: ['hit'],
  obstacles: [{ kind: 'asteroid', at: [0, 60] }],
  play: (game) => game.fly('red', '2F'),
  expect: { red: { damage: 0 } },
  notWhen: { 'TODO 1': { obstacles: [] } },
});

cardCase('TODO', {
  card: 'upgrade/k4securitydroid',
  ships: { red: { upgrades: ['k4securitydroid'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '1F'),
  expect: { red: { locks: ['blue'] } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '3F') } },
});

cardCase('TODO', {
  card: 'upgrade/rey',
  ships: { red: { upgrades: ['rey'], tokens: { focus: 1 } } },
  play: (game) => game.toNextRound().toPhase('combat'),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/gunner',
  ships: { red: { upgrades: ['gunner'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attacks: 2 },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'upgrade/reconspecialist',
  ships: { red: { upgrades: ['reconspecialist'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '2F').choose('focus'),
  expect: { red: { focus: 2 } },
  notWhen: { 'TODO 1': { play: (game) => game.fly('red', '2F').choose('lock') } },
});

cardCase('TODO', {
  card: 'upgrade/tactician',
  ships: { red: { upgrades: ['tactician'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { stress: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 100] } } } },
});

cardCase('TODO', {
  card: 'upgrade/sabinewren',
  ships: { red: { upgrades: ['sabinewren'] }, red2: { upgrades: ['seismiccharges'] }, blue: { at: [-90, -150] } },
  play: (game) => game.toTurnOf('red2').choose('{red2}/upgrade0').fly('red2', '3F').toPhase('combat'),
  expect: { blue: { damage: 2 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [-90, -250] } } } },
});

cardCase('TODO', {
  card: 'upgrade/kananjarrus',
  ships: { red: { upgrades: ['kananjarrus'] }, red2: { tokens: { stress: 1 } } },
  play: (game) => game.fly('red2', '3F'),
  expect: { red2: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-250, 100] } } } },
});

cardCase('TODO', {
  card: 'upgrade/dengar',
  ships: { red: { upgrades: ['dengar'] } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit blank blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'upgrade/dengar',
  ships: { red: { upgrades: ['dengar'] }, blue: { pilot: 'wesjanson' } },
  rolls: ['blank', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
});

cardCase('TODO', {
  card: 'upgrade/finn',
  ships: { red: { upgrades: ['finn'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'blank blank blank blank' },
  notWhen: { 'TODO 1': { ships: { red: { pilot: 'outerrimsmuggler' }, blue: { at: [220, 0] } } } },
});

cardCase('TODO', {
  card: 'upgrade/intelligenceagent',
  ships: { red: { upgrades: ['intelligenceagent'] } },
  play: (game) => game.toPhase('activation'),
  expect: { acted: 1 },
  notWhen: { 'TODO 1': { ships: { blue: { at: [0, 300] } } } },
});

cardCase('TODO', {
  card: 'upgrade/lattsrazzi',
  ships: { red: { tokens: { stress: 1 } }, blue: { upgrades: ['lattsrazzi'] } },
  rolls: ['hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'evade blank blank', red: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/4lom',
  ships: { red: { upgrades: ['4lom'] }, blue: { tokens: { focus: 1 } } },
  rolls: ['hit hit', 'focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { ion: 1 }, defense: 'focus focus' },
  notWhen: { 'TODO 1': { ships: { blue: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/zuckuss',
  ships: { red: { upgrades: ['zuckuss'] } },
  rolls: ['hit hit', 'evade evade', 'blank'],
  play: (game) => game.attack('red', 'blue'),
  expect: { defense: 'blank blank', red: { stress: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: { stress: 1 } } } } },
});

cardCase('TODO', {
  card: 'upgrade/chopper',
  ships: { red: { upgrades: ['chopper'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '3F').byCard((card) => card.choose('focus')),
  expect: { red: { focus: 1, damage: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/bobafett',
  ships: { red: { upgrades: ['bobafett'] }, blue: { upgrades: ['r2d2'], shieldsLost: 2 } },
  rolls: ['crit'],
  play: (game) => game.attack('red', 'blue').choose('damage/consolefire'),
  expect: { blue: { discarded: 1 }, red: { discarded: 1 } },
  notWhen: { 'TODO 1': { rolls: ['hit'] } },
});

cardCase('TODO', {
  card: 'upgrade/hotshotcopilot',
  ships: { red: { upgrades: ['hotshotcopilot'] }, blue: { tokens: { focus: 1 } } },
  play: (game) => game.attack('red', 'blue'),
  expect: { blue: { focus: 0 } },
  notWhen: {
    'TODO 1': {
      play: (game) => game.attack('red', 'blue', '1'),
      ships: { red: { upgrades: ['hotshotcopilot', 'manglercannon'] } },
    },
  },
});

cardCase('TODO', {
  card: 'upgrade/hotshotcopilot',
  ships: { red: { upgrades: ['hotshotcopilot'] }, blue: { tokens: { focus: 1 } } },
  play: (game) => game.attack('blue', 'red'),
  expect: { blue: { focus: 0 } },
});

cardCase('TODO', {
  card: 'upgrade/wookieecommandos',
  ships: { red: { upgrades: ['wookieecommandos'] } },
  rolls: ['focus focus', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit blank' },
  notWhen: { 'TODO 1': { rolls: ['blank', 'hit hit'] } },
});

cardCase('TODO', {
  card: 'upgrade/herasyndulla',
  ships: { red: { upgrades: ['herasyndulla'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.byCard((card) => card.fly('red', '4K')),
  expect: { red: { stress: 2 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/rebelcaptive',
  ships: { red: { upgrades: ['rebelcaptive'] }, blue2: {} },
  play: (game) => game.attack('blue', 'red').attack('blue2', 'red'),
  expect: { blue: { stress: 1 }, blue2: { stress: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue') } },
});

cardCase('TODO', {
  card: 'upgrade/kyloren',
  ships: { red: { upgrades: ['kyloren'] }, blue: { at: [0, 300] } },
  play: (game) => game.fly('red', '1F').byCard((card) => card.choose('upgrade0')),
  expect: { blue: { conditions: 1 } },
  notWhen: { 'TODO 1': { ships: { blue: { at: [300, 400] } } } },
});

cardCase('TODO', {
  card: 'upgrade/janors',
  ships: { red: { upgrades: ['janors'] }, red2: {} },
  play: (game) => game.gain('red2', 'focus'),
  expect: { red2: { evade: 1, focus: 0 } },
  notWhen: { 'TODO 1': { play: (game) => game.gain('red2', 'stress') } },
});

cardCase('TODO', {
  card: 'upgrade/darthvader',
  ships: { red: { upgrades: ['darthvader'] } },
  play: (game) => game.attack('red', 'blue'),
  expect: { red: { damage: 2 }, blue: { damage: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.attack('blue', 'red') } },
});

cardCase('TODO', {
  card: 'upgrade/kylekatarn',
  ships: { red: { upgrades: ['kylekatarn'], tokens: { stress: 1 } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '1F'),
  expect: { red: { focus: 1 } },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/inspiringrecruit',
  ships: { red: { upgrades: ['inspiringrecruit'] }, red2: { tokens: { stress: 2 } } },
  play: (game) => game.fly('red2', '1F'),
  expect: { red2: { stress: 0 } },
  notWhen: { 'TODO 1': { ships: { red2: { at: [-300, 100] } } } },
});

cardCase('TODO', {
  card: 'upgrade/ezrabridger',
  ships: { red: { upgrades: ['ezrabridger'], tokens: { stress: 1 } } },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'crit focus blank' },
  notWhen: { 'TODO 1': { ships: { red: { tokens: {} } } } },
});

cardCase('TODO', {
  card: 'upgrade/ysanneisard',
  ships: { red: { upgrades: ['ysanneisard'], shieldsLost: 2 } },
  play: (game) => game.deal('red').toPhase('combat'),
  expect: { red: { evade: 1 } },
  notWhen: { 'TODO 1': { play: (game) => game.toPhase('combat') }, 'TODO 2': { ships: { red: { shieldsLost: 0 } } } },
});

cardCase('TODO', {
  card: 'upgrade/agentkallus',
  ships: { red: { upgrades: ['agentkallus'] }, blue2: {} },
  rolls: ['focus focus'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit focus blank' },
  notWhen: { 'TODO 1': { play: (game) => game.attack('red', 'blue2') } },
});

cardCase('TODO', {
  card: 'upgrade/maul',
  ships: { red: { upgrades: ['maul'] } },
  rolls: ['hit', 'hit hit'],
  play: (game) => game.attack('red', 'blue'),
  expect: { attack: 'hit hit hit', red: { stress: 1 } },
  notWhen: { 'TODO 1': { rolls: [], ships: { red: { tokens: { stress: 1 } } } } },
});
