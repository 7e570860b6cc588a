import { byRole, opponentOf, type Role } from '../../vocabulary';
import type { CombatEvent } from './events';
import type { Combat, Formation, Pairing } from './state';

const UNOPENED: Pairing = { attacker: null, defender: null, settled: [] };

function withHalf(combat: Combat, at: number, role: Role, change: (half: Formation) => Partial<Formation>): Combat {
  const pairing = combat.pairings[at];
  const half = pairing[role];
  if (!half) throw new Error(`Pairing ${at} has no ${role}`);
  return { ...combat, pairings: combat.pairings.with(at, { ...pairing, [role]: { ...half, ...change(half) } }) };
}

export const withoutFighter = (combat: Combat, piece: number): Combat => ({
  ...combat,
  fighters: byRole((role) => combat.fighters[role].filter((each) => each !== piece)),
});

function placed(combat: Combat, { role, piece, pairing, as }: CombatEvent & { kind: 'placed' }): Combat {
  if (as !== 'lead')
    return withHalf(combat, pairing, role, ({ escorts }) => ({ escorts: [...escorts, { piece, gives: as }] }));
  const half: Formation = { lead: piece, escorts: [], modifiers: [], readings: {}, fate: null };
  const { pairings } = combat;
  return {
    ...combat,
    pairings: pairings.toSpliced(pairing, 1, { ...(pairings.at(pairing) ?? UNOPENED), [role]: half }),
  };
}

export function foldCombat(combat: Combat | null, event: CombatEvent): Combat {
  const roundStart = { step: 'line-up', turn: 'attacker', pairings: [], current: null } as const;
  if (event.kind === 'combat-began') {
    const { theatre, seats, fighters, mostPairings } = event;
    return { theatre, seats, fighters, mostPairings, round: 1, ...roundStart, through: [], retreated: null };
  }
  if (!combat) throw new Error('There is no combat');
  switch (event.kind) {
    case 'combat-round-began':
      return { ...combat, round: event.round, ...roundStart };
    case 'combat-step-began':
      return { ...combat, step: event.step, turn: 'attacker', current: null };
    case 'placed':
      return { ...placed(combat, event), turn: opponentOf(event.role) };
    case 'yielded':
      return { ...combat, turn: opponentOf(event.role) };
    case 'modified':
      return {
        ...withHalf(combat, event.pairing, event.of, ({ modifiers }) => ({
          modifiers: [...modifiers, ...event.modifiers],
        })),
        turn: opponentOf(event.by),
      };
    case 'pairing-chosen':
      return { ...combat, current: event.pairing };
    case 'read':
      return event.readings.reduce(
        (sofar, reading) =>
          withHalf(sofar, event.pairing, reading.of, ({ readings }) => ({
            readings: { ...readings, [reading.value]: reading },
          })),
        combat,
      );
    case 'broke-through': {
      const marked = withHalf(combat, event.pairing, 'attacker', () => ({ fate: 'through' }));
      return { ...withoutFighter(marked, event.piece), through: [...combat.through, event.piece] };
    }
    case 'pairing-settled': {
      const marked = event.destroyed.reduce(
        (sofar, role) => withHalf(sofar, event.pairing, role, () => ({ fate: 'destroyed' })),
        combat,
      );
      const pairing = marked.pairings[event.pairing];
      const pairings = marked.pairings.with(event.pairing, { ...pairing, settled: [...pairing.settled, event.step] });
      return { ...marked, pairings, current: null, turn: 'attacker' };
    }
    case 'retreated':
      return { ...combat, retreated: event.role };
  }
}
