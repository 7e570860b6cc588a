import type { Difficulty, Maneuver } from '../../geometry/dial';
import type { Piece } from '../../geometry/pieces';
import type { DiceEffect } from './dice';
import type { Offer } from './prompt';
import type { Referee } from './referee';
import type { Rules } from './rules';
import type { AttackState, DamageCard, Device, Pending, ShipState } from './state';
import type { Term } from './text/terms';
import type { ActionDifficulty, ActionId, Pool, Quadrant, Stat, Token, Word } from './vocabulary';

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
  | 'systemPhase'
  | 'activationStart'
  | 'combatStart'
  | 'endPhase'
  | 'beforeReveal'
  | 'dialRevealed'
  | 'maneuverExecuted'
  | 'actionPerformed'
  | 'activationEnd'
  | 'devicePlaced'
  | 'tokenGained'
  | 'beforeEngaging'
  | 'attackDeclared'
  | 'becameDefender'
  | 'attackRolled'
  | 'defenseRolled'
  | 'attackHit'
  | 'afterDefending'
  | 'afterAttack'
  | 'chanceToAttackPassed'
  | 'critSuffered'
  | 'damageSuffered'
  | 'dealtFaceup';

/** What a window is about. */
export interface Circumstances {
  /** In `tokenGained`. */
  readonly token?: Token | 'lock';
  /** In `actionPerformed`. */
  readonly action?: string;
  /** In `devicePlaced`. */
  readonly devices?: readonly string[];
  /** In `critSuffered`: cards from this serial on were dealt by it. */
  readonly serial?: number;
}

export type Occasion = Holder & Circumstances;

export interface Trigger {
  /** The card says "may". */
  readonly optional?: true | ((occasion: Occasion) => boolean);
  readonly rare?: true;
  readonly when?: (occasion: Occasion) => boolean;
  /** In `dialRevealed`. A real dial is not known until it is flown, so using the ability promises such a maneuver. */
  readonly onDial?: (maneuver: Maneuver) => boolean;
  readonly leadsToMove?: true;
  readonly run: (occasion: Occasion) => void;
}

export type Cost = Token | 'lock' | 'force';

export type Side = 'attacking' | 'defending';

/** An ability's attempt to change a roll. */
export interface Meddling extends Origin {
  readonly side: Side;
  readonly pool: Pool;
}

export interface DiceMod {
  readonly effect: DiceEffect;
  /** A lock is the one on the defender. */
  readonly spends?: readonly Cost[];
  /** As often as it can be paid for. */
  readonly repeatable?: true;
  readonly when?: (fighter: Fighter) => boolean;
  /** With `last` it waits until the player has finished, since it may then have more to work on. */
  readonly compulsory?: true | 'last';
  /** It works on the other ship's dice. */
  readonly opposing?: true;
}

/** Hooks for one side of an attack. */
export interface CombatHooks {
  /** How many dice more, or fewer. */
  readonly attackDice?: (fighter: Fighter) => number;
  readonly defenseDice?: (fighter: Fighter) => number;
  readonly mod?: DiceMod;
  /** These two are asked about both ships' abilities. */
  readonly forbidsMod?: (fighter: Fighter, by: Meddling, mod: DiceMod) => boolean;
  readonly forbidsDiceChange?: (fighter: Fighter, by: Meddling, change: number) => boolean;
  /** How many more evades there are, when so many results have got through. */
  readonly lastEvades?: (fighter: Fighter, results: number) => number;
}

/** The ways to perform an action. With none, it is not offered. */
export type Action = (actor: Actor) => Offer[];

/** `granted` is false only in a ship's own action step. */
export type Actor = Holder & { readonly granted: boolean };

/** Which actions something allows: any that the ship has, unless it says otherwise. */
export interface Grant {
  readonly only?: readonly ActionId[];
  readonly onlyWhite?: true;
  /** What they count as. */
  readonly difficulty?: ActionDifficulty;
  readonly pay?: () => void;
}

/** From the rear or the front guides, with a straight template. */
export interface Throw {
  readonly way: 'drop' | 'launch';
  readonly speed: number;
}

