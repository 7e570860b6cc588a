import type { Language } from '../../shared/language';
import type { Refusal, View } from '../../shared/protocol/messages';
import { Names as CardNames } from '../../shared/prsks/text/names';
import { reasonText } from '../../shared/prsks/text/reasons';
import { Names } from '../../shared/xwing/engine/text/names';

/** In the words of the game whose rules have refused it. */
export function reasonFor(
  { reason, cardReason }: Refusal,
  { game, cardGame }: Pick<View, 'game' | 'cardGame'>,
  language: Language,
): string | undefined {
  if (cardReason && cardGame) return reasonText(cardReason, new CardNames(cardGame.table, language));
  return reason && game ? new Names(game, language).reason(reason) : undefined;
}
