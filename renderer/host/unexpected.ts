import { messageOf, MOST_ERROR_LETTERS } from '../../shared/result';
import { showFault } from '../ui/notices';
import { ask } from './host';

/** An error in a loop is logged once. */
let lastLogged = '';

export function logError(error: unknown): void {
  const text = ((error instanceof Error ? error.stack : undefined) ?? messageOf(error)).slice(0, MOST_ERROR_LETTERS);
  if (text !== lastLogged) void ask({ name: 'log-error', text });
  lastLogged = text;
}

function report(error: unknown): void {
  logError(error);
  showFault({ detail: messageOf(error), refused: false });
}

/** For what no code has caught. Errors in rendering go to `CrashGuard`. */
export function watchForErrors(): void {
  // The browser's own remarks, such as a ResizeObserver's, come with no error.
  addEventListener('error', ({ error }) => error !== null && report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
