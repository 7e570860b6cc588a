import type { Language } from '../../shared/language';
import { TEMPLATE_SHAPE } from '../../shared/geometry/dial';
import type { MoveOption } from '../../shared/xwing/move-options';
import { DIFFICULTY_TEXT, MANEUVER_TEXT } from '../../shared/xwing/text';
import { TABLE_TEXT } from './text';

export function optionName(option: MoveOption, language: Language): string {
  const { sides, shifts, barrelRoll, boost } = TABLE_TEXT[language];
  if (option.kind === 'barrelRoll') return `${barrelRoll} ${sides[option.side]}, ${shifts[option.shift]}`;
  if (option.kind === 'boost') return `${boost} ${sides[option.side]}`;
  const { kind, speed, side } = option.maneuver;
  const shape = TEMPLATE_SHAPE[kind];
  const name = [MANEUVER_TEXT[language][kind], shape && speed, shape && shape !== 'straight' && sides[side]]
    .filter(Boolean)
    .join(' ');
  return `${name}, ${DIFFICULTY_TEXT[language][option.difficulty]}`;
}

export function optionOutcome({ forbiddenBy, hindrances }: MoveOption, language: Language): string {
  const text = TABLE_TEXT[language];
  if (forbiddenBy === 'stress') return text.notWhileStressed;
  if (forbiddenBy) return `${text.notAllowed}: ${hindrances.map((hindrance) => text.blockers[hindrance]).join(', ')}`;
  return hindrances.map((hindrance) => text.hindrances[hindrance]).join(', ') || text.clearPath;
}
