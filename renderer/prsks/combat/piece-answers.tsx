import { groupBy } from '../../../shared/numbers';
import { heldBy } from '../../../shared/prsks/engine/board';
import { typeName, type Names } from '../../../shared/prsks/text/names';
import type { Answer } from '../../ui/AnswerList';
import { lettersOf } from '../board/CardTile';
import { cargoText } from '../board/PairingRow';
import { TypeIcon } from '../board/TypeIcon';

/** What tells a piece from others of its name. */
export function pieceDetail(id: number, names: Names): string {
  const { card, passive, place } = names.table.pieces[id];
  return [
    typeName(card, names.language),
    lettersOf(card),
    passive && names.terms.passive,
    place.zone === 'held' && names.piece(place.holder),
    ...heldBy(names.table, id).map((held) => `+ ${names.piece(held.id)}`),
    cargoText(id, names),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** One answer for all pieces that are alike. */
export const pieceAnswers = (pieces: readonly number[], names: Names, act: (piece: number) => unknown): Answer[] =>
  [...groupBy(pieces, (id) => `${names.piece(id)} ${pieceDetail(id, names)}`)].map(([key, [id, ...others]]) => ({
    key,
    label: others.length > 0 ? `${names.piece(id)} (${others.length + 1}×)` : names.piece(id),
    picture: <TypeIcon type={names.table.pieces[id].card.type} />,
    detail: pieceDetail(id, names),
    act: () => act(id),
  }));
