import conditions from 'xwing-data/data/conditions.js?raw';
import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import type { Edition } from '../../shared/geometry/base';
import { Cards } from '../../shared/xwing/cards/lookup';
import type { Catalogues } from '../../shared/xwing/engine/setup/catalogue';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { firstEditionSet } from '../../shared/xwing/first-edition/card-set';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';
import { secondEditionCatalogue } from '../../shared/xwing/second-edition/catalogue';
import { STARTER_SET } from '../../shared/xwing/second-edition/starter-set';
import type { CardSource } from '../../shared/xwing/squads/import';

function whenFirstNeeded<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const data = whenFirstNeeded(() => parseCardData({ ships, pilots, upgrades, conditions }));

const firstEditionCatalogue = whenFirstNeeded(() => catalogueOf(data()));

/** For playing. */
export const cataloguesOf =
  (cards: CardSource['cards']): Catalogues =>
  (edition, pack) =>
    ({ first: firstEditionCatalogue, second: () => secondEditionCatalogue(cards(edition, pack).set) })[edition]();

/** The cards that come with the app, for building squads. */
export const BUILT_IN: Record<Edition, () => Cards> = {
  first: whenFirstNeeded(() => new Cards(firstEditionSet(data()))),
  second: whenFirstNeeded(() => new Cards(STARTER_SET)),
};
