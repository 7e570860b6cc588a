import * as z from 'zod';
import { ARCS } from '../../../geometry/arcs';
import type { MeasuredBase } from '../../../geometry/doubt';
import type { MatEdge } from '../../../geometry/play-area';
import type { Point } from '../../../geometry/point';
import type { Polygon } from '../../../geometry/polygon';
import type { Pose } from '../../../geometry/pose';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { measuredOutlineSchema, POSE_BOUNDS, poseSchema } from '../../../geometry/schemas';
import { sum } from '../../../numbers';
import type { Lasting, Mark } from '../abilities/marks';
import { poolsOf, type Options, type Setup, type ShipFacts } from '../setup/setup';
import {
  FACES,
  idSchema,
  MARKER_KINDS,
  OBSTACLE_KINDS,
  seatSchema,
  TOKENS,
  wordSchema,
  type Phase,
  type Pool,
  type Quadrant,
  type Seat,
  type Stat,
  type Token,
} from './vocabulary';

/** A pose with its 95% bounds. They are 0 on a table that no camera has measured. */
export const measuredPoseSchema = poseSchema.extend(POSE_BOUNDS);
export type MeasuredPose = z.infer<typeof measuredPoseSchema>;

export const damageCardSchema = z.object({
  /** Counts the cards dealt in the game. */
  serial: z.int(),
  /** Null for a real card that nobody has looked at. */
  id: idSchema.nullable(),
  faceup: z.boolean(),
  /** How much it counts against the hull while faceup. */
  weight: z.int(),
  round: z.int(),
});
export type DamageCard = z.infer<typeof damageCardSchema>;

export const publicCard = (card: DamageCard): DamageCard => (card.faceup ? card : { ...card, id: null, weight: 1 });

export const obstacleSchema = measuredOutlineSchema.extend({
  id: idSchema,
  kind: z.enum(OBSTACLE_KINDS),
  /** Of one that burns out. It has one until this says otherwise. */
  fuses: z.int().optional(),
});
export type GameObstacle = z.infer<typeof obstacleSchema>;

/** A bomb or mine token. */
export const deviceSchema = measuredOutlineSchema.extend({
  id: idSchema,
  card: idSchema,
  seat: seatSchema,
  fuses: z.int(),
});
export type Device = z.infer<typeof deviceSchema>;

/** A scenario's satellite or supply cache. While a ship carries it, its outline is where it last lay. */
export const markerSchema = measuredOutlineSchema.extend({
  id: idSchema,
  kind: z.enum(MARKER_KINDS),
  /** Whose player marker is on it. */
  owner: seatSchema.nullable(),
  carrier: idSchema.nullable(),
  /** Its charge. */
  spent: z.boolean().optional(),
});
export type Marker = z.infer<typeof markerSchema>;

/** Points, with why they were given and for which ship or marker. */
export const scoreSchema = z.object({
  seat: seatSchema,
  points: z.number(),
  why: wordSchema,
  cause: wordSchema.nullable(),
});
export type Score = z.infer<typeof scoreSchema> & { readonly round: number };

export const dieSchema = z.object({
  face: z.enum(FACES),
  rerolled: z.boolean(),
  /** It cannot be modified again; with `roll`, nor can anything be added. */
  sealed: z.enum(['die', 'roll']).optional(),
  /** The one focus result that may be modified in its roll has been. */
  pinned: z.literal(true).optional(),
});
export type Die = z.infer<typeof dieSchema>;

export const declaredAttackSchema = z.object({
  attacker: idSchema,
  defender: idSchema,
  /** The place of a secondary weapon among the attacker's upgrades; null for the primary weapon. */
  upgrade: z.int().nullable(),
  /** Which of the attacker's primary weapons. */
  primary: z.int(),
  weapon: wordSchema,
  range: z.int().min(0).max(9),
  obstructed: z.boolean(),
  /** An attack that is entered by hand has none. */
  arc: z.enum(ARCS).optional(),
});
export type DeclaredAttack = z.infer<typeof declaredAttackSchema>;

export interface AttackState extends DeclaredAttack {
  /** Null until rolled. */
  readonly dice: Readonly<Record<Pool, readonly Die[] | null>>;
  /** More dice or fewer, for a card that the players resolve themselves. */
  readonly extra?: Readonly<Partial<Record<Pool, number>>>;
  /** The dice modifications that have had their one use. */
  readonly used: readonly string[];
  /** What is left after the evades; null until the dice are compared. */
  readonly damage: { readonly hits: number; readonly crits: number } | null;
  /** It stays a hit when a card cancels the dice afterwards. */
  readonly hit: boolean;
}

/** Templates are most of a journal's numbers, and a schema for each corner would take a fifth of the time to open it. */
const isTemplate = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length >= 3 &&
  value.length <= 500 &&
  value.every((corner: Partial<Point> | null) =>
    [corner?.x, corner?.y].every((at) => typeof at === 'number' && Math.abs(at) <= 10_000),
  );

