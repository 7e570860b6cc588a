import { times } from '../../../numbers';
import { FIRE_VALUES, opponentOf, ROLES, type Role } from '../../vocabulary';
import type { Draft } from '../draft';
import { ask, type Due } from '../prompt';
import { refuse, refuseIf, type Reason } from '../reason';
import type { Table } from '../state';
import type { Placement } from './events';
import { isFighting, type Combat } from './state';

// The line-up: 9.3 to 9.10.

const MOST_ESCORTS = 2;
const CANNOT_ESCORT: Partial<Record<string, string>> = { spaceship: 'fleet', person: 'troop' };

export function unplaced({ fighters, pairings }: Combat, role: Role): number[] {
  const placed = pairings.flatMap(({ [role]: half }) =>
    half ? [half.lead, ...half.escorts.map(({ piece }) => piece)] : [],
  );
  return fighters[role].filter((piece) => !placed.includes(piece));
}

function whyNotPlace({ pieces }: Table, combat: Combat, role: Role, placement: Placement): Reason | null {
  const { piece, pairing, as } = placement;
  const { pairings, mostPairings } = combat;
  if (!unplaced(combat, role).includes(piece)) return { code: 'noSuchCard' };
  const unanswered = pairings.findIndex((each) => each[role] === null);
  if (unanswered !== -1) return as === 'lead' && pairing === unanswered ? null : { code: 'answerFirst' };
  if (as === 'lead') {
    if (pairing !== pairings.length) return { code: 'wrongPlace' };
    if (mostPairings !== null && pairings.length >= mostPairings) return { code: 'groundLimit', most: mostPairings };
    return unplaced(combat, opponentOf(role)).length === 0 ? { code: 'nobodyToAnswer' } : null;
  }
  const half = pairings.at(pairing)?.[role];
  if (!half || !isFighting(combat, half.lead)) return { code: 'wrongPlace' };
  if (half.escorts.length >= MOST_ESCORTS) return { code: 'twoEscorts' };
  if (CANNOT_ESCORT[pieces[piece].card.type] === pieces[half.lead].card.type) return { code: 'escortTooSmall' };
  return pieces[piece].passive ? { code: 'passive' } : null;
}

function placementsOf(table: Table, combat: Combat, role: Role): Placement[] {
  const pairings = times(combat.pairings.length + 1, (pairing) => pairing);
  return unplaced(combat, role)
    .flatMap((piece) =>
      pairings.flatMap((pairing) => (['lead', ...FIRE_VALUES] as const).map((as) => ({ piece, pairing, as }))),
    )
    .filter((placement) => !whyNotPlace(table, combat, role, placement));
}

export function dueInLineUp(table: Table, combat: Combat): Due {
  const role = combat.turn;
  const placements = placementsOf(table, combat, role);
  const place = (draft: Draft, { piece, pairing, as }: Placement): void =>
    draft.emitInCombat({ kind: 'placed', role, piece, pairing, as });
  const end = (draft: Draft): void =>
    draft.emitInCombat({ kind: 'combat-step-began', step: combat.round === 1 ? 'stealth' : 'fire' });
  if (placements.length === 0)
    return placementsOf(table, combat, opponentOf(role)).length > 0
      ? (draft) => draft.emitInCombat({ kind: 'yielded', role })
      : end;
  if (placements.length === 1) return (draft) => place(draft, placements[0]);
  const maySitOut = ROLES.flatMap((each) => unplaced(combat, each)).length === 1;
  return ask(
    { kind: 'line-up', seat: combat.seats[role], placements, maySitOut },
    {
      place: (draft, placement) => {
        refuseIf(whyNotPlace(table, combat, role, placement));
        place(draft, placement);
      },
      pass: (draft) => (maySitOut ? end(draft) : refuse({ code: 'mustPlace' })),
    },
  );
}
