import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Table } from '../../../shared/prsks/engine/state';
import { Names } from '../../../shared/prsks/text/names';
import { useLanguage } from '../../ui/language';
import { Board } from './Board';
import { CombatView } from './CombatView';
import { ShownContext } from './context';
import { Moment } from './Scene';

const SMALLEST_ZOOM = 0.3;

/** Nobody scrolls a stream or a second monitor, so the cards shrink until all of them show. */
function fit(scene: HTMLElement): void {
  for (let zoom = 1; zoom >= SMALLEST_ZOOM; zoom *= 0.95) {
    scene.style.zoom = String(zoom);
    if (scene.scrollHeight <= scene.clientHeight) return;
  }
}

/** For spectators. */
export function LiveCardGame({ table, clear }: { table: Table; clear: boolean }): ReactNode {
  const language = useLanguage();
  const scene = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const refit = (): void => (scene.current ? fit(scene.current) : undefined);
    refit();
    void document.fonts.ready.then(refit);
    addEventListener('resize', refit);
    return () => removeEventListener('resize', refit);
  }, [table, language]);
  return (
    <ShownContext value={{ names: new Names(table, language) }}>
      <div className={`card-game live${clear ? ' clear' : ''}`} lang={language}>
        <header className="row toolbar">
          <Moment />
        </header>
        <main className="card-scene" ref={scene}>
          {table.combat ? <CombatView combat={table.combat} /> : <Board />}
        </main>
      </div>
    </ShownContext>
  );
}
