import type { Window } from './moments';
import type { Maneuver } from '../../../geometry/dial';
import type { Piece } from '../../../geometry/pieces';
import type { Polygon } from '../../../geometry/polygon';
import type { Side as Hand } from '../../../geometry/template';
import type { DiceEffect, Results } from '../attack/dice';
import type { Offer } from '../core/prompt';
import type { Referee } from '../core/referee';
import type { AttackState, DamageCard, Device, Die, Pending, ShipState } from '../core/state';
import type { ActionDifficulty, ActionId, ObstacleKind, Pool, Token, Word } from '../core/vocabulary';
import type { MoveSpec } from '../movement/moves';
import type { ShipFacts } from '../setup/setup';
import type { Term } from '../text/terms';
import type { Circumstances } from './moments';
import type { Query, Reply } from './queries';

// All that a card or a standing rule can hook on.

/** The ships that a card can lend hooks to. `friends` includes its own; `friendlyUnits` a remote that attacks too. */
export const SCOPES = ['friends', 'friendlyUnits', 'otherFriends', 'enemies', 'otherShips', 'carrier'] as const;
export type Scope = (typeof SCOPES)[number];

/** Where an ability comes from. */
export interface Origin {
  /** Unique among one ship's abilities. */
  readonly key: string;
  readonly source: Word;
  /** Which part of the card it is. */
  readonly face?: 'back' | 'thisRound';
  readonly scope?: Scope;
  readonly upgrade?: number;
  readonly damageCard?: DamageCard;
  /** The ship that the hook is lent to; or the one that a condition or a lasting effect came from. */
  readonly other?: string;
  /** What a lasting effect has noted. */
  readonly amount?: number;
}

/** What a hook is given: the game, and the ship that has the ability. */
export interface Holder extends Origin {
  readonly game: Referee;
  readonly self: ShipState;
}

export type Fighter = Holder & { readonly attack: AttackState };

export type Occasion = Holder & Circumstances;

export type Cost = Token | 'lock' | 'force';

/** One answer to a card's choice. */
export interface Way {
  readonly id: string;
  readonly label: readonly Word[];
  /** What the later clauses learn from it. */
  readonly about?: Circumstances;
  readonly lands?: () => Polygon[];
  readonly run?: () => void;
  /** The same choice is put again. */
  readonly again?: true;
}

/** A word that is made of others shows its lists of them, so that `npm run test:mutants` can take a card apart. */
export interface Compound {
  readonly lists?: readonly (readonly Clause[])[];
}

/** A condition. One in the reply to a query is also told what that is about. */
export type Test<About = unknown> = ((occasion: Occasion & About) => boolean) & Compound;

/** One thing that a card costs, asks or does. */
export interface Effect extends Compound {
  /** Such as `gains focus self`. A game that is saved in the middle of a card finds its place again by these. */
  readonly word: string;
  /** A card is offered only if all of its effects are possible. */
  readonly possible?: Test;
  /** Asked only when its turn has come, as after a roll. No ends the card. */
  readonly goesOn?: Test;
  readonly ways?: (occasion: Occasion) => Way[];
  /** The other player must not see the answer. */
  readonly secret?: true;
  readonly chooser?: (occasion: Occasion) => ShipState;
  readonly run?: (occasion: Occasion) => void;
  readonly leadsToMove?: boolean;
  /** The condition card that it gives a ship. */
  readonly assigns?: string;
  /** Which tokens it takes. */
  readonly cost?: { readonly what: Cost; readonly payer: (occasion: Occasion) => ShipState; readonly count: number };
  /** The damage that it leaves of what has got through, or undefined where it does not apply. */
  readonly leaves?: (through: Results, rolled: Results, occasion: Occasion) => Results | undefined;
  /** The damage that the defender may take in place of the attack. */
  readonly instead?: Results;
}

/** A card's sentence is a list of these, in its order. */
export type Clause = Test | Effect;

export interface Trigger {
  /** The card says "may". */
  readonly optional?: true | Test;
  readonly rare?: true;
  /** The odds take it that an optional one is used. */
  readonly sensible?: true;
  /** In `dialRevealed`. A real dial is not known until it is flown, so using the ability promises such a maneuver. */
  readonly onDial?: (maneuver: Maneuver) => boolean;
  readonly leadsToMove?: boolean;
  readonly clauses: readonly Clause[];
}

export type Side = 'attacking' | 'defending';

/** An ability's attempt to change a roll. */
export interface Meddling extends Origin {
  readonly side: Side;
  readonly pool: Pool;
  readonly spends?: readonly Cost[];
  readonly kind?: DiceEffect['kind'];
}

export interface DiceMod {
  /** Tells it from the card's others. */
  readonly name?: Term;
  readonly effect: DiceEffect | (((fighter: Fighter) => DiceEffect) & Compound);
  /** Its conditions, costs and consequences. */
  readonly clauses: readonly Clause[];
  /** A condition on the dice themselves. */
  readonly fits?: (dice: readonly Die[], fighter: Fighter) => boolean;
  readonly perDie?: Effect;
  /** What its ship cannot spend in this attack once it has been used. */
  readonly bars?: Cost;
  /** As often as it can be paid for. */
  readonly repeatable?: true;
  /** With `last` it waits until the player has finished, since it may then have more to work on. */
  readonly compulsory?: true | 'last';
  /** It works on the other ship's dice. */
  readonly opposing?: true;
  /** Outside the usual step: right after the roll, after each reroll, or when both sides have finished. */
  readonly stage?: 'rolled' | 'rerolled' | 'modified';
}

