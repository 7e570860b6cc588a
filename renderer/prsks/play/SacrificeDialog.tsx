import { useState, type ReactNode } from 'react';
import type { Card } from '../../../shared/prsks/cards/card';
import { inPlay, sideOf } from '../../../shared/prsks/engine/board';
import type { OwnCards } from '../../../shared/prsks/engine/view';
import { SIDES, type Seat } from '../../../shared/prsks/vocabulary';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
import { Select } from '../../ui/Select';
import { useShown } from '../board/context';
import { showHand } from './commands';
import { PlayDialog } from './PlayDialog';
import { PLAY_TEXT } from './text';
import { playAndClose } from './ui-state';

export function SacrificeDialog({ seat, own }: { seat: Seat; own: OwnCards | null }): ReactNode {
  const { names } = useShown();
  const { table, terms } = names;
  const text = PLAY_TEXT[names.language];
  const [card, setCard] = useState<Card | null>(null);
  const [piece, setPiece] = useState<number | null>(null);
  const onScreen = table.hands === 'app';
  const hand = own?.seat === seat ? own.hand : null;
  const sideName = (id: number): string => terms[sideOf(table, table.pieces[id])?.side ?? 'pro'];
  return (
    <PlayDialog narrow title={text.sacrifice}>
      <Labelled label={text.forHandCard}>
        <p className="muted small">{text.faceDown}</p>
        {onScreen && !hand && <Button label={text.showMine} onClick={() => showHand(seat)} />}
        {hand && (
          <Select
            label={text.forHandCard}
            options={[null, ...hand]}
            value={hand.find(({ id }) => id === card?.id) ?? null}
            nameOf={(each) => (each ? names.card(each) : text.choosePiece)}
            onChoose={setCard}
          />
        )}
        <div className="row">
          {SIDES.map((side) => (
            <Button
              key={side}
              grow
              label={text.forSide(terms[side])}
              disabled={onScreen && !card}
              onClick={() => playAndClose({ kind: 'sacrifice-for-hand', side, card: card?.id })}
            />
          ))}
        </div>
      </Labelled>
      <Labelled label={text.forPiece}>
        <div className="row">
          <Select
            grow
            label={text.forPiece}
            options={[null, ...inPlay(table, seat).map(({ id }) => id)]}
            value={piece}
            nameOf={(id) => (id === null ? text.choosePiece : names.piece(id))}
            groupOf={(id) => (id === null ? undefined : sideName(id))}
            onChoose={setPiece}
          />
          <Button
            label={text.sacrifice}
            disabled={piece === null}
            onClick={() => piece !== null && playAndClose({ kind: 'sacrifice-for-piece', piece })}
          />
        </div>
      </Labelled>
    </PlayDialog>
  );
}
