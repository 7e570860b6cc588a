import { clamp, sum } from '../../../numbers';
import { letterOf } from '../../cards/card';
import { LETTERS, type Column, type Role, type Value } from '../../vocabulary';
import type { Table } from '../state';
import { isFighting, type Combat, type Formation, type Modifier, type Reading } from './state';

// From a letter to a number: 2.8 and 9.8.

export const modifiersOf = (combat: Combat, { escorts, modifiers }: Formation, value: Value): Modifier[] =>
  [
    ...escorts
      .filter(({ piece }) => isFighting(combat, piece))
      .map(({ gives }): Modifier => ({ value: gives, change: 1, cause: 'escort' })),
    ...modifiers,
  ].filter((modifier) => modifier.value === value);

const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ change }) => change));

/** What is known of a reading before the action card is drawn. */
export type Unread = Omit<Reading, 'number' | 'total'>;

export function unread(table: Table, combat: Combat, half: Formation, of: Role, value: Value): Unread {
  const printed = letterOf(table.pieces[half.lead].card, value);
  const modifiers = modifiersOf(combat, half, value);
  const shifted = table.house.modifiers === 'letter';
  const row = shifted ? LETTERS[clamp(LETTERS.indexOf(printed) + totalOf(modifiers), 0, LETTERS.length - 1)] : printed;
  // The attacker draws the stealth card for both.
  const column: Column = value === 'defence' || (value === 'stealth' && of === 'defender') ? 'green' : 'red';
  return { of, piece: half.lead, value, printed, row, column, modifiers, shifted };
}

export const read = (reading: Unread, number: number): Reading => ({
  ...reading,
  number,
  total: Math.max(1, number + (reading.shifted ? 0 : totalOf(reading.modifiers))),
});
