import type { Language } from '../../shared/language';
import { maneuverName } from '../../shared/xwing/game/text/names';
import type { MoveOption } from '../../shared/xwing/move-options';
import { DIFFICULTY_TEXT } from '../../shared/xwing/text';
import { STAGE_TEXT } from '../table/text';
import { TABLE_TEXT } from './text';

export function optionName(option: MoveOption, language: Language): string {
  const { sides, barrelRoll, boost } = TABLE_TEXT[language];
  const { shifts } = STAGE_TEXT[language];
  if (option.kind === 'barrelRoll') return `${barrelRoll} ${sides[option.side]}, ${shifts[option.shift]}`;
  if (option.kind === 'boost') return `${boost} ${sides[option.side]}`;
  const { maneuver, difficulty } = option;
  return `${maneuverName(maneuver.code.slice(0, 2), language)}, ${DIFFICULTY_TEXT[language][difficulty]}`;
}

export function optionOutcome({ forbiddenBy, hindrances }: MoveOption, language: Language): string {
  const text = TABLE_TEXT[language];
  if (forbiddenBy === 'stress') return text.notWhileStressed;
  if (forbiddenBy) return `${text.notAllowed}: ${hindrances.map((hindrance) => text.blockers[hindrance]).join(', ')}`;
  return hindrances.map((hindrance) => STAGE_TEXT[language].hindrances[hindrance]).join(', ') || text.clearPath;
}