/** The last move that a ship made. */
export const pathSchema = z.object({
  from: poseSchema,
  /** The part of the template that was flown. */
  template: z.custom<Polygon>(isTemplate).nullable(),
  bumped: z.boolean(),
  /** The maneuver whose template was taken, if that was not the executed one's. */
  laid: z.string().optional(),
});
export type Path = z.infer<typeof pathSchema>;

const TOPICS = [
  'range',
  'arc',
  'obstructed',
  'bump',
  'obstacle',
  'mine',
  'edge',
  'fits',
  'crossed',
  'between',
] as const;

/** A measurement that may be too close to call. `other` is the id of a ship, obstacle or device. */
export const questionSchema = z.object({
  topic: z.enum(TOPICS),
  ship: idSchema,
  other: idSchema.nullable(),
  /** Tells apart questions that are alike otherwise, such as those about two arcs. */
  detail: idSchema,
  /** How far the measurement is from the other answer. */
  marginMm: z.number().min(0).optional(),
});
export type Question = z.infer<typeof questionSchema>;

export const answerSchema = z.union([z.boolean(), z.int(), z.enum(['clear', 'through', 'on'])]);
export type Answer = z.infer<typeof answerSchema>;

/** Something that is still to be done, by the name of its step. */
export const pendingSchema = z.object({ step: idSchema, with: z.unknown() });
export type Pending = z.infer<typeof pendingSchema>;

/** A remote is `stowed` and then `placed`, where a ship is in `reserve` and then `flying`. */
export const STATUSES = ['reserve', 'flying', 'stowed', 'placed', 'destroyed', 'fled', 'docked'] as const;
type Status = (typeof STATUSES)[number];

/** A condition card, with the ship that assigned it and any damage card that lies on it. */
export const conditionSchema = z.object({
  id: idSchema,
  from: idSchema,
  card: idSchema.optional(),
  copy: z.int().optional(),
  /** Its ship is only allied to the rest of its squad. */
  allied: z.literal(true).optional(),
});
export type Condition = z.infer<typeof conditionSchema>;

export const habitSchema = z.object({ id: idSchema, source: wordSchema, answer: z.enum(['always', 'never']) });
export type Habit = z.infer<typeof habitSchema>;

/** What can lie on a card. `noted` is a number that the card remembers, and is not shown. */
export const CARD_TOKENS = [...TOKENS, 'ordnance', 'illicit', 'fuse', 'shields', 'noted'] as const;
export type CardToken = (typeof CARD_TOKENS)[number];

export interface ShipState extends MeasuredBase {
  readonly id: string;
  readonly seat: Seat;
  readonly facts: ShipFacts;
  readonly status: Status;
  /** Whether the camera measured the pose, rather than a template or a hand giving it. */
  readonly sighted: boolean;
  /** Where its template ends, if it was set down elsewhere. */
  readonly belongs: Pose | null;
  readonly path: Path | null;
  readonly touching: readonly string[];
  readonly shields: number;
  readonly damage: readonly DamageCard[];
  readonly tokens: Readonly<Partial<Record<Token, number>>>;
  /** The active ones, by their pool's key. */
  readonly charges: Readonly<Partial<Record<string, number>>>;
  readonly locks: readonly string[];
  /** Places among its upgrades. */
  readonly discarded: readonly number[];
  readonly flipped: readonly number[];
  /** By the card's key and the kind of token. */
  readonly onCards: Readonly<Partial<Record<string, number>>>;
  /** What its player has put facedown for a card, by that card's key. */
  readonly hidden: Readonly<Partial<Record<string, string>>>;
  readonly conditions: readonly Condition[];
  readonly habits: readonly Habit[];
  /** The ship that it is docked with. */
  readonly carrier: string | null;
  readonly adjustments: Readonly<Partial<Record<Stat, number>>>;
  readonly mobileArc: Quadrant;
  readonly dial: string | null;
  readonly revealed: boolean;
  /** This round's last maneuver, in the colour that it was flown in. */
  readonly flown: string | null;
  /** What has happened to it this round. */
  readonly marks: readonly Mark[];
  readonly lasting: readonly Lasting[];
}

