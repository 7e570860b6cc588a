import type { ReactNode } from 'react';
import { formatTally } from '../../../shared/language';
import type { Prompt } from '../../../shared/prsks/engine/prompt';
import { startsOf } from '../../../shared/prsks/engine/travel';
import { withPrinted, type Term } from '../../../shared/prsks/text/terms';
import { GOALS } from '../../../shared/prsks/vocabulary';
import { AnswerList, type Answer } from '../../ui/AnswerList';
import { useShown } from '../board/context';
import { pieceAnswers } from '../combat/piece-answers';
import { Question } from '../combat/Question';
import { play } from './commands';
import { PLAY_TEXT } from './text';
import { openDialog } from './ui-state';

/** The questions of the mission step, outside its combats. */
export function MissionPrompt({ prompt }: { prompt: Prompt }): ReactNode {
  const { names } = useShown();
  const { table, language } = names;
  const text = PLAY_TEXT[language];
  const ask = (term: Term, hint: string | false, answers: readonly (Answer | false)[]): ReactNode => (
    <Question seat={prompt.seat} title={withPrinted(term, language)} hint={hint}>
      <AnswerList answers={answers.filter((answer) => answer !== false)} />
    </Question>
  );
  const pass = (label: string, look: Answer['look']): Answer => ({
    key: 'pass',
    label,
    look,
    act: () => play({ kind: 'pass' }),
  });
  const choices = (pieces: readonly number[]): Answer[] =>
    pieceAnswers(pieces, names, (piece) => play({ kind: 'choose', piece }));
  switch (prompt.kind) {
    case 'mission':
      return ask('mission', false, [
        prompt.left > 0 && {
          key: 'fly',
          label: text.fly,
          detail: text.flyNote,
          blocked: startsOf(table).length === 0 ? text.noStart : undefined,
          unfolds: true,
          act: () => openDialog({ name: 'mission' }),
        },
        prompt.maySacrifice && {
          key: 'sacrifice',
          label: text.sacrifice,
          detail: text.sacrificeNote,
          unfolds: true,
          act: () => openDialog({ name: 'sacrifice' }),
        },
        prompt.left === 0 && {
          key: 'initiative',
          label: text.initiative,
          detail: text.initiativeNote,
          act: () => play({ kind: 'use-initiative' }),
        },
        pass(prompt.maySacrifice ? text.noMission : text.onward, 'primary'),
      ]);
    case 'goal':
      return ask(
        'goal',
        text.whichGoal,
        GOALS.map((goal) => ({
          key: goal,
          label: withPrinted(goal, language),
          detail: text.goals[goal],
          act: () => play({ kind: 'enter-goal', goal }),
        })),
      );
    case 'target':
      return ask(table.mission?.goal ?? 'goal', text.nameTarget, choices(prompt.pieces));
    case 'landing':
      return ask('ground', text.mayLand(formatTally(prompt.pieces.map((piece) => names.piece(piece)))), [
        { key: 'land', label: text.land, look: 'primary', act: () => play({ kind: 'land' }) },
        pass(text.turnBack, 'quiet'),
      ]);
    case 'reduction':
      return ask('reduction', text.reduce, [...choices(prompt.pieces), pass(text.reduceNothing, 'quiet')]);
    case 'surplus':
      return ask('cap', text.surplus(prompt.count, names.terms[prompt.over]), choices(prompt.pieces));
    default:
      return null;
  }
}
