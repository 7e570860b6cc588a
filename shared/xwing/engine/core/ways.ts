import type { Options } from '../setup/setup';
import type { GameState } from './state';
import type { Seat } from './vocabulary';

type Ways = Pick<Options, 'dials' | 'dice' | 'damageCards'>;

export const IN_THE_APP: Ways = { dials: 'app', dice: 'virtual', damageCards: 'virtual' };

type Seated = Pick<GameState['setup'], 'players'>;

export const isComputer = ({ players }: Seated, seat: Seat | null): boolean =>
  seat !== null && players[seat].computer !== undefined;

/** The computer has no real dials, dice or cards, whatever its opponent plays with. */
export const waysOf = ({ setup, options }: GameState, seat: Seat): Ways =>
  isComputer(setup, seat) ? IN_THE_APP : options;

export const hasComputer = ({ players }: Seated): boolean => players.some(({ computer }) => computer);

/** For what both players roll at once. */
export const appRollsForBoth = ({ setup, options }: GameState): boolean =>
  options.dice === 'virtual' || hasComputer(setup);
