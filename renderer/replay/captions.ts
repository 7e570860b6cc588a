import { logLines, type LogLine } from '../../shared/xwing/game/text/log';
import type { Names } from '../../shared/xwing/game/text/names';
import { term } from '../../shared/xwing/game/vocabulary';
import type { Scene } from '../../shared/xwing/replay/scene';
import type { Step } from '../../shared/xwing/replay/steps';
import { GAME_TEXT } from '../game/text';

export function momentName({ round, phase, result }: Scene, names: Names): string {
  if (round === 0) return names.word(term('setup'));
  const inRound = GAME_TEXT[names.language].round(round, null);
  return result ? inRound : `${inRound} · ${names.word(term(phase))}`;
}

/** What happened in the last few steps that have something to tell, the oldest first. */
export function latestLines(
  steps: readonly Step[],
  index: number,
  most: number,
  names: Names,
): { step: Step; lines: LogLine[] }[] {
  return steps
    .slice(Math.max(0, index + 1 - most), index + 1)
    .map((step) => ({ step, lines: logLines(step.events, names) }))
    .filter(({ lines }) => lines.length > 0);
}
