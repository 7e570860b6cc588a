import { ExternalLink } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { STREAM_SOURCES, type StreamSource } from '../../shared/protocol/games';
import { Button } from '../ui/Button';
import { CopyButton } from '../ui/CopyButton';
import { Dialog } from '../ui/Dialog';
import { useText } from '../ui/language';
import { APP_TEXT } from '../ui/text';
import { Tick } from '../ui/Tick';
import { query } from './host';
import { WATCHING_TEXT } from './text';

/** What suits each in a 1080p stream. */
const SIZES: Record<StreamSource | 'whole', readonly [width: number, height: number]> = {
  whole: [1920, 1080],
  table: [1080, 1080],
  roster1: [420, 1080],
  roster2: [420, 1080],
  score: [900, 120],
  spotlight: [900, 160],
};

/** The card game has only the whole page. */
export function SpectatorDialog({ withSources, onClose }: { withSources?: true; onClose: () => void }): ReactNode {
  const text = useText(WATCHING_TEXT);
  const { close } = useText(APP_TEXT);
  const [path, setPath] = useState<string>();
  const [transparent, setTransparent] = useState(false);
  const [source, setSource] = useState<StreamSource>();
  useEffect(() => void query({ name: 'read-spectator-path' }).then(setPath), []);
  const search = [source && `show=${source}`, transparent && 'transparent'].filter(Boolean).join('&');
  const address = path === undefined ? '' : `${location.origin}${path}${search && `?${search}`}`;
  const [width, height] = SIZES[source ?? 'whole'];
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
          onClick={() =>
            open(address, '_blank', `noopener,popup,width=${source ? width : 1280},height=${Math.min(height, 720)}`)
          }
        />
      </div>
      {withSources && (
        <div className="row">
          <select
            className="grow"
            aria-label={text.source}
            value={source ?? ''}
            onChange={({ target }) => setSource(STREAM_SOURCES.find((each) => each === target.value))}
          >
            <option value="">{text.sources.whole}</option>
            {STREAM_SOURCES.map((each) => (
              <option key={each} value={each}>
                {text.sources[each]}
              </option>
            ))}
          </select>
          <span className="muted small">{text.size(width, height)}</span>
        </div>
      )}
      <Tick label={text.transparent} checked={transparent} onChange={setTransparent} />
    </Dialog>
  );
}
