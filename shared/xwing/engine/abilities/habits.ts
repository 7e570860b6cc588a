import type { HabitOffer } from '../core/prompt';
import type { Habit } from '../core/state';
import type { Holder } from './abilities';
import { cardOf } from './hooks';

// A player's standing answer to an optional ability, for the rest of the game.

export const habitOffer = ({ self, key, source, face }: Holder, hook: string, mayAlways = true): HabitOffer => ({
  ship: self.id,
  id: `${face === 'thisRound' ? cardOf({ source }) : key}/${hook}`,
  source,
  mayAlways,
});

export const habitOf = (holder: Holder, hook: string): Habit['answer'] | undefined =>
  holder.self.habits.length === 0
    ? undefined
    : holder.self.habits.find(({ id }) => id === habitOffer(holder, hook).id)?.answer;
