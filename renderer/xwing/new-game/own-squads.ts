import type { OpenGame } from '../../../shared/protocol/messages';
import { SEATS } from '../../../shared/xwing/engine/core/vocabulary';
import type { RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import type { SquadSummary } from '../../../shared/xwing/squads/summary';
import { useLibrary } from '../squads/library';
import { readyPair } from '../squads/ready-made';

export type OwnSquad = SquadSummary & { readonly id: string };

/** The last changed first. */
export const useOwnSquads = (): OwnSquad[] =>
  (useLibrary().entries ?? []).flatMap(({ id, summary }) => (summary?.ok ? [{ ...summary.value, id }] : []));

/** A seat that has not `chosen` has its stored squad of the last game, or else the newest one that is left. */
export function squadsFor(
  rules: RuleSetId,
  chosen: readonly (string | null)[],
  own: readonly OwnSquad[],
  last: OpenGame | null,
): string[] {
  const stored = own.filter((squad) => squad.rules === rules).map(({ id }) => id);
  const played = SEATS.map((seat) => stored.find((id) => id === last?.players[seat].squadId) ?? null);
  const known = SEATS.map((seat) => chosen.at(seat) ?? (chosen.includes(played[seat]) ? null : played[seat]));
  const left = stored.filter((id) => !known.includes(id));
  return known.map((id, seat) => id ?? left.shift() ?? readyPair(rules)[seat]);
}
