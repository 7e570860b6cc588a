import { dequal } from 'dequal';
import { MAT_EDGES } from '../../geometry/play-area';
import { groupBy } from '../../numbers';
import { isWrecked } from '../engine/abilities/stats';
import { shipIn } from '../engine/core/fold';
import type { Choice, Command } from '../engine/core/commands';
import { idFor, isOpen, meaning, type Option, type Prompt } from '../engine/core/prompt';
import type { Question } from '../engine/core/state';
import { term, type Word } from '../engine/core/vocabulary';
import { oppositeEdge } from '../engine/setup/placement';
import { refereeOf } from '../xwing-game';
import { effectsOf } from './effects';
import type { Reading, Told } from './explain';
import { answerIn, extend, moverOf, sharedStart, upTo, type Line, type Played, type Step } from './line';
import { canFlee, lostIn } from './losses';
import { standsStill } from './matching';
import { isUnderWay, retell, steer } from './retell';
import { AS_LIKELY } from './surprise';

// What the app has taken for granted, each with what else it could have been. One tap changes it, and nothing waits.

interface Put {
  readonly ship: string | null;
  /** It is as likely to be wrong as right. */
  readonly urgent: boolean;
}

/** As the screen shows it. The first of a doubt's answers is the one that counts for now, unless nothing has been `taken`. */
export type Doubt = Put &
  (
    | { readonly kind: 'move'; readonly taken: boolean; readonly answers: readonly (readonly Told[])[] }
    | {
        readonly kind: 'answer';
        readonly question?: Question;
        readonly about?: readonly Word[];
        readonly answers: readonly (readonly Word[])[];
      }
    | { readonly kind: 'loss'; readonly answers: readonly (readonly Word[])[] }
  );

export interface OpenDoubt {
  readonly doubt: Doubt;
  /** The line with that answer. Null if what has happened since rules it out. */
  readonly answer: (line: Line, place: number) => Line | null;
  /** The entry that it is about. */
  readonly about?: Command;
}

const MOST_ANSWERS = 7;

/** What it takes to tell those ships' moves as the other line does, whatever else has changed by then. */
function editOf(from: Line, to: Line, ships: readonly string[]): (line: Line) => Line | null {
  const same = sharedStart(from, to);
  const isTheirs = (played: Played): boolean =>
    ships.includes(played.command.kind === 'measure' ? played.command.ship : (moverOf(played) ?? ''));
  const [old, added] = [from, to].map(({ played }) => played.slice(same, played.findLastIndex(isTheirs) + 1));
  const following = from.played.slice(same);
  const retold = [...ships, ...added.map(moverOf)];
  const dropped = following.filter((played) => {
    const mover = moverOf(played);
    return mover === undefined ? old.includes(played) && played.origin !== undefined : retold.includes(mover);
  });
  const isIn = (entries: readonly Played[], { command }: Played): boolean =>
    entries.some((each) => each.command === command);
  return (line) => {
    const at = line.played.findIndex((played) => isIn(following, played));
    if (at === -1) return null;
    const rest = line.played.slice(at).filter((played) => !isIn([...dropped, ...added], played));
    return retell(upTo(line, at), [...added, ...rest], ships.at(-1));
  };
}

const distinct = (readings: readonly Reading[]): Reading[] =>
  [...groupBy(readings, effectsOf).values()].map(([first]) => first).slice(0, MOST_ANSWERS);

/** The ships whose moves two readings tell otherwise, or in another order. */
function disputed(one: Reading, other: Reading): string[] {
  const only = (a: Reading, b: Reading): Told[] => a.told.filter((told) => !b.told.some((each) => dequal(each, told)));
  const common = (a: Reading, b: Reading): Told[] =>
    a.told.filter(({ ship }) => b.told.some((each) => each.ship === ship));
  const order = common(other, one);
  const swapped = common(one, other).filter(({ ship }, at) => order.at(at)?.ship !== ship);
  const differing = [...only(one, other), ...only(other, one), ...swapped];
  return [...new Set((differing.length > 0 ? differing : one.told).map(({ ship }) => ship))].sort();
}

