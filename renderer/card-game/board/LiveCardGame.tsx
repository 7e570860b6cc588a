import type { ReactNode } from 'react';
import type { Table } from '../../../shared/prsks/game/state';
import { Names } from '../../../shared/prsks/text/names';
import { useLanguage } from '../../app/language';
import { Board } from './Board';
import { CombatView } from './CombatView';
import { ShownContext } from './context';
import { Moment } from './Scene';

/** For spectators. */
export function LiveCardGame({ table, clear }: { table: Table; clear: boolean }): ReactNode {
  const language = useLanguage();
  return (
    <ShownContext value={{ names: new Names(table, language) }}>
      <div className={`card-game live${clear ? ' clear' : ''}`} lang={language}>
        <header className="row toolbar">
          <Moment />
        </header>
        <main className="card-scene">{table.combat ? <CombatView combat={table.combat} /> : <Board />}</main>
      </div>
    </ShownContext>
  );
}
