import { NOTABLE_MARGIN_MM, type ShotMargins } from '../../shared/geometry/margins';
import { formatNumber, type Language } from '../../shared/language';
import { STAGE_TEXT } from './text';

/** Those margins of a shot that are worth knowing; empty if none is. */
export function describeMargins(margins: ShotMargins, language: Language): string {
  const text = STAGE_TEXT[language];
  const close = (['arc', 'range', 'obstruction'] as const)
    .filter((call) => margins[call] < NOTABLE_MARGIN_MM)
    .map((call) => `${text.calls[call]} ${formatNumber(language, margins[call], 1)} mm`);
  return close.length > 0 ? text.margin(close.join(', ')) : '';
}
