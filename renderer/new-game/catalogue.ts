import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import { sum } from '../../shared/numbers';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';
import type { Squad } from '../../shared/xwing/new-game';

export const CATALOGUE = catalogueOf(parseCardData({ ships, pilots, upgrades }));

const printedCost = ({ pilot, upgrades }: Squad[number]): number =>
  sum(
    [CATALOGUE.pilots.get(pilot), ...upgrades.map((id) => CATALOGUE.upgrades.get(id))].map((card) => card?.cost ?? 0),
  );

export const costOf = (squad: Squad): number => sum(squad.map((ship) => ship.cost ?? printedCost(ship)));
