import conditions from 'xwing-data/data/conditions.js?raw';
import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import { Cards } from '../../shared/xwing/cards/lookup';
import type { Catalogues } from '../../shared/xwing/engine/setup/catalogue';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { firstEditionSet } from '../../shared/xwing/first-edition/card-set';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';
import { secondEditionCatalogue } from '../../shared/xwing/second-edition/catalogue';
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
    edition === 'first' ? firstEditionCatalogue() : secondEditionCatalogue(cards(edition, pack).set);

/** For building squads. */
export const firstEditionCards = whenFirstNeeded(() => new Cards(firstEditionSet(data())));
