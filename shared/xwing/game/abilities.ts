import type { Difficulty, Maneuver } from '../../geometry/dial';
import type { Piece } from '../../geometry/pieces';
import type { DiceEffect } from './dice';
import type { Offer } from './prompt';
import type { Referee } from './referee';
import type { Rules } from './rules';
import type { AttackState, DamageCard, Pending, ShipState } from './state';
import type { Term } from './text/terms';
import type { Stat, Token, Word } from './vocabulary';

/** Where an ability comes from. */
export interface Origin {
  /** Unique among one ship's abilities. */
  readonly key: string;
  readonly source: Word;
  readonly upgrade?: number;
  readonly damageCard?: DamageCard;
}

/** What a hook is given: the game, and the ship that has the ability. */
export interface Holder extends Origin {
  readonly game: Referee;
  readonly self: ShipState;
}

export type Fighter = Holder & { readonly attack: AttackState };

/** Windows of a phase reach every ship; the others only the ship that they are about. */
export type Window =
  | 'planningStart'
  | 'activationStart'
  | 'combatStart'
  | 'endPhase'
  | 'beforeReveal'
  | 'dialRevealed'
  | 'maneuverExecuted'
  | 'tokenGained'
  | 'attackHit'
  | 'afterAttack'
  | 'chanceToAttackPassed'
  | 'dealtFaceup';

export interface Occasion extends Holder {
  /** In `tokenGained`. */
  readonly token?: Token | 'lock';
}

export interface Trigger {
  /** The card says "may". */
  readonly optional?: true;
  readonly when?: (occasion: Occasion) => boolean;
  /** In `dialRevealed`. A real dial is not known until it is flown, so using the ability promises such a maneuver. */
  readonly onDial?: (maneuver: Maneuver) => boolean;
  readonly leadsToMove?: true;
  readonly run: (occasion: Occasion) => void;
}

export interface DiceMod {
  readonly effect: DiceEffect;
  /** A lock is the one on the defender. */
  readonly spends?: readonly (Token | 'lock')[];
  readonly when?: (fighter: Fighter) => boolean;
  readonly compulsory?: true;
  /** It works on the other ship's dice. */
  readonly opposing?: true;
}

/** Hooks for one side of an attack. */
export interface CombatHooks {
  /** How many dice more, or fewer. */
  readonly attackDice?: (fighter: Fighter) => number;
  readonly defenseDice?: (fighter: Fighter) => number;
  readonly mod?: DiceMod;
  readonly forbidsDefenderToSpend?: (fighter: Fighter, token: Token | 'lock') => boolean;
}

/** The ways to perform an action. With none, it is not offered. */
export type Action = (holder: Holder) => Offer[];

/** What a card's token does once it lies on the table. */
export interface DeviceRule {
  readonly piece: Piece;
  readonly detonates: 'activationEnd' | 'overlap';
  /** What happens to each ship that it catches. */
  readonly effect: (ship: string, cause: Word) => Pending[];
}

/** What a card or a standing rule does. */
export interface Ability {
  readonly modifies?: Readonly<Partial<Record<Stat, (holder: Holder) => number>>>;
  readonly setsSkill?: (holder: Holder) => number | undefined;
  readonly difficulty?: (holder: Holder, maneuver: Maneuver) => Difficulty | undefined;
  readonly forbidsManeuver?: (holder: Holder, maneuver: Maneuver) => boolean;
  /** The code of a maneuver that the ship flies with no dial. */
  readonly replacesDial?: (holder: Holder) => string | undefined;
  /** Further templates: maneuver codes for a boost, and speeds for a barrel roll. */
  readonly boosts?: readonly string[];
  readonly barrelRolls?: readonly number[];
  readonly ignoresObstacles?: (holder: Holder) => boolean;
  readonly action?: Action;
  readonly forbidsAction?: (holder: Holder, action: Origin) => boolean;
  /** With `noChance`, the turn does not even count as a chance to attack. */
  readonly forbidsAttack?: (holder: Holder) => boolean | 'noChance';
  readonly attacking?: CombatHooks;
  readonly defending?: CombatHooks;
  readonly dealsFaceup?: (holder: Holder) => boolean;
  readonly device?: DeviceRule;
  readonly on?: Readonly<Partial<Record<Window, Trigger>>>;
  /** It goes on working for the round in which its card is discarded. */
  readonly outlastsCard?: true;
}

interface Held extends Origin {
  readonly ability: Ability;
}

export const usedMark = (key: string): string => `used/${key}`;

function collect({ standing, cards }: Rules, ship: ShipState): Held[] {
  const held = Object.entries(standing).map(([key, ability]): Held => ({
    key,
    source: { term: key as Term },
    ability,
  }));
  const add = (id: string, origin: Omit<Origin, 'source'>, discarded = false): void => {
    const ability = cards.get(id);
    if (ability && (!discarded || (ability.outlastsCard && ship.marks.includes(usedMark(origin.key)))))
      held.push({ ...origin, source: { card: id }, ability });
  };
  add(ship.facts.pilot.id, { key: 'pilot' });
  ship.facts.upgrades.forEach(({ id }, upgrade) =>
    add(id, { key: `upgrade${upgrade}`, upgrade }, ship.discarded.includes(upgrade)),
  );
  for (const damageCard of ship.damage)
    if (damageCard.faceup && damageCard.id) add(damageCard.id, { key: `damage${damageCard.serial}`, damageCard });
  return held;
}

/** A ship's state never changes, and belongs to one game with one set of rules. */
const collected = new WeakMap<ShipState, readonly Held[]>();

/** Every ability of a ship that has a certain hook: standing rules, then pilot, upgrades and damage cards. */
export function hooksOf<Hook>(
  game: Referee,
  self: ShipState,
  pick: (ability: Ability) => Hook | undefined,
): { hook: Hook; holder: Holder }[] {
  const held = collected.get(self) ?? collect(game.rules, self);
  collected.set(self, held);
  const found: { hook: Hook; holder: Holder }[] = [];
  for (const each of held) {
    const hook = pick(each.ability);
    if (hook === undefined) continue;
    const { key, source, upgrade, damageCard } = each;
    found.push({ hook, holder: { game, self, key, source, upgrade, damageCard } });
  }
  return found;
}

/** The first ability of a ship whose hook says yes. */
export const firstThat = (
  game: Referee,
  self: ShipState,
  holds: (ability: Ability) => ((holder: Holder) => boolean) | undefined,
): Word | undefined => hooksOf(game, self, holds).find(({ hook, holder }) => hook(holder))?.holder.source;
