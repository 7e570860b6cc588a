import { useState, type ReactNode } from 'react';
import type { Table } from '../../../shared/prsks/engine/state';
import { resultText } from '../../../shared/prsks/text/log';
import type { Names } from '../../../shared/prsks/text/names';
import { STEPS } from '../../../shared/prsks/vocabulary';
import { Choice } from '../../ui/Choice';
import { useShortcuts } from '../../ui/shortcuts';
import { Board } from './Board';
import { CombatView } from './CombatView';
import { useShown } from './context';
import { Steps } from './Steps';
import { BOARD_TEXT } from './text';

const SIGHTS = ['combat', 'board'] as const;

export function momentName(names: Names): string {
  const { table, language } = names;
  if (table.result) return resultText(table, table.result, language);
  return table.turn ? BOARD_TEXT[language].round(table.round) : BOARD_TEXT[language].setUp;
}

/** For a bar: the round, and the step of the turn. */
export function Moment(): ReactNode {
  const { names } = useShown();
  const { turn, result } = names.table;
  return (
    <>
      <h1>{momentName(names)}</h1>
      {turn && !result && <Steps terms={STEPS} current={turn.step === 'start' ? null : turn.step} />}
    </>
  );
}

/** The next stage of a mission shows its combat again. */
const occasionOf = ({ round, turn, mission }: Table): string =>
  [round, turn?.seat, turn?.missionsUsed, mission?.stage].join();

/** The board, or the combat while there is one. */
export function Scene(): ReactNode {
  const { names } = useShown();
  const { table } = names;
  const text = BOARD_TEXT[names.language];
  const [boardAt, setBoardAt] = useState<string | null>(null);
  const occasion = occasionOf(table);
  const sight = table.combat && boardAt !== occasion ? 'combat' : 'board';
  const see = (wanted: typeof sight): void => setBoardAt(wanted === 'board' ? occasion : null);
  useShortcuts({ v: () => see(sight === 'board' ? 'combat' : 'board') });
  return (
    <div className="card-scene">
      {table.combat && (
        <Choice label={text.show} options={SIGHTS} value={sight} nameOf={(each) => text[each]} onChoose={see} />
      )}
      {table.combat && sight === 'combat' ? <CombatView combat={table.combat} /> : <Board />}
    </div>
  );
}
