/**
 * What the computer takes things to be worth. A whole squad is worth 100 points to the score, and as much again for what
 * it can still do; a point of damage comes to about 8. The figures were set by self-play.
 */
export const WEIGHTS = {
  /** The share of a ship's worth that goes with its damage, before it is destroyed. */
  wear: 0.62,
  /** In points of damage. More than the rules deal, for the action and the shot that are lost with it. */
  obstacle: 1.5,
  friendlyBump: 0.4,
  device: 1,

  /** For each point of damage that a ship is placed to deal in the next round. */
  prospect: 6,
  /** For each 100 mm by which a ship is further than range 3 from every enemy. */
  distance: 1.5,
  /** With no move left that is clear of obstacles, and none that stays on the mat. */
  cramped: 7,
  cornered: 150,
  /** Near an edge, where a bump or an ion token can be the end. */
  adrift: 5,
  /** The least chance that a ship is not blocked. */
  unblocked: 0.2,

  /** A marker that is held for a round, a chance to take one, and heading for one. */
  marker: 5,
  chance: 0.7,
  approach: 5,

  /** By how much a course must appeal less, to be a good deal less likely. */
  doubt: 4,
  /** The same for an enemy that thinks ahead, and how much it is taken for one. */
  shrewdDoubt: 3,
  shrewd: 0.5,

  force: 2,
  charge: 1.2,
  lock: 2,
  faceup: -2,
  /** A card's effect that the computer cannot see through is taken to help its owner. */
  effect: 2,
  tokens: { stress: -3, ion: -3, jam: -1.5, strain: -1, deplete: -1, focus: 0.4, calculate: 0.3, evade: 0.3, cloak: 3 },
};
