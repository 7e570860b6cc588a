import { ArrowDownLeft, ArrowDownRight, ArrowLeft, ArrowRight, ArrowUp, ArrowUpLeft, ArrowUpRight } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import type { MoveOption } from '../../shared/xwing/move-options';
import { useLanguage, useText } from '../app/language';
import type { Feed } from '../app/session';
import { optionColour } from '../table/layers/ghosts';
import { bearingSymbol, DIFFICULTY_SHAPES, HINDRANCE_SYMBOLS, SYMBOLS } from '../table/palette';
import { Button } from '../ui/Button';
import { canFly, flyOption } from './actions';
import { optionName, optionOutcome } from './describe-option';
import { dialPlace } from './dial-layout';
import { TABLE_TEXT } from './text';
import { setUi, togglePin, useUi } from './ui-state';
import type { Focus } from './use-situation';
import './dial.css';

const distinct = (values: number[]): number[] => [...new Set(values)].sort((a, b) => a - b);

const ARROWS = {
  [-1]: { 1: <ArrowUpLeft />, 0: <ArrowLeft />, [-1]: <ArrowDownLeft /> },
  0: { 1: <ArrowUp />, 0: null, [-1]: null },
  1: { 1: <ArrowUpRight />, 0: <ArrowRight />, [-1]: <ArrowDownRight /> },
};

const symbol = (character: string): ReactNode => (
  <i className="game-symbol" aria-hidden>
    {character}
  </i>
);

function OptionButton({ option, style }: { option: MoveOption; style?: CSSProperties }): ReactNode {
  const language = useLanguage();
  const pinned = useUi((ui) => ui.pinned === option.id);
  const point = (): void => setUi({ pointed: option.id });
  const leave = (): void => setUi({ pointed: null });
  const shape = option.kind === 'maneuver' ? DIFFICULTY_SHAPES[option.difficulty] : 'square';
  return (
    <button
      type="button"
      className={`option ${shape}${option.forbiddenBy ? ' forbidden' : ''}`}
      style={{ ...style, color: optionColour(option) }}
      aria-label={`${optionName(option, language)}: ${optionOutcome(option, language)}`}
      aria-pressed={pinned}
      onPointerEnter={point}
      onPointerLeave={leave}
      onFocus={point}
      onBlur={leave}
      onClick={() => togglePin(option.id)}
    >
      {option.kind === 'maneuver'
        ? symbol(bearingSymbol(option.maneuver))
        : ARROWS[option.side][option.kind === 'boost' ? 1 : option.shift]}
      {option.hindrances.length > 0 && (
        <span className="warnings">
          {symbol(option.hindrances.map((hindrance) => HINDRANCE_SYMBOLS[hindrance]).join(''))}
        </span>
      )}
    </button>
  );
}

function ActionRow({ kind, options }: { kind: 'barrelRoll' | 'boost'; options: readonly MoveOption[] }): ReactNode {
  const text = useText(TABLE_TEXT);
  const own = options.filter((option) => option.kind === kind);
  if (own.length === 0) return null;
  return (
    <div className="action-row" role="group" aria-label={text[kind]}>
      <span className="speed" title={text[kind]}>
        {symbol(SYMBOLS[kind])}
      </span>
      {own.map((option) => (
        <OptionButton key={option.id} option={option} />
      ))}
    </div>
  );
}

function Verdict({ feed, focus }: { feed: Feed | null; focus: Focus }): ReactNode {
  const language = useLanguage();
  const text = TABLE_TEXT[language];
  const { option } = focus;
  if (!option) {
    return (
      <div className="verdict legend muted small">
        {(['ship', 'obstacle', 'edge'] as const).map((hindrance) => (
          <span key={hindrance}>
            {symbol(HINDRANCE_SYMBOLS[hindrance])} {text.hindrances[hindrance]}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div className="verdict row" role="status">
      <p className="grow">
        <strong style={{ color: optionColour(option) }}>{optionName(option, language)}</strong>
        <span className={`small ${option.hindrances.length > 0 || option.forbiddenBy ? 'caution' : 'muted'}`}>
          {optionOutcome(option, language)}
        </span>
      </p>
      {canFly(feed, focus) && <Button primary label={text.fly} shortcut="F" onClick={() => flyOption(feed, focus)} />}
    </div>
  );
}

/** The dial laid out as on a ship's reference card, the actions that move it, and what the one pointed at would do. */
export function Dial({ feed, focus }: { feed: Feed | null; focus: Focus }): ReactNode {
  const text = useText(TABLE_TEXT);
  const maneuvers = focus.options.filter((option) => option.kind === 'maneuver');
  const rows = distinct(maneuvers.map(({ maneuver }) => dialPlace(maneuver).row)).reverse();
  const columns = distinct(maneuvers.map(({ maneuver }) => dialPlace(maneuver).column));
  return (
    <section className="dial" aria-label={text.dial}>
      <div className="dial-grid" style={{ gridTemplateColumns: `1.3rem repeat(${columns.length}, minmax(0, 1fr))` }}>
        {rows.map((speed, row) => (
          <span key={speed} className="speed" style={{ gridArea: `${row + 1} / 1` }} aria-hidden>
            {Math.abs(speed)}
          </span>
        ))}
        {maneuvers.map((option) => (
          <OptionButton
            key={option.id}
            option={option}
            style={{
              gridArea: `${rows.indexOf(dialPlace(option.maneuver).row) + 1} / ${columns.indexOf(dialPlace(option.maneuver).column) + 2}`,
            }}
          />
        ))}
      </div>
      <ActionRow kind="barrelRoll" options={focus.options} />
      <ActionRow kind="boost" options={focus.options} />
      <Verdict feed={feed} focus={focus} />
    </section>
  );
}
