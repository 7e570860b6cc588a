import type { ReactNode } from 'react';

/** What the parts that the app adds to a replay are told. */
export interface Watching {
  readonly step: { readonly serial: number; readonly note?: string };
  readonly over: boolean;
  readonly pause: () => void;
}

/** At the start of the bar, at its end, and above the log. */
export interface ReplayParts<More = unknown> {
  readonly lead?: ReactNode;
  readonly tools: (watching: Watching & More) => ReactNode;
  readonly aside: (watching: Watching) => ReactNode;
}
