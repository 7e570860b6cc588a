import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Cards } from '../../shared/xwing/cards/lookup';
import { parseCardData } from '../../shared/xwing/first-edition/card-data';
import { firstEditionSet } from '../../shared/xwing/first-edition/card-set';
import { catalogueOf } from '../../shared/xwing/first-edition/catalogue';

const read = (name) => readFileSync(createRequire(import.meta.url).resolve(`xwing-data/data/${name}.js`), 'utf8');

const DATA = parseCardData({
  ships: read('ships'),
  pilots: read('pilots'),
  upgrades: read('upgrades'),
  conditions: read('conditions'),
});

export const CATALOGUE = catalogueOf(DATA);
export const CATALOGUES = () => CATALOGUE;
export const FIRST_CARDS = new Cards(firstEditionSet(DATA));

/** From an XWS id, with its ship before it where that is needed: `ywing/goldsquadronpilot`. */
export const pilotId = (name) => [...CATALOGUE.pilots.keys()].find((id) => id.endsWith(`/${name}`));

export const OPTIONS = {
  dice: 'each',
  damageCards: 'virtual',
  dials: 'real',
  assistance: 'full',
  roundLimit: null,
  minutes: null,
};

/** Each squad is a list of ships, each a pilot or `[pilot, ...upgrades]`. */
export const newGame = (squads, { rules = 'first', decks = 1, originalDeck, ...options } = {}) => ({
  rules,
  mat: 914.4,
  decks,
  originalDeck,
  options: { ...OPTIONS, ...options },
  players: squads.map((squad) => ({
    name: '',
    squad: squad.map((ship) => {
      const [pilot, ...upgrades] = [ship].flat();
      return { pilot: pilotId(pilot), upgrades: upgrades.map((name) => `upgrade/${name}`) };
    }),
  })),
});
