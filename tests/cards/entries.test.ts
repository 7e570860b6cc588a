import { describe, expect, onTestFinished, test } from 'vitest';
import { groupBy } from '../../shared/numbers';
import { gains, must, on, registry, whole } from '../../shared/xwing/effects';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { openPrompt } from '../../shared/xwing/xwing-game';
import { facesOf } from './harness/parts';
import { Play } from './harness/play';
import { CARDS } from './harness/scene';

test('no hook, and no kind of query, serves a single card', () => {
  const standing = Object.values(RULE_SETS).flatMap(({ rules }) => Object.values(rules().standing));
  const uses = [...new Set([...CARDS.values(), ...standing])].flatMap((entry) => [
    ...new Set(
      facesOf(entry).flatMap(({ ability }) => [
        ...Object.keys(ability),
        ...Object.keys(ability.answers ?? {}).map((query) => `query ${query.split('.')[0]}`),
      ]),
    ),
  ]);
  const hooks = [...groupBy(uses, (hook) => hook)];
  expect(hooks.length).toBeGreaterThan(20);
  expect(hooks.filter(([, users]) => users.length < 2)).toEqual([]);
});

test('two cards cannot have one id', () => {
  expect(() => registry([['one', {}]], [['one', {}]])).toThrow('Two cards are called one');
});

const DFS = 'second/pilot/dfs311';

/** Changes the card until the test ends. */
function edit(change) {
  const entry = CARDS.get(DFS);
  const before = entry.on;
  entry.on = change(before.combatStart[0]);
  onTestFinished(() => void (entry.on = before));
}

const ships = { red: { pilot: 'dfs311', tokens: { calculate: 1 } }, red2: {}, red3: {} };

test('a card can have several triggers on one window', () => {
  edit(() => whole(on('combatStart', must(gains('focus'))), on('combatStart', must(gains('evade')))).on);
  const { match } = new Play([DFS], { ships }, 'acts').toPhase('combat');
  expect(match.ship('red').tokens).toMatchObject({ focus: 1, evade: 1 });
});

test('an action that two cards link in different colours is offered once, in the cheaper', () => {
  const linking = (calculate) => ({ actions: { rotate: 'white' }, links: { rotate: { calculate } } });
  const red = { ...linking('red'), primaries: { mobile: 2 }, upgrades: [{ id: 'helper', ...linking('white') }] };
  const { match } = new Play([DFS], { ships: { red } }, 'acts').fly('red', '1F').choose('rotate');
  expect(match.prompt.options).toMatchObject([{ id: 'calculate', difficulty: undefined }, { id: 'pass' }]);
});

describe('a game that was left in the middle of a card', () => {
  /** DFS-311 has been used, and asks who gets its token. The card is then edited, and the game opened again. */
  function resumedAfter(change) {
    const game = new Play([DFS], { ships }, 'acts').toTurnOf('red');
    const { match } = game;
    match.skip('phase');
    game.useCard();
    expect(match.asking).toBe('red pick');
    edit((trigger) => ({ combatStart: change(trigger) }));
    // A prompt is remembered for its state.
    match.moments.at(-1).state = structuredClone(match.state);
    return match;
  }

  test.each([
    ['a condition', (trigger) => [{ ...trigger, clauses: [() => true, ...trigger.clauses] }]],
    ['another trigger', (trigger) => [must(gains('stress')), trigger]],
  ])('goes on at the same effect after %s was put before it', (_, change) => {
    const match = resumedAfter(change);
    match.choose(match.ids.red3);
    expect(['red', 'red3'].map((name) => match.ship(name).tokens)).toEqual([{}, { calculate: 1 }]);
  });

  test('asks the players to finish it, if its effects have changed', () => {
    const match = resumedAfter((trigger) => [{ ...trigger, clauses: [gains('stress'), ...trigger.clauses] }]);
    expect(openPrompt(match.state).about).toEqual([{ card: DFS }, { term: 'cardHasChanged' }]);
    match.choose('pass');
    expect(match.ship('red').tokens).toEqual({ calculate: 1 });
  });
});
