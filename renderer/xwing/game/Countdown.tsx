import { Pause, Timer } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { AwakeClock } from '../../../shared/journal/awake-clock';
import { formatClock } from '../../../shared/language';
import { RANDOM_END_MINUTES, type Clock } from '../../../shared/xwing/engine/core/clock';
import { useText } from '../../ui/language';
import { GAME_TEXT } from './text';

/** Counts on from the host's last word. */
function useLeftMs({ leftMs, runs }: Clock): number | null {
  const [counted, setCounted] = useState({ from: leftMs, ms: 0 });
  useEffect(() => {
    if (!runs) return undefined;
    const clock = new AwakeClock(performance.now());
    const timer = setInterval(() => setCounted({ from: leftMs, ms: clock.read(performance.now()) }), 500);
    return () => clearInterval(timer);
  }, [runs, leftMs]);
  return leftMs === null ? null : leftMs - (counted.from === leftMs ? counted.ms : 0);
}

export function Countdown({ clock }: { clock: Clock }): ReactNode {
  const text = useText(GAME_TEXT);
  const leftMs = useLeftMs(clock);
  const seconds = leftMs === null ? null : Math.max(0, Math.ceil(leftMs / 1000));
  return (
    <span
      className={`row countdown${seconds === 0 || clock.paused ? ' caution' : ''}`}
      role="timer"
      aria-label={text.timeLeft}
    >
      {clock.paused ? <Pause aria-label={text.paused} /> : <Timer />}
      {seconds !== null && formatClock(seconds)}
      {seconds !== null && clock.randomEnd && <small className="muted">{`±${RANDOM_END_MINUTES}′`}</small>}
    </span>
  );
}
