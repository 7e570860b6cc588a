import { dequal } from 'dequal';
import { bothTexts } from '../merge';
import { groupBy } from '../numbers';
import type { GameType } from './game-type';
import { journalText, type Annotation, type Header, type Journal, type JournalLine } from './journal';
import { sealLine } from './journal-line';

// How a journal goes to another computer, and becomes one with its original again.

export type Secrecy<Setup, Event> = Pick<
  GameType<Setup, never, never, Event, unknown>,
  'id' | 'publicSetup' | 'publicEvents' | 'playsWithoutSecrets'
>;

type Copy<Setup, Event> = Pick<Journal<Setup, unknown, Event>, 'header' | 'lines' | 'annotations' | 'intact'>;

/** Every line stays, undone ones too, since notes count them. Of a command only its kind is kept. */
function publicLine<Event>(
  type: Pick<Secrecy<never, Event>, 'publicEvents'>,
  line: JournalLine<Event>,
): JournalLine<Event> {
  if (!('events' in line)) return line;
  const { command, events } = line;
  const kind = typeof command === 'object' && command !== null && 'kind' in command ? { kind: command.kind } : null;
  return { ...line, command: kind, events: type.publicEvents(events) };
}

export function withoutSecrets<Setup, Event>(
  type: Secrecy<Setup, Event>,
  { header, lines }: Copy<Setup, Event>,
): string {
  const shown = { ...header, withheld: true, setup: type.publicSetup(header.setup) };
  return journalText(
    type.id,
    shown,
    lines.map((line) => publicLine(type, line)),
  );
}

export const canBePlayed = <Setup>(
  type: Pick<Secrecy<Setup, never>, 'playsWithoutSecrets'>,
  header: Header<Setup>,
): boolean => !header.withheld || type.playsWithoutSecrets(header.setup);

const notesIn = (annotations: readonly Annotation[]): Map<number, { at: number; note: string }[]> =>
  groupBy(
    annotations.filter((each) => 'note' in each),
    ({ at }) => at,
  );

export const noteAt = (annotations: readonly Annotation[], at: number): string =>
  notesIn(annotations).get(at)?.at(-1)?.note ?? '';

/** A note that replaced one of ours over there replaces it here. Notes that were written apart are put together. */
function newAnnotations(own: readonly Annotation[], other: readonly Annotation[]): Annotation[] {
  const isNew = (annotation: Annotation): boolean => !own.some((each) => dequal(each, annotation));
  const notes = [...notesIn(other)].flatMap(([at, history]) => {
    const [mine, theirs] = [noteAt(own, at), noteAt(other, at)];
    if (!isNew({ at, note: theirs })) return [];
    const note = history.some((each) => each.note === mine) ? theirs : bothTexts(mine, theirs);
    return [...history.filter(isNew), ...(note === theirs ? [] : [{ at, note }])];
  });
  return [...notes, ...other.filter((each) => 'picture' in each && isNew(each))];
}

const extended = <Setup, Event>({ intact, lines }: Copy<Setup, Event>, more: readonly JournalLine<Event>[]): string =>
  intact + more.map((line, at) => sealLine(line, 1 + lines.length + at)).join('');

/** One journal with all that two copies of a game hold. Null if they are different games, or both have gone on. */
export function joinCopies<Setup, Event>(
  type: Secrecy<Setup, Event>,
  here: Copy<Setup, Event>,
  other: Copy<Setup, Event>,
): string | null {
  const identity = ({ header }: Copy<Setup, Event>): unknown => [header.startedAt, type.publicSetup(header.setup)];
  const [mine, theirs] = [here, other].map(({ lines }) => lines.filter((line) => !('at' in line)));
  // Two copies that both know a dial must agree on it.
  const comparable = (line: JournalLine<Event>): unknown =>
    here.header.withheld || other.header.withheld ? publicLine(type, line) : line;
  const agree = mine.every((line, at) => at >= theirs.length || dequal(comparable(line), comparable(theirs[at])));
  if (!agree || !dequal(identity(here), identity(other))) return null;

  const knowsMore = here.header.withheld === true && !other.header.withheld;
  if (knowsMore && theirs.length >= mine.length)
    return extended(other, newAnnotations(other.annotations, here.annotations));
  const [shorter, longer] = theirs.length > mine.length ? [here, other] : [other, here];
  if (mine.length !== theirs.length && canBePlayed(type, shorter.header) && !canBePlayed(type, longer.header))
    return null;
  return extended(here, [...theirs.slice(mine.length), ...newAnnotations(here.annotations, other.annotations)]);
}
