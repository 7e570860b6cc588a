import { NOTABLE_MARGIN_MM } from '../../../shared/geometry/margins';
import { formatNumber, type Language } from '../../../shared/language';
import { maneuverName } from '../../../shared/xwing/engine/text/names';
import type { MoveCall } from '../../../shared/xwing/open-table/move-doubt';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import { DIFFICULTY_TEXT } from '../../../shared/xwing/text';
import { STAGE_TEXT } from '../../table/text';
import { TABLE_TEXT } from './text';

export function optionName(option: MoveOption, language: Language): string {
  const { sides, barrelRoll, boost } = TABLE_TEXT[language];
  const { shifts } = STAGE_TEXT[language];
  if (option.kind === 'barrelRoll') return `${barrelRoll} ${sides[option.side]}, ${shifts[option.shift]}`;
  if (option.kind === 'boost') return `${boost} ${sides[option.side]}`;
  const { maneuver, difficulty } = option;
  return `${maneuverName(maneuver.code.slice(0, 2), language)}, ${DIFFICULTY_TEXT[language][difficulty]}`;
}

function plainOutcome({ forbiddenBy, hindrances }: MoveOption, language: Language): string {
  const text = TABLE_TEXT[language];
  if (forbiddenBy === 'stress') return text.notWhileStressed;
  if (forbiddenBy) return `${text.notAllowed}: ${hindrances.map((hindrance) => text.blockers[hindrance]).join(', ')}`;
  return hindrances.map((hindrance) => STAGE_TEXT[language].hindrances[hindrance]).join(', ') || text.clearPath;
}

export function optionOutcome(option: MoveOption, language: Language, call?: MoveCall): string {
  const outcome = plainOutcome(option, language);
  if (!call || call.marginMm >= NOTABLE_MARGIN_MM || option.forbiddenBy === 'stress') return outcome;
  const mm = formatNumber(language, call.marginMm, 1);
  return call.tooClose
    ? TABLE_TEXT[language].moveTooClose(mm)
    : `${outcome} · ${STAGE_TEXT[language].margin(`${mm} mm`)}`;
}
