import type { ReactNode } from 'react';
import { PASS } from '../../../../shared/xwing/engine/core/prompt';
import { term } from '../../../../shared/xwing/engine/core/vocabulary';
import { useText } from '../../../ui/language';
import { choose, chooseTo } from '../commands';
import { useGame } from '../context';
import { Answers, type Answer } from '../prompts/Answers';
import { ASSIST_TEXT } from './text';
import { currentVolley } from './volleys';

/** The ways on that no move tells of. None of them has to be taken. */
export function AssistAnswers(): ReactNode {
  const { game, names } = useGame();
  const text = useText(ASSIST_TEXT);
  const { prompt, timeUp, deciding } = game;
  const firing = currentVolley(game) !== undefined;
  const mayEnd = deciding || timeUp;
  const onwards: Answer[] =
    prompt?.kind === 'engage'
      ? [
          ...(firing
            ? [
                {
                  key: 'next',
                  label: names.word(term('nextShip')),
                  look: 'primary',
                  act: () => chooseTo({ kind: 'turn' }),
                } as const,
              ]
            : []),
          {
            key: PASS,
            label: mayEnd ? text.endGame : names.word(term('endRound')),
            look: mayEnd && !firing ? 'primary' : 'quiet',
            act: () => choose(PASS),
          },
        ]
      : prompt?.kind === 'maneuver' && prompt.ship !== null
        ? [{ key: PASS, label: text.stays(names.ship(prompt.ship)), look: 'quiet', act: () => choose(PASS) }]
        : [];
  return <Answers answers={onwards} />;
}
