import type { Ability, DeviceRule, Effect } from '../engine/abilities/abilities';
import { mayDrop, waysToPlace } from '../engine/movement/devices';

// Bombs and mines.

/** A choice among the ways to put the card's tokens on the table. A ship places one device a round. */
export const places = (device: DeviceRule): Effect => ({
  possible: mayDrop,
  ways: (occasion) => waysToPlace(occasion, device),
});

export const launchesBombs: Ability = {
  throws: (_, { detonates }) => (detonates === 'activationEnd' ? [{ way: 'launch', speed: 5 }] : []),
};
