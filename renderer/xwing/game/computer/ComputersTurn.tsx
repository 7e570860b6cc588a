import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { useText } from '../../../ui/language';
import { CallView } from '../calls/CallView';
import { choose } from '../commands';
import { useGame } from '../context';
import { AttackSummary } from '../prompts/ModifyDice';
import { ObstacleKinds } from '../prompts/SetUp';
import { COMPUTER_TEXT } from './text';
import { computersCall } from './turn';

export function ComputersTurn(): ReactNode {
  const context = useGame();
  const text = useText(COMPUTER_TEXT);
  const command = context.game.errand?.command;
  return (
    <section className="prompt computers-turn">
      <CallView call={computersCall(context)} />
      <AttackSummary />
      {command && !command.obstacle && context.ownSeat === null && (
        <Button quiet label={text.isThere} onClick={() => void choose(command.option, command)} />
      )}
      <ObstacleKinds />
    </section>
  );
}
