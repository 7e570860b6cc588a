import type { WebSocket } from 'ws';
import * as z from 'zod';
import type { Caller, Guest, TableCaller } from '../../shared/protocol/callers';
import { parseCall } from '../../shared/protocol/calls';
import type { GuestView, HostMessage, View } from '../../shared/protocol/messages';
import { failure, messageOf } from '../../shared/result';
import type { Host } from '../host/host';

const envelopeSchema = z.object({ id: z.int(), call: z.unknown() });

function answerTo(host: Host, caller: Caller, text: string): HostMessage {
  let id: number | null = null;
  try {
    const envelope = envelopeSchema.parse(JSON.parse(text));
    id = envelope.id;
    return { kind: 'answer', id, answer: host.handle(caller, parseCall(envelope.call)) };
  } catch (error) {
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    return { kind: 'answer', id, answer: failure({ code: 'malformed', detail }) };
  }
}

/** Connects one page to the host for as long as its socket lasts. */
export function converse(host: Host, caller: TableCaller | Guest, socket: WebSocket): void {
  const send = (message: HostMessage<View | GuestView>): void => socket.send(JSON.stringify(message));
  const show = (): void => send({ kind: 'view', view: host.viewFor(caller) });
  socket.on('close', host.watch(show));
  // The library has already closed the socket; without a listener the error would end the process.
  socket.on('error', () => undefined);
  socket.on('message', (data: Buffer) => send(answerTo(host, caller, data.toString())));
}
