import { useEffect, type ComponentProps, type CSSProperties, type ReactNode } from 'react';
import { inLanguage, isFighter, letterOf, type Card } from '../../../shared/prsks/cards/card';
import { heldBy } from '../../../shared/prsks/engine/board';
import { TERMS } from '../../../shared/prsks/text/terms';
import { VALUES } from '../../../shared/prsks/vocabulary';
import { useLanguage } from '../../ui/language';
import './cards.css';
import { usePreview, useShown } from './context';
import { TypeIcon } from './TypeIcon';

/** Such as `C C B`: stealth, attack and defence. */
export const lettersOf = (card: Card): string =>
  isFighter(card) ? VALUES.map((value) => letterOf(card, value)).join(' ') : '';

const hidePreview = (id: string): void =>
  usePreview.setState((shown) => (shown.card?.id === id ? { card: null } : shown));

interface Props extends Pick<ComponentProps<'button'>, 'onClick' | 'aria-pressed' | 'title'> {
  readonly card: Card;
  /** A `chip` is an accessory, and a `pip` a location card. */
  readonly shape?: 'tile' | 'chip' | 'pip';
  readonly passive?: boolean;
  readonly looks?: readonly (string | false | undefined)[];
}

/** A card, small. Pointing at it shows its face. */
export function CardTile({ card, shape = 'tile', passive, looks = [], ...button }: Props): ReactNode {
  const language = useLanguage();
  const { name } = inLanguage(card, language);
  const longestWord = Math.max(...name.split(/[ -]/).map(({ length }) => length));
  const show = (): void => usePreview.setState({ card });
  const hide = (): void => hidePreview(card.id);
  // A card that leaves the screen, such as with a hidden hand, gets no pointer event.
  useEffect(() => () => hidePreview(card.id), [card.id]);
  return (
    <button
      type="button"
      className={[`card-${shape}`, card.colour, passive && 'passive', ...looks].filter(Boolean).join(' ')}
      aria-label={shape === 'pip' ? name : undefined}
      title={passive ? TERMS[language].passive : undefined}
      onPointerEnter={show}
      onPointerLeave={hide}
      onFocus={({ target }) => target.matches(':focus-visible') && show()}
      onBlur={hide}
      {...button}
    >
      {shape === 'tile' && (
        <span className="corner">
          <TypeIcon type={card.type} />
          {TERMS[language][card.colour]}
        </span>
      )}
      {shape !== 'pip' && (
        <span className="name" style={{ '--letters': longestWord } as CSSProperties}>
          {name}
        </span>
      )}
      {shape === 'tile' && <b className="letters">{lettersOf(card)}</b>}
    </button>
  );
}

/** A card in play. */
export function PieceTile({ id, shape, looks = [] }: Pick<Props, 'shape' | 'looks'> & { id: number }): ReactNode {
  const { names, offered, onPiece } = useShown();
  const { pieces, mission } = names.table;
  const { card, passive } = pieces[id];
  const underWay = mission?.stage === 'over' ? null : mission;
  return (
    <CardTile
      card={card}
      shape={shape}
      passive={passive}
      looks={[...looks, offered?.includes(id) && 'offered', underWay?.target === id && 'named']}
      onClick={() => onPiece?.(id)}
    />
  );
}

/** With its accessories below it. */
export function Equipped({
  id,
  looks,
  children,
}: Pick<Props, 'looks'> & { id: number; children?: ReactNode }): ReactNode {
  const { table } = useShown().names;
  return (
    <div className="equipped">
      <PieceTile id={id} looks={looks} />
      {heldBy(table, id).map((held) => (
        <PieceTile key={held.id} id={held.id} shape="chip" />
      ))}
      {children}
    </div>
  );
}
