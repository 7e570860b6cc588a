import type { ReactNode } from 'react';
import { resultSlip } from '../../../shared/xwing/replay/result-slip';
import { goToCoach, goToNewGame, goToReplay } from '../../host/screens';
import { WATCHING_TEXT } from '../../host/text';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { useGame } from './context';
import { PROMPT_TEXT } from './prompts/text';

export function Afterwards(): ReactNode {
  const { game, names } = useGame();
  const { language } = names;
  const text = WATCHING_TEXT[language];
  return (
    <>
      <Button label={text.watch} onClick={() => goToReplay(game.id)} />
      <Button label={text.askCoach} onClick={() => goToCoach(game.id)} />
      {!game.guided && <CopyButton label={text.copyResult} content={resultSlip(game, language)} />}
      <Button primary label={PROMPT_TEXT[language].newGame} onClick={goToNewGame} />
    </>
  );
}
