import conditions from 'xwing-data/data/conditions.js?raw';
import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import type { CardSet } from '../../shared/xwing/cards/card-set';
import type { Catalogues } from '../../shared/xwing/engine/setup/catalogue';
import type { RuleSetId } from '../../shared/xwing/engine/setup/setup';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { firstEditionSet } from '../../shared/xwing/first-edition/card-set';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { secondEditionCatalogue } from '../../shared/xwing/second-edition/catalogue';
import type { CardSource } from '../../shared/xwing/squads/import';

function whenFirstNeeded<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

const data = whenFirstNeeded(() => parseCardData({ ships, pilots, upgrades, conditions }));

const firstEditionCatalogue = whenFirstNeeded(() => catalogueOf(data()));

const firstEditionCards = whenFirstNeeded(() => firstEditionSet(data()));

/** For playing. */
export const cataloguesOf =
  (cards: CardSource['cards']): Catalogues =>
  (rules, pack) =>
    ({
      first: firstEditionCatalogue,
      second: () => secondEditionCatalogue(cards(RULE_SETS[rules].guide?.basis ?? rules, pack).set),
    })[RULE_SETS[rules].edition]();

/** The cards that come with the app, for building squads. */
export const builtIn = (rules: RuleSetId): CardSet => RULE_SETS[rules].cards.starter ?? firstEditionCards();
