import { useMemo, type ReactNode } from 'react';
import { marksOf, type CardStep } from '../../../shared/prsks/replay/recording';
import { Names } from '../../../shared/prsks/text/names';
import { useLanguage } from '../../ui/language';
import type { ReplayParts } from '../../ui/replay/parts';
import { MarkKey, Timeline } from '../../ui/replay/Timeline';
import { readingMs, RESULT_MS } from '../../ui/replay/timing';
import { usePlayback, type Pace } from '../../ui/replay/use-playback';
import { Preview } from './CardFace';
import { CardLog } from './CardLog';
import { ShownContext } from './context';
import { Moment, momentName, Scene } from './Scene';
import { BOARD_TEXT } from './text';
import '../../ui/replay/replay.css';

const LOG_ENTRIES = 30;

const PACE: Pace<CardStep> = {
  flightMs: () => 0,
  restMs: ({ table, note }) => (table.result ? RESULT_MS : note ? readingMs(note) : table.combat ? 1600 : 900),
};

/** A card game to scrub through. It needs no host, so an exported page shows it too. */
export function CardReplayView({ steps, lead, tools, aside }: ReplayParts & { steps: readonly CardStep[] }): ReactNode {
  const language = useLanguage();
  const { marks } = BOARD_TEXT[language];
  const playback = usePlayback(steps, PACE);
  const ticks = useMemo(
    () =>
      steps.map((each) => ({
        round: each.table.round,
        phase: each.table.combat ? 'combat' : `turn-${each.table.turn?.seat ?? 0}`,
        marks: marksOf(each),
      })),
    [steps],
  );
  const { index, pause } = playback;
  const step = steps[index];
  const shown = useMemo(() => ({ names: new Names(step.table, language) }), [step.table, language]);
  const watching = { step, pause, over: step.table.result !== null };
  return (
    <ShownContext value={shown}>
      <div className="workspace card-game replay">
        <header className="row toolbar">
          {lead}
          <Moment />
          <span className="grow" />
          {tools(watching)}
        </header>
        <main>
          <Scene />
        </main>
        <aside>
          <div className="stack moment">{aside(watching)}</div>
          <CardLog silent entries={steps.slice(Math.max(0, index - LOG_ENTRIES), index + 1)} />
          <MarkKey markNames={marks} />
          <Preview />
        </aside>
        <Timeline steps={ticks} playback={playback} moment={momentName(shown.names)} markNames={marks} />
      </div>
    </ShownContext>
  );
}
