import { cached } from '../../../cached';
import type { Ability, Effect } from '../abilities/abilities';
import { effectsOf } from '../abilities/clauses';
import type { Query } from '../abilities/queries';
import type { Rules } from '../core/rules';
import type { Pending } from '../core/state';
import { STATS } from '../core/vocabulary';
import { plan } from '../movement/planning';
import { endAttacks, followAttacks, staysToFire } from './attacks';
import { followMoves } from './moves';

// Assist knows where ships are and what is printed on their cards. Tokens, dice and all that a player chooses stay on the table.

const PRINTED: readonly Query[] = [
  ...STATS.flatMap((stat) => [`stat.${stat}`, `fixed.${stat}`] as const),
  ...([
    'dial',
    'colour.maneuver',
    'bar',
    'weapons',
    'arcs.also',
    'ships.carried',
    'permission.docking',
    'placing',
  ] as const),
  ...(['dice.attack', 'dice.lastAttack', 'dice.defense', 'permission.diceChange', 'ships.obstructing'] as const),
  ...(['ignores.ban', 'ignores.obstacle'] as const),
];

const printedOf = ({ answers = {}, lends, back }: Ability): Ability => ({
  answers: Object.fromEntries(PRINTED.flatMap((name) => (answers[name] ? [[name, answers[name]]] : []))),
  ...(lends && { lends: Object.fromEntries(Object.entries(lends).map(([scope, lent]) => [scope, printedOf(lent)])) }),
  ...(back && { back: printedOf(back) }),
});

/** A set-up card is played too if its condition changes what is printed on a ship, such as its shields. */
function assistedCards(cards: Rules['cards']): Rules['cards'] {
  const reprints = ({ assigns = '' }: Effect): boolean => PRINTED.some((name) => cards.get(assigns)?.answers?.[name]);
  return new Map(
    [...cards].map(([id, card]) => {
      const beforeDeploying = card.on?.beforeDeploying?.filter(({ clauses }) => effectsOf(clauses).some(reprints));
      return [id, { ...printedOf(card), ...(beforeDeploying?.length && { on: { beforeDeploying } }) }];
    }),
  );
}

const printedCards = new WeakMap<Rules['cards'], Rules['cards']>();

interface Assisting extends Pick<Rules, 'setUp' | 'standing'> {
  /** What the End phase scores. */
  readonly scoring: readonly Pending[];
}

/** The rules, with Assist as a further way to play them. */
export const withAssist = (full: Rules, { scoring, ...own }: Assisting): Rules => ({
  ...full,
  assist: {
    ...full,
    ...own,
    phases: [
      { phase: 'planning', opening: [], body: [plan({})] },
      { phase: 'activation', opening: [], body: [followMoves({})] },
      { phase: 'combat', opening: [], body: [followAttacks({})], closing: [endAttacks({})] },
      { phase: 'end', opening: scoring, body: [] },
    ],
    cards: cached(printedCards, full.cards, () => assistedCards(full.cards)),
    critsAreFaceup: false,
    staysToFire,
    // A ship that is taken for lost may turn up again, which must not find the game over.
    checkVictory: (game, moment) => (moment === 'endOfRound' ? full.checkVictory(game, moment) : undefined),
  },
});
