import { checkDeck, isLegal, sizeOf } from '../../shared/prsks/cards/deck';
import { exportList, LIST_FORMATS } from '../../shared/prsks/cards/export';
import { readCardList, type CardList } from '../../shared/prsks/cards/import';
import { badRowText, deckProblemText, ignoredColumnsText, listProblemText } from '../../shared/prsks/cards/text';
import { parseOptions, readInput, reportOnEach, UsageError, type Command } from './command';
import { LANGUAGE, text } from './text';

function readList(file: string): CardList {
  const list = readCardList(readInput(file));
  if (!list.ok) throw new Error(listProblemText(list.problem, LANGUAGE));
  return list.value;
}

const copiesOf = ({ cards }: CardList): Parameters<typeof checkDeck>[0] =>
  cards.map(({ facts, count }, place) => ({ card: { id: String(place), ...facts }, count }));

/** One line of `deck check --json`. Programs rely on these fields. */
interface DeckReport {
  readonly cards: number;
  readonly size: number;
  readonly legal: boolean;
  readonly problems: readonly { code: string; message: string; row?: number }[];
}

function check(file: string): DeckReport {
  const list = readList(file);
  const deck = copiesOf(list).filter(({ count }) => count > 0);
  const problems = deck.length > 0 ? checkDeck(deck) : [];
  const { badRows, ignoredColumns } = list;
  return {
    cards: list.cards.length,
    size: sizeOf(deck),
    legal: isLegal(problems) && badRows.length === 0,
    problems: [
      ...badRows.map((bad) => ({ code: 'badRow', row: bad.row, message: badRowText(bad, LANGUAGE) })),
      ...problems.map((problem) => ({ code: problem.code, message: deckProblemText(problem, LANGUAGE) })),
      ...(ignoredColumns.length > 0
        ? [{ code: 'ignoredColumns', message: ignoredColumnsText(ignoredColumns, LANGUAGE) }]
        : []),
    ],
  };
}

/** A list with a bad row is not written, since that card would be missing from it. */
function write(file: string, wanted: string | undefined): number {
  const format = LIST_FORMATS.find((each) => each === wanted);
  if (!format) throw new UsageError(text.badValue('format', text.listFormats));
  const list = readList(file);
  if (list.badRows.length > 0) throw new Error(list.badRows.map((bad) => badRowText(bad, LANGUAGE)).join('\n'));
  if (list.ignoredColumns.length > 0) console.error(ignoredColumnsText(list.ignoredColumns, LANGUAGE));
  const cards = copiesOf(list);
  const exportable =
    sizeOf(cards) > 0 ? { name: list.name ?? '', cards } : { cards: cards.map(({ card }) => ({ card })) };
  process.stdout.write(exportList(exportable, format, LANGUAGE));
  return 0;
}

export const deck: Command = (args) => {
  const { values, positionals } = parseOptions(args, { format: { type: 'string' } });
  const [verb, ...files] = positionals;
  if (verb === 'export') {
    if (files.length !== 1) throw new UsageError(files.length > 1 ? text.unexpected(files[1]) : text.needsInput);
    return Promise.resolve(write(files[0], values.format));
  }
  if (verb !== 'check') throw new UsageError(text.squadVerbs);
  return reportOnEach({
    files,
    json: values.json,
    examine: check,
    describe: ({ cards, size, legal, problems }) => [
      `${text.deckCounts(cards, size)}; ${legal ? text.legal : text.illegal}`,
      ...problems.map(({ message }) => message),
    ],
  });
};
