import { sum, times } from '../../numbers';
import { nearestOf, plainly } from '../../plain-text';
import type { PilotCard } from '../cards/card-set';
import type { Cards } from '../cards/lookup';
import { ImportError } from './import-error';
import { MOST_SQUAD_SHIPS } from './squad';
import { isKnown, itemsIn, type Item } from './text-items';
import type { Line } from './text-lines';

// Which cards of a text list are pilots, and which upgrades go with each.

export interface Block {
  readonly pilot: Item;
  readonly upgrades: readonly Item[];
}

/** Far more than any squad has. */
const MOST_CARDS = 400;

const looksLikePilot = ({ pilotsByName, upgradesByName }: Cards, { name }: Item): boolean =>
  nearestOf(plainly(name), pilotsByName.keys()) !== undefined &&
  nearestOf(plainly(name), upgradesByName.keys()) === undefined;

function hasSlotFor({ pilot, upgrades }: Block, { upgrades: [card] }: Item): boolean {
  const granted = upgrades.flatMap((item) => item.upgrades.flatMap(({ grants }) => grants.slots ?? []));
  return [...pilot.pilots.flatMap(({ slots }) => slots), ...granted].some(({ accepts }) =>
    accepts.includes(card.slots[0]),
  );
}

function isPilot(cards: Cards, item: Item, above: Block): boolean {
  const { pilots, upgrades, cost, role } = item;
  if (!isKnown(item)) return role === 'pilot' || (role === null && looksLikePilot(cards, item));
  if (pilots.length === 0 || upgrades.length === 0) return pilots.length > 0;
  // A name such as Chewbacca is both. Its ship, the layout or its cost tells, or else whether the ship above can carry it.
  if (pilots.some(({ ship }) => item.hints.some((hint) => plainly(hint) === plainly(ship.name.en)))) return true;
  const [asPilot, asUpgrade] = [pilots, upgrades].map(
    (some) => cost !== null && some.some((card) => card.cost === cost),
  );
  if (role !== null) return role === 'pilot';
  return asPilot === asUpgrade ? !hasSlotFor(above, item) : asPilot;
}

/** A line above the first ship is a title, unless it has a pilot in it, or something much like one. */
function beginsShips(cards: Cards, { text }: Line, [first, ...rest]: readonly Item[]): boolean {
  if (first.pilots.length > 0 || rest.some(({ pilots, upgrades }) => pilots.length > 0 && upgrades.length === 0))
    return true;
  if (isKnown(first)) return false;
  return (
    looksLikePilot(cards, first) ||
    /^\d+\s?[x×]\s/i.test(text) ||
    rest.some(isKnown) ||
    (first.role === 'pilot' && first.cost !== null)
  );
}

/** Such as `Wedge` or `Two Rookie Pilots`, above a list that has no such pilot: that is no title. */
function hintsAtShip({ name }: Item, pilots: readonly PilotCard[], below: readonly Line[]): boolean {
  const written = plainly(name);
  const meant = pilots.filter(({ name: { en }, limited }) =>
    limited === 1 ? written.length > 2 && en.split(' ').map(plainly).includes(written) : written.includes(plainly(en)),
  );
  if (meant.length === 0) return false;
  const rest = plainly(below.map(({ text }) => text).join());
  return !meant.some((pilot) => rest.includes(plainly(pilot.name.en)));
}

/** In `Academy Pilot + Hull Upgrade x4` it is the ships that are counted. */
function counted({ pilot, upgrades }: Block): Block[] {
  const last = upgrades.findLast(({ line }) => line === pilot.line);
  const mayBeShips =
    last?.countIsLast && last.count > 1 && pilot.count === 1 && pilot.pilots.some(({ limited }) => limited !== 1);
  const slotsFor = (item: Item): number =>
    Math.max(
      ...pilot.pilots.map(
        ({ slots }) =>
          slots.filter(({ accepts }) => item.upgrades.some((card) => accepts.includes(card.slots[0]))).length,
      ),
    );
  if (mayBeShips && slotsFor(last) >= last.count)
    throw new ImportError({ code: 'unclearCount', line: last.line, name: last.name });
  const countOf = (item: Item): number => (mayBeShips && item === last ? 1 : item.count);
  const ships = mayBeShips ? last.count : pilot.count;
  if (ships > MOST_SQUAD_SHIPS || sum(upgrades.map(countOf)) > MOST_SQUAD_SHIPS)
    throw new ImportError({ code: 'tooMany' });
  return times(ships, () => ({ pilot, upgrades: upgrades.flatMap((item) => times(countOf(item), () => item)) }));
}

/**
 * `stray` is about an upgrade that stands before any pilot. With `titled`, the title has been taken out already.
 * `anyPilots` are those of all editions.
 */
export function blocksOf(
  cards: Cards,
  lines: readonly Line[],
  titled: boolean,
  anyPilots: readonly PilotCard[],
): { heading: Line[]; blocks: Block[]; stray: ImportError | undefined } {
  const heading: Line[] = [];
  const blocks: { pilot: Item; upgrades: Item[] }[] = [];
  let stray: ImportError | undefined;
  let count = 0;
  for (const [at, line] of lines.entries()) {
    const items = itemsIn(cards, line, blocks.at(-1)?.pilot);
    if ((count += items.length) > MOST_CARDS) throw new ImportError({ code: 'tooMany' });
    const isNickname = (item: Item): boolean => !isKnown(item) && hintsAtShip(item, anyPilots, lines.slice(at + 1));
    if (blocks.length === 0 && items.length > 0 && !beginsShips(cards, line, items) && !isNickname(items[0])) {
      // The first line may be a title that happens to be a card's name.
      if (isKnown(items[0]) && (titled || heading.length > 0 || line.role === 'upgrade' || items.length > 1))
        stray ??= new ImportError({ code: 'upgradeFirst', line: line.number, name: items[0].name });
      heading.push(line);
      continue;
    }
    for (const item of items) {
      const last = blocks.at(-1);
      if (!last || isPilot(cards, item, last) || (item.role === null && isNickname(item)))
        blocks.push({ pilot: item, upgrades: [] });
      else last.upgrades.push(item);
    }
  }
  return { heading, blocks: blocks.flatMap(counted), stray };
}
