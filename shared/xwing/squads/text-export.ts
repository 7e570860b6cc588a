import type { Language } from '../../language';
import { plainly } from '../../plain-text';
import { CARD_TERMS } from '../card-terms';
import { inLanguage, type PilotCard, type UpgradeCard } from '../cards/card-set';
import type { Cards } from '../cards/lookup';
import { checkSquad } from './check';
import { importSquad } from './import';
import type { Outfit } from './outfit';
import type { Squad, SquadShip } from './squad';
import { headingLines } from './text-heading';
import { expansionOf } from './text-list';

/** First Edition's namesakes have no caption, so their skill or their expansion tells them apart. */
function captionOf(cards: Cards, pilot: PilotCard): string {
  const namesakes = (cards.pilotsByName.get(plainly(pilot.name.en)) ?? []).filter(
    ({ ship }) => ship.id === pilot.ship.id,
  );
  return (
    pilot.caption ||
    (namesakes.some(({ initiative }) => initiative !== pilot.initiative) ? `PS${pilot.initiative}` : expansionOf(pilot))
  );
}

const bracketed = (...parts: (string | number)[]): string =>
  parts.map((part) => (part === '' ? '' : ` (${part})`)).join('');

/** `withIds` is for cards that their names, captions and costs do not tell from others. */
function shipLines(
  cards: Cards,
  ship: SquadShip,
  outfit: Outfit | null,
  language: Language,
  withIds: boolean,
): string[] {
  const nameOf = (card: PilotCard | UpgradeCard, hint: string): string => {
    const name = inLanguage(card.name, language);
    const namesakes = ('ship' in card ? cards.pilotsByName : cards.upgradesByName).get(plainly(name)) ?? [];
    return name + bracketed(withIds && namesakes.length > 1 ? card.id : hint);
  };
  const upgrades = ship.upgrades.map(({ id }) => {
    const card = cards.upgrade(id);
    return `  ${card ? nameOf(card, expansionOf(card)) + bracketed(outfit?.costs[outfit.upgrades.indexOf(card)] ?? card.cost ?? 0) : id}`;
  });
  if (!outfit) return [`${ship.pilot} (0)`, ...upgrades];
  const { pilot } = outfit;
  return [
    `${nameOf(pilot, captionOf(cards, pilot))} — ${inLanguage(pilot.ship.name, language)} (${pilot.cost})`,
    ...upgrades,
  ];
}

const cardsOn = ({ pilot, ship, upgrades }: SquadShip): string =>
  [pilot, ship, ...upgrades.map(({ id }) => id).sort()].join();

/** A plain list, which is read again as the same squad. */
export function writeTextList(cards: Cards, squad: Squad, language: Language): string {
  const { outfits, points } = checkSquad(cards, squad);
  const facts = headingLines({ ...squad, name: '' }, language);
  const ships = squad.ships.map((ship, at) => {
    const plain = shipLines(cards, ship, outfits[at], language, false);
    const read = importSquad([...facts, '', ...plain].join('\n'), { cards: () => cards });
    const isClear = read.ok && read.value.ships.map(cardsOn).join(' ') === cardsOn(ship);
    return isClear ? plain : shipLines(cards, ship, outfits[at], language, true);
  });
  const blocks = [headingLines(squad, language), ...ships, [`${CARD_TERMS[language].total}: ${points}`]];
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
