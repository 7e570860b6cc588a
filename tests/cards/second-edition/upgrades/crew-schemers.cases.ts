import { rock } from '../../../support/game';
import { cardCase, FAR_AWAY, type Ship, type Upgrade } from '../../harness/case';
import type { Play } from '../../harness/play';
import { equips, isShot, nextRound, redWith, shoots } from './equipment';

const AT_RANGE_3 = { ships: { blue: { at: [0, 300] } } };
const toActivation = (game: Play) => game.toPhase('activation');

cardCase('Agent Kallus hunts a ship, and changes a focus result against it', {
  ...equips('agentkallus', undefined, {}, { blue2: {} }),
  rolls: ['focus focus'],
  play: shoots,
  expect: { attack: 'hit focus blank', blue: { conditionNames: ['hunted'] } },
  butWhen: {
    'another ship defends': { play: (game) => game.attack('red', 'blue2'), expect: { attack: 'focus focus blank' } },
  },
});

cardCase('Informant bugs an enemy ship', {
  ...equips('informant'),
  expect: { blue: { conditionNames: ['listeningdevice'] } },
});

cardCase('Director Krennic gives another friend his prototype', {
  ...equips('directorkrennic', undefined, {}, { red2: {} }),
  expect: { red: { conditions: 0 }, red2: { conditionNames: ['optimizedprototype'] } },
});

const triesAction = (game: Play) => game.fly('red', '1F').byCard((card) => card.choose('upgrade0'));

cardCase('Kylo Ren spends Force on his condition', {
  card: 'second/upgrade/kyloren',
  ships: { red: { upgrades: [{ id: 'kyloren', force: 1 }] } },
  play: triesAction,
  expect: { red: { force: 0 }, blue: { conditionNames: ['illshowyouthedarkside'] } },
  notWhen: { 'no enemy is near': { ships: { blue: { at: FAR_AWAY } } }, 'he has none': redWith({ forceSpent: 1 }) },
});

const child: Ship = { upgrades: [{ id: 'thechild', force: [2, 0] }], force: 1, forceSpent: 3 };

cardCase('The Child has two enemy ships pursue it', {
  card: 'second/upgrade/thechild',
  ships: { red: child, blue2: {} },
  expect: { blue: { conditions: 1 }, blue2: { conditions: 1 }, blueExtra: { conditions: 0 } },
});

cardCase('The Child stops Force from recurring', {
  card: 'second/upgrade/thechild',
  ships: { red: child },
  play: nextRound,
  expect: { red: { force: 0 } },
});

cardCase('The Child recovers one Force after an attack has done damage', {
  card: 'second/upgrade/thechild',
  ships: { red: child },
  rolls: ['hit hit'],
  play: isShot,
  expect: { red: { force: 1 } },
  butWhen: { 'it misses': { rolls: [], expect: { red: { force: 0 } } } },
});

const ga97: Ship = { upgrades: [{ id: 'ga97', charges: [5, 1] }] };

cardCase('GA-97 spends charges to keep a friend in reserve', {
  card: 'second/upgrade/ga97',
  ships: { red: ga97, red2: {} },
  play: (game) => game.useCard().choose('4'),
  expect: { red: { charges: 1 }, red2: { status: 'reserve', conditionNames: ['itstheresistance'] } },
  butWhen: {
    'that friend is docked': {
      ships: { red2: { type: 'attackshuttle' }, red3: { upgrades: ['ghost'] } },
      expect: { red2: { conditions: 0 }, red3: { conditions: 1 } },
    },
  },
});

cardCase('GA-97’s destruction brings that friend in at once, disarmed', {
  card: 'second/upgrade/ga97',
  ships: { red: ga97, red2: { primaries: { mobile: 2 }, upgrades: [{ id: 'gnkgonkdroid', charges: 1 }] } },
  play: (game) => game.destroy('red').place('red2', [-400, 200]).choose('left'),
  expect: { red2: { status: 'flying', weaponsDisabled: 1, conditions: 0, turret: 'left', charges: 0 } },
});

