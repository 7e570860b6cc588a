import type { ReactNode } from 'react';
import type { Options } from '../../../shared/xwing/engine/setup/setup';
import { Choice } from '../../ui/Choice';
import { Labelled } from '../../ui/Labelled';
import { Tick } from '../../ui/Tick';
import { useText } from '../../ui/language';
import { NEW_GAME_TEXT } from './text';
import './new-game.css';

const ROUND_LIMITS = [null, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20];
const TIME_LIMITS = [null, 30, 45, 60, 75, 90, 120];

interface Props {
  readonly options: Options;
  readonly onChange: (changes: Partial<Options>) => void;
  readonly camera: boolean;
  readonly onCamera: (camera: boolean) => void;
  readonly children?: ReactNode;
}

/** How the players want to play. It can all be changed during the game. */
export function GameOptions({ options, onChange, camera, onCamera, children }: Props): ReactNode {
  const text = useText(NEW_GAME_TEXT);
  const refereed = options.mode !== 'assist';
  const choice = <Value extends string>(
    label: string,
    names: Record<Value, string>,
    value: Value,
    onChoose: (value: Value) => void,
  ): ReactNode => (
    <Labelled label={label}>
      <Choice
        label={label}
        options={Object.keys(names) as Value[]}
        value={value}
        nameOf={(each) => names[each]}
        onChoose={onChoose}
      />
    </Labelled>
  );
  const limit = (
    key: 'roundLimit' | 'minutes',
    label: string,
    values: (number | null)[],
    nameOf: (value: number | null) => string,
  ): ReactNode => (
    <select
      className="grow"
      aria-label={label}
      value={options[key] ?? ''}
      onChange={({ target }) => onChange({ [key]: target.value === '' ? null : Number(target.value) })}
    >
      {[...new Set([...values, options[key]])].map((value) => (
        <option key={value} value={value ?? ''}>
          {nameOf(value)}
        </option>
      ))}
    </select>
  );
  return (
    <div className="game-options">
      {choice(text.table, text.tables, camera ? 'camera' : 'drawn', (table) => onCamera(table === 'camera'))}
      {refereed && choice(text.dials, text.dialWays, options.dials, (dials) => onChange({ dials }))}
      {refereed && choice(text.dice, text.diceWays, options.dice, (dice) => onChange({ dice }))}
      {choice(text.measuring, text.levels, options.assistance, (assistance) => onChange({ assistance }))}
      {refereed &&
        choice(text.damageCards, text.cardWays, options.damageCards, (damageCards) => onChange({ damageCards }))}
      <Labelled label={text.limits}>
        <div className="row">
          {limit('roundLimit', text.roundLimit, ROUND_LIMITS, text.rounds)}
          {limit('minutes', text.timeLimit, TIME_LIMITS, text.minutes)}
        </div>
      </Labelled>
      {options.minutes !== null && (
        <Labelled label={text.clock}>
          <div className="row wrap">
            {(['hidesClock', 'randomEnd'] as const).map((name) => (
              <Tick
                key={name}
                label={text[name]}
                checked={options[name] ?? false}
                onChange={(on) => onChange({ [name]: on })}
              />
            ))}
          </div>
        </Labelled>
      )}
      {children}
    </div>
  );
}
