import { stateSeenBy } from '../../shared/xwing/engine/core/secrets';
import { XWING } from '../../shared/xwing/xwing-game';
import { describe, expect, test } from 'vitest';
import { isAutomated } from '../../shared/xwing/automation';
import { ENTRIES } from '../../shared/xwing/second-edition/cards';
import { entryIdOf } from '../../shared/xwing/second-edition/cards/identify';
import { MADE_UP_CARDS } from '../support/squads';
import { Play } from './harness/play';

const playing = (card, ships) => new Play([`second/${card}`], { ships }, 'acts');

describe('a tractor token', () => {
  const tractored = (ships) =>
    playing('ship/spacetugtractorarray', { red: { ability: 'spacetugtractorarray' }, ...ships })
      .fly('red', '2F')
      .choose('ship').match;

  test('rolls a StarViper along a bank', () => {
    const { open, prompt } = tractored({ blue: { ability: 'microthrusters' } });
    expect(prompt.seat).toBe(0);
    expect(open.filter((id) => id.startsWith('left'))).toEqual(['left1-bentAhead', 'left1-bentBack']);
  });

  test('lets a player move their own ship, which then does not turn', () => {
    const { match } = playing('ship/pinpointtractorarray', {
      red: { ability: 'pinpointtractorarray', primaries: { mobile: 2 } },
    })
      .fly('red', '1F')
      .useCard();
    expect([match.asking, match.prompt.seat]).toEqual(['red reposition', 0]);
    expect(match.choose('left1').open).not.toContain('left');
  });
});

test('Fifth Brother adds his crit when the defender gives in to Homing Missiles', () => {
  const weapon = { range: [2, 3], dice: 4, ordnance: true };
  const upgrades = [{ id: 'homingmissiles', slot: 'missile', weapon }];
  const game = playing('pilot/fifthbrother', { red: { pilot: 'fifthbrother', force: 2, upgrades } });
  game.attack('red', 'blue', '0').choose('sufferDamage').useCard().settle();
  const [red, blue] = ['red', 'blue'].map((name) => game.match.ship(name));
  expect([red.charges.force, blue.stats.shields - blue.shields + blue.cards]).toEqual([0, 2]);
});

test.each([
  ['Qi’ra', { upgrades: ['qira', 'trickshot'].map((id) => ({ id })) }],
  ['Dash Rendar', { pilot: 'dashrendar-swz103-rebelalliance', upgrades: [{ id: 'trickshot' }] }],
])('an obstacle that %s ignores gives Trick Shot its die, and the defender none', (name, red) => {
  const obstacles = [{ kind: 'asteroid', at: [0, name === 'Qi’ra' ? 100 : 22] }];
  const game = new Play(['second/upgrade/trickshot'], { ships: { red }, obstacles }, 'acts');
  game.settle();
  game.correct('lock', 'red', { target: game.match.state.obstacles[0].id, held: true }).attack('red', 'blue').settle();
  expect(game.match.events.filter(({ kind }) => kind === 'dice-rolled').map(({ count }) => count)).toEqual([4, 2]);
});

test('a card that is hidden in the app is its own player’s secret', () => {
  const ships = { red: { pilot: 'zamwesell', charges: 4 } };
  const { match } = new Play(['second/pilot/zamwesell'], { ships, options: { dials: 'app' } }, 'acts')
    .setDials()
    .choose('youshouldthankme');
  const knows = (what) => JSON.stringify(what).includes('youshouldthankme');
  const shown = [stateSeenBy(match.state, 1), match.view(), XWING.publicEvents(match.events)];
  expect([stateSeenBy(match.state, 0), ...shown].map(knows)).toEqual([true, false, false, false]);
});

test('in Assist too, Director Krennic’s prototype has its further shield', () => {
  const ships = { red: { pilot: 'omicrongrouppilot', upgrades: ['directorkrennic'] }, red2: { pilot: 'academypilot' } };
  const game = new Play(['upgrade/directorkrennic'], { ships, options: { mode: 'assist' } }, 'acts');
  game.settle();
  expect(game.match.ship('red2')).toMatchObject({ shields: 1, stats: { shields: 1 } });
});

test('Kare Kun with Daredevil is offered each turn template once by that card', () => {
  const red = { pilot: 'karekun', actions: { boost: 'white' }, upgrades: [{ id: 'daredevil' }] };
  const { open } = playing('pilot/karekun', { red }).fly('red', '1F').match;
  expect(open.filter((id) => id.startsWith('boost/1T'))).toEqual(['boost/1T', 'boost/1T/upgrade0']);
});

test('an arc ends at range 3', () => {
  const diceFrom = (y) => {
    const ships = { red: { pilot: 'gavindarklighter', at: [0, y] }, red2: { at: [0, 60] }, blue: { at: [0, 200] } };
    const game = new Play(['second/pilot/gavindarklighter'], { ships, rolls: ['hit hit hit'] }, 'acts');
    game.attack('red2', 'blue').settle();
    return game.match.events.findLast((event) => event.pool === 'attack' && event.dice).dice.map(({ face }) => face);
  };
  expect(diceFrom(-120)).toContain('crit');
  expect(diceFrom(-160)).not.toContain('crit');
});

describe('a pack’s card', () => {
  const fenn = ENTRIES.find(({ id }) => id === 'second/pilot/fennrau');
  const card = (id, fingerprint) => ({ ...MADE_UP_CARDS.set.pilots[0], id, fingerprint });

  test('shares the entry of its wording, whatever its id', () =>
    expect(entryIdOf(card('fennrau-reprinted', fenn.fingerprints[0]))).toBe(fenn.id));

  test('with another wording does not get the entry of its id', () =>
    expect(isAutomated('second', card('fennrau', '00000000'))).toBe(false));

  test('finds one entry at most', () => {
    const wordings = ENTRIES.flatMap(({ kind, fingerprints }) => fingerprints.map((each) => `${kind} ${each}`));
    expect(wordings.filter((each, at) => wordings.indexOf(each) !== at)).toEqual([]);
  });
});

test('the ruler is asked only once whether a blaze has come to lie under a ship', () => {
  const ships = { red: { upgrades: [{ id: 'blazerbomb', charges: 1 }] }, blue: { at: [70, -115] } };
  const game = playing('upgrade/blazerbomb', ships).fly('red', '1F');
  const { x, y, heading } = game.match.state.ships.find(({ seat }) => seat === 1);
  game.correct('position', 'blue', { pose: { x, y, heading, errorMm: 30, errorDeg: 1 } });
  const asked = [];
  for (let { prompt } = game.match; game.match.state.round === 1 && asked.length < 3; { prompt } = game.match) {
    if (prompt.question?.topic === 'obstacle') asked.push(prompt.question.other);
    game.match.choose(prompt.likeliest ?? game.match.open[0]);
  }
  expect(asked).toEqual([game.match.state.obstacles[0].id]);
});

test('Tel Trevura does not escape if she is destroyed again on the way', () => {
  const ships = {
    red: { pilot: 'teltrevura', charges: 1, hull: 5, shields: 0, skill: 3 },
    red2: {},
    blue: { skill: 3 },
  };
  const game = new Play(['second/pilot/teltrevura'], { ships, rolls: ['hit hit hit'] }, 'acts');
  for (let dealt = 0; dealt < 4; dealt++) game.deal('red');
  const { match } = game.attack('blue', 'red').toNextRound();
  expect(match.ship('red')).toMatchObject({ status: 'destroyed', charges: { pilot: 0 } });
});
