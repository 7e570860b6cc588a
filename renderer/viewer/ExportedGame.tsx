import { useMemo, type ReactNode } from 'react';
import { LANGUAGES } from '../../shared/language';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import type { AnyRecording } from '../../shared/protocol/games';
import { cardStepsOf } from '../../shared/prsks/replay/recording';
import { stepsOf } from '../../shared/xwing/replay/steps';
import { CardReplayView } from '../prsks/board/CardReplayView';
import { Choice } from '../ui/Choice';
import { useChosenLanguage, usePageLanguage } from '../ui/language';
import type { ReplayParts } from '../ui/replay/parts';
import { REPLAY_TEXT } from '../ui/replay/text';
import { APP_TEXT } from '../ui/text';
import { ReplayView } from '../xwing/replay/ReplayView';

/** What an exported page holds. */
export interface Exported {
  readonly recording: AnyRecording;
  /** Data URLs, by name. */
  readonly pictures: Partial<Record<string, string>>;
}

export function ExportedGame({ recording, pictures }: Exported): ReactNode {
  const language = usePageLanguage();
  const cardSteps = useMemo(() => (isOfCardGame(recording) ? cardStepsOf(recording) : []), [recording]);
  const steps = useMemo(() => (isOfCardGame(recording) ? [] : stepsOf(recording)), [recording]);
  const parts: ReplayParts = {
    tools: () => (
      <Choice
        label={APP_TEXT[language].language}
        options={LANGUAGES}
        value={language}
        nameOf={(each) => each.toUpperCase()}
        onChoose={(each) => useChosenLanguage.setState({ language: each })}
      />
    ),
    aside: ({ step }) =>
      step.note ? (
        <p className="remark">{step.note}</p>
      ) : (
        <p className="muted small">{REPLAY_TEXT[language].madeWith}</p>
      ),
  };
  return isOfCardGame(recording) ? (
    <CardReplayView steps={cardSteps} {...parts} />
  ) : (
    <ReplayView recording={recording} steps={steps} pictureSource={(name) => pictures[name]} {...parts} />
  );
}
