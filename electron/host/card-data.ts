import pilots from 'xwing-data/data/pilots.js?raw';
import ships from 'xwing-data/data/ships.js?raw';
import upgrades from 'xwing-data/data/upgrades.js?raw';
import { parseCatalogue, type Catalogue } from '../../shared/xwing/first-edition/catalogue';

let catalogue: Catalogue | undefined;

/** Parsed when first needed. */
export const firstEditionCards = (): Catalogue => (catalogue ??= parseCatalogue({ ships, pilots, upgrades }));
