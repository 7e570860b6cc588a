import type { ReactNode } from 'react';
import { SEATS, term } from '../../../shared/xwing/engine/core/vocabulary';
import { resultText } from '../../../shared/xwing/engine/text/log';
import { SCENARIO_NAMES } from '../../../shared/xwing/second-edition/scenarios/text';
import { Countdown } from '../../xwing/game/Countdown';
import { GAME_TEXT } from '../../xwing/game/text';
import type { SourceProps } from './source';

export function StreamScore({ game: { step, clock, roundLimit, lastRound }, names }: SourceProps): ReactNode {
  const text = GAME_TEXT[names.language];
  const { score, result, round, phase, scenario } = step.scene;
  const [first, second] = SEATS.map((seat) => (
    <b key={seat} className={`ship-name seat-${seat}`}>
      {names.seat(seat)}
    </b>
  ));
  const moment = [round > 0 && text.round(round, roundLimit), names.word(term(phase))].filter(Boolean).join(' · ');
  return (
    <header className="stream-score">
      <div className="score">
        {first}
        <output>{score.join(' : ')}</output>
        {second}
      </div>
      <div className="row wrap">
        <h1>{result ? resultText(result, names) : moment}</h1>
        {clock && clock.leftMs !== null && <Countdown clock={clock} />}
        {lastRound !== null && !result && <b className="caution">{text.lastRound}</b>}
        {scenario && <span className="muted">{SCENARIO_NAMES[names.language][scenario]}</span>}
      </div>
    </header>
  );
}
