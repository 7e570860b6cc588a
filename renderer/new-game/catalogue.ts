import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import { sum } from '../../shared/numbers';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';
import { FIRST_EDITION } from '../../shared/xwing/first-edition/rules';
import type { CardFacts } from '../../shared/xwing/game/setup';
import type { Squad } from '../../shared/xwing/new-game';

export const CATALOGUE = catalogueOf(parseCardData({ ships, pilots, upgrades }));

export const costOf = (squad: Squad): number =>
  sum(
    squad.flatMap((ship) =>
      [CATALOGUE.pilots.get(ship.pilot), ...ship.upgrades.map((id) => CATALOGUE.upgrades.get(id))].map(
        (card) => card?.cost ?? 0,
      ),
    ),
  );

export const isManual = ({ id, text }: CardFacts): boolean => text !== '' && !FIRST_EDITION.cards.has(id);
