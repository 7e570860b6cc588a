import { ArrowDownLeft, ArrowDownRight, ArrowLeft, ArrowRight, ArrowUp, ArrowUpLeft, ArrowUpRight } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import { optionColour } from '../../table/layers/ghosts';
import { bearingSymbol, DIFFICULTY_SHAPES, HINDRANCE_SYMBOLS } from '../../table/palette';
import { GameSymbol } from '../../ui/GameSymbol';
import { dialPlace } from './dial-layout';
import './dial.css';

export interface MoveHandlers<Option> {
  readonly describe: (option: Option) => string;
  readonly isPressed?: (option: Option) => boolean;
  readonly noteOn?: (option: Option) => ReactNode;
  readonly onPoint: (option: Option | null) => void;
  readonly onChoose: (option: Option) => void;
}

const ARROWS = {
  [-1]: { 1: <ArrowUpLeft />, 0: <ArrowLeft />, [-1]: <ArrowDownLeft /> },
  0: { 1: <ArrowUp />, 0: null, [-1]: null },
  1: { 1: <ArrowUpRight />, 0: <ArrowRight />, [-1]: <ArrowDownRight /> },
};

function pictureOf(option: MoveOption): ReactNode {
  if (option.kind === 'maneuver') return <GameSymbol character={bearingSymbol(option.maneuver)} />;
  if (option.kind === 'barrelRoll') return ARROWS[option.side][option.shift];
  return option.move ? <GameSymbol character={bearingSymbol(option.move)} /> : ARROWS[option.side][1];
}

export function MoveButton<Option extends MoveOption>({
  option,
  style,
  describe,
  isPressed,
  noteOn,
  onPoint,
  onChoose,
}: MoveHandlers<Option> & { option: Option; style?: CSSProperties }): ReactNode {
  const shape = option.kind === 'maneuver' ? DIFFICULTY_SHAPES[option.difficulty] : 'square';
  return (
    <button
      type="button"
      className={`option ${shape}${option.forbiddenBy ? ' forbidden' : ''}`}
      style={{ ...style, color: optionColour(option) }}
      aria-label={describe(option)}
      aria-pressed={isPressed?.(option)}
      onPointerEnter={() => onPoint(option)}
      onPointerLeave={() => onPoint(null)}
      onFocus={() => onPoint(option)}
      onBlur={() => onPoint(null)}
      onClick={() => onChoose(option)}
    >
      {pictureOf(option)}
      {noteOn?.(option)}
      {option.hindrances.length > 0 && (
        <span className="warnings">
          <GameSymbol character={option.hindrances.map((hindrance) => HINDRANCE_SYMBOLS[hindrance]).join('')} />
        </span>
      )}
    </button>
  );
}

const distinct = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

/** The maneuvers among the options, laid out as on a ship's reference card. */
export function DialGrid<Option extends MoveOption>({
  options,
  ...handlers
}: MoveHandlers<Option> & { options: readonly Option[] }): ReactNode {
  const placed = options.flatMap((option) =>
    option.kind === 'maneuver' ? [{ option, ...dialPlace(option.maneuver) }] : [],
  );
  const rows = distinct(placed.map(({ row }) => row)).reverse();
  const columns = distinct(placed.map(({ column }) => column));
  return (
    <div className="dial-grid" style={{ gridTemplateColumns: `1.3rem repeat(${columns.length}, minmax(0, 1fr))` }}>
      {rows.map((speed, row) => (
        <span key={speed} className="speed" style={{ gridArea: `${row + 1} / 1` }} aria-hidden>
          {Math.abs(speed)}
        </span>
      ))}
      {placed.map(({ option, row, column }) => (
        <MoveButton
          key={option.id}
          option={option}
          style={{ gridArea: `${rows.indexOf(row) + 1} / ${columns.indexOf(column) + 2}` }}
          {...handlers}
        />
      ))}
    </div>
  );
}