/** Of readings of which the first has been taken: one doubt for each ship, so that each can be answered by itself. */
export function doubtsAmong([taken, ...rivals]: readonly Reading[]): OpenDoubt[] {
  const groups = groupBy(rivals, (rival) => disputed(taken, rival).join());
  const isAlone = (ship: string): boolean => groups.has(ship);
  return [...groups].flatMap(([key, group]): OpenDoubt[] => {
    const ships = key.split(',');
    const ownOf = ({ told }: Reading): Told[] => told.filter(({ ship }) => ships.includes(ship));
    // Two answers that are open by themselves need not be offered together.
    const isKnown = (rival: Reading): boolean =>
      ships.length > 1 &&
      ships.every(isAlone) &&
      ownOf(rival).every((told) =>
        groups.get(told.ship)?.some((each) => each.told.some((other) => dequal(other, told))),
      );
    const readings = distinct([taken, ...group.filter((rival) => !isKnown(rival))]);
    const about = taken.line.played.findLast((played) => ships.includes(moverOf(played) ?? ''));
    if (readings.length < 2 || !about) return [];
    const edits = readings.map(({ line }) => editOf(taken.line, line, ships));
    const urgent = readings[1].surprise - taken.surprise < AS_LIKELY;
    return [
      {
        doubt: { kind: 'move', ship: moverOf(about) ?? null, urgent, taken: true, answers: readings.map(ownOf) },
        answer: (line, place) => (place === 0 ? line : edits[place](line)),
        about: about.command,
      },
    ];
  });
}

/** After an undo the camera takes nothing by itself, and offers what it sees. */
export function choiceAmong(all: readonly Reading[]): OpenDoubt | undefined {
  const readings = distinct(all.filter(({ told }) => told.length > 0));
  const answers = readings.map(({ told }) => told);
  if (readings.length === 0) return undefined;
  return {
    doubt: { kind: 'move', ship: answers[0][0].ship, urgent: true, taken: false, answers },
    answer: (_, place) => readings[place].line,
  };
}

const wordsOf = ({ kind, seat }: Prompt, { group, label }: Option): Word[] => [
  ...(kind === 'edge' && seat !== null ? [{ seat }] : []),
  ...(group ? [group] : []),
  ...label,
];

/** Rerolls and moves are made on the table, and targets that are seldom wanted would crowd out the rest. */
const isOneTap = (option: Option): boolean => isOpen(option) && !option.move && !option.rare && !option.leadsToMove;

interface Rival {
  readonly words: readonly Word[];
  readonly choice: Choice;
}

const choiceOf = ({ id }: Option): Choice => ({ kind: 'choose', option: id });

/** What the players may have meant instead. None where nobody would care. */
function rivalsOf(prompt: Prompt, taken: Option, assisted: boolean): Rival[] {
  const plain = (options: readonly Option[]): Rival[] =>
    options.map((each) => ({ words: wordsOf(prompt, each), choice: choiceOf(each) }));
  const others = prompt.options.filter((other) => other !== taken && isOneTap(other));
  switch (prompt.kind) {
    case 'edge':
      return plain(others.filter(({ id }) => MAT_EDGES.some((edge) => edge === taken.id && oppositeEdge(edge) === id)));
    case 'roll':
      if (prompt.roll?.count !== 1 || !meaning([taken], { kind: 'roll', how: 'blanks' })) return [];
      return (['hit', 'crit'] as const).map((face) => ({
        words: [term(`${face}Result`)],
        choice: { kind: 'choose', option: idFor(prompt, { kind: 'roll', how: 'each' }), faces: [face] },
      }));
    case 'action':
    case 'ability':
    case 'damageCard':
      return plain(others);
    case 'modify':
      return taken.intent.kind === 'pass' ? [] : plain(others);
    default:
      return prompt.kind === 'ruling' || (prompt.kind === 'pick' && assisted) ? plain(others) : [];
  }
}

