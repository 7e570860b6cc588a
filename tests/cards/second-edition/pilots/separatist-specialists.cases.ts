import { cardCase, FAR_AWAY, type Ship } from '../../harness/case';
import type { Play } from '../../harness/play';
import { CANNON, CLOSE, defends, fires } from '../scum-scenes';

const PREDATOR: Ship = { pilot: 'fearsomepredator' };

cardCase('Fearsome Predators single out one enemy between them', {
  card: 'second/pilot/fearsomepredator',
  ships: { red: PREDATOR, red2: PREDATOR },
  expect: { blue: { conditionNames: ['fearfulprey'] }, blueExtra: { conditions: 0 } },
});

const PROTECTOR: Ship = { pilot: 'magnaguardprotector' };

cardCase('MagnaGuard Protectors guard one other friend between them', {
  card: 'second/pilot/magnaguardprotector',
  ships: { red: PROTECTOR, red2: PROTECTOR, red3: {} },
  expect: {
    red: { conditions: 0 },
    red2: { conditions: 0 },
    red3: { conditionNames: ['guarded'] },
    redExtra: { conditions: 0 },
  },
});

cardCase('A Phlac-Arphocc Prototype spends its lock to look at a dial', {
  card: 'second/pilot/phlacarphoccprototype',
  ships: { red: { pilot: 'phlacarphoccprototype', locks: ['blue'] }, blue: { setDial: '2TW' } },
  play: (game) =>
    game.endPlanning().byCard((card) => {
      const { about } = card.useCard().match.prompt;
      if (about?.some(({ maneuver }) => maneuver === '2TW')) card.put('red', 'evade');
    }),
  expect: { red: { locks: [], evade: 1 } },
  notWhen: { 'it has no lock': { ships: { red: { locks: [] } } } },
});

const ZAM: Ship = { pilot: 'zamwesell', charges: 4 };
const [THANKS, BUSINESS] = ['youshouldthankme', 'youdbettermeanbusiness'];

cardCase('Zam Wesell begins with two charges, and reveals a condition after defending', {
  card: 'second/pilot/zamwesell',
  ships: { red: ZAM, blue2: {} },
  play: (game) => defends(game).byCard((card) => card.choose(BUSINESS, 'pass')),
  expect: { red: { charges: 2, conditionNames: [BUSINESS] } },
  butWhen: {
    'it is the other one, and she defends again': {
      play: (game) => defends(game).choose(THANKS, 'pass').attack('blue2', 'red'),
      expect: { red: { conditionNames: [THANKS] } },
    },
    'the phase then ends': {
      play: (game) => defends(game).choose(BUSINESS, 'pass').toNextRound(),
      expect: { red: { charges: 2, conditionNames: [BUSINESS] } },
    },
  },
});

const lastShot = (game: Play) => game.attack('redExtra', 'blueExtra').attack('blueExtra', 'redExtra');

cardCase('Zam Wesell reveals her condition when an enemy has held its fire', {
  card: 'second/pilot/zamwesell',
  ships: { red: ZAM },
  play: (game) => lastShot(game).byCard((card) => card.useCard().choose(BUSINESS)),
  expect: { red: { charges: 4, conditionNames: [BUSINESS] } },
  butWhen: {
    'it is the other one': {
      play: (game) => lastShot(game).useCard().choose(THANKS),
      expect: { attacks: 3, red: { charges: 0, conditionNames: [THANKS] } },
    },
    'she is in no enemy’s arc': {
      ships: { blue: { at: [0, 200, 0] } },
      play: (game) => game.toNextRound(),
      expect: { red: { charges: 2, conditions: 0 } },
    },
  },
});

cardCase('An Onderon Oppressor calculates after a barrel roll that leaves it stressed', {
  card: 'second/pilot/onderonoppressor',
  ships: { red: { pilot: 'onderonoppressor', actions: { barrelRoll: 'red', boost: 'red' } }, blue: { at: FAR_AWAY } },
  play: (game) => game.fly('red', '1F').choose('barrelRoll'),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'the roll is white': { ships: { red: { actions: {} } } },
    'it boosts': { play: (game) => game.fly('red', '1F').choose('boost') },
  },
  butWhen: {
    'it is stressed before the roll': {
      ships: { red2: { pilot: 'ahsokatano', force: 1, at: [-90, -80], skill: 1 }, red: { tokens: { stress: 1 } } },
      play: (game) => game.fly('red2', '1F').choose('{red2}/pilot', '{red}', 'barrelRoll'),
      expect: { red: { calculate: 1 } },
    },
  },
});

