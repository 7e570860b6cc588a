import { sideOf } from './board';
import type { Flight } from './commands';
import type { Draft } from './draft';
import { pass } from './piles';
import { ask, type Due } from './prompt';
import { refuse, refuseIf } from './reason';
import type { Table, Turn } from './state';
import { whyNotFly } from './travel';

// What a player does with a mission: 7.1 to 7.3.

function fly(draft: Draft, flight: Flight): void {
  refuseIf(whyNotFly(draft.table, flight));
  const { from, to, party } = flight;
  const offensive = draft.table.locations[from].seat !== draft.table.locations[to].seat;
  draft.emit({ kind: 'mission-began', offensive, from, to, party });
  if (offensive) return;
  for (const { piece } of party)
    draft.emit({ kind: 'moved', piece, place: { zone: 'location', location: to }, cause: 'travelled' });
}

/** It is asked again after a mission, since Initiative may give another. */
export function askMission(table: Table, { seat, missionsUsed, initiatives, missionSide }: Turn): Due {
  const left = 1 + initiatives - missionsUsed;
  const maySacrifice = missionsUsed === 0;
  return ask(
    { kind: 'mission', seat, left, side: missionSide, maySacrifice },
    {
      pass: (draft) => draft.emit({ kind: 'step-began', step: 'draw' }),
      fly: (draft, flight) => (left > 0 ? fly(draft, flight) : refuse({ code: 'noMissionLeft' })),
      'use-initiative': (draft) => draft.emit({ kind: 'initiative-used' }),
      'sacrifice-for-hand': (draft, { side, card }) => {
        if (!maySacrifice) refuse({ code: 'firstMissionOnly' });
        pass(draft, seat, 'hand', 'aside', 1, card === undefined ? [] : [card]);
        draft.emit({ kind: 'sacrificed', side, piece: null });
      },
      'sacrifice-for-piece': (draft, { piece }) => {
        if (!maySacrifice) refuse({ code: 'firstMissionOnly' });
        const where = piece < table.pieces.length ? sideOf(table, table.pieces[piece]) : null;
        if (where?.seat !== seat) refuse({ code: 'noSuchCard' });
        draft.emit({ kind: 'sacrificed', side: where.side, piece });
      },
    },
  );
}
