import { ROLES } from '../../vocabulary';
import type { Draft } from '../draft';
import { ask, type Due } from '../prompt';
import { refuse } from '../reason';
import type { Table } from '../state';
import { dueInLineUp } from './line-up';
import { dueInFire, dueInStealth } from './pairing';
import { COMBAT_ROUNDS, halvesOf, type Combat } from './state';

// The rounds of a combat: 9.1, 9.2, 9.11 and 9.14.

export const endCombat = (draft: Draft): void => draft.emitInCombat({ kind: 'combat-step-began', step: 'over' });

/** Effects may be used before each pairing's cards are drawn. To settle one says that nobody has another for now. */
function dueInPairings(table: Table, combat: Combat, step: 'stealth' | 'fire'): Due {
  const { current, turn } = combat;
  const halves = current === null ? null : halvesOf(combat, current);
  if (current !== null && halves)
    return (step === 'stealth' ? dueInStealth : dueInFire)({ table, combat, pairing: current, halves });
  const pairings = combat.pairings.flatMap(({ settled }, at) =>
    halvesOf(combat, at) && !settled.includes(step) ? [at] : [],
  );
  if (pairings.length === 0)
    return (draft) => draft.emitInCombat({ kind: 'combat-step-began', step: step === 'stealth' ? 'fire' : 'retreat' });
  const open = (pairing: number): number => (pairings.includes(pairing) ? pairing : refuse({ code: 'notNow' }));
  return ask(
    { kind: 'pairing', seat: combat.seats.attacker, step, pairings, effectsBy: turn },
    {
      settle: (draft, { pairing }) => draft.emitInCombat({ kind: 'pairing-chosen', pairing: open(pairing) }),
      pass: (draft) => draft.emitInCombat({ kind: 'yielded', role: turn }),
      'use-effect': (draft, { pairing, of, value, change }) => {
        if ((value === 'stealth') !== (step === 'stealth')) refuse({ code: 'notNow' });
        const modifiers = [{ value, change, cause: 'effect' } as const];
        draft.emitInCombat({ kind: 'modified', by: turn, pairing: open(pairing), of, modifiers });
      },
    },
  );
}

function dueInRetreat({ turn: role, round, seats }: Combat): Due {
  const must = round >= COMBAT_ROUNDS;
  return ask(
    { kind: 'retreat', seat: seats[role], must },
    {
      retreat: (draft) => {
        draft.emitInCombat({ kind: 'retreated', role });
        endCombat(draft);
      },
      pass: (draft) => {
        if (must) refuse({ code: 'lastRound' });
        draft.emitInCombat(
          role === 'attacker' ? { kind: 'yielded', role } : { kind: 'combat-round-began', round: round + 1 },
        );
      },
    },
  );
}

/** Null once it is over. */
export function dueInCombat(table: Table, combat: Combat): Due | null {
  const { step, fighters } = combat;
  if (step === 'over') return null;
  if (ROLES.some((role) => fighters[role].length === 0)) return endCombat;
  if (step === 'line-up') return dueInLineUp(table, combat);
  return step === 'retreat' ? dueInRetreat(combat) : dueInPairings(table, combat, step);
}
