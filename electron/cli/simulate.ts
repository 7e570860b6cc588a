import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { JOURNAL_EXTENSION, journalText } from '../../shared/game/journal';
import { EDITIONS } from '../../shared/geometry/base';
import { messageOf } from '../../shared/result';
import { SCENARIO_IDS } from '../../shared/xwing/game/vocabulary';
import { STARTER_SET } from '../../shared/xwing/second-edition/starter-set';
import { occurrences } from '../../shared/xwing/simulation/occurrences';
import { simulateGame, type SimulatedGame } from '../../shared/xwing/simulation/simulate';
import { XWING } from '../../shared/xwing/xwing-game';
import { cataloguesOf } from '../host/card-data';
import { cardsFrom } from './cards';
import { parseOptions, UsageError, wholeNumber, type Command } from './command';
import { describeGame, gameReport } from './game-report';
import { text } from './text';

const MOST_GAMES = 1_000_000;

const journalOf = ({ setup, timeline }: SimulatedGame): string =>
  journalText(
    XWING.id,
    { startedAt: null, setup },
    timeline.moments.map(({ entry }) => entry),
  );

export const simulate: Command = async (args) => {
  const { values, positionals } = parseOptions(args, {
    game: { type: 'string' },
    games: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
    scenario: { type: 'string' },
    pack: { type: 'string' },
  });
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  const edition = EDITIONS.find((each) => each === values.game);
  if (!edition) throw new UsageError(text.badValue('game', text.editions));
  const scenario = SCENARIO_IDS.find((id) => id === values.scenario);
  if (values.scenario !== undefined && !scenario)
    throw new UsageError(text.badValue('scenario', SCENARIO_IDS.join(', ')));
  if (edition === 'first' && (scenario ?? values.pack) !== undefined)
    throw new UsageError(text.unexpected(scenario ? '--scenario' : '--pack'));
  const games = wholeNumber('games', values.games, 1, MOST_GAMES);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 32 - 1);
  // Without a pack it is the starter set, whatever is installed, so that a seed gives the same games everywhere.
  const source = cardsFrom(values.pack, values.data);
  const series = { cards: source(edition, STARTER_SET.id), scenario };
  if (values.out !== undefined) mkdirSync(values.out, { recursive: true });

  let status = 0;
  for (let game = 1; game <= games; game++) {
    try {
      const played = simulateGame(cataloguesOf(source), series, seed, game);
      const name = `${scenario ?? edition}-${seed}-${String(game).padStart(String(games).length, '0')}${JOURNAL_EXTENSION}`;
      if (values.out !== undefined) writeFileSync(join(values.out, name), journalOf(played));
      const report = gameReport(played.timeline);
      console.log(
        values.json
          ? JSON.stringify({ game, ...report, acted: occurrences(played.timeline.moments) })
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
