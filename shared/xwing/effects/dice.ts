import type { Ability, Clause, Cost, DiceMod, Effect, Fighter, Meddling, Test } from '../engine/abilities/abilities';
import type { DiceEffect, Reroll } from '../engine/attack/dice';
import type { Face } from '../engine/core/vocabulary';
import { attackRoll, isDefender, primary } from './attack-checks';
import { any } from './checks';
import { gladly, on, whole } from './entry';
import { opted, opts } from './memory';
import { amountOf, type Amount } from './who';

// How many dice are rolled, and what may be done to them.

export const mod = (effect: DiceMod['effect'], ...clauses: Clause[]): DiceMod => ({ effect, clauses });

/** It works on the other ship's dice. */
export const theirs = (plain: DiceMod): DiceMod => ({ ...plain, opposing: true });
export const forced = (plain: DiceMod): DiceMod => ({ ...plain, compulsory: true });
/** It happens once the player has finished, when it has the most to work on. */
export const forcedLast = (plain: DiceMod): DiceMod => ({ ...plain, compulsory: 'last' });
export const atStage = (stage: DiceMod['stage'], plain: DiceMod): DiceMod => ({ ...plain, stage });
export const perDie = (cost: Effect, plain: DiceMod): DiceMod => ({ ...plain, perDie: cost });

export const attacking = (...mods: DiceMod[]): Ability => ({ attacking: { mods } });
export const defending = (...mods: DiceMod[]): Ability => ({ defending: { mods } });

/** `success` is a hit for the attacker, and an evade for the defender. */
export const eitherSide = (make: (success: Face) => DiceMod): Ability =>
  whole(attacking(make('hit')), defending(make('evade')));

/** For a card that says "while you defend or perform a primary attack". */
export const primaryOrDefending: Test = any(isDefender, primary);

type Faces = Face | readonly Face[];

export const BLANK_OR_FOCUS: readonly Face[] = ['blank', 'focus'];

export function rerolls(most?: Amount, from?: Faces): DiceMod['effect'] {
  const effect: Reroll = { kind: 'reroll', from: from && [from].flat() };
  return typeof most === 'function' ? (fighter) => ({ ...effect, most: most(fighter) }) : { ...effect, most };
}

export const changes = (from: Faces, to: Face, most = 1): DiceEffect => ({
  kind: 'change',
  from: [from].flat(),
  to,
  most,
});
export const changesAll = (from: Faces, to: Face): DiceEffect => ({ kind: 'change', from: [from].flat(), to });
export const adds = (face: Face): DiceEffect => ({ kind: 'add', face });
export const spendsResult = (...from: Face[]): DiceEffect => ({ kind: 'remove', from, most: 1 });

const counted =
  (amount: Amount, tests: readonly Test[]) =>
  (fighter: Fighter): number =>
    tests.every((test) => test(fighter)) ? amountOf(amount, fighter) : 0;

export const attackDice = (amount: Amount, ...tests: Test[]): Ability => ({
  attacking: { attackDice: counted(amount, tests) },
});

export const defenseDice = (amount: Amount, ...tests: Test[]): Ability => ({
  defending: { defenseDice: counted(amount, tests) },
});

export const theirDefenseDice = (amount: Amount, ...tests: Test[]): Ability => ({
  attacking: { defenseDice: counted(amount, tests) },
});

/** "You may roll more attack dice." */
export const mayRollMore = (amount: Amount, ...clauses: Clause[]): Ability =>
  whole(on('beforeRoll', gladly(attackRoll, ...clauses, opts())), attackDice(amount, opted()));

/** The same, for the ship's own roll on either side. */
export const mayRollMoreEitherWay = (...clauses: Clause[]): Ability =>
  whole(on('beforeRoll', gladly(...clauses, opts())), attackDice(1, opted()), defenseDice(1, opted()));

/** Whether a modification spends one of these. */
export const spending = ({ spends: costs = [] }: Meddling, ...tokens: readonly Cost[]): boolean =>
  costs.some((cost) => tokens.includes(cost));
