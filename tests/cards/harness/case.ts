import assert from 'node:assert/strict';
import { factsOf, type Facts } from './facts';
import { partsOf } from './parts';
import { Play, type Mode } from './play';
import { CARDS, type Scene } from './scene';

export { FAR_AWAY, type Ship, type Upgrade } from './scene';

interface Script extends Scene {
  readonly play?: (game: Play) => unknown;
}

/** Each field of a ship that it names takes the place of the case's, and so do its other fields. */
type Change = Partial<Script>;

export interface Case extends Script {
  /** The id of its entry. */
  readonly card: string;
  /** For a condition or a remote: the card that brings it into the game. */
  readonly through?: string;
  /** Must hold with the card, and must not without it. */
  readonly expect: Facts;
  /** The game must reach the card's moment, not offer it, and end as it does without the card. */
  readonly notWhen?: Readonly<Record<string, Change>>;
  /** For where the card does something else, or less. */
  readonly butWhen?: Readonly<Record<string, Change & { readonly expect: Facts }>>;
}

/** One game of a case. `check` plays it with the card, and `prove` adds all that shows that the card is the cause. */
export interface Check {
  readonly card: string;
  readonly title: string;
  readonly script: Script;
  readonly check: () => unknown;
  readonly prove: () => void;
}

export const CHECKS: Check[] = [];

function run(
  { card, through }: Case,
  { play, ships, obstacles, rolls, rules, options, stock }: Script,
  mode: Mode,
): Play {
  const game = new Play(through ? [card, through] : [card], { ships, obstacles, rolls, rules, options, stock }, mode);
  play?.(game);
  game.settle();
  return game;
}

function changed(base: Script, { ships = {}, ...rest }: Change): Script {
  const merged = Object.entries(ships).map(([name, ship]) => [name, ship && { ...base.ships[name], ...ship }]);
  return { ...base, ...rest, ships: { ...base.ships, ...Object.fromEntries(merged) } };
}

/** The parts of a card that the referee looked at during `play`; with `whole`, only those whose conditions all held. */
function partsReached(card: string, play: () => unknown, whole: boolean): Set<unknown> {
  const reached = new Set();
  const spies = [...new Set(partsOf(CARDS.get(card)).map(({ clauses }) => clauses))].map((clauses) => {
    const undecided = clauses.findIndex((clause) => clause.goesOn);
    const at = !whole ? 0 : undecided === -1 ? clauses.length : undecided;
    clauses.splice(at, 0, () => Boolean(reached.add(clauses)));
    return () => clauses.splice(at, 1);
  });
  try {
    play();
  } finally {
    for (const remove of spies) remove();
  }
  return reached;
}

function refuseUnknown(given: object, ...known: string[]): void {
  const unknown = Object.keys(given).filter(
    (field) =>
      !['ships', 'obstacles', 'rolls', 'rules', 'agreements', 'options', 'stock', 'play', ...known].includes(field),
  );
  assert.deepEqual(unknown, [], 'A case has no such fields');
}

/** `title` is a sentence that says what the card does. */
export function cardCase(title: string, base: Case): void {
  const { card, expect, notWhen = {}, butWhen = {} } = base;
  refuseUnknown(base, 'card', 'through', 'expect', 'notWhen', 'butWhen');
  assert(CARDS.has(card), `${card} is not automated`);
  const without = (script: Script, like: Facts): Facts => factsOf(run(base, script, 'withoutCard').match, like);
  const holds = (script: Script, facts: Facts) => () =>
    assert.deepEqual(factsOf(run(base, script, 'acts').match, facts), facts);

  const acts = holds(base, expect);
  let acting: Set<unknown> | undefined;
  const partsThatAct = (): Set<unknown> => (acting ??= partsReached(card, acts, true));
  CHECKS.push({
    card,
    title,
    script: base,
    check: acts,
    prove() {
      partsThatAct();
      assert.notDeepEqual(without(base, expect), expect, 'It goes the same without the card');
    },
  });

  for (const [when, change] of Object.entries(notWhen)) {
    refuseUnknown(change);
    const script = changed(base, change);
    let usual: Facts | undefined;
    const check = (): void => {
      const game = run(base, script, 'doesNotAct');
      assert.equal(game.offers + Number(game.isOffered), 0, 'The card was offered');
      const credits = game.match.events.filter(({ note, words }) => note === 'abilityActs' && words[1].card === card);
      assert.equal(credits.length, 0, 'The card acted');
      assert.deepEqual(factsOf(game.match, expect), (usual ??= without(script, expect)));
    };
    const prove = (): void => {
      const [acted, asked] = [partsThatAct(), partsReached(card, check, false)];
      assert(acted.size === 0 || [...acted].some((part) => asked.has(part)), 'The card’s moment was never reached');
    };
    CHECKS.push({ card, title: `${title}, but not when ${when}`, script, check, prove });
  }

  for (const [when, change] of Object.entries(butWhen)) {
    refuseUnknown(change, 'expect');
    const script = changed(base, change);
    const check = holds(script, change.expect);
    CHECKS.push({ card, title: `${title}, but otherwise when ${when}`, script, check, prove: check });
  }
}