export interface GameState {
  readonly setup: Setup;
  readonly options: Options;
  /** Whether this round is played in Assist. */
  readonly assisted: boolean;
  readonly round: number;
  readonly phase: Phase;
  readonly initiative: Seat;
  readonly edges: readonly MatEdge[];
  readonly ships: readonly ShipState[];
  readonly obstacles: readonly GameObstacle[];
  readonly devices: readonly Device[];
  readonly markers: readonly Marker[];
  /** For each damage deck, the known cards on its discard pile. The deck is whatever is neither here nor dealt. */
  readonly discards: readonly (readonly string[])[];
  /** Whose turn it is in this phase, and the skill at which it began. */
  readonly turn: { readonly ship: string; readonly skill: number } | null;
  readonly attack: AttackState | null;
  readonly lastRoll: readonly Die['face'][];
  readonly rulings: readonly { readonly question: Question; readonly answer: Answer }[];
  readonly score: readonly number[];
  /** Every point of the score. */
  readonly ledger: readonly Score[];
  /** Set when time has been called. */
  readonly lastRound: number | null;
  readonly result: { readonly winner: Seat | null; readonly conceded?: true } | null;
  /** Counts obstacles, devices and damage cards, to give each its own id. */
  readonly serial: number;
  /** What is to be done, the next step first. */
  readonly agenda: readonly Pending[];
  /** How many random draws have been made. Undoing a roll and rolling again gives the same dice. */
  readonly draws: number;
}

const newShip = (facts: ShipFacts): ShipState => ({
  x: 0,
  y: 0,
  heading: 0,
  errorMm: 0,
  errorDeg: 0,
  id: facts.id,
  seat: facts.seat,
  size: facts.size,
  facts,
  status: facts.remote ? 'stowed' : 'reserve',
  sighted: false,
  belongs: null,
  path: null,
  touching: [],
  shields: Math.max(0, facts.stats.shields + sum(facts.upgrades.map(({ stats }) => stats.shields ?? 0))),
  damage: [],
  tokens: {},
  charges: Object.fromEntries(poolsOf(facts).map(({ key, value }) => [key, value])),
  locks: [],
  discarded: [],
  flipped: [],
  onCards: {},
  hidden: {},
  conditions: [],
  habits: [],
  carrier: null,
  adjustments: {},
  mobileArc: 'front',
  dial: null,
  revealed: false,
  flown: null,
  marks: [],
  lasting: [],
});

export const initialState = (setup: Setup): GameState => ({
  setup,
  options: setup.options,
  assisted: setup.options.mode === 'assist',
  round: 0,
  phase: 'setup',
  initiative: 0,
  edges: ['south', 'north'],
  ships: setup.ships.map(newShip),
  obstacles: [],
  devices: [],
  markers: [],
  discards: [[], []],
  turn: null,
  attack: null,
  lastRoll: [],
  rulings: [],
  score: [0, 0],
  ledger: [],
  lastRound: null,
  result: null,
  serial: 0,
  agenda: [],
  draws: 0,
});

export const isFlying = ({ status }: Pick<ShipState, 'status'>): boolean => status === 'flying';

/** Remotes too. */
export const isOnTable = ({ status }: Pick<ShipState, 'status'>): boolean => status === 'flying' || status === 'placed';

const isEstranged = ({ conditions }: ShipState): boolean => conditions.some(({ allied }) => allied);

/** A ship is its own friend. */
export const areFriends = (one: ShipState, other: ShipState): boolean =>
  one.seat === other.seat && (one.id === other.id || !(isEstranged(one) || isEstranged(other)));

/** A cache that was jettisoned in Assist has no place until one turns up near that ship. */
export const isAdrift = ({ carrier, errorMm }: Marker): boolean => carrier === null && errorMm > RANGE_BAND_MM;

export const looseMarkers = ({ markers }: Pick<GameState, 'markers'>): Marker[] =>
  markers.filter(({ carrier }) => carrier === null);

export const tokensOf = ({ tokens }: Pick<ShipState, 'tokens'>, token: Token): number => tokens[token] ?? 0;

export const onCard = ({ onCards }: Pick<ShipState, 'onCards'>, key: string, token: CardToken): number =>
  onCards[`${key}/${token}`] ?? 0;

export const damageOf = ({ damage }: Pick<ShipState, 'damage'>): number =>
  sum(damage.map(({ faceup, weight }) => (faceup ? weight : 1)));

export const deckOf = ({ setup }: GameState, seat: Seat): number => (setup.decks === 2 ? seat : 0);

export const measuredPoseOf = ({ x, y, heading, errorMm, errorDeg, scaleError }: MeasuredPose): MeasuredPose => ({
  x,
  y,
  heading,
  errorMm,
  errorDeg,
  ...(scaleError !== undefined && { scaleError }),
});

/** Such as `satellite3`. */
export const nextMarkerId = ({ markers }: GameState, kind: Marker['kind']): string =>
  `${kind}${Math.max(0, ...markers.map(({ id }) => markerNumber(id))) + 1}`;

const markerNumber = (id: string): number => Number(/\d+$/.exec(id)?.[0] ?? 0);

/** Players know a marker by a letter, since the numbers are the ships'. */
export const markerLetter = (id: string): string => (markerNumber(id) + 9).toString(36).toUpperCase();
