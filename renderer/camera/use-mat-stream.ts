import { wrap } from 'comlink';
import { useEffect, useEffectEvent } from 'react';
import { MAT_STREAM_PATH } from '../../shared/protocol/routes';
import { useHost } from '../host/host';
import { hostUrl } from '../host/token';
import { pause } from '../ui/pause';
import type { Feed } from './camera-state';
import type { WatchStatus } from './use-watching';
import { frameOf } from './vision';
import type { StreamPicture } from './worker/stream.worker';

const FRAME_MS = 100;
const VOUCHED_AFTER_MS = 1000;

/** Sends spectators the mat while one of them shows it. It takes half a core at most, so that vision keeps its own. */
export function useMatStream(feed: Feed | null, status: WatchStatus): void {
  const isWanted = useHost(({ view, link }) => link === 'open' && view?.streamsMat === true);
  const latest = useEffectEvent(() => ({ feed, status }));
  const isOn = isWanted && feed !== null;
  useEffect(() => {
    if (!isOn) return undefined;
    const worker = new Worker(new URL('./worker/stream.worker.ts', import.meta.url), { type: 'module' });
    const streamPicture = wrap<StreamPicture>(worker);
    let [isActive, unrestMs] = [true, performance.now()];
    const sendOne = async (): Promise<void> => {
      const {
        feed: now,
        status: { activity, trouble },
      } = latest();
      if (activity !== 'watching' || trouble !== null) unrestMs = performance.now();
      if (!now || activity === 'starting' || activity === 'stopped') return;
      const isVouchedFor = performance.now() - unrestMs > VOUCHED_AFTER_MS;
      const body = await streamPicture(frameOf(now.source), now.setup.calibration, isVouchedFor);
      if (body) await fetch(hostUrl(MAT_STREAM_PATH), { method: 'POST', body });
    };
    const stream = async (): Promise<void> => {
      while (isActive) {
        const startedMs = performance.now();
        // A picture that fails is done without.
        await sendOne().catch(() => undefined);
        const tookMs = performance.now() - startedMs;
        await pause(Math.max(FRAME_MS - tookMs, tookMs));
      }
    };
    void stream();
    return () => {
      isActive = false;
      worker.terminate();
    };
  }, [isOn]);
}
