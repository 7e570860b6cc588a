import type { ReactNode } from 'react';
import type { Feed } from '../../camera/camera-state';
import { TableView } from '../../camera/TableView';
import type { Touch } from '../../table/gestures';
import { nudgeSelected } from './actions';
import { drawTable } from './draw-table';
import { beginGesture, hitAt, type Hit } from './gestures';
import { setUi, useUi } from './ui-state';
import type { Situation } from './use-situation';

const CURSORS: Record<Hit['kind'], string> = {
  knob: 'grab',
  ship: 'move',
  obstacle: 'move',
  ghost: 'pointer',
  mat: 'default',
};

interface Props {
  readonly feed: Feed | null;
  readonly situation: Situation;
  readonly children: ReactNode;
}

export function TableStage({ feed, situation, children }: Props): ReactNode {
  const ui = useUi();
  const piece = situation.focus?.ship ?? situation.obstacle?.outline[0];
  const onHover = (touch: Touch | null): string => {
    const hit = touch && hitAt(situation, touch);
    const pointed = hit?.kind === 'ghost' && !ui.tool ? hit.option.id : null;
    if (pointed !== ui.pointed) setUi({ pointed });
    return ui.tool ? 'crosshair' : CURSORS[hit?.kind ?? 'mat'];
  };
  return (
    <TableView
      feed={feed}
      mat={situation.table.mat}
      draw={(painter) => drawTable(painter, situation, feed === null, ui)}
      onPress={(touch) => beginGesture(feed, situation, touch)}
      onHover={onHover}
      onSettled={() => setUi({ preview: null })}
      placing={ui.tool !== null}
      selection={piece && { at: piece, moveBy: (by) => nudgeSelected(feed, { by, turn: 0 }) }}
    >
      {children}
    </TableView>
  );
}
