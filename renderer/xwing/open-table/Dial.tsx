import type { ReactNode } from 'react';
import type { MoveOption } from '../../../shared/xwing/open-table/move-options';
import type { Feed } from '../../camera/camera-state';
import { optionColour } from '../../table/layers/ghosts';
import { HINDRANCE_SYMBOLS, SYMBOLS } from '../../table/palette';
import { STAGE_TEXT } from '../../table/text';
import { Button } from '../../ui/Button';
import { GameSymbol } from '../../ui/GameSymbol';
import { useLanguage, useText } from '../../ui/language';
import { DialGrid, MoveButton, type MoveHandlers } from '../ships/MoveButtons';
import { canFly, flyOption } from './actions';
import { optionName, optionOutcome } from './describe-option';
import { TABLE_TEXT } from './text';
import { setUi, togglePin, useUi } from './ui-state';
import type { Focus } from './use-situation';

function useHandlers(): MoveHandlers<MoveOption> {
  const language = useLanguage();
  const pinned = useUi((ui) => ui.pinned);
  return {
    describe: (option) => `${optionName(option, language)}: ${optionOutcome(option, language)}`,
    isPressed: ({ id }) => id === pinned,
    onPoint: (option) => setUi({ pointed: option?.id ?? null }),
    onChoose: ({ id }) => togglePin(id),
  };
}

function ActionRow({ kind, options }: { kind: 'barrelRoll' | 'boost'; options: readonly MoveOption[] }): ReactNode {
  const text = useText(TABLE_TEXT);
  const handlers = useHandlers();
  const own = options.filter((option) => option.kind === kind);
  if (own.length === 0) return null;
  return (
    <div className="action-row" role="group" aria-label={text[kind]}>
      <span className="speed" title={text[kind]}>
        <GameSymbol character={SYMBOLS[kind]} />
      </span>
      {own.map((option) => (
        <MoveButton key={option.id} option={option} {...handlers} />
      ))}
    </div>
  );
}

function Verdict({ feed, focus }: { feed: Feed | null; focus: Focus }): ReactNode {
  const language = useLanguage();
  const text = TABLE_TEXT[language];
  const { option, call } = focus;
  if (!option) {
    return (
      <div className="verdict legend muted small">
        {(['ship', 'obstacle', 'edge'] as const).map((hindrance) => (
          <span key={hindrance}>
            <GameSymbol character={HINDRANCE_SYMBOLS[hindrance]} /> {STAGE_TEXT[language].hindrances[hindrance]}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div className="verdict row" role="status">
      <p className="grow">
        <strong style={{ color: optionColour(option) }}>{optionName(option, language)}</strong>
        <span
          className={`small ${option.hindrances.length > 0 || option.forbiddenBy || call?.tooClose ? 'caution' : 'muted'}`}
        >
          {optionOutcome(option, language, call)}
        </span>
      </p>
      {canFly(feed, focus) && <Button primary label={text.fly} shortcut="F" onClick={() => flyOption(feed, focus)} />}
    </div>
  );
}

/** The dial, the actions that move it, and what the one pointed at would do. */
export function Dial({ feed, focus }: { feed: Feed | null; focus: Focus }): ReactNode {
  const text = useText(TABLE_TEXT);
  const handlers = useHandlers();
  return (
    <section className="dial" aria-label={text.dial}>
      <DialGrid options={focus.options} {...handlers} />
      <ActionRow kind="barrelRoll" options={focus.options} />
      <ActionRow kind="boost" options={focus.options} />
      <Verdict feed={feed} focus={focus} />
    </section>
  );
}
