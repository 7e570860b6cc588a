import type { Edition } from '../../../shared/geometry/base';
import { texts, type Language, type Texts } from '../../../shared/language';
import type { Cards } from '../../../shared/xwing/cards/lookup';
import type { OrderedShip } from '../../../shared/xwing/engine/setup/catalogue';
import { INTRODUCTORY_SQUADS, READY_SQUADS } from '../../../shared/xwing/first-edition/squads';
import { STARTER_SQUADS } from '../../../shared/xwing/second-edition/starter-squads';
import { flying } from '../../../shared/xwing/squads/offers';
import { emptySquad, type Squad } from '../../../shared/xwing/squads/squad';

export interface ReadyMade {
  readonly id: string;
  readonly edition: Edition;
  readonly name: Texts<string>;
  readonly ships: readonly (readonly string[])[];
  /** Where it is not the usual one. */
  readonly limit?: number;
}

const CORE_SET_LIMIT = 36;

const xwsId = (id: string): string => id.slice(id.lastIndexOf('/') + 1);

const ofFirstEdition = (id: string, name: Texts<string>, ships: readonly OrderedShip[]): ReadyMade => ({
  id,
  edition: 'first',
  name,
  ships: ships.map(({ pilot, upgrades }) => [pilot, ...upgrades].map(xwsId)),
  limit: ships.length <= 2 ? CORE_SET_LIMIT : undefined,
});

export const READY_MADE: readonly ReadyMade[] = [
  ...READY_SQUADS.map(({ id, name, ships }) => ofFirstEdition(id, name, ships)),
  ...STARTER_SQUADS.map((squad, at): ReadyMade => ({ id: `starter-${at + 1}`, edition: 'second', ...squad })),
];

/** By seat. */
export const INTRODUCTORY = INTRODUCTORY_SQUADS.map((ships, seat) =>
  ofFirstEdition(`introductory-${seat}`, texts('', ''), ships),
);

export const readyMade = (id: string): ReadyMade | undefined =>
  [...READY_MADE, ...INTRODUCTORY].find((each) => each.id === id);

/** `cards` are First Edition's, or the starter set. */
export function squadFrom(cards: Cards, { edition, name, ships, limit }: ReadyMade, language: Language): Squad {
  const outfits = ships.flatMap(([id, ...upgrades]) => {
    const pilot = cards.pilot(id, null, '');
    return pilot ? [{ pilot, upgrades: upgrades.flatMap((each) => cards.upgrade(each) ?? []) }] : [];
  });
  const empty = emptySquad(edition, cards.set.id, outfits[0].pilot.faction);
  return {
    ...empty,
    name: name[language],
    limit: limit ?? empty.limit,
    ships: outfits.map(({ pilot, upgrades }) => flying(pilot, upgrades)),
  };
}
