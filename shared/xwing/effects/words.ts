import type { Clause, Compound, Effect, Occasion } from '../engine/abilities/abilities';

// What every word is made with.

/** Names an effect by its word, and by those of its arguments that have a name. */
export function named(...parts: unknown[]): string {
  const nameOf = (part: unknown): unknown => (typeof part === 'function' && 'word' in part ? part.word : part);
  return parts
    .flat()
    .map(nameOf)
    .filter((part) => typeof part === 'string' || typeof part === 'number')
    .join(' ');
}

/** The lists of clauses in other words. */
export const listsIn = (...parts: (Compound | number | undefined)[]): (readonly Clause[])[] =>
  parts.flatMap((part) => (typeof part === 'number' ? [] : (part?.lists ?? [])));

export const madeOf = <Made extends object>(lists: Compound['lists'], made: Made): Made & Compound =>
  Object.assign(made, { lists });

export const does = (word: string, run: (occasion: Occasion) => void): Effect => ({ word, run });