const freed = (game: Play) => game.fly('blue', '1F').choose('second/condition/falsefriend');

cardCase('Tal Merrik assigns False Friend at set-up', {
  ...equips('talmerrik'),
  expect: { blue: { conditionNames: ['falsefriend'] } },
});

cardCase('Tal Merrik assigns False Friend again with an action', {
  ...equips('talmerrik', undefined, {}, { blue: { at: [0, 300] } }),
  play: (game) => freed(game).fly('red', '1F').choose('upgrade0'),
  expect: { blue: { conditions: 1, stress: 1 } },
  butWhen: {
    'an enemy still has it': {
      play: (game) => game.fly('red', '1F'),
      expect: { asking: 'red action', open: { upgrade0: false } },
    },
    'the enemy is behind him': {
      ships: { red: { at: [0, 150, 180] } },
      play: (game) => freed(game).fly('red', '1F'),
      expect: { asking: 'red action', open: { upgrade0: false } },
    },
  },
});

/** A scene’s own obstacles come only after set-up. */
function withRock(game: Play, x: number, y: number): Play {
  game.match.correct('obstacle', null, { id: null, obstacle: rock(x - 30, y - 8, x + 30, y + 8) });
  return game;
}

const tries = (game: Play, name: 'red' | null, ...spots: number[][]): Play =>
  spots.reduce((_, spot) => game.ifOpen((open) => open.place(name, spot)), game);

cardCase('Boba Fett starts on an obstacle, far from the enemy', {
  ...equips('bobafett', undefined, {
    primaries: { mobile: 2 },
    upgrades: [{ id: 'gnkgonkdroid', charges: 1 }],
  }),
  play: (game) =>
    tries(withRock(withRock(game, 0, 0), 200, -200), 'red', [300, -200], [0, 0], [200, -200]).choose('left'),
  expect: { red: { x: 200, y: -200, turret: 'left', secondCharges: 0 } },
  butWhen: {
    'Tobias Beckett moves the obstacle first': {
      ships: { red2: { upgrades: ['tobiasbeckett'] } },
      play: (game) => withRock(game, 0, 0).choose('{red2}/upgrade0').place(null, [190, -150]).place('red', [190, -150]),
      expect: { red: { x: 190, y: -150 } },
    },
    'his ship could start docked': {
      ships: { red: { type: 'escapecraft' }, red2: { upgrades: ['landosmillenniumfalcon'] } },
      play: (game) => withRock(game, 200, -200),
      expect: { red: { status: 'flying' } },
    },
    'it docks later, and deploys': {
      ships: { red: { type: 'attackshuttle', upgrades: ['bobafett', 'phantom'] }, red2: { upgrades: ['ghost'] } },
      play: (game) =>
        game.endPlanning().choose('{red}/docking').toNextRound().endPlanning().choose('{red2}/deployShip'),
      expect: { red: { status: 'flying' } },
    },
    'he is put into reserve later': {
      play: (game) => game.correct('status', 'red', { status: 'reserve' }).toNextRound(),
      expect: { red: { status: 'reserve' } },
    },
  },
});

cardCase('Tobias Beckett moves an obstacle clear of edges, ships and other obstacles', {
  ...equips('tobiasbeckett', undefined, { at: [-400, 300] }, { blue: { at: [0, 300] } }),
  play(game) {
    withRock(withRock(game, 150, -150), -100, -100).useCard();
    game.choose(game.match.state.obstacles[1].id);
    tries(game, null, [300, 0], [0, 150], [150, -80], [-90, -90]);
  },
  expect: { obstacles: 2, obstacleAt: [-90, -90] },
});

const illicit = (id: string, charges?: number): Upgrade => ({ id, slot: 'illicit', charges });

