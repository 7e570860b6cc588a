import type { Edition } from '../../../shared/geometry/base';
import { texts, type Language, type Texts } from '../../../shared/language';
import type { Cards } from '../../../shared/xwing/cards/lookup';
import type { OrderedShip } from '../../../shared/xwing/engine/setup/catalogue';
import type { RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import { INTRODUCTORY_SQUADS, READY_SQUADS } from '../../../shared/xwing/first-edition/squads';
import { GUIDED_SQUADS, OTHER_SQUADS, STARTER_SQUADS } from '../../../shared/xwing/second-edition/starter-squads';
import { flying } from '../../../shared/xwing/squads/offers';
import { emptySquad, type Squad } from '../../../shared/xwing/squads/squad';

export interface ReadyMade {
  readonly id: string;
  readonly rules: RuleSetId;
  readonly name: Texts<string>;
  readonly ships: readonly (readonly string[])[];
  /** Where it is not the usual one. */
  readonly limit?: number;
}

const CORE_SET_LIMIT = 36;

const xwsId = (id: string): string => id.slice(id.lastIndexOf('/') + 1);

const ofFirstEdition = (id: string, name: Texts<string>, ships: readonly OrderedShip[]): ReadyMade => ({
  id,
  rules: 'first',
  name,
  ships: ships.map(({ pilot, upgrades }) => [pilot, ...upgrades].map(xwsId)),
  limit: ships.length <= 2 ? CORE_SET_LIMIT : undefined,
});

export const READY_MADE: readonly ReadyMade[] = [
  ...READY_SQUADS.map(({ id, name, ships }) => ofFirstEdition(id, name, ships)),
  ...STARTER_SQUADS.map((squad, at): ReadyMade => ({ id: `starter-${at + 1}`, rules: 'second', ...squad })),
  ...OTHER_SQUADS.map((squad, at): ReadyMade => ({ id: `starter-${squad.rules}-${at + 1}`, ...squad })),
];

/** Of the guided games, by seat. */
export const INTRODUCTORY: Record<Edition, readonly ReadyMade[]> = {
  first: INTRODUCTORY_SQUADS.map((ships, seat) => ofFirstEdition(`introductory-${seat}`, texts('', ''), ships)),
  second: GUIDED_SQUADS.map((squad, seat) => ({ id: `introductory-second-${seat}`, ...squad })),
};

export const readyMade = (id: string): ReadyMade | undefined =>
  [...READY_MADE, ...Object.values(INTRODUCTORY).flat()].find((each) => each.id === id);

/** Two of different factions, for players who have brought none. */
export function readyPair(rules: RuleSetId): string[] {
  const own = READY_MADE.filter((each) => each.rules === rules).map(({ id }) => id);
  const usual = ['poe', 'omega-ace', 'starter-1', 'starter-3'].filter((id) => own.includes(id));
  return usual.length > 0 ? usual : own;
}

/** `cards` are the built-in ones of its rule set. */
export function squadFrom(cards: Cards, { rules, name, ships, limit }: ReadyMade, language: Language): Squad {
  const outfits = ships.flatMap(([id, ...upgrades]) => {
    const pilot = cards.pilot(id, null, '');
    return pilot ? [{ pilot, upgrades: upgrades.flatMap((each) => cards.upgrade(each) ?? []) }] : [];
  });
  const empty = emptySquad(rules, cards.set.id, outfits[0].pilot.faction);
  return {
    ...empty,
    name: name[language],
    limit: limit ?? empty.limit,
    ships: outfits.map(({ pilot, upgrades }) => flying(pilot, upgrades)),
  };
}
