import type { Referee } from '../core/referee';
import type { Condition, ShipState } from '../core/state';
import type { Holder } from './abilities';

export const conditionKey = ({ id, from, copy }: Condition): string => `${id}@${from}${copy ? `#${copy}` : ''}`;

/** For a condition card's own hooks. */
export const conditionOf = ({ self, key }: Holder): Condition | undefined =>
  self.conditions.find((condition) => conditionKey(condition) === key);

export function assignCondition(game: Referee, ship: ShipState, condition: Condition): void {
  const copies = ship.conditions.filter(({ id, from }) => id === condition.id && from === condition.from);
  const copy = copies.length === 0 ? undefined : 1 + Math.max(...copies.map((each) => each.copy ?? 0));
  game.emit({
    kind: 'condition-changed',
    ship: ship.id,
    condition: { ...condition, ...(copy && { copy }) },
    held: true,
  });
}

export function removeCondition(holder: Holder): void {
  const condition = conditionOf(holder);
  if (condition) holder.game.emit({ kind: 'condition-changed', ship: holder.self.id, condition, held: false });
}
