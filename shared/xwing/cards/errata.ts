import type { Edition } from '../../geometry/base';
import type { CardSet, Condition, PilotCard, UpgradeCard } from './card-set';

// Where the card data differs from the printed card. Each entry must do no harm to data that has been put right.

interface Errata {
  readonly pilots: Partial<Record<string, (card: PilotCard) => Partial<PilotCard>>>;
  readonly upgrades: Partial<Record<string, (card: UpgradeCard) => Partial<UpgradeCard>>>;
}

/** Any one of the conditions, which are all of a kind, in place of what the data says of that kind. */
const onlyFor =
  (kind: 'faction' | 'keyword', ...values: string[]) =>
  ({ restrictions }: UpgradeCard): Partial<UpgradeCard> => ({
    restrictions: [
      ...restrictions.filter((needs) => needs.every((need) => need.kind !== kind)),
      values.map((value): Condition => ({ kind, value })),
    ],
  });

const ERRATA: Record<Edition, Errata> = {
  first: { pilots: {}, upgrades: { pulsedrayshield: onlyFor('faction', 'rebel', 'scum') } },
  second: {
    pilots: { 'hansolo-battleofyavin': ({ charges = { value: 4, recovers: 0 } }) => ({ charges }) },
    upgrades: {
      beskarreinforcedplating: onlyFor('keyword', 'mandalorian'),
      mandalorianoptics: onlyFor('keyword', 'mandalorian'),
    },
  },
};

/** First Edition's weapons that have no attack value in the data. The referee reads that data by itself. */
export const MISSING_DICE: Partial<Record<string, number>> = { twinlaserturret: 3 };

const mended = <Card extends { readonly id: string }>(
  cards: readonly Card[],
  errata: Partial<Record<string, (card: Card) => Partial<Card>>>,
): Card[] => cards.map((card) => (Object.hasOwn(errata, card.id) ? { ...card, ...errata[card.id]?.(card) } : card));

export const withErrata = (set: CardSet): CardSet => ({
  ...set,
  pilots: mended(set.pilots, ERRATA[set.edition].pilots),
  upgrades: mended(set.upgrades, ERRATA[set.edition].upgrades),
});
