import { readJournal } from '../../shared/game/journal';
import { XWING } from '../../shared/xwing/xwing-game';
import { parseOptions, readInput, reportOnEach, type Command } from './command';
import { describeGame, gameReport, type GameReport } from './game-report';
import { text } from './text';

function examine(file: string): GameReport & { warning?: string } {
  const journal = readJournal(XWING, readInput(file).toString());
  if (!journal.ok) throw new Error(text.journalProblems[journal.problem]);
  const { timeline, fault } = journal.value;
  return { ...gameReport(timeline), ...(fault && { warning: text.readUpTo(fault.line) }) };
}

export const replay: Command = (args) => {
  const { values, positionals } = parseOptions(args, {});
  return reportOnEach({
    files: positionals,
    json: values.json,
    examine,
    describe: (report) => [describeGame(report), ...(report.warning === undefined ? [] : [report.warning])],
  });
};
