import { FIRST_EDITION_CARDS } from '../../shared/xwing/first-edition/cards';
import { SECOND_EDITION_CARDS } from '../../shared/xwing/second-edition/cards';
import { secondEditionCatalogue } from '../../shared/xwing/second-edition/catalogue';
import { CATALOGUE, OPTIONS } from './catalogue';
import { at, Match } from './game';
import { samplePack } from './squads';

let pack;

const EDITIONS = {
  first: { automated: FIRST_EDITION_CARDS, catalogue: () => CATALOGUE, plain: 'rookiepilot' },
  second: {
    automated: SECOND_EDITION_CARDS,
    catalogue: () => (pack ??= secondEditionCatalogue(samplePack().set)),
    plain: 'bluesquadronescort',
  },
};

/** Seat, skill and pose. `y` and `z` face each other in a corner, and keep the Combat phase open. */
const CAST = {
  a: [0, 5, '0,0,0'],
  f: [0, 4, '-90,0,0'],
  g: [0, 4, '90,0,0'],
  y: [0, 0, '-400,-360,0'],
  d: [1, 3, '0,200,180'],
  e: [1, 3, '90,200,180'],
  z: [1, 0, '-400,-290,180'],
};
const OUT_OF_THE_WAY = '350,400,180';

/** A card by the end of its id. */
export const idsOf = (edition, name) =>
  [...EDITIONS[edition].automated.keys()].filter((id) => `/${id}`.endsWith(`/${name}`));

function idOf(edition, name) {
  const ids = idsOf(edition, name);
  if (ids.length !== 1) throw new Error(`${name} stands for ${ids.length} cards: ${ids.join(', ')}`);
  return ids[0];
}

const blanked = (card, id) => (card?.id === id ? { ...card, id: `${id}-blank`, text: '' } : card);

/** A card with no hooks has only its printed values, so those go. */
function blankUpgrade(card, id, automated) {
  if (card.id !== id) return card;
  const printed = Object.keys(automated.get(id)).some((hook) => hook !== 'outlastsCard')
    ? {}
    : { stats: {}, actions: [], weapon: null };
  return { ...blanked(card, id), ...printed };
}

function parseCast(ships) {
  const cast = new Map();
  for (const words of `${ships}, a, d, y, z`.split(', ').map((each) => each.trim().split(/\s+/).filter(Boolean)))
    if (words.length > 0)
      cast.set(words[0][0], [...(cast.get(words[0][0]) ?? []), ...words[0].slice(1), ...words.slice(1)]);
  if (![...cast.values()].flat().includes('*')) cast.get('a').unshift('*');
  return [...cast].sort(([a], [b]) => Object.keys(CAST).indexOf(a) - Object.keys(CAST).indexOf(b));
}

/** The game at its first prompt, with the poses that its ships are to be deployed in. */
export function sceneFor(edition, card, ships, script, blank) {
  const { automated, plain } = EDITIONS[edition];
  const all = EDITIONS[edition].catalogue();
  const tested = card.split('<').map((name) => idOf(edition, name));
  const held = tested.at(-1);
  const pilots = [...all.pilots.values()];
  const upgradeKey = (name) => (edition === 'first' ? `upgrade/${name}` : name);
  const catalogue = {
    pilots: new Map(),
    upgrades: new Map(
      [...all.upgrades].map(([key, each]) => [key, blank ? blankUpgrade(each, held, automated) : each]),
    ),
  };
  const squads = [{}, {}];
  const lineups = [[], []];
  for (const [name, words] of parseCast(ships)) {
    const [seat, skill, pose] = CAST[name];
    const after = (sign) => words.filter((word) => word.startsWith(sign)).map((word) => word.slice(1));
    const named = words.find((word) => /^[a-z]/.test(word));
    const carriers = words.includes('*')
      ? pilots.filter((each) => [each.pilot.id, each.shipAbility?.id].includes(held))
      : [];
    const entry = named
      ? pilots.find(({ pilot }) => pilot.id.endsWith(`/${named}`))
      : (carriers.find(({ pilot }) => !automated.has(pilot.id)) ??
        carriers[0] ??
        pilots.find(({ pilot }) => pilot.id.endsWith(`/${plain}`)));
    if (!entry) throw new Error(`No pilot is called ${named}`);
    const cards = blank ? { pilot: blanked(entry.pilot, held), shipAbility: blanked(entry.shipAbility, held) } : {};
    catalogue.pilots.set(name, {
      ...entry,
      ...cards,
      stats: { ...entry.stats, skill: Number(after('~')[0] ?? skill) },
    });
    const own = words.includes('*') && held.includes('upgrade/') ? [held.split('/').at(-1)] : [];
    lineups[seat].push({ pilot: name, upgrades: [...own, ...after('+')].map(upgradeKey) });
    const [x, y, heading = pose.split(',')[2]] = (
      after('@')[0] ?? (name === 'd' && /a:\d/.test(script) ? OUT_OF_THE_WAY : pose)
    ).split(',');
    squads[seat][name] = [name, at(Number(x), Number(y), Number(heading))];
  }
  const agreed = {
    rules: edition,
    scenario: 'dogfight',
    squadLimit: 1,
    mat: 914.4,
    decks: 1,
    originalDeck: held.startsWith('damage/') ? [0] : [],
    options: { ...OPTIONS, damageCards: 'real' },
    players: lineups.map((squad) => ({ name: '', squad })),
  };
  const game = new Match(squads, {}, agreed, () => catalogue);
  game.poses = Object.fromEntries(squads.flatMap(Object.values));
  return { game, tested };
}
