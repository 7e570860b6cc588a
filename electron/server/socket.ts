import type { WebSocket } from 'ws';
import * as z from 'zod';
import { callSchema, type HostMessage } from '../../shared/protocol/messages';
import { failure, messageOf } from '../../shared/result';
import type { Host, Watcher } from '../host/host';

const envelopeSchema = z.object({ id: z.int(), call: z.unknown() });

function answerTo(host: Host, caller: Watcher, text: string): HostMessage {
  let id: number | null = null;
  try {
    const envelope = envelopeSchema.parse(JSON.parse(text));
    id = envelope.id;
    return { kind: 'answer', id, answer: host.handle(callSchema.parse(envelope.call), caller) };
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    return { kind: 'answer', id, answer: failure({ code: 'malformed', detail }) };
  }
}

/** Connects one page to the host for as long as its socket lasts. */
export function converse(host: Host, socket: WebSocket): void {
  const send = (message: HostMessage): void => socket.send(JSON.stringify(message));
  const show: Watcher = (view) => send({ kind: 'view', view });
  socket.on('close', host.watch(show));
  // The library has already closed the socket; without a listener the error would end the process.
  socket.on('error', () => undefined);
  socket.on('message', (data: Buffer) => send(answerTo(host, show, data.toString())));
}
