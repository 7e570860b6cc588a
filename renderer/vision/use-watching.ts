import { useEffect, useEffectEvent, useState } from 'react';
import type { Sightings } from '../../shared/xwing/sightings';
import { sameSize, type CameraSetup } from './camera-setup';
import type { PictureFault } from './picture-quality';
import { asSourceError, pause, sizeOf, type Source } from './sources/source';
import { askVision, frameOf } from './vision';

const GLANCE_EVERY_MS = 150;
const RETRY_MS = 1000;

export interface WatchStatus {
  readonly activity: 'starting' | 'moving' | 'watching' | 'stopped';
  readonly trouble: PictureFault | 'lost' | 'resized' | 'failed' | null;
  readonly detail?: string;
}

interface Listener {
  readonly isActive: () => boolean;
  readonly wantsMarkers: () => boolean;
  readonly onStatus: (status: WatchStatus) => void;
  readonly onSightings: (sightings: Sightings) => Promise<unknown>;
}

/** Hands the worker one frame at a time, so that a slow detector skips frames instead of falling behind. */
async function watch(
  source: Source,
  { calibration, emptyMat }: CameraSetup,
  { isActive, wantsMarkers, onStatus, onSightings }: Listener,
): Promise<void> {
  await askVision((vision) => vision.watch(calibration, emptyMat));
  let fault: PictureFault | null = null;
  while (isActive()) {
    if (sizeOf(source).width > 0 && !sameSize(sizeOf(source), calibration.camera)) {
      onStatus({ activity: 'stopped', trouble: 'resized' });
    } else {
      const observation = await askVision((vision) => vision.observe(frameOf(source), wantsMarkers()));
      if (!isActive()) return;
      if (observation.kind === 'seen') {
        fault = observation.fault;
        // In the dark every ship seems to have left.
        const blind = fault !== null && observation.sightings.ships.length === 0;
        if (!blind) await onSightings(observation.sightings);
        // Shows in the browser's profiler, and is what the benchmark counts.
        performance.mark('holotable:detected');
        performance.clearMarks('holotable:detected');
      }
      onStatus({ activity: observation.kind === 'wait' ? 'moving' : 'watching', trouble: fault });
    }
    await pause(GLANCE_EVERY_MS);
  }
}

async function keepWatching(source: Source, setup: CameraSetup, listener: Listener): Promise<void> {
  while (listener.isActive()) {
    await watch(source, setup, listener).catch(async (error: unknown) => {
      const { problem, message } = asSourceError(error);
      if (problem !== 'noPicture') listener.onStatus({ activity: 'stopped', trouble: 'failed', detail: message });
      // A video file has no picture for a moment while it seeks.
      else if (source.kind === 'webcam') listener.onStatus({ activity: 'stopped', trouble: 'lost' });
      await pause(RETRY_MS);
    });
  }
}

/** Watches the table for as long as the component is shown. */
export function useWatching(
  feed: { source: Source; setup: CameraSetup } | null,
  onSightings: Listener['onSightings'],
  withMarkers = false,
): WatchStatus {
  const [status, setStatus] = useState<WatchStatus>({ activity: 'starting', trouble: null });
  const report = useEffectEvent(onSightings);
  const wantsMarkers = useEffectEvent(() => withMarkers);
  useEffect(() => {
    // The marker may be lying there already.
    if (feed && withMarkers) lookAgain();
  }, [feed, withMarkers]);
  useEffect(() => {
    if (!feed) return undefined;
    let active = true;
    const onStatus = (next: WatchStatus): void =>
      setStatus((last) => (last.activity === next.activity && last.trouble === next.trouble ? last : next));
    void keepWatching(feed.source, feed.setup, {
      isActive: () => active,
      wantsMarkers: () => wantsMarkers(),
      onStatus,
      onSightings: (sightings) => report(sightings),
    });
    return () => {
      active = false;
    };
  }, [feed]);
  return status;
}

/** For when the table on screen has changed, and the real one has not. */
export function lookAgain(): void {
  askVision((vision) => vision.lookAgain()).catch(() => undefined);
}
