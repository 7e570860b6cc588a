import { create } from 'zustand';
import type { Language } from '../../shared/language';

const SHOWN_MS = 8000;

export interface Notice {
  readonly say: (language: Language) => string;
  readonly detail?: string;
}

/** A passing message. A new one takes the place of the last. */
export const useNotice = create<{ notice: Notice | null }>(() => ({ notice: null }));

let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissNotice(): void {
  useNotice.setState({ notice: null });
}

export function notify(say: Notice['say'], detail?: string): void {
  clearTimeout(timer);
  useNotice.setState({ notice: { say, detail } });
  timer = setTimeout(dismissNotice, SHOWN_MS);
}

/** An error that nobody expected. With `refused`, it kept a change from being made. */
export interface Fault {
  readonly detail: string;
  readonly refused: boolean;
}

/** It stays until it is closed. */
export const useFault = create<{ fault: Fault | null }>(() => ({ fault: null }));

export const showFault = (fault: Fault | null): void => useFault.setState({ fault });
