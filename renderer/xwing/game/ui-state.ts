import { create } from 'zustand';
import type { Base } from '../../../shared/geometry/base';
import type { Polygon } from '../../../shared/geometry/polygon';
import type { Marker } from '../../../shared/xwing/engine/core/state';
import type { ObstacleKind, Seat } from '../../../shared/xwing/engine/core/vocabulary';

/** What is under the player's hand, before the host has been told. */
export type Preview = { readonly base: Base } | { readonly outline: Polygon };

/** What belongs to one prompt, and is forgotten with it. */
interface PromptUi {
  /** The id of the option or move under the pointer. */
  readonly pointed: string | null;
  /** The action whose ways are shown. */
  readonly group: string | null;
  /** From −1, back as far as the template allows, to 1. */
  readonly slide: number;
  /** Which of the ships that may deploy next is meant. */
  readonly deploying: string | null;
  /** The computer has failed, and its opponent answers for it. */
  readonly standsIn: boolean;
}

export interface GameUi extends PromptUi {
  /** A ship, obstacle, device or marker. */
  readonly selected: string | null;
  readonly preview: Preview | null;
  readonly obstacleKind: ObstacleKind;
  /** What the next click on the table adds, outside set-up too. */
  readonly adding: 'obstacle' | Marker['kind'] | null;
  /** Whom the laptop is being passed to, who has it, and whose dial they are looking at. */
  readonly curtain: Seat | null;
  readonly seat: Seat | null;
  readonly planning: string | null;
  readonly showsThreats: boolean;
  /** The damage that has just been tapped, which the picture shows for a moment. */
  readonly hit: { readonly ship: string; readonly count: number; readonly atMs: number } | null;
  readonly dialog:
    | { readonly name: 'ship'; readonly ship: string }
    | { readonly name: 'menu' | 'skip' | 'attack' | 'score' | 'spectator' | 'odds' }
    | null;
}

export const FRESH_PROMPT: PromptUi = { pointed: null, group: null, slide: 0, deploying: null, standsIn: false };

export const useGameUi = create<GameUi>(() => ({
  ...FRESH_PROMPT,
  selected: null,
  preview: null,
  obstacleKind: 'asteroid',
  adding: null,
  curtain: null,
  seat: null,
  planning: null,
  showsThreats: true,
  hit: null,
  dialog: null,
}));

export const setGameUi = (changes: Partial<GameUi>): void => useGameUi.setState(changes);

export const closeDialog = (): void => setGameUi({ dialog: null });
