import type { OpenTable } from './state';

/** Whether it holds anything that a camera would not find again. */
export const hasPlayersWork = ({ ships, obstacles, dismissals }: OpenTable): boolean =>
  dismissals.length > 0 ||
  obstacles.some(({ byHand }) => byHand) ||
  ships.some(({ byHand, type, stressed, size, seen }) => byHand || type !== null || stressed || size !== seen?.size);
