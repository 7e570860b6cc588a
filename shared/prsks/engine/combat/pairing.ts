import { hasDefenderBonus } from '../../house-rules';
import { FIRE_VALUES, opponentOf, ROLES, type ByRole, type Role, type Value } from '../../vocabulary';
import { lookUp } from '../action-cards';
import type { Draft } from '../draft';
import { discard } from '../piles';
import { ask, type Due } from '../prompt';
import { refuse } from '../reason';
import type { Table } from '../state';
import { read, unread } from './readings';
import type { Combat, Formation } from './state';

// Settling one pairing: 9.12, 9.13, 9.15 and 9.16.

export interface Duel {
  readonly table: Table;
  readonly combat: Combat;
  readonly pairing: number;
  readonly halves: ByRole<Formation>;
}

function drawFor({ table, combat, pairing, halves }: Duel, by: Role, wanted: readonly (readonly [Role, Value])[]): Due {
  const open = wanted.map(([of, value]) => unread(table, combat, halves[of], of, value));
  const cells = open.map(({ row, column, piece, value }) => ({ row, column, gives: { piece, value } }));
  const purpose = combat.step === 'stealth' ? 'stealth' : 'fire';
  return lookUp(table, { seat: combat.seats[by], purpose, cells }, (draft, numbers) =>
    draft.emitInCombat({ kind: 'read', by, pairing, readings: open.map((each, at) => read(each, numbers[at])) }),
  );
}

export function dueInStealth(duel: Duel): Due {
  const { table, combat, pairing, halves } = duel;
  const [own, other] = ROLES.map((role) => halves[role].readings.stealth);
  if (!own || !other)
    return drawFor(
      duel,
      'attacker',
      ROLES.map((role) => [role, 'stealth']),
    );
  const settle = (draft: Draft): void =>
    draft.emitInCombat({ kind: 'pairing-settled', pairing, step: 'stealth', destroyed: [] });
  if (own.total === other.total || (own.total < other.total && !hasDefenderBonus(table.house))) return settle;
  const role = own.total > other.total ? 'attacker' : 'defender';
  const difference = Math.abs(own.total - other.total);
  const { lead } = halves[role];
  const mayBreakThrough = role === 'attacker' && !table.pieces[lead].passive;
  return ask(
    { kind: 'advantage', seat: combat.seats[role], difference, mayBreakThrough },
    {
      'break-through': (draft) => {
        if (!mayBreakThrough) refuse({ code: role === 'defender' ? 'defenderStays' : 'passive' });
        draft.emitInCombat({ kind: 'broke-through', pairing, piece: lead });
        settle(draft);
      },
      share: (draft, shares) => {
        if (shares.attack + shares.defence > difference) refuse({ code: 'overShared', most: difference });
        const modifiers = FIRE_VALUES.filter((value) => shares[value] > 0).map(
          (value) => ({ value, change: shares[value], cause: 'stealth' }) as const,
        );
        draft.emitInCombat({ kind: 'modified', by: role, pairing, of: role, modifiers });
        settle(draft);
      },
    },
  );
}

export function dueInFire(duel: Duel): Due {
  const { table, combat, pairing, halves } = duel;
  const drawing = ROLES.find((role) => !halves[role].readings.attack);
  if (drawing)
    return drawFor(
      duel,
      drawing,
      FIRE_VALUES.map((value) => [drawing, value]),
    );
  const total = (role: Role, value: Value): number => halves[role].readings[value]?.total ?? 0;
  const destroyed = ROLES.filter((role) => total(role, 'defence') < total(opponentOf(role), 'attack'));
  return (draft) => {
    draft.emitInCombat({ kind: 'pairing-settled', pairing, step: 'fire', destroyed });
    for (const role of destroyed) discard(draft, halves[role].lead, 'destroyed');
    if (table.mission && combat.theatre === 'ground' && destroyed.includes('defender'))
      draft.emit({ kind: 'enemy-unit-destroyed' });
  };
}
