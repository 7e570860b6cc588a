import { plainly } from '../../../plain-text';
import type { PilotCard } from '../../cards/card-set';
import { whole, type Entry } from '../../effects';
import type { Ability } from '../../engine/abilities/abilities';

/** A ship ability goes by its English name, in lower case with no spaces; the others by their XWS id. */
export type CardKind = 'pilot' | 'upgrade' | 'ship' | 'damage' | 'remote' | 'condition';

export const cardId = (kind: CardKind, id: string): string => `second/${kind}/${id}`;

/** Two abilities share a name, and only the newer one speaks of defending. */
export function shipAbilityId({ name, text }: NonNullable<PilotCard['shipAbility']>): string {
  const id = plainly(name.en);
  return cardId('ship', id === 'sensorblindspot' && text.en.includes('defend') ? `${id}-defense` : id);
}

/** With no parts, all that it does is printed on it: values, actions and slots. */
const entry =
  (kind: CardKind) =>
  (id: string, ...parts: Ability[]): Entry => [cardId(kind, id), whole(...parts)];

export const pilot = entry('pilot');
export const upgrade = entry('upgrade');
export const shipAbility = entry('ship');
export const damageCard = entry('damage');
export const remote = entry('remote');
export const condition = entry('condition');
