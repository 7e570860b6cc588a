import { texts } from '../../language';
import { groupBy, sum } from '../../numbers';
import { isShip } from '../cards/card';
import type { Modifier, Reading } from '../engine/combat/state';
import { signed, type Names } from './names';

export const COLUMN_TEXT = texts({ red: 'red', green: 'green' }, { red: 'rot', green: 'grün' });

const TEXT = texts({ effect: 'effect', least: 'at least 1' }, { effect: 'Effekt', least: 'mindestens 1' });

/** Such as `+2 escort, −1 effect`. */
export function modifiersText(modifiers: readonly Modifier[], lead: number, names: Names): string {
  const { terms, language, table } = names;
  const escort = terms[isShip(table.pieces[lead].card) ? 'spaceEscort' : 'groundEscort'];
  const causes = { escort, stealth: terms.stealthStep, effect: TEXT[language].effect };
  const inSentence = (word: string): string => (language === 'en' ? word.toLowerCase() : word);
  return [...groupBy(modifiers, ({ cause }) => cause)]
    .map(([cause, alike]) => `${signed(sum(alike.map(({ change }) => change)))} ${inSentence(causes[cause])}`)
    .join(', ');
}

/** How a number came about, such as `C red = 3, +1 escort`. */
export function readingText(reading: Reading, names: Names): string {
  const { piece, printed, row, column, number, modifiers, shifted, total } = reading;
  const lookedUp = `${row} ${COLUMN_TEXT[names.language][column]} = ${number}`;
  const changes = modifiersText(modifiers, piece, names);
  if (changes === '') return lookedUp;
  if (shifted) return `${printed}, ${changes} → ${lookedUp}`;
  const raised = total > number + sum(modifiers.map(({ change }) => change));
  return `${lookedUp}, ${changes}${raised ? `, ${TEXT[names.language].least}` : ''}`;
}
