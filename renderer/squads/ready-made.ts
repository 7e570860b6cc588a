import type { Edition } from '../../shared/geometry/base';
import type { Language, Texts } from '../../shared/language';
import { READY_SQUADS } from '../../shared/xwing/first-edition/squads';
import { STARTER_SQUADS } from '../../shared/xwing/second-edition/starter-squads';
import { flying } from '../../shared/xwing/squads/offers';
import { emptySquad, type Squad } from '../../shared/xwing/squads/squad';
import { loadCards } from './cards';

export interface ReadyMade {
  readonly edition: Edition;
  readonly name: Texts<string>;
  readonly ships: readonly (readonly string[])[];
}

const CORE_SET_LIMIT = 36;

const xwsId = (id: string): string => id.slice(id.lastIndexOf('/') + 1);

export const READY_MADE: readonly ReadyMade[] = [
  ...READY_SQUADS.map(({ name, ships }): ReadyMade => ({
    edition: 'first',
    name,
    ships: ships.map(({ pilot, upgrades }) => [pilot, ...upgrades].map(xwsId)),
  })),
  ...STARTER_SQUADS.map((squad): ReadyMade => ({ edition: 'second', ...squad })),
];

export async function squadFrom({ edition, name, ships }: ReadyMade, language: Language): Promise<Squad | null> {
  const cards = await loadCards(edition, 'starter');
  if (!cards) return null;
  const outfits = ships.flatMap(([id, ...upgrades]) => {
    const pilot = cards.pilot(id, null, '');
    return pilot ? [{ pilot, upgrades: upgrades.flatMap((each) => cards.upgrade(each) ?? []) }] : [];
  });
  const empty = emptySquad(edition, cards.set.id, outfits[0].pilot.faction);
  const limit = edition === 'first' && ships.length <= 2 ? CORE_SET_LIMIT : empty.limit;
  return {
    ...empty,
    name: name[language],
    limit,
    ships: outfits.map(({ pilot, upgrades }) => flying(pilot, upgrades)),
  };
}
