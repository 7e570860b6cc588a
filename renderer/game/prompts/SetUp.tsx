import type { ReactNode } from 'react';
import type { Prompt } from '../../../shared/xwing/game/prompt';
import { OBSTACLE_KINDS, term } from '../../../shared/xwing/game/vocabulary';
import { useText } from '../../app/language';
import { Choice } from '../../ui/Choice';
import { choose } from '../commands';
import { useGame } from '../context';
import { setGameUi, useGameUi } from '../ui-state';
import { Answers, useAnswerFor } from './Options';
import { PROMPT_TEXT } from './text';

export function ObstaclePrompt({ prompt }: { prompt: Prompt }): ReactNode {
  const { names, feed } = useGame();
  const text = useText(PROMPT_TEXT);
  const answerFor = useAnswerFor();
  const kind = useGameUi((ui) => ui.obstacleKind);
  // Made-up obstacles would not be on a real table.
  const rest = prompt.options.filter(
    ({ id }) => !OBSTACLE_KINDS.some((each) => each === id) && !(feed && id === 'scatter'),
  );
  return (
    <>
      {!feed && (
        <Choice
          label={text.obstacleKind}
          options={OBSTACLE_KINDS}
          value={kind}
          nameOf={(each) => names.word(term(each))}
          onChoose={(obstacleKind) => setGameUi({ obstacleKind })}
        />
      )}
      <Answers answers={rest.map((option) => answerFor(option))} />
    </>
  );
}

export function DeployPrompt({ prompt }: { prompt: Prompt }): ReactNode {
  const text = useText(PROMPT_TEXT);
  const answerFor = useAnswerFor();
  const ship = useGameUi((ui) => ui.deploying) ?? prompt.ship ?? '';
  const { feed } = useGame();
  const others = feed ? [] : prompt.options.filter(({ target }) => target !== undefined && target !== ship);
  return (
    <Answers
      answers={[
        { key: 'suggested', label: text.placeForMe, act: () => choose(ship) },
        ...prompt.options.filter(({ target }) => target === undefined).map((option) => answerFor(option)),
        ...others.map((option) => ({
          ...answerFor(option),
          unfolds: true,
          act: () => setGameUi({ deploying: option.id }),
        })),
      ]}
    />
  );
}
