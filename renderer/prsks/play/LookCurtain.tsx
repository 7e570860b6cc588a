import type { ReactNode } from 'react';
import { Curtain } from '../../ui/Curtain';
import { useShown } from '../board/context';
import { seatStyle } from '../board/palette';
import { play, showHand } from './commands';
import { PLAY_TEXT } from './text';
import { closeDialog, openDialog, type OpenDialog } from './ui-state';

/** Nothing is shown before the log says that it was. */
export function LookCurtain({ look: { seat, at, take } }: { look: OpenDialog & { name: 'look' } }): ReactNode {
  const { names } = useShown();
  const text = PLAY_TEXT[names.language];
  const open = async (): Promise<void> => {
    if (!(await play({ kind: 'look', seat, at }))) return;
    openDialog(take ? { name: 'take', seat, from: at } : null);
    showHand(seat);
  };
  return (
    <Curtain
      title={at === 'hand' ? text.hand(names.seat(seat)) : `${names.terms.deck}: ${names.seat(seat)}`}
      seat={{ style: seatStyle(seat) }}
      hint={text.lookNote(names.seat(seat))}
      openLabel={text.look}
      onOpen={() => void open()}
      onCancel={closeDialog}
    />
  );
}
