import { ExternalLink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { useText } from '../ui/language';
import { APP_TEXT } from '../ui/text';
import { Tick } from '../ui/Tick';
import { query } from './host';
import { WATCHING_TEXT } from './text';

export function SpectatorDialog({ onClose }: { onClose: () => void }): ReactNode {
  const text = useText(WATCHING_TEXT);
  const { close } = useText(APP_TEXT);
  const [path, setPath] = useState<string>();
  const [transparent, setTransparent] = useState(false);
  useEffect(() => void query({ name: 'read-spectator-path' }).then(setPath), []);
  const address = path === undefined ? '' : `${location.origin}${path}${transparent ? '?transparent' : ''}`;
  return (
    <Dialog title={text.spectator} closeLabel={close} onClose={onClose}>
      <p className="muted">{text.spectatorNote}</p>
      <div className="row">
        <input className="grow" type="text" readOnly aria-label={text.address} value={address} />
        <CopyButton content={address} />
        <Button
          primary
          icon={<ExternalLink />}
          label={text.openWindow}
          disabled={!path}
          onClick={() => open(address, '_blank', 'noopener,popup,width=1280,height=720')}
        />
      </div>
      <Tick label={text.transparent} checked={transparent} onChange={setTransparent} />
    </Dialog>
  );
}
