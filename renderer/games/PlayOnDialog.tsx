import { PencilRuler, Webcam } from 'lucide-react';
import type { ReactNode } from 'react';
import { ask } from '../host/host';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { useText } from '../ui/language';
import { APP_TEXT } from '../ui/text';
import { playGame } from '../xwing/begin-game';
import { GAMES_TEXT } from './text';

/** Resumes a stored game, or with `at` branches from that entry. */
export function PlayOnDialog({ id, at, onClose }: { id: string; at?: number; onClose: () => void }): ReactNode {
  const text = useText(GAMES_TEXT);
  const { close } = useText(APP_TEXT);
  const playOn = async (camera: boolean): Promise<void> => {
    onClose();
    if (await ask({ name: 'open-game', id, at, camera })) await playGame(null, camera);
  };
  return (
    <Dialog narrow title={at === undefined ? text.resume : text.playOn} closeLabel={close} onClose={onClose}>
      {at !== undefined && <p>{text.branchNote}</p>}
      <Button primary icon={<Webcam />} label={text.onTable} onClick={() => void playOn(true)} />
      <p className="muted small">{text.onTableNote}</p>
      <Button icon={<PencilRuler />} label={text.onScreen} onClick={() => void playOn(false)} />
    </Dialog>
  );
}
