import { cached } from '../../cached';
import { LANGUAGES } from '../../language';
import { plainly } from '../../plain-text';
import { CARD_TERMS } from '../card-terms';
import type { PilotCard, UpgradeCard } from '../cards/card-set';
import { describes } from '../cards/hints';
import type { Cards } from '../cards/lookup';
import type { Line } from './text-lines';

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
  readonly text: string;
  /** The separators before it. */
  readonly lead: string;
}

const SEPARATORS = /(?:[,;:|()[\]{}=\t–—·•]|(?<=\s)[-+&](?=\s)|\+|(?<=\s)(?:with|w\/|and|mit|und)(?=\s))/gi;
/** Some names have brackets or a comma of their own. */
const MOST_PARTS_OF_A_NAME = 4;

const COST = /^([-−]?\d+)(?:\s*\/\s*\d+)?(?:\s*(?:pts?|points?|p|pkt|punkte)\.?)?$/i;
const COUNT = /^(?:[x×]\s*([1-9]\d*)|([1-9]\d*)\s*[x×])$/i;
const COUNT_BEFORE = /^(?:([1-9]\d*)(?:x\s*|\s+x\s+|\s*[×*]\s*)|[x×]([1-9]\d*)\s+|([1-9]\d?)\s+)(?=\S)/i;
const COUNT_AFTER = /\s+(?:[x×*]\s*([1-9]\d*)|([1-9]\d*)\s*[x×])$/i;
const COST_AFTER = /\s+(\d+)(?:\s*(?:pts?|points?|pkt|punkte)\.?)?$/i;

const numberIn = (match: RegExpExecArray): number => Number(match.slice(1).find(Boolean)?.replace('−', '-'));

/** `isName` says which stretches belong together in spite of their separators. */
function partsOf(line: string, isName: (text: string) => boolean): Part[] {
  const stretches: (Part & { from: number; to: number })[] = [];
  let [from, lead] = [0, ''];
  for (const { 0: separator, index: to } of [...line.matchAll(SEPARATORS), { 0: '', index: line.length }]) {
    const text = line.slice(from, to).trim();
    if (plainly(text) !== '') stretches.push({ text, lead, from, to });
    [from, lead] = [to + separator.length, (plainly(text) === '' ? lead : '') + separator];
  }
  const parts: Part[] = [];
  while (stretches.length > 0) {
    const upTo = ({ to }: { to: number }): string => line.slice(stretches[0].from, to).trim();
    const last = stretches
      .slice(0, MOST_PARTS_OF_A_NAME)
      .findLastIndex((end, at) => at === 0 || (!COST.test(end.text) && isName(upTo(end))));
    parts.push({ text: upTo(stretches[last]), lead: stretches[0].lead });
    stretches.splice(0, last + 1);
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
    if (!match || plainly(name.replace(pattern, '')) === '') continue;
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

/** Hints stand in brackets or after a dash. */
const isAside = (lead: string): boolean => /[(—]$/.test(lead);

/** Whether a part says which card of its name an item is. Another card's name does so only where the pilot prints it. */
function isHint(cards: Cards, { text, lead }: Part, { pilots, upgrades, hints }: Item): boolean {
  const namesakes = [...pilots, ...upgrades];
  if (namesakes.length === 0) return isAside(lead) && !cardsCalled(cards, text);
  if (!cardsCalled(cards, text))
    return namesakes.some((card) => [...hints, text].every((hint) => describes(hint, card)));
  return isAside(lead) && (pilots.some((card) => isPrinted(text, card)) || namesakes.some(({ id }) => id === text));
}

/** Adds a cost, a count or a hint to the card that it follows. False for a part that is none of these. */
function qualifies(cards: Cards, part: Part, item: Item): boolean {
  const [cost, count] = [COST.exec(part.text), COUNT.exec(part.text)];
  if (cost) item.cost ??= numberIn(cost);
  else if (count) [item.count, item.countIsLast] = [item.count * numberIn(count), true];
  else if (isHint(cards, part, item)) item.hints.push(part.text);
  else {
    const bare = cardIn(cards, part.text);
    if (!isHint(cards, { ...part, text: bare.name }, item)) return false;
    item.hints.push(bare.name);
    [item.count, item.cost] = [item.count * bare.count, item.cost ?? bare.cost];
  }
  return true;
}

/** Only a pilot is followed by a list in brackets, or by a plus. */
const OPENS_UPGRADES = /[+([:]|with|mit|w\//i;

/** After a mere comma there may come another ship. */
const roleAfter = ({ lead }: Part, role: Line['role']): Line['role'] =>
  /^[,;]$/.test(lead) && role !== 'upgrade' ? null : 'upgrade';

/** `pilot` is that of the lines above, which a line with only a ship or a count is about. */
export function itemsIn(cards: Cards, { number: line, text, role }: Line, pilot: Item | undefined): Item[] {
  const parts = partsOf(
    text,
    (name) => Boolean(cardsCalled(cards, name.replace(COUNT_BEFORE, ''))) || isLabel(cards, name),
  );
  const words = parts.filter((part) => !COST.test(part.text));
  const isAboutPilot =
    words.length === 1 &&
    (COUNT.test(words[0].text) || (isLabel(cards, words[0].text) && !cardsCalled(cards, words[0].text)));
  if (pilot && isAboutPilot && qualifies(cards, words[0], pilot)) return [];

  const items: Item[] = [];
  /** What stands before the card that it is about. */
  let ahead: Pick<Item, 'hints' | 'cost' | 'count'> = { hints: [], cost: null, count: 1 };
  parts.forEach((part, at) => {
    const last = items.at(-1);
    if (last && qualifies(cards, part, last)) return;
    const [cost, count, card] = [COST.exec(part.text), COUNT.exec(part.text), cardIn(cards, part.text)];
    const precedesCard =
      part !== words.at(-1) && at + 1 < parts.length && (!last || parts[at + 1].lead.startsWith(':'));
    if (cost) ahead.cost = numberIn(cost);
    else if (count && precedesCard) ahead.count *= numberIn(count);
    else if (precedesCard && !isKnown(card) && isLabel(cards, card.name))
      ahead = { ...ahead, hints: [...ahead.hints, card.name], count: ahead.count * card.count };
    else {
      if (last && items.length === 1 && OPENS_UPGRADES.test(part.lead)) last.role ??= 'pilot';
      const { hints } = ahead;
      items.push({
        ...card,
        line,
        hints,
        cost: card.cost ?? ahead.cost,
        count: card.count * ahead.count,
        role: last ? roleAfter(part, role) : role,
      });
      ahead = { hints: [], cost: null, count: 1 };
    }
  });
  return items;
}
