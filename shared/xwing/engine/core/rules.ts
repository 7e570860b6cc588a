import type { Edition } from '../../../geometry/base';
import type { Ability, Action } from '../abilities/abilities';
import type { Term } from '../text/terms';
import type { Reason } from './prompt';
import type { Referee } from './referee';
import type { Marker, Pending, Score, ShipState } from './state';
import type { ActionId, ObstacleKind, Phase, Seat, Token, Word } from './vocabulary';

interface PhaseRule {
  readonly phase: Phase;
  readonly opening: readonly Pending[];
  /** Where play goes on when a turn is skipped. */
  readonly body: readonly Pending[];
  /** Runs even when the rest of the phase is skipped. */
  readonly closing?: readonly Pending[];
}

export interface DamageKind {
  readonly id: string;
  readonly count: number;
  readonly weight: number;
  readonly trait: 'pilot' | 'ship';
}

/** How a marker stands at the moment. */
export interface Objective {
  readonly marker: string;
  /** The range within which ships count, or can act on it. */
  readonly reach: number;
  /** Whether it scores by the ships near it, rather than by who holds it. */
  readonly byRange: boolean;
  /** For whom it counts. Nobody, where that would take a measurement that is not allowed. */
  readonly seats: readonly Seat[];
  /** A ship that matters is too close to call. */
  readonly doubtful: boolean;
}

/** What the objectives would score if the round ended now. */
export interface Forecast {
  readonly scores: readonly Omit<Score, 'round'>[];
  readonly doubtful: boolean;
}

/** Something for the scenario that a ship may have done, which Assist is told with one tap. */
interface Deed {
  readonly ship: string;
  readonly name: string;
  readonly marker: string | null;
}

export interface Mission {
  readonly markerCount: number;
  readonly reach: number;
  /** With `settle`, what is too close to call is put to the players. No forecast while nothing scores, or may be measured. */
  readonly standing: (game: Referee, settle: boolean) => { objectives: Objective[]; forecast: Forecast | null };
  /** What would be scored, if those ships were at each marker. */
  readonly scoresWith: (game: Referee, near: (marker: Marker) => readonly ShipState[]) => Forecast['scores'];
  readonly countsShips: boolean;
  /** Whether the ship could take the scenario's action on that marker, once it is near enough. */
  readonly suits: (game: Referee, ship: ShipState, marker: Marker) => boolean;
  readonly deeds: (game: Referee) => (Deed & { readonly name: Term })[];
  /** The players have measured for themselves. */
  readonly perform: (game: Referee, deed: Deed) => void;
}

/** An edition, or a variant of one. The common core asks this, and never which edition it is in. */
export interface Rules {
  /** Only handed on, to geometry. */
  readonly edition: Edition;
  /** What this edition calls things by another name. */
  readonly renames: Readonly<Partial<Record<Term, Term>>>;
  readonly tokens: readonly Token[];
  /** Those that can be placed at set-up, and those that only cards bring. */
  readonly obstacles: { readonly placed: readonly ObstacleKind[]; readonly dropped: readonly ObstacleKind[] };
  readonly setUp: readonly Pending[];
  readonly phases: readonly PhaseRule[];
  /** Rules that hold for every ship, such as what each token does. They use the same hooks as cards. */
  readonly standing: Readonly<Partial<Record<Term, Ability>>>;
  /** The automated cards, by id. */
  readonly cards: ReadonlyMap<string, Ability>;
  readonly actions: Readonly<Partial<Record<ActionId, Action>>>;
  readonly damageDeck: readonly DamageKind[];
  readonly originalDamageDeck?: readonly DamageKind[];
  readonly critsAreFaceup: boolean;
  /** With 0, ships that touch are at that range. With 1, they cannot attack each other. */
  readonly closestRange: 0 | 1;
  /** The shortest range of a primary weapon. */
  readonly closestShot: 0 | 1;
  /** Whether an obstacle that a ship starts on is hit again only by ending on it. */
  readonly leavesObstaclesFreely: boolean;
  /** Whether an attack through an obstacle that the attacker ignores is still obstructed, for the cards that ask. */
  readonly ignoredObstaclesObstruct: boolean;
  readonly mostDice: number;
  /** Whether a token may be spent on dice that it does not change. */
  readonly mayWasteTokens: boolean;
  /** Whether what is declared and then does not fit is lost, rather than chosen again. */
  readonly attemptsCanFail: boolean;
  readonly oneBonusAttack: boolean;
  /** Whether several tokens from one effect set an ability off only once. */
  readonly gainsTogether: boolean;
  /** Whether it is open during planning who goes first. */
  readonly rollsPlayerOrder: boolean;
  /** The obstacles that a ship cannot fire from. */
  readonly groundedOn: readonly ObstacleKind[];
  /** Whether friends, obstacles and devices can be locked too. */
  readonly locksAnything: boolean;
  /** Why a ship can neither lock nor be locked. */
  readonly forbidsLock?: (game: Referee, ship: ShipState) => Reason | undefined;
  /** What follows a boost, barrel roll or decloak that a card has allowed across obstacles. */
  readonly afterCrossing: (ship: string) => Pending;
  /** What an overlap does to a ship whose boost along that template has backed up from another. */
  readonly afterRamming?: (ship: string, code: string) => Pending;
  /** What an obstacle does to a ship that it is put down under. */
  readonly hitBy?: (kind: ObstacleKind, ship: string) => Pending[];
  /** What it costs a docked ship to get away from its destroyed carrier. */
  readonly afterEscape: (ship: string) => Pending[];
  /** What follows a maneuver. One flown as an action has no action step of its own, and a `cause`. */
  readonly afterManeuver: (ship: string, withAction: boolean, code: string, cause?: Word) => Pending[];
  /** Called whenever a ship may have lost health. */
  readonly afterDamage?: (game: Referee) => void;
  /** Whether a destroyed ship stays on the table for now. */
  readonly staysToFire: (game: Referee, ship: ShipState) => boolean;
  readonly mission?: Mission;
  /** The thinner rules of Assist, where it can be played. */
  readonly assist?: Rules;
  /** Ends the game if it is decided. */
  readonly checkVictory: (game: Referee, moment: 'betweenTurns' | 'endOfRound') => void;
  /** Decides a game that its last round has not. */
  readonly tieBreak?: Pending;
}
