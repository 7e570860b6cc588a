import type { Caller } from '../../shared/protocol/callers';
import type { CallName, ReplyOf, RequestOf } from '../../shared/protocol/calls';
import type { Answer } from '../../shared/protocol/messages';
import { success } from '../../shared/result';

/** The caller's role has been checked. A handler throws when the disk refuses. */
export type Handlers<Name extends CallName = CallName> = {
  readonly [Each in Name]: (request: RequestOf<Each>, caller: Caller) => Answer<ReplyOf<Each>>;
};

/** Tell the pages that the view has changed, or something that they have to ask for again. */
export interface Changes {
  readonly shown: () => void;
  readonly stored: () => void;
}

export const DONE = success(null);

/** Tells the pages even if `work` throws, since part of it may have been saved. */
export function telling<Value>(tell: () => void, work: () => Value): Value {
  try {
    return work();
  } finally {
    tell();
  }
}