cardCase('A stressed Onderon Oppressor calculates when a tractor rolls it', {
  card: 'second/pilot/onderonoppressor',
  ships: { red: { pilot: 'onderonoppressor', tokens: { stress: 1 } } },
  play: (game) => game.gain('red', 'tractor').choose('left'),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'it is not stressed': { ships: { red: { tokens: {} } } },
    'it is pulled forwards': { play: (game) => game.gain('red', 'tractor').choose('1F') },
  },
});

cardCase('A stressed Onderon Oppressor calculates after a sideslip', {
  card: 'second/pilot/onderonoppressor',
  ships: { red: { pilot: 'onderonoppressor', dial: ['2UW'], tokens: { stress: 1 } } },
  play: (game) => game.fly('red', '2U'),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'it is not stressed': { ships: { red: { tokens: {} } } },
    'it turns': { play: (game) => game.fly('red', '2T') },
  },
});

cardCase('A Bombardment Drone launches a mine', {
  card: 'second/pilot/bombardmentdrone',
  ships: { red: { pilot: 'bombardmentdrone', upgrades: [{ id: 'proximitymines', charges: 1 }] } },
  play: (game) =>
    game
      .endPlanning()
      .choose('{red}/upgrade0')
      .byCard((card) => card.choose('launch1')),
  expect: { deviceAt: [0, 94] },
});

const rams = (game: Play) => game.fly('red', '4F').byCard(fires);

cardCase('Legacy’s DBS-404 rolls an extra die close up, and is hurt by its own hit', {
  card: 'second/pilot/dbs404-legacy',
  rules: 'legacy',
  ships: { red: { pilot: 'dbs404-legacy', upgrades: [CANNON] }, blue: CLOSE },
  rolls: ['hit'],
  play: fires,
  expect: { attackDice: 5, red: { damage: 1 } },
  notWhen: { 'the defender is at range 2': { ships: { blue: { at: [0, 200] } } } },
  butWhen: {
    'it misses': { rolls: [], expect: { attackDice: 5, red: { damage: 0 } } },
    'it touches the defender': {
      ships: { blue: { at: [0, 200] } },
      play: rams,
      expect: { attackDice: 5, red: { damage: 1 } },
    },
  },
});

for (const [name, pilot] of [
  ['DBS-404', 'dbs404-legacy'],
  ['DFS-420', 'dfs420-wat1'],
])
  cardCase(`Under Legacy, ${name} fires its primary weapon at a ship that it touches`, {
    card: `second/pilot/${pilot}`,
    rules: 'legacy',
    ships: { red: { pilot, upgrades: [CANNON] } },
    play: rams,
    expect: { attacks: 1 },
    notWhen: {
      'it is disarmed': { ships: { red: { tokens: { weaponsDisabled: 1 } } } },
      'it is a cannon': { play: (game) => game.fly('red', '4F').byCard((card) => card.attack('red', 'blue', '0')) },
    },
  });

cardCase('DFS-420 sheds the stress of a red maneuver beside an enemy', {
  card: 'second/pilot/dfs420-wat1',
  rules: 'legacy',
  ships: { red: { pilot: 'dfs420-wat1' }, blue: { at: [90, 200] } },
  play: (game) => game.fly('red', '4K'),
  expect: { red: { stress: 0 } },
  notWhen: {
    'the enemy is at range 2': { ships: { blue: { at: [180, 200] } } },
    'the maneuver is white': { ships: { red: { tokens: { stress: 1 } } }, play: (game) => game.fly('red', '4F') },
  },
});

cardCase('DFS-420 sheds the stress of a red action beside an enemy', {
  card: 'second/pilot/dfs420-wat1',
  rules: 'legacy',
  ships: { red: { pilot: 'dfs420-wat1', actions: { focus: 'red' } } },
  play: (game) => game.fly('red', '1F').choose('focus'),
  expect: { red: { stress: 0, focus: 1 } },
  notWhen: {
    'the enemy is at range 2': { ships: { blue: { at: [0, 300] } } },
    'the action is white': {
      ships: {
        red: { actions: {}, tokens: { stress: 1 } },
        red2: { pilot: 'ahsokatano', force: 1, at: [-90, -80], skill: 1 },
        blue: CLOSE,
      },
      play: (game) => game.fly('red2', '1F').choose('{red2}/pilot', '{red}', 'focus'),
    },
  },
});

