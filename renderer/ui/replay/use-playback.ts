import { useEffect, useState } from 'react';
import { clamp } from '../../../shared/numbers';

/** Runs from 0 to 1 whenever `run` becomes another value than null. */
export function useProgress(run: unknown, durationMs: number): number {
  const [latest, setLatest] = useState({ run, progress: 0 });
  const still = run === null || durationMs === 0;
  useEffect(() => {
    if (still) return undefined;
    const from = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const progress = Math.min(1, (performance.now() - from) / durationMs);
      setLatest({ run, progress });
      if (progress < 1) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [run, durationMs, still]);
  return still ? 1 : latest.run === run ? latest.progress : 0;
}

export interface Playback {
  readonly index: number;
  /** How far the step's ships have flown. */
  readonly progress: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly seek: (index: number) => void;
  /** Unlike a seek, this shows the flight. */
  readonly stepForward: () => void;
  readonly pause: () => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
}

/** How long a step's ships fly, and how long it then stays. */
export interface Pace<Step> {
  readonly flightMs: (step: Step) => number;
  readonly restMs: (step: Step) => number;
}

export function usePlayback<Step>(steps: readonly Step[], { flightMs, restMs }: Pace<Step>): Playback {
  const last = steps.length - 1;
  const [place, setPlace] = useState({ index: 0, flown: false, speed: 1 });
  const [wantsPlay, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const { index } = place;
  const step = steps[index];
  const progress = useProgress(place.flown ? place : null, flightMs(step) / place.speed);
  const playing = wantsPlay && (index < last || progress < 1);
  const landed = progress === 1;
  useEffect(() => {
    if (!playing || !landed) return undefined;
    const timer = setTimeout(() => setPlace({ index: index + 1, flown: true, speed }), restMs(step) / speed);
    return () => clearTimeout(timer);
  }, [playing, landed, index, step, speed, restMs]);

  const goTo = (wanted: number, flown: boolean, play: boolean): void => {
    setPlace({ index: clamp(wanted, 0, last), flown: flown && wanted <= last, speed });
    setPlaying(play);
  };
  return {
    index,
    progress,
    playing,
    speed,
    seek: (wanted) => goTo(wanted, false, playing),
    stepForward: () => goTo(index + 1, true, false),
    pause: () => setPlaying(false),
    toggle: () => (playing ? setPlaying(false) : goTo(index === last ? 0 : index + 1, true, true)),
    setSpeed,
  };
}
