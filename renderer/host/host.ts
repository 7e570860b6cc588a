import { create } from 'zustand';
import type { Call, CallName, ReplyOf } from '../../shared/protocol/calls';
import type { Answer, Refusal, View } from '../../shared/protocol/messages';
import { failure } from '../../shared/result';
import type { TableCommand } from '../../shared/xwing/open-table/commands';
import { notify, showFault } from '../ui/notices';
import { APP_TEXT } from '../ui/text';

/** The host's latest view. While the link is down it stays on screen. */
export const useHost = create<{ view: View | null; link: 'opening' | 'open' | 'down' }>(() => ({
  view: null,
  link: 'opening',
}));

const useReturns = create(() => 0);
addEventListener('focus', () => useReturns.setState((count) => count + 1));

/** Changes whenever what the page has asked the host for may be out of date: another tab or program may have written. */
export function useStoredVersion(): string {
  return `${useHost(({ link, view }) => `${link} ${view?.edits ?? 0}`)} ${useReturns()}`;
}

/** The games as this page is shown them, on the laptop or on a phone. A phone has an `ownSeat`, and no other view. */
export const useGames = create<Pick<View, 'game' | 'cardGame'> & { ownSeat: number | null }>(() => ({
  game: null,
  cardGame: null,
  ownSeat: null,
}));

type Line = (call: Call) => Promise<Answer<unknown>>;

let line: Line = () => Promise.resolve(failure({ code: 'disconnected' }));
let seat: number | null = null;

/** From now on, calls reach the host that way. */
export function callBy(way: Line): void {
  line = way;
}

/** Tells the player if the host refuses. By the time this resolves, the view is up to date. */
async function send(call: Call): Promise<Answer<unknown>> {
  const answer = await line(call);
  if (!answer.ok) await explain(answer.problem);
  return answer;
}

export async function explain(refusal: Refusal): Promise<void> {
  const [{ code, detail }, games] = [refusal, useGames.getState()];
  // A lost link has a banner of its own.
  if (code === 'disconnected') return;
  if (code === 'failed') {
    showFault({ detail: detail ?? '', refused: true });
    return;
  }
  // The start screen does not wait for the games' words.
  const { reasonFor } = await import('./refusals');
  notify((language) => {
    const [what, why] = [APP_TEXT[language].refusals[code], reasonFor(refusal, games, language)];
    return why === undefined ? what : `${what}: ${why}.`;
  }, detail);
}

/** Whether the host did it. */
export const ask = async (call: Call): Promise<boolean> => (await send(call)).ok;

/** Undefined when the host refuses. */
export async function query<Name extends CallName>(call: Call & { name: Name }): Promise<ReplyOf<Name> | undefined> {
  const answer = await send(call);
  return answer.ok ? (answer.value as ReplyOf<Name>) : undefined;
}

export const changeTable = (command: TableCommand): Promise<boolean> => ask({ name: 'change-table', command });

/** From now on the view has that player's secrets; null is the shared table. */
export function sitAt(taken: number | null): Promise<boolean> {
  seat = taken;
  return ask({ name: 'take-seat', seat });
}

/** The host has forgotten the seat with the last socket. */
export const sitAgain = (): void => void (seat !== null && sitAt(seat));
