import { RotateCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Feed } from '../../camera/camera-state';
import { changeTable } from '../../host/host';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { nudgeSelected, QUARTER_TURN } from './actions';
import { TABLE_TEXT } from './text';

export interface PieceProps {
  readonly feed: Feed | null;

  readonly id: string;
}

/** What can be done to any selected piece. */
export function PieceButtons({ feed, id }: PieceProps): ReactNode {
  const text = useText(TABLE_TEXT);
  return (
    <>
      <Button
        iconOnly
        icon={<RotateCw />}
        label={text.turn}
        shortcut="W"
        onClick={() => nudgeSelected(feed, QUARTER_TURN)}
      />
      <Button iconOnly icon={<Trash2 />} label={text.remove} onClick={() => void changeTable({ kind: 'remove', id })} />
    </>
  );
}
