import type { ReactNode } from 'react';
import { SEATS, type Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { SEAT_COLOURS } from '../../table/palette';
import { useText } from '../../ui/language';
import { REPLAY_TEXT } from '../../ui/replay/text';

const PLOT = { left: 30, right: 415, top: 10, bottom: 125 };
const MOST_LABELS = 13;

/** 1, 2 or 5 times a power of ten, so that there are at most five lines. */
function gridStep(highest: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(highest / 4)));
  return power * ([1, 2, 5].find((each) => 4 * each * power >= highest) ?? 10);
}

interface Props {
  readonly title: string;
  /** By round, and then by seat. */
  readonly values: readonly (readonly number[])[];
  readonly nameOf: (seat: Seat) => string;
}

/** One line a player. Their points have the shapes of the ships' badges. */
export function RoundChart({ title, values, nameOf }: Props): ReactNode {
  const text = useText(REPLAY_TEXT);
  const [lowest, highest] = [Math.min(0, ...values.flat()), Math.max(4, ...values.flat())];
  const grid = gridStep(highest - lowest);
  const [floor, ceiling] = [Math.floor(lowest / grid), Math.ceil(highest / grid)];
  const x = (round: number): number => PLOT.left + ((PLOT.right - PLOT.left) * round) / Math.max(1, values.length - 1);
  const y = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value / grid - floor)) / (ceiling - floor);
  const told = SEATS.map((seat) => `${nameOf(seat)}: ${values.map((round) => round[seat]).join(', ')}`);
  return (
    <figure>
      <h3>{title}</h3>
      <svg className="chart" viewBox="0 0 430 160" role="img" aria-label={`${title}. ${told.join('. ')}`}>
        {Array.from({ length: ceiling - floor + 1 }, (_, line) => (floor + line) * grid).map((value) => (
          <g key={value}>
            <path d={`M${PLOT.left} ${y(value)}H${PLOT.right}`} />
            <text x={PLOT.left - 8} y={y(value) + 4} textAnchor="end">
              {value}
            </text>
          </g>
        ))}
        {values.map(
          (_, round) =>
            round % Math.ceil(values.length / MOST_LABELS) === 0 && (
              <text key={round} x={x(round)} y={PLOT.bottom + 17} textAnchor="middle">
                {round}
              </text>
            ),
        )}
        <text x={PLOT.right + 6} y={PLOT.bottom + 32} textAnchor="end">
          {text.afterRound}
        </text>
        {SEATS.map((seat) => (
          <g key={seat} color={SEAT_COLOURS[seat]}>
            <polyline points={values.map((round, at) => `${x(at)},${y(round[seat])}`).join(' ')} />
            {values.map((round, at) => (
              <rect key={at} x={x(at) - 3.5} y={y(round[seat]) - 3.5} width={7} height={7} rx={seat === 0 ? 4 : 0}>
                <title>{`${nameOf(seat)}: ${round[seat]}`}</title>
              </rect>
            ))}
          </g>
        ))}
      </svg>
    </figure>
  );
}