cardCase('Cikatro Vizago exchanges two illicit upgrades', {
  ...equips(
    'cikatrovizago',
    undefined,
    { upgrades: [illicit('one')] },
    { red2: { upgrades: [illicit('other', 2)], chargesSpent: 1 } },
  ),
  play: nextRound,
  expect: { red: { upgrades: ['cikatrovizago', 'other'] }, red2: { upgrades: ['one'] } },
  butWhen: {
    'the friend is at range 2': { ships: { red2: { at: [-200, 0] } }, expect: { acted: 0 } },
    'its upgrade is another kind': {
      ships: { red2: { upgrades: [{ id: 'other', slot: 'modification', charges: 2 }] } },
      expect: { acted: 0 },
    },
  },
});

cardCase('Cassian Andor sets his dial again after a right guess', {
  ...equips('cassianandor', undefined, { setDial: '1FB' }, { blue: { setDial: '2FB' } }),
  play: (game) => game.endPlanning().byCard((card) => card.useCard().choose('2FB', 'pass', '3BW')),
  expect: { red: { dial: '3BW' } },
  notWhen: { 'the enemy is at range 3': AT_RANGE_3 },
  butWhen: {
    'the guess is wrong': {
      play: (game) =>
        game
          .endPlanning()
          .useCard()
          .choose('1FB', 'pass')
          .ifOpen((open) => open.choose('3BW')),
      expect: { red: { dial: '1FB' } },
    },
    'the enemy’s dial is a real one': {
      ships: { blue: { setDial: undefined } },
      play: (game) => game.endPlanning().useCard().choose('pass', '3BW'),
      expect: { red: { dial: '3BW' } },
    },
  },
});

cardCase('Supreme Leader Snoke shows an enemy dial for each Force', {
  card: 'second/upgrade/supremeleadersnoke',
  ships: {
    red: { upgrades: [{ id: 'supremeleadersnoke', force: 1 }], force: 1 },
    blue: { at: [0, 100] },
    blue2: {},
    blue3: {},
  },
  play: toActivation,
  expect: { dialsFaceup: ['blue2', 'blue3'], red: { force: 0 } },
  notWhen: { 'he has none': redWith({ forceSpent: 2 }) },
  butWhen: {
    'one is faceup already': {
      ships: { red2: { upgrades: ['informant'] }, blue: { at: [0, 200] } },
      expect: { dialsFaceup: ['blue', 'blue2', 'blue3'] },
    },
  },
});

const zam = equips('zamwesell', 2);
const charged = (game: Play) => game.correct('charges', 'red', { pool: 'upgrade0', change: 2 });

cardCase('Zam Wesell starts with no charges', { ...zam, expect: { red: { charges: 0 } } });

cardCase('Zam Wesell reveals one of her conditions after she defends', {
  ...equips('zamwesell', 2, {}, { blue2: {} }),
  play: (game) => isShot(game).choose('youshouldthankme').attack('blue2', 'red'),
  expect: { red: { conditionNames: ['youshouldthankme'], charges: 2 } },
  butWhen: {
    'it is the other': {
      play: (game) => isShot(game).choose('youdbettermeanbusiness').toNextRound(),
      expect: { red: { conditionNames: ['youdbettermeanbusiness'], charges: 0 } },
    },
  },
});

cardCase('Zam Wesell recovers her charges in the arc of an enemy that has not fired at her', {
  ...zam,
  play: nextRound,
  expect: { red: { conditionNames: ['youdbettermeanbusiness'], charges: 2 } },
  butWhen: {
    'she is in no enemy’s arc': {
      ships: { blue: { at: [0, 200, 0] } },
      expect: { red: { conditions: 0, charges: 0 } },
    },
    'she has them, and attacks': {
      play: (game) => nextRound(charged(game)),
      expect: { attacks: 1, red: { conditionNames: ['youshouldthankme'], charges: 0 } },
    },
  },
});

cardCase('With dials in the app, Zam Wesell must reveal the condition that she has chosen in the System Phase', {
  ...zam,
  options: { dials: 'app' },
  play: (game) => game.setDials().byCard((card) => card.choose('youdbettermeanbusiness').attack('blue', 'red')),
  expect: { red: { conditionNames: ['youdbettermeanbusiness'] } },
});
