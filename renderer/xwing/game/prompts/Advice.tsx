import type { ReactNode } from 'react';
import { formatNumber } from '../../../../shared/language';
import type { ManeuverAdvice } from '../../../../shared/xwing/players/advice/advise';
import { useLanguage } from '../../../ui/language';
import { Tick } from '../../../ui/Tick';
import { ODDS_TEXT, percent } from '../../odds/text';
import { setGameUi, useGameUi } from '../ui-state';

/** Small, under a maneuver's arrow. */
export function AdviceNote({ advice: { dealt, taken } }: { advice: ManeuverAdvice }): ReactNode {
  const language = useLanguage();
  return (
    <span className="advice-note" aria-hidden>
      <span className="dealt" data-glyph={formatNumber(language, dealt, 1)} />
      <span className="taken" data-glyph={formatNumber(language, taken, 1)} />
    </span>
  );
}

/** For the maneuver that is pointed at, or else what the figures mean. */
export function AdviceDetails({ advice }: { advice: ManeuverAdvice | undefined }): ReactNode {
  const language = useLanguage();
  const text = ODDS_TEXT[language];
  const showsThreats = useGameUi((ui) => ui.showsThreats);
  return (
    <div className="dial-advice small">
      {advice ? (
        <dl>
          {(['shoots', 'dealt', 'shotAt', 'taken', 'blocked'] as const).map((name) => (
            <div key={name} className={name}>
              <dt>{text.advice[name]}</dt>
              <dd>
                {name === 'dealt' || name === 'taken'
                  ? formatNumber(language, advice[name], 1)
                  : percent(language, advice[name])}
              </dd>
            </div>
          ))}
        </dl>
      ) : (
        <p className="muted">{text.adviceKey}</p>
      )}
      <span title={text.threatKey}>
        <Tick label={text.threatMap} checked={showsThreats} onChange={(shown) => setGameUi({ showsThreats: shown })} />
      </span>
    </div>
  );
}
