import type { Clause, Effect, Occasion, Test, Way } from '../engine/abilities/abilities';
import { effectsOf, isViable } from '../engine/abilities/clauses';
import { rerollLast, rollFor } from '../engine/attack/rolls';
import { PASS } from '../engine/core/prompt';
import { term, type Face, type Token } from '../engine/core/vocabulary';
import type { Term } from '../engine/text/terms';
import { SELF, those, type Group, type Who } from './who';
import { does, listsIn, named } from './words';

// Choices, and other ways to join effects.

/** For clauses that ask nothing. */
function runAll(clauses: readonly Clause[], occasion: Occasion): void {
  for (const effect of effectsOf(clauses)) effect.run?.({ ...occasion, self: SELF(occasion) });
}

/** One ship of the group, which the later clauses know as the `TARGET`, and narrow down. */
export const picks = (group: Group): Effect => ({
  word: 'picks',
  lists: listsIn(group),
  ways: (occasion) => group(occasion).map(({ id }) => ({ id, label: [{ ship: id }], about: { target: id } })),
});

/** An answer to a choice, named by a term. */
export const way = (name: Term, ...clauses: Clause[]): Effect => ({
  word: named('way', name),
  lists: [clauses],
  leadsToMove: effectsOf(clauses).some(({ leadsToMove }) => leadsToMove),
  ways: (occasion) =>
    isViable(clauses, occasion) ? [{ id: name, label: [term(name)], run: () => runAll(clauses, occasion) }] : [],
});

/** An answer for each ship of the group that suits the clauses as their `TARGET`. */
export const wayForEach = (group: Group, name: Term | null, ...clauses: Clause[]): Effect => ({
  word: named('wayForEach', name),
  lists: [...listsIn(group), clauses],
  ways: (occasion) =>
    group(occasion).flatMap(({ id }): Way[] => {
      const aimed = { ...occasion, target: id };
      const label = [{ ship: id }, ...(name ? [term(name)] : [])];
      return isViable(clauses, aimed) ? [{ id: `${id}${name ?? ''}`, label, run: () => runAll(clauses, aimed) }] : [];
    }),
});

export const oneOf = (...choices: Effect[]): Effect => ({
  word: 'oneOf',
  lists: [choices],
  leadsToMove: choices.some(({ leadsToMove }) => leadsToMove),
  ways: (occasion) => choices.flatMap(({ ways }) => ways?.(occasion) ?? []),
});

export const chosenBy = (chooser: Who, ...choices: Effect[]): Effect => ({ ...oneOf(...choices), chooser });

/** One choice of a token. */
export const eachOf = (tokens: readonly Token[], effect: (token: Token) => Effect): Effect => ({
  ...oneOf(...tokens.map((token) => way(token, effect(token)))),
  word: 'eachOf',
  lists: [],
});

export const declines = way('notNow');

/** Until its player stops, or no answer is left. */
export const repeatedly = (...choices: Effect[]): Effect => ({
  word: 'repeatedly',
  lists: [choices],
  ways: (occasion) => [
    ...(oneOf(...choices).ways?.(occasion) ?? []).map((each): Way => ({ ...each, again: true })),
    { id: PASS, label: [term('goOn')] },
  ],
});

/** The card works even where this part of it cannot. */
export const ifAble = ({ word, lists, possible, ways, run }: Effect): Effect => ({
  word,
  lists,
  run: (occasion) => (possible?.(occasion) === false ? undefined : run?.(occasion)),
  ways: ways && ((occasion) => (ways(occasion).length > 0 ? ways(occasion) : [{ id: PASS, label: [] }])),
});

/** The rest of the card happens only if this holds by then. */
export const provided = (goesOn: Test): Effect => ({ word: 'provided', lists: listsIn(goesOn), goesOn });

/** For every ship of the group that suits the clauses as their `TARGET`. */
export function forAll(group: Group, ...clauses: Clause[]): Effect {
  const suited = those(group, (occasion) => isViable(clauses, occasion));
  return {
    word: 'forAll',
    lists: [...listsIn(group), clauses],
    possible: (occasion) => suited(occasion).length > 0,
    run(occasion) {
      for (const { id } of suited(occasion)) runAll(clauses, { ...occasion, target: id });
    },
  };
}

/** One attack die. */
export const rollsDie = does('rollsDie', ({ game, self, source }) =>
  game.next(rollFor({ ship: self.id, count: 1, cause: source })),
);

export const rolled =
  (...faces: Face[]): Test =>
  ({ game }) =>
    game.state.lastRoll.some((face) => faces.includes(face));

/** For a roll that is no attack's. */
export const rollsAgain = (...faces: Face[]): Effect => ({
  word: 'rollsAgain',
  possible: rolled(...faces),
  run: ({ game, self, source }) => rerollLast(game, self.id, faces, source),
});
