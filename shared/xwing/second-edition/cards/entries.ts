import type { Ability } from '../../game/abilities';
import type { Entry } from '../../game/card-parts';

/** A ship ability goes by its English name, in lower case with no spaces; the others by their XWS id. */
export type CardKind = 'pilot' | 'upgrade' | 'ship' | 'damage' | 'remote';

export const cardId = (kind: CardKind, id: string): string => `second/${kind}/${id}`;

const entry =
  (kind: CardKind) =>
  (id: string, ability: Ability = {}): Entry => [cardId(kind, id), ability];

export const pilot = entry('pilot');
export const upgrade = entry('upgrade');
export const shipAbility = entry('ship');
export const damageCard = entry('damage');
