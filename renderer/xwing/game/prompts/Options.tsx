import type { ReactNode } from 'react';
import { groupBy } from '../../../../shared/numbers';
import { isOpen, type Option, type Prompt } from '../../../../shared/xwing/engine/core/prompt';
import { useText } from '../../../ui/language';
import { useGame } from '../context';
import { groupKey } from '../moves';
import { setGameUi, useGameUi } from '../ui-state';
import { Answers, pictureOf, priceOf, useAnswerFor, type Answer } from './Answers';
import { MovePicker } from './MovePicker';
import { PROMPT_TEXT } from './text';

function Closed({ options }: { options: readonly Option[] }): ReactNode {
  const { names } = useGame();
  return (
    <ul className="closed small muted">
      {options.map(({ id, label, blocked }) => (
        <li key={id}>
          {names.words(label)}: {blocked && names.reason(blocked)}
        </li>
      ))}
    </ul>
  );
}

/** Each target once for every weapon that can fire at it. The others come last, with the first reason. */
function TargetOptions({ prompt: { options } }: { prompt: Prompt }): ReactNode {
  const answerFor = useAnswerFor();
  const open = options.filter(isOpen);
  const weapons = new Set(options.filter(({ group }) => group).map(groupKey));
  const reachable = (option: Option): boolean => open.some(({ target }) => target === option.target);
  const closed = options.filter(
    (option) =>
      option.blocked && (reachable(option) || options.find(({ target }) => target === option.target) === option),
  );
  return (
    <>
      <Answers answers={open.map((option) => answerFor(option, weapons.size > 1))} />
      <Closed
        options={closed.map((option) => ({
          ...option,
          label: [...option.label, ...(reachable(option) && option.group ? [option.group] : [])],
        }))}
      />
    </>
  );
}

/** One button for each action. An action that can be done in several ways unfolds. */
export function Options({ prompt }: { prompt: Prompt }): ReactNode {
  const context = useGame();
  const { names, moves } = context;
  const text = useText(PROMPT_TEXT);
  const answerFor = useAnswerFor();
  const unfolded = useGameUi((ui) => ui.group);
  if (prompt.kind === 'target') return <TargetOptions prompt={prompt} />;
  const groups = [...groupBy(prompt.options, groupKey)];
  const inside = groups.find(([key]) => key === unfolded)?.[1];
  if (inside || moves) {
    const back: Answer = {
      key: 'back',
      label: text.back,
      look: 'quiet',
      act: () => setGameUi({ group: null, pointed: null }),
    };
    const listed = (inside ?? prompt.options).filter(({ move }) => !move);
    const usual = listed.filter((option) => isOpen(option) && !option.rare).map((option) => answerFor(option));
    const rare = listed.filter((option) => isOpen(option) && option.rare).map((option) => answerFor(option));
    return (
      <>
        {inside?.[0].group && (
          <h3>{[names.word(inside[0].group), priceOf(names, inside[0].difficulty)].filter(Boolean).join(' · ')}</h3>
        )}
        {moves && <MovePicker moves={moves} />}
        <Answers answers={inside ? [...usual, back] : usual} />
        {rare.length > 0 && (
          <details>
            <summary className="small muted">{text.otherTargets}</summary>
            <Answers answers={rare} columns={2} keyless />
          </details>
        )}
        <Closed options={listed.filter((option) => !isOpen(option) && !option.rare)} />
      </>
    );
  }
  const answers = groups.map(([key, members]): Answer => {
    const open = members.filter(isOpen);
    const [{ group, by, blocked, difficulty }] = members;
    if (!group || (open.length === 1 && !open[0].move && !open[0].rare))
      return answerFor(open.at(0) ?? members[0], true);
    return {
      key,
      label: names.word(group),
      detail: [by && names.word(by), priceOf(names, difficulty)].filter(Boolean).join(' · '),
      picture: pictureOf(context, undefined, group),
      blocked: open.length === 0 && blocked ? names.reason(blocked) : undefined,
      unfolds: open.length > 0,
      act: () => setGameUi({ group: key, pointed: null }),
    };
  });
  const many = answers.length > 8;
  return (
    <Answers
      answers={many ? answers.map((answer) => ({ ...answer, detail: undefined, cardText: undefined })) : answers}
      columns={many || prompt.kind === 'edge' ? 2 : 1}
    />
  );
}
