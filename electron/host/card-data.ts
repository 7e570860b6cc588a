import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import { Cards } from '../../shared/xwing/cards/lookup';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { firstEditionSet } from '../../shared/xwing/first-edition/card-set';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';

function whenFirstNeeded<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const data = whenFirstNeeded(() => parseCardData({ ships, pilots, upgrades }));

/** For playing. */
export const firstEditionCatalogue = whenFirstNeeded(() => catalogueOf(data()));

/** For building squads. */
export const firstEditionCards = whenFirstNeeded(() => new Cards(firstEditionSet(data())));