/** An action, a ruling, a roll, an edge or a token that the app has chosen for the players. */
export function doubtAbout(played: Played): OpenDoubt | undefined {
  const { prompt, option } = (played.origin === 'assumed' ? answerIn(played) : undefined) ?? {};
  const rivals = prompt && option ? rivalsOf(prompt, option, played.before.assisted) : [];
  if (!prompt || !option || rivals.length === 0) return undefined;
  // Ships are deployed anew from what the camera sees, and dice that the app went on to modify are the players' again.
  const fallsWithIt = (later: Played): boolean => {
    const { kind, roll } = answerIn(later)?.prompt ?? {};
    return (
      prompt.kind === 'edge' || (later.origin !== undefined && kind === 'modify' && roll?.pool === prompt.roll?.pool)
    );
  };
  const { ship, question, kind, about } = prompt;
  const answers = [wordsOf(prompt, option), ...rivals.map(({ words }) => words)];
  return {
    doubt: {
      kind: 'answer',
      ship,
      urgent: kind === 'ruling',
      question,
      about: kind === 'roll' ? about : undefined,
      answers,
    },
    about: played.command,
    answer(line, place) {
      const at = line.played.findIndex(({ command }) => command === played.command);
      if (place === 0 || at === -1) return line;
      const changed = extend(upTo(line, at), [{ command: rivals[place - 1].choice }]);
      return (
        changed &&
        retell(
          changed,
          line.played.slice(at + 1).filter((later) => !fallsWithIt(later)),
          ship ?? undefined,
        )
      );
    },
  };
}

/** A ship that has been taken for lost. */
export function doubtAboutLoss(played: Played): OpenDoubt | undefined {
  const ship = lostIn(played);
  if (ship === undefined || isWrecked(refereeOf(played.before), shipIn(played.before, ship))) return undefined;
  const { before, state } = played;
  const taken = shipIn(state, ship).status === 'fled' ? 'fled' : 'destroyed';
  // It may have been the first to move in the next round, and flown off the mat.
  const late = before.phase === 'combat' && canFlee(before, shipIn(before, ship));
  const answers = [taken, 'stillThere', 'reserve', ...(late ? (['fled'] as const) : [])] as const;
  return {
    doubt: { kind: 'loss', ship, urgent: true, answers: answers.map((answer) => [term(answer)]) },
    about: played.command,
    answer(line, place) {
      if (place === 0) return line;
      const [at, status] = [line.played.findIndex(({ command }) => command === played.command), answers[place]];
      const head =
        status === 'fled' ? steer(upTo(line, at), before.round + 1, isUnderWay(before.round + 1)) : upTo(line, at);
      const instead: Step[] =
        status === 'stillThere' ? [] : [{ command: { kind: 'correct', correction: { tool: 'status', ship, status } } }];
      const changed = head && extend(head, instead);
      return changed && retell(changed, line.played.slice(at + 1), instead.length > 0 ? ship : undefined);
    },
  };
}

/** A move without a template may be something else that looks like a base, seen while the ship is hidden. */
export function doubtAboutFreeMove({ command }: Played): OpenDoubt[] {
  if (command.kind !== 'move' || command.move !== null) return [];
  const answer = (line: Line, place: number): Line | null => {
    const at = line.played.findIndex((played) => played.command === command);
    return place === 0 || at === -1 ? line : retell(upTo(line, at), line.played.slice(at + 1));
  };
  const answers = [[term('noTemplate')], [term('notThatShip')]];
  return [{ doubt: { kind: 'answer', ship: command.ship, urgent: false, answers }, about: command, answer }];
}

/** A ship has been deployed just where another seemed to have been slid away from. That one may only have been hidden. */
export function doubtAboutPlace(played: Played, earlier: readonly Played[]): OpenDoubt | undefined {
  const ship =
    played.origin && answerIn(played)?.prompt.kind === 'deploy' ? answerIn(played)?.option.target : undefined;
  if (ship === undefined) return undefined;
  const slide = earlier.findLast(
    ({ command, before }) =>
      command.kind === 'measure' && standsStill(shipIn(before, command.ship), shipIn(played.state, ship)),
  )?.command;
  if (slide?.kind !== 'measure') return undefined;
  const swap = { command: { kind: 'correct', correction: { tool: 'swap', ship, other: slide.ship } } } as const;
  return {
    doubt: {
      kind: 'answer',
      ship,
      urgent: false,
      answers: [[term('deployed')], [term('swapWith'), { ship: slide.ship }]],
    },
    about: played.command,
    answer: (line, place) => (place === 0 ? line : extend(line, [swap])),
  };
}
