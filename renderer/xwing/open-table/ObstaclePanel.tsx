import { Lasso, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { PieceButtons, type PieceProps } from './PieceButtons';
import { TABLE_TEXT } from './text';
import { select, toggleTool } from './ui-state';

export function ObstaclePanel(props: PieceProps): ReactNode {
  const text = useText(TABLE_TEXT);
  return (
    <>
      <div className="row">
        <h2 className="grow">{text.obstacle}</h2>
        <Button iconOnly quiet icon={<X />} label={text.allShips} shortcut="Esc" onClick={() => select(null)} />
      </div>
      <p className="muted">{text.obstacleHint}</p>
      <div className="row">
        <Button grow icon={<Lasso />} label={text.redraw} onClick={() => toggleTool('obstacle')} />
        <PieceButtons {...props} />
      </div>
    </>
  );
}
