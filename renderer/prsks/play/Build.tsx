import { useState, type ReactNode } from 'react';
import type { Card } from '../../../shared/prsks/cards/card';
import { ownerOf, spotsFor, whyNotPlay } from '../../../shared/prsks/engine/building';
import type { OwnCards } from '../../../shared/prsks/engine/view';
import type { Names } from '../../../shared/prsks/text/names';
import { reasonText } from '../../../shared/prsks/text/reasons';
import { withPrinted } from '../../../shared/prsks/text/terms';
import type { Seat } from '../../../shared/prsks/vocabulary';
import { AnswerList, type Answer } from '../../ui/AnswerList';
import { useShortcuts } from '../../ui/shortcuts';
import { useShown } from '../board/context';
import { BOARD_TEXT } from '../board/text';
import { Question } from '../combat/Question';
import { CardPicker } from './CardPicker';
import { play } from './commands';
import { PLAY_TEXT } from './text';
import { openDialog, pick, usePlayUi } from './ui-state';

/** The open spots, then the closed ones with their reasons, then the depots. */
function spotAnswers(names: Names, seat: Seat, card: Card): Answer[] {
  const { table, terms, language } = names;
  const spots = spotsFor(table, seat, card).map((spot) => ({ spot, reason: whyNotPlay(table, card, spot) }));
  const placeable = spots.some(({ spot, reason }) => spot.at !== 'depot' && !reason);
  const rank = ({ spot, reason }: (typeof spots)[number]): number => (spot.at === 'depot' ? 2 : reason ? 1 : 0);
  return spots
    .filter(
      ({ spot, reason }) =>
        !reason || (spot.at !== 'depot' && !(placeable && (reason.code === 'colour' || reason.code === 'buildSide'))),
    )
    .sort((a, b) => rank(a) - rank(b))
    .map(({ spot, reason }) => {
      const side = BOARD_TEXT[language].side(terms[ownerOf(table, spot)?.side ?? 'pro']);
      return {
        key: JSON.stringify(spot),
        label: spot.at === 'side' ? side : `${names.spot(spot)} (${side})`,
        blocked: reason ? reasonText(reason, names) : undefined,
        look: spot.at === 'depot' ? 'quiet' : undefined,
        act: () => play({ kind: 'play', card: table.hands === 'app' ? card.id : card, spot }),
      };
    });
}

/** `own` is null beside real cards. */
export function Build({ seat, own }: { seat: Seat; own: OwnCards | null }): ReactNode {
  const { names } = useShown();
  const { table, terms, language } = names;
  const text = PLAY_TEXT[language];
  const [named, setNamed] = useState<Card>();
  const picked = usePlayUi((ui) => ui.picked.at(0));
  const card = picked === undefined ? named : own?.hand.at(picked);
  const back = (): void => {
    setNamed(undefined);
    pick([]);
  };
  useShortcuts({ escape: back });
  const title = withPrinted('build', language);
  if (card) {
    const spots = spotAnswers(names, seat, card);
    const nowhere = spots.every(({ look }) => look === 'quiet');
    return (
      <Question seat={seat} title={title} hint={`${text.playWhere(names.card(card))} ${nowhere ? text.nowhere : ''}`}>
        <AnswerList
          answers={[
            ...spots,
            {
              key: 'take',
              label: text.byText,
              look: 'quiet',
              act: () => openDialog({ name: 'take', seat, from: 'hand', card }),
            },
            { key: 'back', label: text.back, look: 'quiet', act: back },
          ]}
        />
      </Question>
    );
  }
  const side = table.turn?.buildSide;
  const task = own ? text.pickFromHand : side ? text.nameNext : text.drawAndName;
  return (
    <Question seat={seat} title={title} hint={`${task} ${side ? text.onSide(terms[side]) : ''}`}>
      {!own && <CardPicker seat={seat} onPick={setNamed} />}
      <AnswerList answers={[{ key: 'end', label: text.endTurn, look: 'primary', act: () => play({ kind: 'pass' }) }]} />
    </Question>
  );
}
