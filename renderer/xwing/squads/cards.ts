import { useEffect, useState } from 'react';
import type { Edition } from '../../../shared/geometry/base';
import type { View } from '../../../shared/protocol/messages';
import { Cards } from '../../../shared/xwing/cards/lookup';
import type { RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import { BUILT_FOR, MOST_PLAYED, RULE_SETS } from '../../../shared/xwing/rule-sets';
import type { RuleSet } from '../../../shared/xwing/rule-sets/rule-set';
import type { CardSource } from '../../../shared/xwing/squads/import';
import { ask, query, useHost } from '../../host/host';

type Shelf = Pick<View, 'packs' | 'cardChanges'>;

const EMPTY: Shelf = { packs: [], cardChanges: [] };
const shelfNow = (): Shelf => useHost.getState().view ?? EMPTY;

/** By id, with the players' changes that it was read with. */
const loaded = new Map<string, { changes: string; cards: Cards }>();

export const changesKey = ({ cardChanges } = shelfNow()): string => JSON.stringify(cardChanges);

/** A pack that is not installed is stood in for by the one that is in use, or by the built-in set. */
export function setIdFor(rules: RuleSetId, pack: string | null, { packs } = shelfNow()): string {
  const own = [...packs.flatMap((each) => (each.rules === rules ? [each.id] : [])), RULE_SETS[rules].cards.builtIn];
  const others = RULE_SETS[rules].cards.source ? packs.map(({ id }) => id) : [];
  return [...own, ...others].find((id) => id === pack) ?? own[0];
}

/** Null when the host does not answer. */
export async function loadCards(rules: RuleSetId, pack: string | null): Promise<Cards | null> {
  const [id, changes] = [setIdFor(rules, pack), changesKey()];
  const set = loaded.get(id)?.changes === changes ? undefined : await query({ name: 'read-cards', rules, pack: id });
  if (set) loaded.set(id, { changes, cards: new Cards(set) });
  return loaded.get(id)?.cards ?? null;
}

export function useCards(rules: RuleSetId, pack: string | null): Cards | undefined {
  const id = useHost(({ view }) => setIdFor(rules, pack, view ?? EMPTY));
  const changes = useHost(({ view }) => changesKey(view ?? EMPTY));
  const link = useHost((host) => host.link);
  const [, setArrived] = useState<Cards | null>(null);
  useEffect(() => void loadCards(rules, id).then(setArrived), [rules, id, changes, link]);
  return loaded.get(id)?.cards;
}

export const hasPack = ({ packs }: Pick<View, 'packs'>, id: RuleSetId): boolean =>
  packs.some(({ rules }) => rules === id);

/** The edition's rule set that was last chosen, or else one that has a pack, or else the one that most play. */
export const usualRuleSet = (view: View, edition: Edition): RuleSet =>
  BUILT_FOR[edition].find(({ id }) => id === view.settings.rules) ??
  BUILT_FOR[edition].find(({ id }) => hasPack(view, id)) ??
  BUILT_FOR[edition].find(({ id }) => id === MOST_PLAYED.rules) ??
  RULE_SETS[edition];

export const rememberRules = (rules: RuleSetId): void => void ask({ name: 'change-settings', settings: { rules } });

/** For where points do not matter, and so any pack is better than none. */
export function useUsualCards(edition: Edition): Cards | undefined {
  const rules = useHost(
    ({ view }) => view && [usualRuleSet(view, edition), ...BUILT_FOR[edition]].find(({ id }) => hasPack(view, id))?.id,
  );
  return useCards(rules ?? edition, null);
}

/** Every card set, since a file does not say beforehand which it needs. */
export async function loadAllCards(): Promise<CardSource['cards'] | null> {
  const [first, ...rest] = await Promise.all([
    ...Object.values(BUILT_FOR).flatMap((sets) => sets.map(({ id, cards }) => loadCards(id, cards.builtIn))),
    ...shelfNow().packs.map(({ rules, id }) => loadCards(rules, id)),
  ]);
  return first && rest.every(Boolean) ? (rules, pack) => loaded.get(setIdFor(rules, pack))?.cards ?? first : null;
}