cardCase('Gorgol disarms himself to tractor and repair a friend', {
  card: 'second/pilot/gorgol',
  ships: { red: { pilot: 'gorgol' }, red2: {} },
  play: (game) => game.deal('red2', 'blindedpilot').deal('red2', 'hullbreach').toPhase('activation'),
  expect: { red: { weaponsDisabled: 1 }, red2: { tractor: 1, faceup: ['blindedpilot'], cards: 2 } },
  notWhen: { 'the friend is at range 3': { ships: { red2: { at: [-270, 0] } } } },
  butWhen: { 'it is unharmed': { play: (game) => game.toPhase('activation'), expect: { red2: { tractor: 1 } } } },
});

cardCase('IG-101 repairs a faceup card as the System phase starts', {
  card: 'second/pilot/ig101',
  ships: { red: { pilot: 'ig101' } },
  play: (game) => game.deal('red', 'blindedpilot').deal('red', 'hullbreach').toPhase('activation'),
  expect: { red: { faceup: ['hullbreach'], cards: 2 } },
  notWhen: { 'its card is facedown': { play: (game) => game.deal('red').toPhase('activation') } },
});

const NETWORKED: Ship = { ability: 'networkedcalculations' };

cardCase('A 00M Uplink Prototype relays a calculate token between its neighbours', {
  card: 'second/pilot/00muplinkprototype-wat1',
  rules: 'legacy',
  ships: { red: NETWORKED, red2: { pilot: '00muplinkprototype-wat1' }, red4: { tokens: { calculate: 1 } } },
  rolls: ['focus'],
  play: (game) => fires(game).byCard((card) => card.spend('ship')),
  expect: { attack: 'hit blank blank', red4: { calculate: 0 } },
  notWhen: {
    'the attacker is at range 2 of it': { ships: { red2: { at: [-180, -70] } } },
    'the token is at range 2 of it': { ships: { red4: { at: [-270, 0] } } },
    'another card asks for the range': {
      ships: { red: { ability: undefined, pilot: 'dgs286' } },
      play: (game) =>
        game
          .fly('red', '1F')
          .choose('pass')
          .byCard((card) => card.choose('{red}/pilot')),
    },
  },
});

cardCase('A Haor Chall Prototype over Coruscant acts when the enemy ahead picks on a friend', {
  card: 'second/pilot/haorchallprototype-siegeofcoruscant',
  ships: { red: { pilot: 'haorchallprototype-siegeofcoruscant' }, red2: {} },
  play: (game) => game.attack('blue', 'red2').byCard((card) => card.useCard().choose('calculate')),
  expect: { red: { calculate: 1 } },
  notWhen: {
    'it is the defender itself': { play: defends },
    'the enemy is at range 3': { ships: { blue: { at: [0, 280] } } },
    'the enemy is off to the side': { ships: { blue: { at: [-90, 200] } } },
  },
});

const perches = (game: Play) => game.toTurnOf('red').choose('upgrade0/stay');

cardCase('The Iron Assembler repairs a friend that stays on its rock', {
  card: 'second/pilot/theironassembler',
  ships: { red: { upgrades: ['grapplingstruts'], flipped: [0] }, red2: { pilot: 'theironassembler', charges: 3 } },
  obstacles: [{ kind: 'asteroid', at: [0, 0] }],
  play: (game) => perches(game.deal('red')),
  expect: { red: { cards: 0 }, red2: { charges: 2 } },
  notWhen: {
    'the friend is unharmed': { play: perches },
    'it is at range 2': { ships: { red2: { at: [-180, 0] } } },
    'no charge is left': { ships: { red2: { chargesSpent: 3 } } },
  },
  butWhen: {
    'the card is faceup': {
      play: (game) => perches(game.deal('red', 'hullbreach')),
      expect: { red: { cards: 1, faceup: [] } },
    },
  },
});

cardCase('With dials in the app, Zam Wesell must reveal the condition that she has chosen in the System Phase', {
  card: 'second/pilot/zamwesell',
  ships: { red: ZAM },
  options: { dials: 'app' },
  play: (game) => game.setDials().byCard((card) => card.choose('youdbettermeanbusiness').attack('blue', 'red')),
  expect: { red: { conditionNames: ['youdbettermeanbusiness'] } },
});
