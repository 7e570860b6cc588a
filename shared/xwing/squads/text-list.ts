import { EDITIONS, type Edition } from '../../geometry/base';
import type { Language } from '../../language';
import { minBy } from '../../numbers';
import { plainly } from '../../plain-text';
import { FACTIONS, inLanguage, type PilotCard, type UpgradeCard } from '../cards/card-set';
import { preferring, type Cards } from '../cards/lookup';
import { EDITION_TEXT } from '../text';
import { checkSquad, shipProblems, surroundingsOf } from './check';
import { factionIn } from './factions';
import type { CardSource } from './import';
import { ImportError } from './import-error';
import { equipping } from './offers';
import { outfitOf } from './outfit';
import { emptySquad, MOST_SQUAD_SHIPS, type Squad, type SquadShip } from './squad';
import { itemsOf, type Item } from './text-items';
import { CARD_TERMS } from './text/terms';
import { describePilot, inSlotOrder } from './xws';

/** The cards of that name, also where hints such as "(PS9)" or "— T-70 X-wing" follow it. */
function named<Card>(index: ReadonlyMap<string, readonly Card[]>, text: string): readonly Card[] {
  const cuts = [...text.matchAll(/\s[([]|\s[-–—]\s|,\s/g)].map((hint) => hint.index).reverse();
  for (const end of [text.length, ...cuts]) {
    const found = index.get(plainly(text.slice(0, end)));
    if (found) return found;
  }
  return [];
}

interface Block {
  readonly pilot: Item;
  readonly upgrades: Item[];
}

function blocksOf(cards: Cards, items: readonly Item[]): { heading: Item[]; blocks: Block[] } {
  const heading: Item[] = [];
  const blocks: Block[] = [];
  for (const item of items) {
    const [pilots, upgrades] = [named(cards.pilotsByName, item.text), named(cards.upgradesByName, item.text)];
    const last = blocks.at(-1);
    // A name such as Chewbacca is both. Without a layout to go by, its cost tells, or else it is the upgrade.
    const costsAsPilot =
      pilots.some(({ cost }) => cost === item.cost) && !upgrades.some(({ cost }) => cost === item.cost);
    const isPilot =
      pilots.length > 0 &&
      (upgrades.length === 0 || !last || item.role === 'pilot' || (item.role === null && costsAsPilot));
    const unknownPilot = item.role === 'pilot' && upgrades.length === 0 && (last !== undefined || item.cost !== null);
    if (isPilot || unknownPilot) blocks.push({ pilot: item, upgrades: [] });
    else if (last) last.upgrades.push(item);
    else heading.push(item);
  }
  return { heading, blocks };
}

const unknownId = ({ text }: Item): string => (plainly(text.replace(/\s[([–—].*/, '')) || plainly(text)).slice(0, 200);

/** First Edition has cards of one name and cost. The later one's id ends in its expansion's code, as in `-swx57`. */
const expansionOf = ({ id }: { id: string }): string => /-(swx\d+)$/.exec(id)?.[1] ?? '';

const expansionIn = ({ text }: Item): string => /swx\d+/i.exec(text)?.[0].toLowerCase() ?? '';

function pickUpgrades(
  cards: Cards,
  squad: Squad,
  pilot: PilotCard | undefined,
  items: readonly Item[],
): (UpgradeCard | undefined)[] {
  const candidates = items.map((item) =>
    preferring(
      preferring(named(cards.upgradesByName, item.text), ({ cost }) => cost === item.cost),
      (card) => expansionIn(item) !== '' && expansionOf(card) === expansionIn(item),
    ),
  );
  const chosen = candidates.map((found) => found.find(({ id }) => pilot?.fixedUpgrades?.includes(id)) ?? found.at(0));
  candidates.forEach((found, at) => {
    if (pilot && found.length > 1) chosen[at] = minBy(found, (card) => faultsOf(squad, pilot, chosen.with(at, card)));
  });
  return chosen;
}

function faultsOf(squad: Squad, pilot: PilotCard, upgrades: readonly (UpgradeCard | undefined)[]): number {
  const known = upgrades.filter((card) => card !== undefined);
  const outfit = outfitOf(pilot, known);
  const problems = shipProblems(outfit, squad, surroundingsOf(squad.faction, [outfit]));
  return problems.filter(({ code }) => code !== 'overLoadout' && code !== 'banned').length;
}

function pickPilots(cards: Cards, squad: Squad, { pilot: item, upgrades }: Block): readonly PilotCard[] {
  const text = plainly(item.text);
  const says = (...names: (string | undefined)[]): boolean =>
    names.some((name) => name && text.includes(plainly(name)));
  const hints: ((card: PilotCard) => boolean)[] = [
    ({ faction }) => faction === squad.faction,
    ({ ship }) => [ship.name.en, ship.name.de].some((name) => name && text.endsWith(plainly(name))),
    ({ ship }) => says(ship.name.en, ship.name.de),
    ({ caption }) => says(caption),
    ({ initiative }) => says(`ps${initiative}`),
    ({ cost }) => cost === item.cost,
    (card) => item.cost !== null && expansionOf(card) === expansionIn(item),
    ({ fixedUpgrades }) => fixedUpgrades === null,
  ];
  const hinted = hints.reduce(preferring, named(cards.pilotsByName, item.text));
  if (hinted.length < 2) return hinted;
  const faults = hinted.map((pilot) => faultsOf(squad, pilot, pickUpgrades(cards, squad, pilot, upgrades)));
  return hinted.filter((_, at) => faults[at] === Math.min(...faults));
}

interface Reading {
  readonly squad: Squad;
  readonly ambiguity: ImportError | undefined;
  /** Lower is likelier: unknown cards count most, and then costs that differ from the list's. */
  readonly doubt: number;
  readonly legal: boolean;
  /** How many of its lines name a card that exists. */
  readonly known: number;
}

function readAs(cards: Cards, faction: string, blocks: readonly Block[], name: string): Reading {
  const empty = { ...emptySquad(cards.set.edition, cards.set.id, faction), name };
  let [doubt, known] = [0, 0];
  let ambiguity: ImportError | undefined;
  const weigh = (item: Item, card: { cost: number | null } | undefined): void => {
    doubt += card ? Number(item.cost !== null && item.cost !== card.cost) : 100;
    known += Number(card !== undefined);
  };
  const ships = blocks.map((block, at): SquadShip => {
    const found = pickPilots(cards, empty, block);
    const pilot = found.at(0);
    if (found.length > 1)
      ambiguity ??= new ImportError({
        code: 'ambiguous',
        line: block.pilot.line,
        ship: at + 1,
        name: block.pilot.text,
        candidates: found.map(describePilot),
      });
    weigh(block.pilot, pilot);
    if (pilot && pilot.faction !== faction) doubt += 50;
    const upgrades = pickUpgrades(cards, empty, pilot, block.upgrades).map((card, place) => {
      weigh(block.upgrades[place], card);
      return card ? equipping(card) : { id: unknownId(block.upgrades[place]), slot: '' };
    });
    return {
      pilot: pilot?.id ?? unknownId(block.pilot),
      ship: pilot?.ship.id ?? null,
      upgrades: inSlotOrder(upgrades),
      extra: {},
    };
  });
  const squad = { ...empty, ships };
  return { squad, ambiguity, doubt, known, legal: checkSquad(cards, squad).problems.length === 0 };
}

const EDITION_WORDS: Record<Edition, RegExp> = { first: /^(first|1st|1)edition$/, second: /^(second|2nd|2)edition$/ };

const partsOf = ({ text }: Item): string[] => text.split(/[,·|]/).map(plainly);

function readingsIn(cards: Cards, items: readonly Item[]): Reading[] {
  const { edition } = cards.set;
  const { heading, blocks } = blocksOf(cards, items);
  if (blocks.length > MOST_SQUAD_SHIPS) throw new ImportError({ code: 'tooMany' });
  const said = heading.flatMap(partsOf);
  const stated = said.map((part) => factionIn(edition, part)).findLast(Boolean);
  const possible = FACTIONS[edition].filter((faction) =>
    blocks.some(({ pilot }) => named(cards.pilotsByName, pilot.text).some((card) => card.faction === faction)),
  );
  const isTitle = (item: Item): boolean =>
    !partsOf(item).some((part) => factionIn('second', part) !== undefined || EDITION_WORDS[edition].test(part));
  // Cards before the first pilot belong to no ship. One line may be a title that happens to be a card's name.
  const stray = heading.find(
    (item, at) => (at > 0 || item.role === 'upgrade') && named(cards.upgradesByName, item.text).length > 0,
  );
  const lost = stray && new ImportError({ code: 'upgradeFirst', line: stray.line, name: stray.text });
  return (stated ? [stated] : possible)
    .map((faction) => readAs(cards, faction, blocks, heading.find(isTitle)?.text ?? ''))
    .map((reading) => ({
      ...reading,
      ambiguity: reading.ambiguity ?? lost,
      doubt: reading.doubt + 100 * Math.max(0, heading.filter(isTitle).length - 1),
    }));
}

/** Far more lines than any squad has cards. */
const MOST_ITEMS = 400;

/** A list that names neither edition nor faction is read as each, and the reading that fits best is taken. */
export function readTextList(text: string, source: CardSource): Squad {
  const items = itemsOf(text, MOST_ITEMS);
  if (items.length > MOST_ITEMS) throw new ImportError({ code: 'tooMany' });
  const stated =
    source.edition ??
    EDITIONS.find((each) =>
      items
        .slice(0, 3)
        .flatMap(partsOf)
        .some((part) => EDITION_WORDS[each].test(part)),
    );
  const readings = (stated ? [stated] : EDITIONS).flatMap((edition) => readingsIn(source.cards(edition, null), items));
  // Most names exist in both editions. Where nothing else tells, a list that is no legal First Edition squad is newer.
  const best = minBy(
    readings,
    ({ doubt, legal, squad }) => doubt + (legal ? 0 : squad.edition === 'first' ? 0.4 : 0.2),
  );
  // Prose that happens to mention a pilot is no squad.
  if (!best || best.known < items.length / 4) throw new ImportError({ code: 'notASquad' });
  if (best.ambiguity) throw best.ambiguity;
  return best.squad;
}

/** First Edition's namesakes have no caption, so their skill or their expansion tells them apart. */
function captionOf(cards: Cards, pilot: PilotCard): string {
  const namesakes = named(cards.pilotsByName, pilot.name.en).filter(({ ship }) => ship.id === pilot.ship.id);
  return (
    pilot.caption ||
    (namesakes.some(({ initiative }) => initiative !== pilot.initiative) ? `PS${pilot.initiative}` : expansionOf(pilot))
  );
}

const withHint = (name: string, hint: string): string => (hint ? `${name} (${hint})` : name);

/** A plain list, which `readTextList` reads again. */
export function writeTextList(cards: Cards, squad: Squad, language: Language): string {
  const { outfits, points } = checkSquad(cards, squad);
  const terms = CARD_TERMS[language];
  const ships = squad.ships.map(({ pilot: id, upgrades }, at) => {
    const outfit = outfits[at];
    const lines = upgrades.map((upgrade) => {
      const card = cards.upgrade(upgrade.id);
      const cost = card && (outfit?.costs[outfit.upgrades.indexOf(card)] ?? card.cost ?? 0);
      return card
        ? `  ${withHint(inLanguage(card.name, language), expansionOf(card))} (${cost ?? 0})`
        : `  ${upgrade.id}`;
    });
    if (!outfit) return [`${id} (0)`, ...lines];
    const { name, ship, cost } = outfit.pilot;
    const caption = captionOf(cards, outfit.pilot);
    return [
      `${withHint(inLanguage(name, language), caption)} — ${inLanguage(ship.name, language)} (${cost})`,
      ...lines,
    ];
  });
  const heading = [
    squad.name.replace(/\s+/g, ' '),
    `${EDITION_TEXT[language][squad.edition]} · ${terms.factions[squad.faction] ?? squad.faction}`,
  ].filter(Boolean);
  return `${[heading, ...ships, [`${terms.total}: ${points}`]].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
