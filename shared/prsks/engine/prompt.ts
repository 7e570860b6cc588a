import type { Column, Role, Seat, Side, Value } from '../vocabulary';
import type { Capped } from './board';
import type { Placement } from './combat/events';
import type { Play } from './commands';
import type { Draft } from './draft';
import { refuse } from './reason';

/** A place on an action card. */
export interface Cell {
  readonly row: string;
  readonly column: Column;
  /** What it decides in a combat. */
  readonly gives?: { readonly piece: number; readonly value: Value };
}

/** What the game waits for, and from whom. It holds no secret. */
export type Prompt = { readonly seat: Seat | null } & (
  | { readonly kind: 'hands' | 'goal' | 'phase-change' | 'build' | 'over' }
  | { readonly kind: 'numbers'; readonly purpose: 'start' | 'stealth' | 'fire'; readonly cells: readonly Cell[] }
  | { readonly kind: 'reactivation' | 'target' | 'landing' | 'reduction'; readonly pieces: readonly number[] }
  | {
      readonly kind: 'mission';
      readonly left: number;
      readonly side: Side | null;
      readonly maySacrifice: boolean;
    }
  | { readonly kind: 'line-up'; readonly placements: readonly Placement[]; readonly maySitOut: boolean }
  | {
      readonly kind: 'pairing';
      readonly step: 'stealth' | 'fire';
      readonly pairings: readonly number[];
      readonly effectsBy: Role;
    }
  | { readonly kind: 'advantage'; readonly difference: number; readonly mayBreakThrough: boolean }
  | { readonly kind: 'retreat'; readonly must: boolean }
  | { readonly kind: 'surplus'; readonly over: Capped; readonly count: number; readonly pieces: readonly number[] }
  | { readonly kind: 'discard'; readonly count: number }
);

type Answers = { readonly [Kind in Play['kind']]?: (draft: Draft, command: Play & { kind: Kind }) => void };

/** What comes next: a question with the commands that answer it, or something that happens by itself. */
export type Due = { readonly prompt: Prompt; readonly answers: Answers } | ((draft: Draft) => void);

export const ask = (prompt: Prompt, answers: Answers): Due => ({ prompt, answers });

/** Answers with one of the pieces that were offered. */
export const choosing =
  (pieces: readonly number[], act: (draft: Draft, piece: number) => void): Answers['choose'] =>
  (draft, { piece }) =>
    pieces.includes(piece) ? act(draft, piece) : refuse({ code: 'notATarget' });
