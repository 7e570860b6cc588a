/** An outcome whose failure is expected, and is for a player to read rather than for a stack trace. */
export type Result<Value, Problem> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problem: Problem };

export const success = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });
export const failure = <const Problem>(problem: Problem): Result<never, Problem> => ({ ok: false, problem });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Of an error that a page sends to the host's log. */
export const MOST_ERROR_LETTERS = 8000;
