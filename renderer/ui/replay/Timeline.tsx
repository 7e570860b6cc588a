import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from 'lucide-react';
import { memo, useMemo, type PointerEvent, type ReactNode } from 'react';
import { MARKS, type Mark } from '../../../shared/journal/marks';
import { formatNumber } from '../../../shared/language';
import { Button } from '../Button';
import { Choice } from '../Choice';
import { useLanguage } from '../language';
import { useShortcuts } from '../shortcuts';
import { REPLAY_TEXT } from './text';
import { SPEEDS } from './timing';
import type { Playback } from './use-playback';

/** What the timeline needs to know of a step of any game. */
interface Step {
  readonly round: number;
  /** Steps with the same phase form a stretch, and it names their colour in the style sheet. */
  readonly phase: string;
  readonly marks: readonly Mark[];
}

type MarkNames = Readonly<Partial<Record<Mark, string>>>;

/** The steps at which `part` changes. */
const startsOf = (steps: readonly Step[], part: (step: Step) => unknown): number[] =>
  steps.flatMap((step, index) => (index === 0 || part(step) !== part(steps[index - 1]) ? [index] : []));

const roundOf = ({ round }: Step): number => round;
const phaseOf = ({ round, phase }: Step): string => `${round} ${phase}`;

const percent = (steps: readonly Step[], index: number): string => `${(100 * index) / steps.length}%`;

/** It does not change with the position, and has hundreds of parts. */
const Scale = memo(function Scale({ steps, markNames }: { steps: readonly Step[]; markNames: MarkNames }): ReactNode {
  const spans = (starts: readonly number[], show: (step: Step, style: object, start: number) => ReactNode): ReactNode =>
    starts.map((start, place) =>
      show(
        steps[start],
        {
          left: percent(steps, start),
          width: percent(steps, (starts[place + 1] ?? steps.length) - start),
        },
        start,
      ),
    );
  return (
    <div className="scale">
      {spans(startsOf(steps, phaseOf), ({ phase }, style, start) => (
        <span key={start} className={`phase ${phase}`} style={style} />
      ))}
      {spans(startsOf(steps, roundOf), ({ round }, style, start) => (
        <span key={start} className="round" style={style}>
          {round || ''}
        </span>
      ))}
      {steps.flatMap((step, index) =>
        step.marks.map((mark) => (
          <span
            key={`${index} ${mark}`}
            className={`mark ${mark}`}
            title={markNames[mark]}
            data-index={index}
            style={{ left: percent(steps, index + 0.5) }}
          />
        )),
      )}
    </div>
  );
});

interface Props {
  readonly steps: readonly Step[];
  readonly playback: Playback;
  /** What the step that is shown is called. */
  readonly moment: string;
  readonly markNames: MarkNames;
}

export function Timeline({ steps, playback, moment, markNames }: Props): ReactNode {
  const language = useLanguage();
  const text = REPLAY_TEXT[language];
  const { index, playing, speed, seek, toggle, stepForward, pause } = playback;
  const last = steps.length - 1;
  const stops = useMemo(
    () => ({
      rounds: startsOf(steps, roundOf),
      phases: startsOf(steps, phaseOf),
      marks: steps.flatMap((step, at) => (step.marks.length > 0 ? [at] : [])),
    }),
    [steps],
  );
  const previous = (among: readonly number[]): void => seek(among.findLast((at) => at < index) ?? 0);
  const next = (among: readonly number[]): void => seek(among.find((at) => at > index) ?? last);
  const stepBack = (): void => {
    seek(index - 1);
    pause();
  };
  useShortcuts({
    ' ': toggle,
    arrowleft: ({ shiftKey }) => (shiftKey ? previous(stops.phases) : stepBack()),
    arrowright: ({ shiftKey }) => (shiftKey ? next(stops.phases) : stepForward()),
    arrowup: ({ shiftKey }) => previous(shiftKey ? stops.marks : stops.rounds),
    arrowdown: ({ shiftKey }) => next(shiftKey ? stops.marks : stops.rounds),
    home: () => seek(0),
    end: () => seek(last),
    ...Object.fromEntries(SPEEDS.map((each, place) => [place + 1, () => playback.setSpeed(each)])),
  });
  const scrub = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(Math.floor(((clientX - left) / width) * steps.length));
  };
  const press = (event: PointerEvent): void => {
    const mark = event.target instanceof HTMLElement ? event.target.dataset.index : undefined;
    if (mark !== undefined) return seek(Number(mark));
    event.currentTarget.setPointerCapture(event.pointerId);
    scrub(event);
  };
  return (
    <footer className="row transport">
      <Button
        iconOnly
        quiet
        repeats
        icon={<SkipBack />}
        label={text.roundBack}
        shortcut="↑"
        onClick={() => previous(stops.rounds)}
      />
      <Button iconOnly repeats icon={<StepBack />} label={text.back} shortcut="←" onClick={stepBack} />
      <Button
        iconOnly
        primary
        icon={playing ? <Pause /> : <Play />}
        label={playing ? text.pause : text.play}
        onClick={toggle}
      />
      <Button iconOnly repeats icon={<StepForward />} label={text.forward} shortcut="→" onClick={stepForward} />
      <Button
        iconOnly
        quiet
        repeats
        icon={<SkipForward />}
        label={text.roundForward}
        shortcut="↓"
        onClick={() => next(stops.rounds)}
      />
      <div
        className="timeline grow"
        role="slider"
        tabIndex={0}
        aria-label={text.timeline}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={index}
        aria-valuetext={`${moment}, ${text.position(index + 1, steps.length)}`}
        onPointerDown={press}
        onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && scrub(event)}
      >
        <Scale steps={steps} markNames={markNames} />
        <span className="cursor" style={{ left: percent(steps, index + 0.5) }} />
      </div>
      <Choice
        label={text.speed}
        options={SPEEDS}
        value={speed}
        nameOf={(each) => `${formatNumber(language, each, each < 1 ? 1 : 0)}×`}
        onChoose={playback.setSpeed}
      />
    </footer>
  );
}

export function MarkKey({ markNames }: { markNames: MarkNames }): ReactNode {
  return (
    <p className="row wrap mark-key muted small">
      {MARKS.filter((mark) => markNames[mark]).map((mark) => (
        <span key={mark} className="row">
          <span className={`mark ${mark}`} />
          {markNames[mark]}
        </span>
      ))}
    </p>
  );
}
