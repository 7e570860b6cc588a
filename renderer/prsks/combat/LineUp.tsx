import { useState, type ReactNode } from 'react';
import type { Placement } from '../../../shared/prsks/engine/combat/events';
import type { Combat } from '../../../shared/prsks/engine/combat/state';
import { withPrinted } from '../../../shared/prsks/text/terms';
import { opponentOf } from '../../../shared/prsks/vocabulary';
import { AnswerList, type Answer } from '../../ui/AnswerList';
import { useShown } from '../board/context';
import { pieceAnswers } from './piece-answers';
import { Question, type Asking } from './Question';
import { COMBAT_TEXT } from './text';

/** First the card, and then its place, where there is a choice of either. */
export function LineUp({ prompt, play, combat }: Asking<'line-up'> & { combat: Combat }): ReactNode {
  const { names } = useShown();
  const text = COMBAT_TEXT[names.language];
  const { seat, placements, maySitOut } = prompt;
  const [chosen, setChosen] = useState<number | null>(null);
  const placesOf = (piece: number): Placement[] => placements.filter((each) => each.piece === piece);
  const place = (placement: Placement): unknown => play({ kind: 'place', ...placement });
  const answerFor = (placement: Placement): Answer => {
    const { as } = placement;
    const pairing = combat.pairings.at(placement.pairing);
    const lead = pairing?.[as === 'lead' ? opponentOf(combat.turn) : combat.turn]?.lead;
    return {
      key: `${placement.pairing} ${as}`,
      label:
        lead === undefined
          ? text.opens
          : as === 'lead'
            ? text.answers(names.piece(lead))
            : text.escorts(names.piece(lead), text.gives[as]),
      detail: [`${names.terms.pairing} ${placement.pairing + 1}`, as !== 'lead' && text.offsets[as]]
        .filter(Boolean)
        .join(' · '),
      act: () => place(placement),
    };
  };
  const pieces = [...new Set(placements.map(({ piece }) => piece))];
  const cards = pieceAnswers(pieces, names, (piece) =>
    placesOf(piece).length > 1 ? setChosen(piece) : place(placesOf(piece)[0]),
  );
  const piece = cards.length === 1 ? pieces[0] : chosen;
  const title = withPrinted('lineUp', names.language);
  if (piece === null) {
    const only =
      new Set(placements.map((each) => answerFor(each).key)).size === 1 && `${answerFor(placements[0]).label}. `;
    return (
      <Question seat={seat} title={title} hint={`${only || ''}${text.whichCard}`}>
        <AnswerList answers={cards} />
      </Question>
    );
  }
  const answers = placesOf(piece).map(answerFor);
  if (maySitOut) answers.push({ key: 'pass', label: text.sitOut, look: 'quiet', act: () => play({ kind: 'pass' }) });
  if (chosen !== null) answers.push({ key: 'back', label: text.back, look: 'quiet', act: () => setChosen(null) });
  return (
    <Question seat={seat} title={title} hint={text.where(names.piece(piece))}>
      <AnswerList answers={answers} />
    </Question>
  );
}
