import type { ReactNode } from 'react';
import { shotMargins } from '../../../shared/geometry/margins';
import { formatNumber } from '../../../shared/language';
import { groupBy } from '../../../shared/numbers';
import { isOpen, PASS, type Option, type Prompt } from '../../../shared/xwing/game/prompt';
import { capitalized } from '../../../shared/xwing/game/text/log';
import type { Names } from '../../../shared/xwing/game/text/names';
import { term, type Word } from '../../../shared/xwing/game/vocabulary';
import { useText } from '../../app/language';
import { CardText } from '../../builder/CardView';
import { ODDS_TEXT, percent } from '../../odds/text';
import { describeMargins } from '../../table/margins';
import { AnswerList, type Answer as PlainAnswer } from '../../ui/AnswerList';
import { GameSymbol } from '../../ui/GameSymbol';
import { choose } from '../commands';
import { shipOf, useGame, type GameContext } from '../context';
import { groupKey } from '../moves';
import { ShipBadge } from '../ShipBadge';
import { symbolOf } from '../symbols';
import { setGameUi, useGameUi } from '../ui-state';
import { MovePicker } from './MovePicker';
import { PROMPT_TEXT } from './text';

export interface Answer extends PlainAnswer {
  readonly cardText?: string;
  /** A line of its own, such as an attack's odds. */
  readonly note?: string;
}

const explained = ({ cardText, note, ...answer }: Answer): PlainAnswer => ({
  ...answer,
  more: (
    <>
      {cardText && answer.blocked === undefined && (
        <span className="small detail">
          <CardText text={{ en: cardText }} />
        </span>
      )}
      {note && <span className="small detail note">{note}</span>}
    </>
  ),
});

/** The table shows the one that is pointed at. */
export function Answers({
  answers,
  ...layout
}: {
  answers: readonly Answer[];
  columns?: number;
  keyless?: boolean;
}): ReactNode {
  return <AnswerList answers={answers.map(explained)} {...layout} onPoint={(pointed) => setGameUi({ pointed })} />;
}

function pictureOf({ game }: GameContext, target: string | undefined, word: Word | undefined): ReactNode {
  const [ship, character] = [shipOf(game, target), symbolOf(word)];
  return character ? <GameSymbol character={character} /> : ship && <ShipBadge ship={ship} />;
}

function marginsOf({ game, names }: GameContext, target: string | undefined, shot: Option['shot']): string | undefined {
  const [from, to] = [game.prompt?.ship, target].map((id) => shipOf(game, id));
  return shot && from && to && describeMargins(shotMargins(game, from, to, shot), names.language);
}

/** It keeps its line while it is being worked out, so that no button moves under the hand. */
function oddsLine({ odds, names: { language } }: GameContext, id: string): string {
  const [found, text] = [odds?.[id], ODDS_TEXT[language]];
  if (!found) return '\u00a0';
  const expects = text.expects(formatNumber(language, found.expected, 1));
  return found.destroys > 0 ? `${expects} · ${text.destroys(percent(language, found.destroys))}` : expects;
}

const priceOf = (names: Names, difficulty: Option['difficulty']): string | undefined =>
  difficulty && capitalized(names.word(term(difficulty === 'red' ? 'redAction' : 'purpleAction')));

export function useAnswerFor(): (option: Option, withGroup?: boolean) => Answer {
  const context = useGame();
  const { names } = context;
  const text = useText(PROMPT_TEXT);
  return ({ id, label, group, by, target, blocked, shot, doubtful, difficulty, rare }, withGroup = false) => {
    const words =
      withGroup && group && !shot && !blocked ? [group, ...label] : label.length > 0 || !group ? label : [group];
    const card = words.find((word) => 'card' in word);
    const aim = shot
      ? [
          ...(withGroup && group ? [group] : []),
          { range: shot.range },
          ...(shot.obstructed ? [term('obstructed')] : []),
        ]
      : [];
    return {
      key: id,
      label: capitalized(names.words(words, ': ')),
      picture: pictureOf(context, target, words[0] === group ? group : words.at(1)),
      detail: [
        capitalized(names.words(aim)),
        by && names.word(by),
        priceOf(names, difficulty),
        doubtful && text.tooClose,
        marginsOf(context, target, shot),
      ]
        .filter(Boolean)
        .join(' · '),
      cardText: card && names.card(card.card).text,
      note: shot && oddsLine(context, id),
      blocked:
        blocked &&
        [withGroup && group && target && names.word(group), names.reason(blocked)].filter(Boolean).join(': '),
      look: id === PASS || rare ? 'quiet' : undefined,
      act: () => choose(id),
    };
  };
}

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
