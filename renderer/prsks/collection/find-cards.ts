import type { Language } from '../../../shared/language';
import { matcher, matchRank, plainly } from '../../../shared/plain-text';
import { inLanguage, type Card } from '../../../shared/prsks/cards/card';
import { typeName } from '../../../shared/prsks/text/names';
import { TERMS } from '../../../shared/prsks/text/terms';
import { CARD_TYPES } from '../../../shared/prsks/vocabulary';
import { lettersOf } from '../board/CardTile';

/** What tells a card from others in a list. */
export const cardDetail = (card: Card, language: Language): string =>
  [typeName(card, language), TERMS[language][card.colour], lettersOf(card), card.number].filter(Boolean).join(' · ');

/** By type, and then by name. */
export const cardOrder =
  (language: Language) =>
  (a: Card, b: Card): number =>
    CARD_TYPES.indexOf(a.type) - CARD_TYPES.indexOf(b.type) ||
    inLanguage(a, language).name.localeCompare(inLanguage(b, language).name, language);

export const rankOf = (search: string, { name, german }: Card): number =>
  matchRank(search, [name, german?.name ?? name]);

export function findCards(cards: readonly Card[], search: string, language: Language): Card[] {
  const matches = matcher(search);
  return cards
    .filter((card) => matches(plainly([card.name, card.german?.name, cardDetail(card, language), card.marks].join())))
    .sort((a, b) => rankOf(search, a) - rankOf(search, b) || cardOrder(language)(a, b));
}
