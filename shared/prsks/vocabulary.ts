import * as z from 'zod';

// Numbers such as 5.3 in this folder name the rules of docs/card-game.md.

export const PLAYERS = { least: 2, most: 5 };
export const HAND_SIZE = 10;

export const SIDES = ['pro', 'anti'] as const;
export type Side = (typeof SIDES)[number];

export const COLOURS = [...SIDES, 'dual'] as const;
export type Colour = (typeof COLOURS)[number];

export const UNIT_TYPES = ['person', 'troop'] as const;
export const SHIP_TYPES = ['spaceship', 'fleet'] as const;
export const CARD_TYPES = ['location', ...UNIT_TYPES, ...SHIP_TYPES, 'accessory', 'event', 'status'] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** What an accessory's name suffix assigns it to. */
export const FITS = ['location', 'unit', ...UNIT_TYPES, 'ship', ...SHIP_TYPES] as const;
export type Fit = (typeof FITS)[number];

export const STEPS = ['reactivation', 'mission', 'draw', 'build', 'discard'] as const;
export type Step = (typeof STEPS)[number];

export const GOALS = ['assassination', 'destabilisation', 'sabotage', 'devastation'] as const;
export type Goal = (typeof GOALS)[number];

export const THEATRES = ['space', 'ground'] as const;
export type Theatre = (typeof THEATRES)[number];

export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];
export type ByRole<Value> = Readonly<Record<Role, Value>>;

export const opponentOf = (role: Role): Role => (role === 'attacker' ? 'defender' : 'attacker');

export const byRole = <Value>(make: (role: Role) => Value): ByRole<Value> => ({
  attacker: make('attacker'),
  defender: make('defender'),
});

export const FIRE_VALUES = ['attack', 'defence'] as const;
export type FireValue = (typeof FIRE_VALUES)[number];

/** The combat values that are letters. */
export const VALUES = ['stealth', ...FIRE_VALUES] as const;
export type Value = (typeof VALUES)[number];

export const COLUMNS = ['red', 'green'] as const;
export type Column = (typeof COLUMNS)[number];

export const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
export const letterSchema = z.string().regex(/^[A-Z]$/);

/** The piles whose cards nobody else sees. `aside` lies face down for a sacrificed mission. */
export const PILES = ['hand', 'deck', 'aside'] as const;
export type Pile = (typeof PILES)[number];

export const seatSchema = z
  .int()
  .min(0)
  .max(PLAYERS.most - 1);
export type Seat = number;

/** Pieces, locations and pairings are known by their place in a list. */
export const indexSchema = z.int().min(0);
