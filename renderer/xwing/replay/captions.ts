import { term } from '../../../shared/xwing/engine/core/vocabulary';
import { logLines, type LogLine } from '../../../shared/xwing/engine/text/log';
import type { Names } from '../../../shared/xwing/engine/text/names';
import type { Step } from '../../../shared/xwing/replay/steps';
import { GAME_TEXT } from '../game/text';

export function momentName({ round, phase }: Step['moment'], over: boolean, names: Names): string {
  if (round === 0) return names.word(term('setup'));
  const inRound = GAME_TEXT[names.language].round(round, null);
  return over ? inRound : `${inRound} · ${names.word(term(phase))}`;
}

/** What happened up to a step, the oldest first. It goes back until there are `enough` lines. */
export function latestLines(
  steps: readonly Step[],
  index: number,
  enough: number,
  names: Names,
): { step: Step; lines: LogLine[] }[] {
  const told: ReturnType<typeof latestLines> = [];
  for (let at = index, count = 0; at >= 0 && count < enough; at--) {
    const lines = logLines(steps[at].events, names);
    if (lines.length > 0) told.unshift({ step: steps[at], lines });
    count += lines.length;
  }
  return told;
}
