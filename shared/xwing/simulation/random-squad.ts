import type { Random } from '../../random';
import { isAutomated } from '../automation';
import { isFlyable, type PilotCard, type UpgradeCard } from '../cards/card-set';
import type { Cards } from '../cards/lookup';
import { entryOf, type Squad as Lineup } from '../new-game';
import { checkSquad } from '../squads/check';
import { flying } from '../squads/offers';
import { emptySquad, type Squad } from '../squads/squad';

const MOST_SHIPS = 8;
/** Cards drawn for each place, until one fits. */
const DRAWS = 8;

function attempt(cards: Cards, random: Random, limit: number): Squad {
  const { edition, id, pilots, upgrades } = cards.set;
  const { faction } = random.pick(pilots);
  let squad: Squad = { ...emptySquad(edition, id, faction), limit, format: 'open' };
  /** Automated cards come far more often than their share. */
  const draw = <Card extends PilotCard | UpgradeCard>(
    from: readonly Card[],
    share: number,
    ships: (card: Card) => Squad['ships'],
  ): Card | undefined => {
    const favoured = from.filter((card) => isAutomated(edition, card));
    for (let tried = 0; tried < DRAWS && from.length > 0; tried++) {
      const card = random.pick(favoured.length > 0 && random.chance(share) ? favoured : from);
      const next = { ...squad, ships: ships(card) };
      if (checkSquad(cards, next).problems.some(({ code }) => code !== 'tooFewShips')) continue;
      squad = next;
      return card;
    }
    return undefined;
  };
  while (squad.ships.length < MOST_SHIPS) {
    const [before, left] = [squad.ships, limit - checkSquad(cards, squad).points];
    const affordable = pilots.filter((card) => card.faction === faction && card.cost <= left && isFlyable(card));
    const pilot = draw(affordable, 0.3, (card) => [...before, flying(card)]);
    if (!pilot) break;
    const taken: UpgradeCard[] = [];
    for (const { accepts } of pilot.slots) {
      const fitting = upgrades.filter(({ slots }) => accepts.includes(slots[0]));
      const worthIt = random.chance(fitting.some((card) => isAutomated(edition, card)) ? 0.7 : 0.2);
      const card = worthIt && draw(fitting, 0.8, (each) => [...before, flying(pilot, [...taken, each])]);
      if (card) taken.push(card);
    }
  }
  return squad;
}

/** A legal one. */
export function randomSquad(cards: Cards, random: Random, limit: number): Lineup {
  for (let tried = 0; tried < 100; tried++) {
    const { outfits, problems } = checkSquad(cards, attempt(cards, random, limit));
    if (problems.length === 0) return outfits.flatMap((outfit) => (outfit ? [entryOf(cards.set.edition, outfit)] : []));
  }
  throw new Error('These cards make no legal squad');
}
