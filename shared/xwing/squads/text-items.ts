import { cached } from '../../cached';
import { LANGUAGES } from '../../language';
import { plainly } from '../../plain-text';
import type { PilotCard, UpgradeCard } from '../cards/card-set';
import { describes } from '../cards/hints';
import type { Cards } from '../cards/lookup';
import type { Line } from './text-lines';
import { CARD_TERMS } from './text/terms';

// Takes a line apart. Each part is a card, says something about a card, or is kept as a card that is not known.

/** One card as a text list names it. */
export interface Item {
  readonly line: number;
  readonly name: string;
  /** The cards of that name. */
  readonly pilots: readonly PilotCard[];
  readonly upgrades: readonly UpgradeCard[];
  /** Such as its ship, or `PS9`. */
  readonly hints: string[];
  cost: number | null;
  count: number;
  /** Whether the count ends the line, where it may be the ship's rather than this card's. */
  countIsLast: boolean;
  role: Line['role'];
}

/** A stretch of a line between two separators. */
interface Part {
  readonly from: number;
  readonly to: number;
  /** The separators before it. */
  readonly lead: string;
}

const SEPARATORS = /(?:[,;:|()[\]{}=\t–—·•]|(?<=\s)[-+&](?=\s)|\+|(?<=\s)(?:with|w\/|and|mit|und)(?=\s))/gi;
/** Some names have brackets or a comma of their own. */
const MOST_PARTS_OF_A_NAME = 4;

const COST = /^([-−]?\d+)(?:\s*\/\s*\d+)?(?:\s*(?:pts?|points?|p|pkt|punkte)\.?)?$/i;
const COUNT = /^(?:[x×]\s*([1-9]\d*)|([1-9]\d*)\s*[x×])$/i;
const COUNT_BEFORE = /^(?:([1-9]\d*)\s*[x×*]\s*|[x×]([1-9]\d*)\s+|([1-9]\d?)\s+)(?=\S)/i;
const COUNT_AFTER = /\s+(?:[x×*]\s*([1-9]\d*)|([1-9]\d*)\s*[x×])$/i;
const COST_AFTER = /\s+(\d+)(?:\s*(?:pts?|points?|pkt|punkte)\.?)?$/i;

const numberIn = (match: RegExpExecArray): number => Number(match.slice(1).find(Boolean)?.replace('−', '-'));

function partsOf(text: string): Part[] {
  const parts: Part[] = [];
  let [from, lead] = [0, ''];
  for (const { 0: separator, index } of [...text.matchAll(SEPARATORS), { 0: '', index: text.length }]) {
    if (/[\p{L}\p{N}]/u.test(text.slice(from, index))) {
      parts.push({ from, to: index, lead });
      lead = '';
    }
    [from, lead] = [index + separator.length, lead + separator];
  }
  return parts;
}

type Named = Pick<Item, 'pilots' | 'upgrades'>;

function cardsCalled(cards: Cards, name: string): Named | undefined {
  const key = plainly(name);
  const pilots = cards.pilotsByName.get(key) ?? cards.set.pilots.filter(({ id }) => id === name);
  const upgrades = cards.upgradesByName.get(key) ?? [cards.upgrade(name) ?? []].flat();
  return pilots.length + upgrades.length > 0 ? { pilots, upgrades } : undefined;
}

/** With the numbers that stand beside its name, unless they belong to it, as in `4 LOM`. */
function cardIn(cards: Cards, written: string): Named & Pick<Item, 'name' | 'cost' | 'count' | 'countIsLast'> {
  let [name, cost, count, countIsLast] = [written, null as number | null, 1, false];
  for (const pattern of [COUNT_BEFORE, COUNT_AFTER, COST_AFTER, COUNT_AFTER]) {
    const match = cardsCalled(cards, name) ? null : pattern.exec(name);
    if (!match) continue;
    name = name.replace(pattern, '');
    if (pattern === COST_AFTER) cost = numberIn(match);
    else [count, countIsLast] = [count * numberIn(match), pattern === COUNT_AFTER];
  }
  const singular = count > 1 ? cardsCalled(cards, name.replace(/(s|en)$/i, '')) : undefined;
  return { name, cost, count, countIsLast, pilots: [], upgrades: [], ...(cardsCalled(cards, name) ?? singular) };
}

export const isKnown = ({ pilots, upgrades }: Named): boolean => pilots.length + upgrades.length > 0;

