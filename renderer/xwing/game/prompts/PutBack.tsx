import type { ReactNode } from 'react';
import { isFlying } from '../../../../shared/xwing/engine/core/state';
import { ask } from '../../../host/host';
import { Button } from '../../../ui/Button';
import { useText } from '../../../ui/language';
import { useShortcuts } from '../../../ui/shortcuts';
import { useGame } from '../context';
import { GAME_TEXT } from '../text';

const goOn = (): void => void ask({ name: 'table-ready' });

/** Takes the prompt's place until a game is back on the real table. */
export function PutBack(): ReactNode {
  const { game } = useGame();
  const { putBack: text } = useText(GAME_TEXT);
  useShortcuts({ ' ': goOn });
  const ships = game.ships.filter(isFlying).length;
  const placed = ships - (game.camera?.unseen.length ?? ships);
  return (
    <section className="prompt" aria-live="polite">
      <header>
        <h2>{text.title}</h2>
        <p className="muted small">{text.hint}</p>
      </header>
      <p>{text.count(placed, ships)}</p>
      <Button primary={placed === ships} label={text.goOn} onClick={goOn} />
    </section>
  );
}
