import { dequal } from 'dequal';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { tokensOf } from '../../../../shared/xwing/engine/core/state';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { hasComputer } from '../../../../shared/xwing/engine/core/ways';
import { SCENARIO_NAMES } from '../../../../shared/xwing/second-edition/scenarios/text';
import { shipOf, useGame } from '../context';
import { useGameUi } from '../ui-state';
import { GUIDE_TEXT } from './text';

function stepOf(game: OpenGame): string | undefined {
  const { prompt } = game;
  if (!prompt) return 'over';
  const ship = shipOf(game, prompt.ship);
  if (prompt.kind === 'maneuver' && ship && tokensOf(ship, 'stress') > 0) return 'stress';
  if (prompt.kind === 'action' && prompt.about?.some((word) => dequal(word, term('enemyOverlap')))) return 'overlap';
  return prompt.kind === 'roll' ? prompt.roll?.pool : prompt.kind;
}

/** The scenario while it is being set up, and in a guided game what each step is about. */
export function Guide(): ReactNode {
  const { game, names } = useGame();
  const { language } = names;
  const { scenario, prompt, phase, guided, edition, summary } = game;
  // Against the computer the dial opens at once, so that is the only place to say what planning is.
  const isSaid = useGameUi((ui) => ui.seat !== null) && !(hasComputer(game) && game.round === 1);
  const openings = ['playerOrder', 'edge', 'marker', ...(guided ? ['obstacle', 'deploy'] : [])];
  const says = guided && !isSaid && GUIDE_TEXT[edition][language][stepOf(game) ?? ''];
  return (
    <>
      {says && (
        <p className="guide small">
          <GraduationCap /> {says}
        </p>
      )}
      {scenario && phase === 'setup' && openings.includes(prompt?.kind ?? '') && (
        <p className="guide small">
          <b>{SCENARIO_NAMES[language][scenario]}.</b> {summary?.[language]}
        </p>
      )}
    </>
  );
}
