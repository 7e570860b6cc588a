import { createContext, use } from 'react';
import type { OpenGame } from '../../../shared/protocol/messages';
import type { ShipView } from '../../../shared/xwing/engine/core/view';
import type { Names } from '../../../shared/xwing/engine/text/names';
import type { Feed } from '../../camera/camera-state';
import type { Moves } from './moves';
import type { Foresight } from './use-foresight';

/** What every part of the game screen reads. */
export interface GameContext extends Foresight {
  readonly game: OpenGame;
  readonly feed: Feed | null;
  readonly names: Names;
  readonly moves: Moves | null;
}

export const Game = createContext<GameContext | null>(null);

export function useGame(): GameContext {
  const context = use(Game);
  if (!context) throw new Error('No game is open');
  return context;
}

export const shipOf = (game: OpenGame, id: string | null | undefined): ShipView | undefined =>
  game.ships.find((ship) => ship.id === id);
