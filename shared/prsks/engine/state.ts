import * as z from 'zod';
import { times } from '../../numbers';
import type { Card } from '../cards/card';
import { indexSchema, seatSchema, SIDES, type Goal, type Pile, type Seat, type Side, type Step } from '../vocabulary';
import type { Combat } from './combat/state';
import { agreementOf, type Agreement, type Setup } from './setup';

export const placeSchema = z.discriminatedUnion('zone', [
  /** A location card, a unit, a ship or a location's accessory. */
  z.object({ zone: z.literal('location'), location: indexSchema }),
  z.object({ zone: z.literal('held'), holder: indexSchema }),
  z.object({ zone: z.enum(['status', 'depot']), seat: seatSchema, side: z.enum(SIDES) }),
  /** `removed` is out of the game. `concealed` has gone back into a hand or a deck, and comes out as a new piece. */
  z.object({ zone: z.enum(['discard', 'removed', 'concealed']) }),
]);

export type Place = Readonly<z.infer<typeof placeSchema>>;

/** A card that has been shown. */
export interface Piece {
  readonly id: number;
  readonly owner: Seat;
  readonly card: Card;
  readonly place: Place;
  readonly passive: boolean;
}

/** It lasts for as long as it has a location card. */
export interface Location {
  readonly id: number;
  readonly seat: Seat;
  readonly side: Side;
  readonly name: string;
}

export interface Player {
  /** How many cards each has. A real deck is not counted. */
  readonly piles: Readonly<Record<Pile, number>>;
  readonly points: number;
  readonly changedPhase: boolean;
  readonly redrew: boolean;
}

interface Opening {
  /** How many players have accepted their hands. */
  readonly kept: number;
  /** Those who may still start, with the red E that each has drawn. */
  readonly contest: readonly { readonly seat: Seat; readonly number: number | null }[];
}

export interface Turn {
  readonly seat: Seat;
  readonly step: 'start' | Step;
  readonly missionSide: Side | null;
  readonly missionsUsed: number;
  readonly initiatives: number;
  /** Whether the mission was sacrificed for a card in hand. */
  readonly sacrificed: boolean;
  readonly buildSide: Side | null;
  readonly locationPlayed: boolean;
  /** A location for each card that has used its quota. */
  readonly quotaUsed: readonly number[];
}

/** A ship that flies by itself has no carrier. */
export const travellerSchema = z.object({ piece: indexSchema, carrier: indexSchema.nullable() });
export type Traveller = Readonly<z.infer<typeof travellerSchema>>;

export const MISSION_STAGES = ['goal', 'target', 'space', 'landing', 'ground', 'reduction', 'surplus', 'over'] as const;

/** An offensive mission. Its party keeps its place at `from`, so there is nothing to bring back. */
export interface Mission {
  readonly from: number;
  readonly to: number;
  readonly party: readonly Traveller[];
  readonly stage: (typeof MISSION_STAGES)[number];
  readonly goal: Goal | null;
  readonly target: number | null;
  /** The units that may land, and later those that may reduce. */
  readonly onTheSpot: readonly number[];
  readonly enemyUnitDestroyed: boolean;
}

/** All that everybody may see. The rules are judged on this alone. */
export interface Table extends Agreement {
  readonly seats: readonly Player[];
  readonly locations: readonly Location[];
  readonly pieces: readonly Piece[];
  readonly opening: Opening;
  readonly round: number;
  readonly starter: Seat | null;
  readonly turn: Turn | null;
  /** These two stay until the next step, so that their outcome can be read. */
  readonly mission: Mission | null;
  readonly combat: Combat | null;
  readonly result: { readonly winner: Seat | null } | null;
}

/**
 * One player's hidden cards, by their ids. A deck has no order: each draw picks at random, which comes to the same as
 * shuffling, and gives a branch of a game draws of its own.
 */
export interface Secrets extends Readonly<Record<Pile, readonly string[]>> {
  /** So many cards at the start of the deck were put on top of it, and are drawn first. */
  readonly stacked: number;
  /** How many cards have left the deck. With the seed, it decides the next. */
  readonly drawn: number;
  readonly actionCardsDrawn: number;
}

export interface GameState {
  readonly setup: Setup;
  readonly table: Table;
  readonly secrets: readonly Secrets[];
}

export const emptyTable = (agreement: Agreement): Table => ({
  ...agreementOf(agreement),
  seats: agreement.players.map(() => ({
    piles: { hand: 0, deck: 0, aside: 0 },
    points: 0,
    changedPhase: false,
    redrew: false,
  })),
  locations: [],
  pieces: [],
  opening: { kept: 0, contest: agreement.players.map((_, seat) => ({ seat, number: null })) },
  round: 0,
  starter: null,
  turn: null,
  mission: null,
  combat: null,
  result: null,
});

export const initialState = (setup: Setup): GameState => ({
  setup,
  table: emptyTable(setup),
  secrets: setup.players.map((_, seat) => ({
    hand: [],
    aside: [],
    deck: setup.decks[seat].flatMap(({ card, count }) => times(count, () => card.id)),
    stacked: 0,
    drawn: 0,
    actionCardsDrawn: 0,
  })),
});