/** What a card's token does once it lies on the table. */
export interface DeviceRule {
  readonly piece: Piece;
  readonly detonates: 'activationEnd' | 'overlap';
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
  readonly modifies?: Readonly<Partial<Record<Stat, (holder: Holder) => number>>>;
  readonly setsSkill?: (holder: Holder) => number | undefined;
  readonly difficulty?: (holder: Holder, maneuver: Maneuver) => Difficulty | undefined;
  readonly forbidsManeuver?: (holder: Holder, maneuver: Maneuver) => boolean;
  /** By how many steps a maneuver is harder, or easier. */
  readonly harder?: (maneuver: Maneuver) => number;
  readonly getsNoDial?: (holder: Holder) => boolean;
  /** The codes of what the ship flies instead. There are several where that depends on a real dial. */
  readonly replacesDial?: (holder: Holder) => readonly string[] | undefined;
  /** Further templates: maneuver codes for a boost, and speeds for a barrel roll. */
  readonly boosts?: readonly string[];
  readonly barrelRolls?: readonly number[];
  /** How many charges a reload gives its card, if not one. */
  readonly reloads?: number;
  readonly turretArcs?: readonly Quadrant[];
  /** Another way to place a bomb. */
  readonly throwsBombs?: Throw;
  readonly ignoresObstacles?: (holder: Holder) => boolean;
  readonly action?: Action;
  /** An action that may follow any other. */
  readonly followUp?: (holder: Holder) => Grant | undefined;
  readonly forbidsAction?: (holder: Holder, action: Origin) => boolean;
  /** With `noChance`, the turn does not even count as a chance to attack. */
  readonly forbidsAttack?: (holder: Holder) => boolean | 'noChance';
  readonly attacking?: CombatHooks;
  readonly defending?: CombatHooks;
  readonly dealsFaceup?: (holder: Holder) => boolean;
  readonly makesDamageCritical?: (holder: Holder) => boolean;
  /** Called while the ship is still there. */
  readonly leavesTable?: (holder: Holder, status: Leaving) => void;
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
  if (ship.facts.shipAbility) add(ship.facts.shipAbility.id, { key: 'ship' });
  ship.facts.upgrades.forEach(({ id }, upgrade) =>
    add(id, { key: `upgrade${upgrade}`, upgrade }, ship.discarded.includes(upgrade)),
  );
  for (const damageCard of ship.damage)
    if (damageCard.faceup && damageCard.id) add(damageCard.id, { key: `damage${damageCard.serial}`, damageCard });
  return held;
}

/** A ship's state never changes, and belongs to one game with one set of rules. */
const collected = new WeakMap<ShipState, Map<string, Held[]>>();

function heldWith(rules: Rules, ship: ShipState, name: keyof Ability): readonly Held[] {
  let byHook = collected.get(ship);
  if (!byHook) {
    collected.set(ship, (byHook = new Map<string, Held[]>()));
    for (const held of collect(rules, ship))
      for (const hook in held.ability) byHook.set(hook, [...(byHook.get(hook) ?? []), held]);
  }
  return byHook.get(name) ?? [];
}

/** Every ability of a ship that has a certain hook: standing rules, then pilot, ship, upgrades and damage cards. */
export function hooksOf<Name extends keyof Ability, Hook = NonNullable<Ability[Name]>>(
  game: Referee,
  self: ShipState,
  name: Name,
  within?: (hooks: NonNullable<Ability[Name]>) => Hook | undefined,
): { hook: Hook; holder: Holder }[] {
  const found: { hook: Hook; holder: Holder }[] = [];
  for (const { ability, key, source, upgrade, damageCard } of heldWith(game.rules, self, name)) {
    const hooks = ability[name];
    const hook = within && hooks ? within(hooks) : (hooks as Hook | undefined);
    if (hook !== undefined) found.push({ hook, holder: { game, self, key, source, upgrade, damageCard } });
  }
  return found;
}

/** The first ability of a ship whose hook says yes. */
export const firstThat = (
  game: Referee,
  self: ShipState,
  name: 'getsNoDial' | 'ignoresObstacles' | 'dealsFaceup' | 'makesDamageCritical',
): Word | undefined => hooksOf(game, self, name).find(({ hook, holder }) => hook(holder))?.holder.source;
