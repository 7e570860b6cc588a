import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { headerLine, JOURNAL_EXTENSION, journalLine } from '../../shared/game/journal';
import { messageOf } from '../../shared/result';
import { occurrences, simulateGame, type SimulatedGame } from '../../shared/xwing/simulation/simulate';
import { XWING } from '../../shared/xwing/xwing-game';
import { firstEditionCatalogue } from '../host/card-data';
import { numberOption, parseOptions, UsageError, type Command } from './command';
import { describeGame, gameReport } from './game-report';
import { text } from './text';

const MOST_GAMES = 1_000_000;

function wholeNumber(name: string, given: string, least: number, most: number): number {
  const value = numberOption(name, given, least, most);
  if (!Number.isInteger(value)) throw new UsageError(text.badValue(name, text.wholeNumber));
  return value;
}

const journalOf = ({ setup, timeline }: SimulatedGame): string =>
  headerLine(XWING.id, setup, null) + timeline.moments.map(({ entry }) => journalLine(entry)).join('');

export const simulate: Command = async (args) => {
  const { values, positionals } = parseOptions(args, {
    game: { type: 'string' },
    games: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
  });
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  if (values.game !== 'first') throw new UsageError(text.badValue('game', '"first"'));
  const games = wholeNumber('games', values.games, 1, MOST_GAMES);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 32 - 1);
  if (values.out !== undefined) mkdirSync(values.out, { recursive: true });

  let status = 0;
  for (let game = 1; game <= games; game++) {
    try {
      const played = simulateGame(firstEditionCatalogue(), seed, game);
      const name = `first-${seed}-${String(game).padStart(String(games).length, '0')}${JOURNAL_EXTENSION}`;
      if (values.out !== undefined) writeFileSync(join(values.out, name), journalOf(played));
      const report = gameReport(played.timeline);
      console.log(
        values.json
          ? JSON.stringify({ game, ...report, acted: occurrences(played) })
          : `${game}: ${describeGame(report)}`,
      );
    } catch (error) {
      if (values.json) console.log(JSON.stringify({ game, error: messageOf(error) }));
      else console.error(`${game}: ${messageOf(error)}`);
      status = 1;
    }
    // Lets the output drain, and notices a reader that has left.
    await setImmediate();
  }
  return status;
};
