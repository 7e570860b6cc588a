import type { ReactNode } from 'react';
import { times } from '../../../shared/numbers';
import { withPrinted } from '../../../shared/prsks/text/terms';
import { AnswerList, type Answer } from '../../ui/AnswerList';
import { useShown } from '../board/context';
import { LineUp } from './LineUp';
import { Numbers } from './Numbers';
import { Pairings } from './Pairings';
import { Question, type Asking } from './Question';
import { COMBAT_TEXT } from './text';

function Advantage({ prompt: { seat, difference, mayBreakThrough }, play }: Asking<'advantage'>): ReactNode {
  const { language } = useShown().names;
  const text = COMBAT_TEXT[language];
  const through: Answer = {
    key: 'through',
    label: withPrinted('breakThrough', language),
    detail: text.breaksThrough,
    act: () => play({ kind: 'break-through' }),
  };
  const shares = times(difference + 1, (defence): Answer => ({
    key: String(defence),
    label: text.share(difference - defence, defence),
    act: () => play({ kind: 'share', attack: difference - defence, defence }),
  }));
  return (
    <Question seat={seat} title={text.advantage(difference)}>
      <AnswerList answers={mayBreakThrough ? [through, ...shares] : shares} />
    </Question>
  );
}

function Retreat({ prompt: { seat, must }, play }: Asking<'retreat'>): ReactNode {
  const { language } = useShown().names;
  const text = COMBAT_TEXT[language];
  const title = withPrinted('retreat', language);
  const retreat: Answer = { key: 'retreat', label: text.retreat, act: () => play({ kind: 'retreat' }) };
  const stay: Answer = { key: 'stay', label: text.fightOn, look: 'primary', act: () => play({ kind: 'pass' }) };
  return (
    <Question seat={seat} title={title} hint={must ? text.mustRetreat : text.retreatOrNot}>
      <AnswerList answers={must ? [{ ...retreat, look: 'primary' }] : [stay, retreat]} />
    </Question>
  );
}

/** The questions that a game and the calculator share. A new `revision` forgets what was half chosen. */
export function CombatPrompt({ prompt, play, revision }: Asking & { revision: number }): ReactNode {
  const { combat } = useShown().names.table;
  switch (prompt.kind) {
    case 'numbers':
      return <Numbers key={revision} prompt={prompt} play={play} />;
    case 'line-up':
      return combat && <LineUp key={revision} prompt={prompt} play={play} combat={combat} />;
    case 'pairing':
      return combat && <Pairings prompt={prompt} play={play} combat={combat} />;
    case 'advantage':
      return <Advantage prompt={prompt} play={play} />;
    case 'retreat':
      return <Retreat prompt={prompt} play={play} />;
    default:
      return null;
  }
}
