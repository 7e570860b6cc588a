import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { tokensOf } from '../../../../shared/xwing/engine/core/state';
import { capitalized } from '../../../../shared/xwing/engine/text/log';
import { DIFFICULTY_TEXT } from '../../../../shared/xwing/text';
import { DIFFICULTY_COLOURS } from '../../../table/palette';
import { Button } from '../../../ui/Button';
import { useGame } from '../context';
import type { GameMove } from '../moves';
import { DIAL_TEXT, GUIDE_TEXT } from './text';

/** How to read a dial, in place of the figures that mean nothing to a beginner. */
export function DialGuide({ onChoose }: { onChoose: (move: GameMove) => void }): ReactNode {
  const { game, names, moves, suggestion } = useGame();
  const text = DIAL_TEXT[names.language];
  const isStressed = moves && tokensOf(moves.ship, 'stress') > 0;
  const suggested = moves?.all.find(({ id }) => id === suggestion);
  const colours = (['green', 'blue', 'white', 'red'] as const).filter((colour) =>
    moves?.all.some((move) => move.kind === 'maneuver' && move.difficulty === colour),
  );
  return (
    <>
      <p className="guide small">
        {isStressed ? <b>{GUIDE_TEXT[game.edition][names.language].stress}</b> : text.speed}{' '}
        {colours.map((colour) => (
          <span key={colour}>
            <b style={{ color: DIFFICULTY_COLOURS[colour] }}>{capitalized(DIFFICULTY_TEXT[names.language][colour])}</b>
            {`: ${text[colour === 'green' || colour === 'blue' ? 'easy' : colour]} `}
          </span>
        ))}
      </p>
      <div className="suggestion">
        {suggested && (
          <Button
            icon={<GraduationCap />}
            label={text.suggested(names.words(suggested.label))}
            onClick={() => onChoose(suggested)}
          />
        )}
      </div>
    </>
  );
}
