import { statSync } from 'node:fs';
import { EDITIONS, type Edition } from '../../shared/geometry/base';
import { CARD_TERMS } from '../../shared/xwing/card-terms';
import type { Cards } from '../../shared/xwing/cards/lookup';
import { checkSquad, deficitOf } from '../../shared/xwing/squads/check';
import { importSquad, MOST_SQUAD_BYTES, type CardSource } from '../../shared/xwing/squads/import';
import type { Squad } from '../../shared/xwing/squads/squad';
import { writeTextList } from '../../shared/xwing/squads/text-export';
import { importProblemText } from '../../shared/xwing/squads/text/imports';
import { noteText, problemTexts } from '../../shared/xwing/squads/text/problems';
import { writeXws } from '../../shared/xwing/squads/xws';
import { EDITION_TEXT } from '../../shared/xwing/text';
import { cardsFrom } from './cards';
import { numberOption, parseOptions, readInput, reportOnEach, UsageError, type Command } from './command';
import { LANGUAGE, text } from './text';

/** One line of `squad check --json`. Programs rely on these fields. */
interface SquadReport {
  readonly edition: Edition;
  readonly faction: string;
  readonly ships: number;
  readonly points: number;
  readonly legal: boolean;
  readonly problems: readonly { readonly code: string; readonly message: string }[];
  readonly notes: SquadReport['problems'];
  readonly name: string;
  readonly limit: number;
  readonly deficit: number;
}

function readSquad(file: string, source: CardSource): Squad {
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MOST_SQUAD_BYTES)
    throw new Error(importProblemText({ code: 'tooLarge' }, LANGUAGE));
  const squad = importSquad(readInput(file), source);
  if (!squad.ok) throw new Error(importProblemText(squad.problem, LANGUAGE));
  return squad.value;
}

function report(cards: Cards, squad: Squad): SquadReport {
  const verdict = checkSquad(cards, squad);
  const { edition, faction, name, limit } = squad;
  const problems = problemTexts(verdict, cards, squad, LANGUAGE).map((message, at) => ({
    code: verdict.problems[at].code,
    message,
  }));
  return {
    edition,
    faction,
    ships: squad.ships.length,
    points: verdict.points,
    legal: problems.length === 0,
    problems,
    notes: (squad.notes ?? []).map((note) => ({ code: note.code, message: noteText(note, cards, LANGUAGE) })),
    name,
    limit,
    deficit: deficitOf(squad, verdict),
  };
}

const describe = ({ edition, faction, ships, points, limit, legal, problems, notes }: SquadReport): string[] => [
  `${EDITION_TEXT[LANGUAGE][edition]}, ${CARD_TERMS[LANGUAGE].factions[faction] ?? faction}: ${text.squadCounts(ships, points, limit)}, ${legal ? text.legal : text.illegal}`,
  ...[...problems, ...notes].map(({ message }) => message),
];

export const squad: Command = async (args) => {
  const options = {
    pack: { type: 'string' },
    format: { type: 'string' },
    edition: { type: 'string' },
    limit: { type: 'string' },
  } as const;
  const { values, positionals } = parseOptions(args, options);
  const [verb, ...files] = positionals;
  if (verb !== 'check' && verb !== 'export') throw new UsageError(text.squadVerbs);
  if (files.length === 0) throw new UsageError(text.needsInput);
  const edition = EDITIONS.find((each) => each === values.edition);
  if (values.edition !== undefined && !edition) throw new UsageError(text.badValue('edition', text.editions));
  const limit = values.limit === undefined ? undefined : numberOption('limit', values.limit, 1, 99_999);
  if (verb === 'export' && values.format !== 'xws' && values.format !== 'text')
    throw new UsageError(text.badValue('format', text.squadFormats));
  if (verb === 'export' && files.length > 1) throw new UsageError(text.unexpected(files[1]));

  const cards = await cardsFrom(values.pack, values.data);
  const open = (file: string): [Cards, Squad] => {
    const read = readSquad(file, { cards, edition });
    return [cards(read.edition, read.pack), { ...read, limit: limit ?? read.limit }];
  };
  if (verb === 'check')
    return reportOnEach({ files, json: values.json, examine: (file) => report(...open(file)), describe });
  let opened: [Cards, Squad];
  try {
    opened = open(files[0]);
  } catch (error) {
    return reportOnEach({ files, json: values.json, examine: () => Promise.reject(error as Error), describe });
  }
  const written = values.format === 'xws' ? writeXws(...opened) : writeTextList(...opened, LANGUAGE);
  if (!values.json) process.stdout.write(written);
  else console.log(JSON.stringify(values.format === 'xws' ? JSON.parse(written) : { file: files[0], text: written }));
  return 0;
};
