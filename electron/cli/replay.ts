import { FILE_TEXT } from '../../shared/protocol/text';
import { readSharedGame } from '../store/shared-game';
import { inPlainWords, parseOptions, reportOnEach, type Command } from './command';
import { cardGameReport, describeGame, gameReport, type GameReport } from './game-report';
import { LANGUAGE, text } from './text';

async function examine(file: string): Promise<GameReport & { warning?: string }> {
  const game = await readSharedGame(file).catch(inPlainWords);
  if (!game.ok) throw new Error(FILE_TEXT[LANGUAGE].problems[game.problem]);
  const { journal } = game.value;
  const report = journal.game === 'prsks' ? cardGameReport(journal.timeline) : gameReport(journal.timeline);
  return { ...report, ...(journal.fault && { warning: text.readUpTo(journal.fault.line) }) };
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
