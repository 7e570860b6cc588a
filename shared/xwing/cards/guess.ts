import { editDistance, plainly } from '../../plain-text';
import type { PilotCard, UpgradeCard } from './card-set';
import { describes } from './hints';
import { preferring, type Cards } from './lookup';

// Second Edition's builders make ids from their own spelling of a card's name, and change them over the years.

/** In a shorter id one letter may make another card, which the pack need not have. */
const SHORTEST_MISSPELT = 10;

const digitsOf = (id: string): string => id.replace(/\D/g, '');

function candidates<Card extends PilotCard | UpgradeCard>(cards: readonly Card[], written: string): Card[] {
  const [id, [stem, ...hints]] = [plainly(written), written.split('-')];
  const hinted = cards.filter(
    (card) =>
      hints.length > 0 &&
      [card.id.split('-')[0], card.name.en].some((name) => plainly(name) === plainly(stem)) &&
      hints.every((hint) => describes(hint, card)),
  );
  if (hinted.length > 0 || id.length < SHORTEST_MISSPELT) return hinted;
  const isNear = (other: string): boolean =>
    Math.abs(other.length - id.length) <= 1 && digitsOf(other) === digitsOf(id) && editDistance(id, other) === 1;
  return cards.filter((card) => isNear(card.id.replaceAll('-', '')));
}

const theOnly = <Card>(found: readonly Card[]): Card | undefined => (found.length === 1 ? found[0] : undefined);

/** For an id that no card has. Undefined unless exactly one card fits. */
export function guessPilot({ set }: Cards, written: string, ship: string, faction: string): PilotCard | undefined {
  const fitting = candidates(set.pilots, written).filter(
    (card) => card.faction === faction && (ship === '' || describes(ship, card)),
  );
  return theOnly(preferring(fitting, ({ fixedUpgrades }) => fixedUpgrades === null));
}

export const guessUpgrade = ({ set }: Cards, written: string): UpgradeCard | undefined =>
  theOnly(preferring(candidates(set.upgrades, written), ({ cost }) => cost !== null));
