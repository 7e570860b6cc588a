import type { Edition } from '../../../shared/geometry/base';
import { isFlyable } from '../../../shared/xwing/cards/card-set';
import { entryOf, MOST_SHIPS, type NewGame } from '../../../shared/xwing/new-game';
import { checkSquad, deficitOf } from '../../../shared/xwing/squads/check';
import type { Outfit } from '../../../shared/xwing/squads/outfit';
import { problemTexts } from '../../../shared/xwing/squads/text/problems';
import { useLanguage } from '../../ui/language';
import { useCards } from '../squads/cards';
import { useStoredSquad } from '../squads/library';
import { readyMade, squadFrom } from '../squads/ready-made';

/** A squad as it goes into a game. */
export interface Lineup {
  readonly outfits: readonly Outfit[];
  readonly points: number;
  readonly deficit: number;
  /** An illegal squad may be played by agreement. */
  readonly problems: readonly string[];
  /** Null for one that cannot be flown at all. */
  readonly entry: Omit<NewGame['players'][number], 'name'> | null;
}

/** Undefined until the cards have arrived. A `limit` takes the place of the squad's own. */
export function useLineup(edition: Edition, id: string, limit: number | undefined): Lineup | undefined {
  const language = useLanguage();
  const ready = readyMade(id);
  const stored = useStoredSquad(ready ? null : id);
  const cards = useCards(edition, stored?.pack ?? 'starter');
  const own = stored ?? (cards && ready && squadFrom(cards, ready, language));
  if (!cards || own?.edition !== edition) return undefined;
  const squad = { ...own, limit: limit ?? own.limit };
  const verdict = checkSquad(cards, squad);
  const outfits = verdict.outfits.filter((outfit): outfit is Outfit => outfit !== null && isFlyable(outfit.pilot));
  const flies = outfits.length > 0 && outfits.length === squad.ships.length && outfits.length <= MOST_SHIPS;
  return {
    outfits,
    points: verdict.points,
    deficit: deficitOf(squad, verdict),
    problems: problemTexts(verdict, cards, squad, language),
    entry: flies
      ? {
          squadId: id,
          squadName: own.name.slice(0, 100),
          pack: cards.set.id,
          squad: outfits.map((outfit) => entryOf(edition, outfit)),
        }
      : null,
  };
}
