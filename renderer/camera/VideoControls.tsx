import { Pause, Play } from 'lucide-react';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';
import { texts } from '../../shared/language';
import { Button } from '../ui/Button';
import { useText } from '../ui/language';
import type { Source } from './sources/source';

const TEXT = texts(
  { play: 'Play', pause: 'Pause', position: 'Position in the video' },
  { play: 'Abspielen', pause: 'Anhalten', position: 'Stelle im Video' },
);

function seek(video: HTMLVideoElement, seconds: number): void {
  video.currentTime = seconds;
}

function Controls({ video }: { video: HTMLVideoElement }): ReactNode {
  const text = useText(TEXT);
  const subscribe = useCallback(
    (onChange: () => void) => {
      const stop = new AbortController();
      for (const event of ['play', 'pause', 'timeupdate', 'seeking', 'durationchange'])
        video.addEventListener(event, onChange, { signal: stop.signal });
      return () => stop.abort();
    },
    [video],
  );
  const paused = useSyncExternalStore(subscribe, () => video.paused);
  const tenths = useSyncExternalStore(subscribe, () => Math.floor(10 * video.currentTime));
  const toggle = (): void => {
    if (paused) video.play().catch(() => undefined);
    else video.pause();
  };
  return (
    <div className="video-controls row">
      <Button iconOnly icon={paused ? <Play /> : <Pause />} label={paused ? text.play : text.pause} onClick={toggle} />
      <input
        className="grow"
        type="range"
        aria-label={text.position}
        // A recording that was never finished does not know its length.
        max={Number.isFinite(video.duration) ? video.duration : tenths / 10}
        step={0.1}
        value={tenths / 10}
        onChange={(event) => seek(video, event.target.valueAsNumber)}
      />
    </div>
  );
}

/** Shows nothing unless the source is a video file. */
export function VideoControls({ source }: { source: Source | null }): ReactNode {
  return source?.kind === 'file' && source.element instanceof HTMLVideoElement ? (
    <Controls video={source.element} />
  ) : null;
}
