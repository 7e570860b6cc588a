import { useEffectEvent, useLayoutEffect } from 'react';
import type { Point } from '../../shared/geometry/point';

/** By `KeyboardEvent.key` in lower case, with `mod+` before it for Ctrl or Command. */
export type Shortcuts = Partial<Record<string, (event: KeyboardEvent) => void>>;

/** Where each arrow key points on the screen. */
export const ARROWS: Readonly<Record<string, Point>> = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};

/** Keys that move, turn, zoom or undo go on while they are held. Any other would answer one prompt after the next. */
const HELD = /^(Arrow.*|[-+=qezy])$/i;

let tabbedTo: EventTarget | null = null;
addEventListener('keyup', ({ key, target }) => {
  if (key === 'Tab') tabbedTo = target;
});

/** Listens on the whole window, except while the player types or a dialog is open. */
export function useShortcuts(shortcuts: Shortcuts): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const typing =
      (target instanceof HTMLInputElement && target.type !== 'checkbox') ||
      target instanceof HTMLSelectElement ||
      target instanceof HTMLTextAreaElement;
    // Somebody who has tabbed to a control means the space bar for that control.
    if (event.key === ' ' && tabbedTo === target && !(target instanceof HTMLDivElement)) return;
    // An empty field has no typing of its own to undo.
    const undoesPastField =
      (event.ctrlKey || event.metaKey) &&
      !((target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.value !== '');
    if (
      (typing && !undoesPastField) ||
      event.altKey ||
      event.defaultPrevented ||
      document.querySelector('dialog[open]')
    )
      return;
    const act = shortcuts[`${event.ctrlKey || event.metaKey ? 'mod+' : ''}${event.key.toLowerCase()}`];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat || HELD.test(event.key)) act(event);
  });
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
