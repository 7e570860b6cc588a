// The first click of a double click changes the screen, and the second would land on whatever has appeared under it.

/** Whoever keeps on clicking for longer means it. */
const DOUBLE_CLICK_MS = 500;

/** Fields select text on a double click. A control that is pressed several times in a row says so with `data-repeats`. */
const REPEATING = 'input, textarea, select, [data-repeats], [data-repeats] button';

let first = { at: -Infinity, control: null as Element | null };
let echo = false;

const controlOf = ({ target }: MouseEvent): Element | null =>
  target instanceof Element ? target.closest(REPEATING) : null;

/** Whether the press that is under way is the second half of a double click. For what acts on pointer events. */
export const isEcho = (): boolean => echo;

export function guardAgainstDoubleClicks(): void {
  const capture = { capture: true };
  addEventListener('pointerdown', () => (echo = false), capture);
  addEventListener('keydown', () => (echo = false), capture);
  addEventListener(
    'mousedown',
    (event) => {
      const control = controlOf(event);
      echo =
        event.detail > 1 && event.timeStamp - first.at < DOUBLE_CLICK_MS && (!control || control !== first.control);
      if (!echo) first = { at: event.timeStamp, control };
      // It would take the focus from a field that the first click has opened.
      else if (event.target instanceof Element && event.target.closest('button, dialog, select'))
        event.preventDefault();
    },
    capture,
  );
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', (event) => echo && event.detail > 0 && swallow(event), capture);
  // A click beside a dialog closes it, also beside one that has only just opened.
  addEventListener('cancel', (event) => echo && event.target instanceof HTMLDialogElement && swallow(event), capture);
  // A key that is held down presses each button that gets the focus.
  addEventListener(
    'keydown',
    (event) =>
      event.repeat && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement) && swallow(event),
    capture,
  );
}
