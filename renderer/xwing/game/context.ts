import { createContext, use } from 'react';
import type { MeasuredOutline } from '../../../shared/geometry/doubt';
import type { Point } from '../../../shared/geometry/point';
import type { OpenGame } from '../../../shared/protocol/messages';
import type { ShipView } from '../../../shared/xwing/engine/core/view';
import type { Seat } from '../../../shared/xwing/engine/core/vocabulary';
import type { Names } from '../../../shared/xwing/engine/text/names';
import type { Feed } from '../../camera/camera-state';
import type { Foresight } from './foresight';
import type { Moves } from './moves';

/** What every part of the game screen reads. */
export interface GameContext extends Foresight {
  readonly game: OpenGame;
  readonly feed: Feed | null;
  /** Whether a camera follows the real table. A phone knows that without having its picture. */
  readonly byCamera: boolean;
  /** On a phone. Null on the laptop, which may act for both. */
  readonly ownSeat: Seat | null;
  /** Has the camera outline an obstacle that is tapped. */
  readonly outliner?: (commit: (obstacle: MeasuredOutline) => unknown) => (at: Point) => Promise<void>;
  readonly names: Names;
  readonly moves: Moves | null;
}

export const Game = createContext<GameContext | null>(null);

export function useGame(): GameContext {
  const context = use(Game);
  if (!context) throw new Error('No game is open');
  return context;
}

/** The core set's introductory game has no points, and no first player. */
export const keepsScore = ({ guided, scenario }: OpenGame): boolean => !guided || scenario !== undefined;

export const shipOf = (game: OpenGame, id: string | null | undefined): ShipView | undefined =>
  game.ships.find((ship) => ship.id === id);
