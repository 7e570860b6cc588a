import { create } from 'zustand';
import { WHOLE_TABLE, type Framing } from './projection';

/** How the table is looked at, on whichever screen. */
export const useViewpoint = create<{ fromAbove: boolean; framing: Framing }>(() => ({
  fromAbove: false,
  framing: WHOLE_TABLE,
}));

export function toggleView(): void {
  useViewpoint.setState(({ fromAbove }) => ({ fromAbove: !fromAbove, framing: WHOLE_TABLE }));
}

export function reframe(change: (framing: Framing) => Framing): void {
  useViewpoint.setState(({ framing }) => ({ framing: change(framing) }));
}

export const resetViewpoint = (): void => useViewpoint.setState(useViewpoint.getInitialState());
