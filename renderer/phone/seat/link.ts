import { create } from 'zustand';
import type { Call } from '../../../shared/protocol/calls';
import type { Answer, HostMessage, Request, SeatView } from '../../../shared/protocol/messages';
import { BEAT_MS } from '../../../shared/protocol/phones';
import { SOCKET_PATH, TOKEN_PARAMETER } from '../../../shared/protocol/routes';
import { failure } from '../../../shared/result';
import { callBy, explain, useGames } from '../../host/host';
import { join, pass, randomKey } from '../pass';
import { post, settle, unanswered, type Letter } from './outbox';

const RETRY_MS = 500;
const SILENT_MS = 2.5 * BEAT_MS;
/** A player who sees nothing happen taps again, which would count twice. */
const OVERDUE_MS = 700;

interface Link {
  readonly state: 'opening' | 'open' | 'down' | 'refused';
  readonly view: SeatView | null;
  /** An answer is taking too long. */
  readonly overdue: boolean;
}

export const useLink = create<Link>(() => ({ state: 'opening', view: null, overdue: false }));

type Waiter = (answer: Answer<unknown>) => void;

/** By their tickets' keys. These wait across connections. */
const changing = new Map<string, Waiter>();
/** Sends on the connection that is open. */
let request: ((sent: Omit<Request, 'id'>, waiter: Waiter) => void) | null = null;

function deliver(letter: Letter): void {
  const { key } = letter.ticket;
  request?.(letter, (answer) => {
    if (!answer.ok && answer.problem.code === 'disconnected') return;
    settle(key);
    if (unanswered().length === 0) useLink.setState({ overdue: false });
    // After a reload nobody is waiting for it, but the player must still hear of a refusal.
    if (!answer.ok && !changing.has(key)) void explain(answer.problem);
    changing.get(key)?.(answer);
    changing.delete(key);
  });
}

function send(call: Call): Promise<Answer<unknown>> {
  const { view } = useLink.getState();
  return new Promise((resolve) => {
    if (!request || !view) return resolve(failure({ code: 'disconnected' }));
    if (call.name.startsWith('read-')) return request({ call }, resolve);
    const ticket = { key: randomKey(), epoch: view.epoch };
    changing.set(ticket.key, resolve);
    setTimeout(() => changing.has(ticket.key) && useLink.setState({ overdue: true }), OVERDUE_MS);
    post({ call, ticket });
    deliver({ call, ticket });
  });
}

/** Resolves when the connection has ended, or has gone silent: a phone that slept is not told that it is gone. */
function converse(): Promise<void> {
  const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}?${TOKEN_PARAMETER}=${pass()}`);
  const [waiting, ended] = [new Map<number | null, Waiter>(), new AbortController()];
  const { signal } = ended;
  let [lastId, heardAt] = [0, Date.now()];
  const show = (view: SeatView): void => {
    const isFirst = request === null;
    request ??= (sent, waiter) => {
      waiting.set(++lastId, waiter);
      socket.send(JSON.stringify({ ...sent, id: lastId }));
    };
    useGames.setState({ game: view.game, cardGame: view.cardGame, ownSeat: view.caller.seat });
    useLink.setState({ state: 'open', view, ...(isFirst && { overdue: unanswered().length > 0 }) });
    if (isFirst) unanswered().forEach(deliver);
  };
  const hear = ({ data }: MessageEvent<string>): void => {
    const message = JSON.parse(data) as HostMessage<SeatView>;
    heardAt = Date.now();
    if (message.kind === 'view') show(message.view);
    if (message.kind !== 'answer') return;
    waiting.get(message.id)?.(message.answer);
    waiting.delete(message.id);
  };
  const check = (): void => {
    if (Date.now() - heardAt > SILENT_MS) ended.abort();
  };
  const timer = setInterval(check, BEAT_MS / 4);
  socket.addEventListener('message', hear, { signal });
  socket.addEventListener('close', () => ended.abort(), { signal });
  document.addEventListener('visibilitychange', check, { signal });
  return new Promise((resolve) => {
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      socket.close();
      request = null;
      for (const waiter of waiting.values()) waiter(failure({ code: 'disconnected' }));
      resolve();
    });
  });
}

async function stayLinked(): Promise<void> {
  for (let guest = await join(); guest !== 'refused'; guest = await join()) {
    if (guest !== 'unreachable') await converse();
    useLink.setState({ state: 'down' });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  for (const { ticket } of unanswered()) settle(ticket.key);
  useLink.setState({ state: 'refused', view: null });
}

export function linkSeat(): void {
  callBy(send);
  void stayLinked();
}
