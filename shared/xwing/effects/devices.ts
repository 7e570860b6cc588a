import type { Ability, DeviceRule, Effect, Test, Throw } from '../engine/abilities/abilities';
import type { About } from '../engine/abilities/queries';
import { mayDrop, waysToPlace } from '../engine/movement/devices';
import { answers } from './answers';

// Bombs and mines.

/** A choice among the ways to put the card's tokens on the table. A ship places one device a round. */
export const places = (device: DeviceRule): Effect => ({
  word: 'places',
  possible: mayDrop,
  ways: (occasion) => waysToPlace(occasion, device),
});

/** Further ways to place a device, beside each usual one. */
export const alsoThrows = (more: (usual: Throw) => Throw[], ...when: Test<About<'throws'>>[]): Ability =>
  answers('throws', (others, by) => [...others, ...more(by.usual).map((how) => ({ ...how, by }))], ...when);

export const launchesBombs = alsoThrows(
  () => [{ way: 'launch', speed: 5 }],
  ({ rule }) => rule.detonates === 'activationEnd',
);