/** The ways to perform an action. With none, it is not offered. */
export type Action = (actor: Actor) => Offer[];

export interface Actor extends Holder {
  /** False only in a ship's own action step. */
  readonly granted: boolean;
  readonly difficulty: ActionDifficulty;
  /** In place of the usual templates. */
  readonly moves?: readonly MoveSpec[];
  readonly anyRange?: true;
  /** What it allows a ship that it coordinates. */
  readonly grant?: Grant;
}

/** Which actions something allows: any that the ship has, unless it says otherwise. */
export interface Grant {
  readonly only?: readonly ActionId[];
  /** Those of its own that are among these. */
  readonly among?: readonly string[];
  readonly from?: 'bar' | 'upgrades' | 'damage';
  /** Of the upgrades, in lower case. */
  readonly slots?: readonly string[];
  readonly moves?: readonly MoveSpec[];
  readonly onlyWhite?: true;
  /** What they count as. */
  readonly difficulty?: ActionDifficulty;
  readonly evenStressed?: true;
  /** The only piece that it may be aimed at. */
  readonly target?: string;
}

/** An action that may follow another. It shares a prompt with linked actions. */
export interface FollowUp {
  readonly grant: Grant;
  readonly clauses: readonly Clause[];
  /** Comes after that action, and after all that it sets off. */
  readonly afterwards?: (holder: Holder) => Pending;
}

/** A template at the rear guides, at the front ones for a launch, or at one side. */
export interface Throw {
  readonly way: 'drop' | 'launch';
  /** At 0 the piece lies at the guides, with no template. */
  readonly speed: number;
  readonly bank?: Hand;
  /** With `bank`, the template is a turn. */
  readonly turn?: true;
  /** A remote then faces the ship. */
  readonly reversed?: true;
  /** With no template, anywhere against the ship's base. */
  readonly touching?: true;
  readonly side?: Hand;
  /** The ability that allows it. */
  readonly by?: Holder;
  readonly cost?: Effect;
}

/** What a card's token does once it lies on the table. */
export interface DeviceRule {
  readonly piece: Piece;
  readonly detonates: 'activationEnd' | 'overlap' | 'never';
  /** What it is on the table, if no bomb or mine. */
  readonly becomes?: ObstacleKind | 'remote';
  /** Using it discards its card. */
  readonly usesUpCard?: true;
  /** Each way to use the card, if not one plain drop: one throw for each charge that it costs. */
  readonly uses?: readonly (readonly Throw[])[];
  readonly fuses?: number;
  /** How far a bomb reaches, if not to range 1. */
  readonly range?: number;
  /** What happens to each ship that it catches. */
  readonly effect?: (ship: string, cause: Word) => Pending[];
  /** What happens once. */
  readonly blast?: (device: Device) => Pending[];
}

export type Leaving = 'reserve' | 'destroyed' | 'fled';

/** What a card or a standing rule does. */
export interface Ability {
  /** What it does at certain moments. */
  readonly on?: Readonly<Partial<Record<Window, readonly Trigger[]>>>;
  /** What it changes of the values that the referee asks for. */
  readonly answers?: { readonly [Name in Query]?: readonly Reply<Name>[] };
  /** What it may do to the dice, on that side of an attack. */
  readonly attacking?: readonly DiceMod[];
  readonly defending?: readonly DiceMod[];
  readonly action?: Action | readonly Clause[];
  /** For a card with several. */
  readonly namedActions?: readonly { readonly name: Term; readonly clauses: readonly Clause[] }[];
  readonly followUps?: readonly FollowUp[];
  readonly device?: DeviceRule;
  /** Parts that work for other ships. In them `self` is still the card's ship. */
  readonly lends?: Readonly<Partial<Record<Scope, Ability>>>;
  /** The other side of the card. */
  readonly back?: Ability;
  /** What a ship has until the end of the round, once the card has left it there. */
  readonly thisRound?: Ability;

  // These decide which abilities there are to ask, so they cannot be queries.
  /** Which ships have this one's pilot ability too. */
  readonly sharesPilot?: (self: ShipState, other: ShipState) => boolean;
  /** Whose pilot abilities this one has too. */
  readonly copiesPilot?: (self: ShipState, other: ShipState) => boolean;
  /** Which of its own ship's cards do nothing. */
  readonly silences?: (ship: Pick<ShipState, 'facts' | 'damage'>, origin: Origin) => boolean;
  /** It goes on working for the round in which its card is discarded. */
  readonly outlastsCard?: true;

  /** What it changes for good of what is printed on its ship, before the game begins. */
  readonly prints?: (facts: ShipFacts) => Partial<ShipFacts>;
  /** It can equip a further upgrade of this slot, so the game keeps those that fit its ship. */
  readonly stocks?: string;
  /** What it does depends on the damage that the defender has, so the odds of a series keep count of that. */
  readonly mindsDamage?: true;
}
