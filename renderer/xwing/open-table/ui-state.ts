import { create } from 'zustand';
import type { Base } from '../../../shared/geometry/base';
import type { Polygon } from '../../../shared/geometry/polygon';
import type { Pose } from '../../../shared/geometry/pose';
import { OBSTACLE_COUNT } from '../../../shared/xwing/engine/setup/deployment';
import type { OpenTable } from '../../../shared/xwing/open-table/state';

export type Layer = 'arcs' | 'ranges' | 'moves';
export type Tool = 'ship' | 'obstacle';

/** What is under the player's hand, before the host has been told. */
export type Preview =
  | { readonly kind: 'ship'; readonly id: string; readonly pose: Pose }
  | { readonly kind: 'obstacle'; readonly id: string; readonly outline: Polygon }
  /** A new ship, or a miniature on the demo table, which the camera has yet to find there. */
  | { readonly kind: 'base'; readonly base: Base }
  | { readonly kind: 'trace'; readonly points: Polygon };

/** How the table is being looked at. None of it is worth storing. */
export interface UiState {
  readonly selected: string | null;
  /** Ids of the selected ship's move options: under the pointer, and clicked. */
  readonly pointed: string | null;
  readonly pinned: string | null;
  readonly tool: Tool | null;
  readonly preview: Preview | null;
  readonly layers: Readonly<Record<Layer, boolean>>;
  /** How many obstacles the table has, as far as anyone has said. */
  readonly obstacles: number;
  readonly dialog: 'shipType' | 'help' | null;
}

export const INITIAL_UI: UiState = {
  selected: null,
  pointed: null,
  pinned: null,
  tool: null,
  preview: null,
  layers: { arcs: true, ranges: true, moves: true },
  obstacles: OBSTACLE_COUNT,
  dialog: null,
};

/** A table with some obstacles and ships is a game's. */
export const lacksObstacles = ({ ships, obstacles }: OpenTable, ui: UiState): boolean =>
  ships.length > 0 && obstacles.length > 0 && obstacles.length < ui.obstacles;

export const useUi = create<UiState>(() => INITIAL_UI);

export const setUi = (changes: Partial<UiState>): void => useUi.setState(changes);

export function select(id: string | null): void {
  if (id !== useUi.getState().selected) setUi({ selected: id, pointed: null, pinned: null });
}

export function toggleLayer(layer: Layer): void {
  useUi.setState(({ layers }) => ({ layers: { ...layers, [layer]: !layers[layer] } }));
}

export function toggleTool(tool: Tool): void {
  useUi.setState((ui) => ({ tool: ui.tool === tool ? null : tool }));
}

export function togglePin(id: string): void {
  useUi.setState(({ pinned }) => ({ pinned: pinned === id ? null : id }));
}
