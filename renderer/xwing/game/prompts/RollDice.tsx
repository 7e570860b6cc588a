import { Delete, Dices } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { times } from '../../../../shared/numbers';
import { DIE_FACES } from '../../../../shared/xwing/engine/attack/dice';
import type { RollRequest } from '../../../../shared/xwing/engine/core/prompt';
import { term, type Face } from '../../../../shared/xwing/engine/core/vocabulary';
import { FACE_TEXT } from '../../../../shared/xwing/engine/text/log';
import { useDigitsAsDigits } from '../../../ui/answer-keys';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { GameSymbol } from '../../../ui/GameSymbol';
import { useText } from '../../../ui/language';
import { useShortcuts } from '../../../ui/shortcuts';
import { chooseTo } from '../commands';
import { useGame } from '../context';
import { DieFace } from '../DieFace';
import { FACE_SYMBOLS } from '../../ships/symbols';
import { Answers } from './Answers';
import { PROMPT_TEXT } from './text';

function DieByDie({ request: { pool, count } }: { request: RollRequest }): ReactNode {
  const text = useText(PROMPT_TEXT);
  const names = useText(FACE_TEXT);
  const [entered, setEntered] = useState<readonly Face[]>([]);
  const kinds = [...new Set(DIE_FACES[pool])];
  const add = (face: Face): void => {
    if (entered.length + 1 < count) setEntered([...entered, face]);
    else void chooseTo({ kind: 'roll', how: 'each' }, { faces: [...entered, face] });
  };
  const erase = (): void => setEntered(entered.slice(0, -1));
  useDigitsAsDigits();
  useShortcuts({ ...Object.fromEntries(kinds.map((face, index) => [index + 1, () => add(face)])), backspace: erase });
  return (
    <>
      <div className="dice-row">
        {times(count, (place) => (
          <DieFace key={place} pool={pool} face={entered.at(place)} />
        ))}
        <Button
          iconOnly
          quiet
          repeats
          icon={<Delete />}
          label={text.eraseDie}
          disabled={entered.length === 0}
          onClick={erase}
        />
      </div>
      <p className="muted small">{text.tapDice}</p>
      <div className="faces" data-repeats>
        {kinds.map((face, index) => (
          <button
            key={face}
            type="button"
            className="button"
            aria-label={names[face]}
            title={names[face]}
            onClick={() => add(face)}
          >
            <DieFace pool={pool} face={face} />
            <kbd>{index + 1}</kbd>
          </button>
        ))}
      </div>
    </>
  );
}

/** One click gives the result, with the tokens that are ticked. The app takes back a tick of its own that cannot fit. */
function FinalResult({
  request: { pool },
  final,
}: {
  request: RollRequest;
  final: NonNullable<RollRequest['final']>;
}): ReactNode {
  const { names } = useGame();
  const text = useText(PROMPT_TEXT);
  const [said, setSaid] = useState<Partial<Record<string, boolean>>>({});
  const [pointed, point] = useState(Infinity);
  const spentOn = (successes: number): string[] =>
    final.spendable.filter(({ id, likely, needs }) => said[id] ?? (likely && successes >= needs)).map(({ id }) => id);
  const success: Face = pool === 'attack' ? 'hit' : 'evade';
  const enter = (plain: number, crits: number): void =>
    void chooseTo(
      { kind: 'roll', how: 'final' },
      {
        faces: [...times(plain, () => success), ...times(crits, (): Face => 'crit')],
        spent: spentOn(plain),
      },
    );
  useDigitsAsDigits();
  useShortcuts(
    Object.fromEntries(times(final.most + 1, (count) => [count === 0 ? ' ' : count, () => enter(count, 0)])),
  );
  return (
    <>
      {final.spendable.length > 0 && (
        <div className="spendable" role="group" aria-label={text.spent}>
          <span className="muted small">{text.spent}</span>
          {final.spendable.map(({ id, source, part }) => (
            <label key={id} className="button">
              <input
                type="checkbox"
                checked={spentOn(pointed).includes(id)}
                onChange={({ target }) => setSaid({ ...said, [id]: target.checked })}
              />
              {names.words(part ? [source, part] : [source], ': ')}
            </label>
          ))}
        </div>
      )}
      <p className="muted small">{text.finalHints[pool]}</p>
      <div
        className={`results ${pool}`}
        style={{ gridTemplateColumns: `repeat(${Math.min(final.most + 1, 7)}, minmax(0, 1fr))` }}
      >
        {times(pool === 'attack' ? final.most + 1 : 1, (crits) =>
          times(final.most + 1 - crits, (plain) => (
            <button
              key={`${plain}/${crits}`}
              type="button"
              className="button"
              style={plain === 0 ? { gridColumnStart: 1 } : undefined}
              aria-label={pool === 'attack' ? text.hits(plain, crits) : text.evades(plain)}
              onPointerEnter={() => point(plain)}
              onPointerLeave={() => point(Infinity)}
              onClick={() => enter(plain, crits)}
            >
              {(plain > 0 || crits === 0) && (
                <span>
                  {plain}
                  <GameSymbol character={FACE_SYMBOLS[success]} />
                </span>
              )}
              {crits > 0 && (
                <span className="caution">
                  {crits}
                  <GameSymbol character={FACE_SYMBOLS.crit} />
                </span>
              )}
            </button>
          )),
        )}
      </div>
    </>
  );
}

/** The game's setting says how a roll is entered, and any one roll may be entered another way. */
export function RollDice({ request }: { request: RollRequest }): ReactNode {
  const { game, names } = useGame();
  const text = useText(PROMPT_TEXT);
  const { final } = request;
  const [way, setWay] = useState(game.options.dice === 'final' && !final ? 'each' : game.options.dice);
  return (
    <>
      {way === 'virtual' && (
        <Answers
          answers={[
            {
              key: 'roll',
              label: names.word(term('rollDice')),
              picture: <Dices />,
              look: 'primary',
              act: () => chooseTo({ kind: 'roll', how: 'byApp' }),
            },
          ]}
        />
      )}
      {way === 'each' && <DieByDie request={request} />}
      {way === 'final' && final && <FinalResult request={request} final={final} />}
      {game.options.dice !== 'virtual' && (
        <div className="small">
          <Choice
            label={text.howToRoll}
            options={final ? (['final', 'each', 'virtual'] as const) : (['each', 'virtual'] as const)}
            value={way}
            nameOf={(each) => text.dice[each]}
            onChoose={setWay}
          />
        </div>
      )}
    </>
  );
}