const labels = new WeakMap<Cards, Set<string>>();

/** A ship or a slot, which may stand before its card. */
const isLabel = (cards: Cards, text: string): boolean =>
  cached(labels, cards, () => {
    const ships = cards.set.pilots.flatMap(({ ship }) => [ship.name.en, ship.name.de ?? ship.id]);
    const slots = LANGUAGES.flatMap((language) => Object.entries(CARD_TERMS[language].slots).flat());
    return new Set(
      [...ships, ...slots, 'pilot', 'upgrade', 'upgrades', 'aufwertungen'].map((each) => plainly(each ?? '')),
    );
  }).has(plainly(text));

const isPrinted = (text: string, { caption, ship }: PilotCard): boolean =>
  [caption, ship.name.en, ship.name.de ?? ''].some((each) => plainly(each) === plainly(text));

/** Whether the text says which card of its name the item is. An upgrade's name says so only where it is printed on the pilot. */
function isHint(cards: Cards, text: string, lead: string, item: Item): boolean {
  if (cardsCalled(cards, text))
    return (
      /[(—]$/.test(lead) &&
      [
        ...item.pilots.filter((card) => isPrinted(text, card)),
        ...[...item.pilots, ...item.upgrades].filter(({ id }) => id === text),
      ].length > 0
    );
  return [...item.pilots, ...item.upgrades].some((card) =>
    [...item.hints, text].every((hint) => describes(hint, card)),
  );
}

/** `before` is the last card of the lines above, which a line with only a ship or a count is about. */
export function itemsIn(cards: Cards, { number: line, text, role }: Line, before: Item | undefined): Item[] {
  const parts = partsOf(text);
  const items: Item[] = [];
  /** What stands before the card that it is about. */
  let waiting: { hints: string[]; cost?: number; count?: number } = { hints: [] };
  for (let at = 0; at < parts.length; at++) {
    const { from, lead } = parts[at];
    const last = items.at(-1);
    const upTo = (end: number): string => text.slice(from, parts[end].to).trim();
    const ends = parts.slice(at + 1, at + MOST_PARTS_OF_A_NAME).map((_, more) => at + 1 + more);
    const isWhole = (name: string): boolean =>
      Boolean(cardsCalled(cards, name)) || (last?.pilots ?? []).some((card) => isPrinted(name, card));
    at =
      ends.findLast(
        (end) =>
          isWhole(upTo(end).replace(COUNT_BEFORE, '')) && !COST.test(text.slice(parts[end].from, parts[end].to).trim()),
      ) ?? at;
    const written = upTo(at);
    const [cost, count, card] = [COST.exec(written), COUNT.exec(written), cardIn(cards, written)];
    const about =
      last ??
      (at === parts.length - 1 || COST.test(text.slice(parts[at + 1].from, parts[at + 1].to).trim())
        ? before
        : undefined);
    if (cost && last) last.cost ??= numberIn(cost);
    else if (cost) waiting.cost = numberIn(cost);
    else if (count && about) [about.count, about.countIsLast] = [about.count * numberIn(count), true];
    else if (count) waiting.count = numberIn(count);
    else if (about && isHint(cards, written, lead, about) && (last ?? isLabel(cards, written)))
      about.hints.push(written);
    else if (about && last && isHint(cards, card.name, lead, about)) {
      about.hints.push(card.name);
      Object.assign(about, { count: about.count * card.count, cost: about.cost ?? card.cost });
    } else if (!isKnown(card) && last && !isKnown(last) && /[(—]$/.test(lead)) last.hints.push(written);
    else if (
      !isKnown(card) &&
      isLabel(cards, card.name) &&
      parts.slice(at + 1).some((part) => !COST.test(text.slice(part.from, part.to).trim())) &&
      (!last || /^:/.test(parts[at + 1].lead))
    )
      waiting = { ...waiting, hints: [...waiting.hints, card.name], count: (waiting.count ?? 1) * card.count };
    else {
      // Only a pilot is followed by a list in brackets, or by a plus.
      if (items.length === 1 && items[0].role === null && /[+([:]|with|mit|w\//i.test(lead)) items[0].role = 'pilot';
      items.push({
        ...card,
        line,
        hints: waiting.hints,
        cost: card.cost ?? waiting.cost ?? null,
        count: card.count * (waiting.count ?? 1),
        role: last ? 'upgrade' : role,
      });
      waiting = { hints: [] };
    }
  }
  return items;
}
