import type { Edition } from '../../geometry/base';
import type { Arc } from '../../geometry/arcs';
import type { Ability, Action } from './abilities';
import type { Reason } from './prompt';
import type { Referee } from './referee';
import type { Pending, ShipState } from './state';
import type { Term } from './text/terms';
import type { ActionId, Phase, Word } from './vocabulary';

export interface PhaseRule {
  readonly phase: Phase;
  readonly opening: readonly Pending[];
  /** Where play goes on when a turn is skipped. */
  readonly body: readonly Pending[];
}

export interface Weapon {
  /** Its place among the ship's upgrades; null for the primary weapon. */
  readonly upgrade: number | null;
  readonly source: Word;
  readonly dice: number;
  readonly minRange: number;
  readonly maxRange: number;
  readonly arcs: readonly Arc[];
  /** What keeps it from firing at this ship, measuring aside. */
  readonly lacks: (defender: ShipState) => Reason | undefined;
  readonly pay: (defender: ShipState) => void;
}

export interface DamageKind {
  readonly id: string;
  readonly count: number;
  readonly weight: number;
}

/** An edition, or a variant of one. The common core asks this, and never which edition it is in. */
export interface Rules {
  readonly edition: Edition;
  readonly setUp: readonly Pending[];
  readonly phases: readonly PhaseRule[];
  /** Rules that hold for every ship, such as what each token does. They use the same hooks as cards. */
  readonly standing: Readonly<Partial<Record<Term, Ability>>>;
  /** The automated cards, by id. */
  readonly cards: ReadonlyMap<string, Ability>;
  readonly actions: Readonly<Partial<Record<ActionId, Action>>>;
  readonly damageDeck: readonly DamageKind[];
  readonly critsAreFaceup: boolean;
  readonly weapons: (game: Referee, ship: ShipState) => Weapon[];
  /** What follows a maneuver. One flown as an action has no action step of its own. */
  readonly afterManeuver: (ship: string, withAction: boolean) => Pending[];
  /** What follows any other move. */
  readonly afterReposition: (ship: string) => Pending[];
  /** Whether a destroyed ship stays on the table for now. */
  readonly staysToFire: (game: Referee, ship: ShipState) => boolean;
  /** What the opponent scores when a ship leaves the table. */
  readonly pointsFor: (ship: ShipState) => number;
  /** Ends the game if it is decided. */
  readonly checkVictory: (game: Referee, moment: 'betweenTurns' | 'endOfRound') => void;
}
