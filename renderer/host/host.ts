import { create } from 'zustand';
import type { Language } from '../../shared/language';
import type { Call, CallName, ReplyOf } from '../../shared/protocol/calls';
import type { Answer, HostMessage, Refusal, Request, View } from '../../shared/protocol/messages';
import { SOCKET_PATH } from '../../shared/protocol/routes';
import { Names as CardNames } from '../../shared/prsks/text/names';
import { reasonText } from '../../shared/prsks/text/reasons';
import { failure } from '../../shared/result';
import { Names } from '../../shared/xwing/engine/text/names';
import type { TableCommand } from '../../shared/xwing/open-table/commands';
import { useChosenLanguage } from '../ui/language';
import { notify, showFault } from '../ui/notices';
import { APP_TEXT } from '../ui/text';
import { hostUrl } from './token';

const RECONNECT_MS = 1000;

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

let socket: WebSocket | undefined;
let lastId = 0;
let seat: number | null = null;
const waiting = new Map<number | null, (answer: Answer<unknown>) => void>();

/** Connects now and again whenever the link drops. Resolves with the first view. */
export function connectToHost(): Promise<View> {
  return new Promise((resolve) => {
    socket = new WebSocket(`ws://${location.host}${hostUrl(SOCKET_PATH)}`);
    // The host has forgotten the seat with the old socket.
    socket.addEventListener('open', () => seat !== null && void sitAt(seat));
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as HostMessage;
      if (message.kind === 'view') {
        const { fault } = message.view;
        if (fault !== null && fault !== useHost.getState().view?.fault) showFault({ detail: fault, refused: false });
        useHost.setState({ view: message.view, link: 'open' });
        const { language } = message.view.settings;
        if (language !== useChosenLanguage.getState().language) useChosenLanguage.setState({ language });
        resolve(message.view);
      } else {
        waiting.get(message.id)?.(message.answer);
        waiting.delete(message.id);
      }
    });
    socket.addEventListener('close', () => {
      useHost.setState({ link: 'down' });
      for (const answer of waiting.values()) answer(failure({ code: 'disconnected' }));
      waiting.clear();
      setTimeout(() => void connectToHost().then(resolve), RECONNECT_MS);
    });
  });
}

/** Tells the player if the host refuses. By the time this resolves, the view is up to date. */
async function send(call: Call): Promise<Answer<unknown>> {
  const answer = await new Promise<Answer<unknown>>((resolve) => {
    if (socket?.readyState !== WebSocket.OPEN) {
      resolve(failure({ code: 'disconnected' }));
      return;
    }
    const request: Request = { id: ++lastId, call };
    waiting.set(request.id, resolve);
    socket.send(JSON.stringify(request));
  });
  if (!answer.ok) explain(answer.problem);
  return answer;
}

function explain({ code, detail, reason, cardReason }: Refusal): void {
  // A lost link has a banner of its own.
  if (code === 'disconnected') return;
  if (code === 'failed') return showFault({ detail: detail ?? '', refused: true });
  const { game, cardGame } = useHost.getState().view ?? {};
  const why = (language: Language): string => {
    if (cardReason && cardGame) return `: ${reasonText(cardReason, new CardNames(cardGame.table, language))}.`;
    return reason && game ? `: ${new Names(game, language).reason(reason)}.` : '';
  };
  notify((language) => `${APP_TEXT[language].refusals[code]}${why(language)}`, detail);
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
