import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { EDITIONS } from '../../shared/geometry/base';
import { JOURNAL_EXTENSION, journalText } from '../../shared/journal/journal';
import type { Timeline } from '../../shared/journal/timeline';
import { PRSKS } from '../../shared/prsks/card-game';
import { simulateCardGame } from '../../shared/prsks/simulation/simulate';
import { PLAYERS } from '../../shared/prsks/vocabulary';
import { messageOf } from '../../shared/result';
import { airmanshipIn } from '../../shared/xwing/players/airmanship';
import { duel, PLAYER_KINDS, type PlayerKind } from '../../shared/xwing/players/duel';
import { occurrences } from '../../shared/xwing/players/random/occurrences';
import { simulateGame } from '../../shared/xwing/players/random/simulate';
import { RULE_SETS, ruleSetOf } from '../../shared/xwing/rule-sets';
import { XWING } from '../../shared/xwing/xwing-game';
import { cataloguesOf } from '../host/card-data';
import { builtInCards, cardsFrom, rulesOption } from './cards';
import { parseOptions, UsageError, wholeNumber, type Command } from './command';
import { cardGameReport, describeGame, gameReport, type GameReport } from './game-report';
import { text } from './text';

const MOST_GAMES = 1_000_000;

type Options = Partial<Record<'game' | 'scenario' | 'pack' | 'players' | 'data' | 'rules' | 'seats', string>>;

interface Played {
  readonly setup: unknown;
  readonly timeline: Pick<Timeline<unknown, unknown>, 'moments'>;
  readonly report: GameReport & { readonly acted?: unknown; readonly seats?: unknown };
}

interface Series {
  readonly type: string;
  /** Its files begin with this. */
  readonly name: string;
  readonly play: (seed: number, game: number) => Played;
}

function refuseOptions(options: Options, ...names: (keyof Options)[]): void {
  const given = names.find((name) => options[name] !== undefined);
  if (given) throw new UsageError(text.unexpected(`--${given}`));
}

function playerKinds(list: string): PlayerKind[] {
  const kinds = list.split(',').map((name) => PLAYER_KINDS.find((kind) => kind === name.trim().toLowerCase()));
  if (kinds.length !== 2 || !kinds.every((kind) => kind !== undefined))
    throw new UsageError(text.badValue('seats', text.twoOf(PLAYER_KINDS.join(', '))));
  return kinds;
}

async function xwingSeries(options: Options): Promise<Series> {
  const edition = EDITIONS.find((each) => each === options.game);
  if (!edition) throw new UsageError(text.badValue('game', text.games));
  const chosen = rulesOption(options, edition) ?? RULE_SETS[edition];
  if (chosen.cards.source === null) refuseOptions(options, 'pack');
  // Without a pack it is the starter set, whatever is installed, so that a seed gives the same games everywhere.
  const source = options.pack === undefined ? builtInCards : await cardsFrom(options);
  const cards = source(chosen.id, null);
  const { missions } = ruleSetOf(cards.set);
  if (!missions) refuseOptions(options, 'scenario');
  const scenario = missions?.scenarios.find((id) => id === options.scenario);
  if (missions && options.scenario !== undefined && !scenario)
    throw new UsageError(text.badValue('scenario', missions.scenarios.join(', ')));
  if (options.players !== undefined) wholeNumber('players', options.players, 2, 2);
  const [series, catalogues] = [{ cards, scenario }, cataloguesOf(source)];
  const kinds = options.seats === undefined ? undefined : playerKinds(options.seats);
  return {
    type: XWING.id,
    name: scenario ?? edition,
    play: (seed, game) => {
      const { setup, timeline } = kinds
        ? duel(catalogues, series, kinds, seed, game)
        : simulateGame(catalogues, series, seed, game);
      const seats = kinds && airmanshipIn(timeline.moments).map((flown, seat) => ({ player: kinds[seat], ...flown }));
      return { setup, timeline, report: { ...gameReport(timeline), acted: occurrences(timeline.moments), seats } };
    },
  };
}

function cardSeries(options: Options): Series {
  refuseOptions(options, 'scenario', 'pack', 'rules', 'seats');
  const players =
    options.players === undefined ? undefined : wholeNumber('players', options.players, PLAYERS.least, PLAYERS.most);
  return {
    type: PRSKS.id,
    name: PRSKS.id,
    play: (seed, game) => {
      const { setup, timeline } = simulateCardGame(seed, game, players);
      return { setup, timeline, report: cardGameReport(timeline) };
    },
  };
}

export const simulate: Command = async (args) => {
  const { values, positionals } = parseOptions(args, {
    game: { type: 'string' },
    games: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string' },
    scenario: { type: 'string' },
    pack: { type: 'string' },
    rules: { type: 'string' },
    players: { type: 'string' },
    seats: { type: 'string' },
  });
  if (positionals.length > 0) throw new UsageError(text.unexpected(positionals[0]));
  const games = wholeNumber('games', values.games, 1, MOST_GAMES);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 32 - 1);
  const series = values.game === PRSKS.id ? cardSeries(values) : await xwingSeries(values);
  if (values.out !== undefined) mkdirSync(values.out, { recursive: true });

  let status = 0;
  for (let game = 1; game <= games; game++) {
    try {
      const { setup, timeline, report } = series.play(seed, game);
      const name = `${series.name}-${seed}-${String(game).padStart(String(games).length, '0')}${JOURNAL_EXTENSION}`;
      const entries = timeline.moments.map(({ entry }) => entry);
      if (values.out !== undefined)
        writeFileSync(join(values.out, name), journalText(series.type, { startedAt: null, setup }, entries));
      console.log(values.json ? JSON.stringify({ game, ...report }) : `${game}: ${describeGame(report)}`);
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
