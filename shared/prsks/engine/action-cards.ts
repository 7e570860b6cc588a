import { times } from '../../numbers';
import { Random } from '../../random';
import { GOALS, LETTERS, type Column, type Goal, type Seat } from '../vocabulary';
import type { Draft } from './draft';
import { ask, type Cell, type Due, type Prompt } from './prompt';
import { refuse } from './reason';
import type { Table } from './state';

const STAND_IN_CARDS = 6 * GOALS.length;

export interface ActionCard {
  readonly goal: Goal;
  /** From row A on. */
  readonly rows: readonly Readonly<Record<Column, number>>[];
}

/** Unrelated draws for each list of numbers. */
export const randomFor = (seed: number, ...keys: number[]): Random =>
  keys.reduce((random, key) => new Random(random.integer(0, 2 ** 31) ^ key), new Random(seed));

/** The real cards are not public. Each player gets a deck of these, which is shuffled again when it is used up. */
export function standInCard(seed: number, seat: Seat, drawn: number): ActionCard {
  const order = randomFor(seed, -1, seat, Math.floor(drawn / STAND_IN_CARDS)).shuffled(
    times(STAND_IN_CARDS, (at) => at),
  );
  const card = order[drawn % STAND_IN_CARDS];
  const random = randomFor(seed, -2, seat, card);
  return {
    goal: GOALS[card % GOALS.length],
    rows: times(LETTERS.length, (row) => ({ red: random.integer(1, row + 1), green: random.integer(1, row + 1) })),
  };
}

export function drawActionCard(draft: Draft, seat: Seat): ActionCard {
  const { setup, secrets } = draft.state;
  draft.emit({ kind: 'secret-action-card', seat });
  return standInCard(setup.seed, seat, secrets[seat].actionCardsDrawn);
}

type Lookup = Omit<Prompt & { kind: 'numbers' }, 'kind'> & { readonly seat: Seat };

/** Draws an action card for one number a cell. Of a real card, row A is not asked for: it is always 1 (2.9). */
export function lookUp(table: Table, lookup: Lookup, use: (draft: Draft, numbers: number[]) => void): Due {
  const { seat, cells } = lookup;
  if (table.actionCards === 'app')
    return (draft) => {
      const { rows } = drawActionCard(draft, seat);
      use(
        draft,
        cells.map(({ row, column }) => rows[LETTERS.indexOf(row)][column]),
      );
    };
  const asked = cells.filter(({ row }) => row !== 'A');
  const take = (draft: Draft, numbers: readonly number[]): void => {
    if (numbers.length !== asked.length) refuse({ code: 'wrongCount', most: asked.length });
    const numberOf = (cell: Cell): number => (cell.row === 'A' ? 1 : numbers[asked.indexOf(cell)]);
    use(draft, cells.map(numberOf));
  };
  if (asked.length === 0) return (draft) => take(draft, []);
  return ask(
    { kind: 'numbers', ...lookup, cells: asked },
    { 'enter-numbers': (draft, { numbers }) => take(draft, numbers) },
  );
}
