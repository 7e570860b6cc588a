import type { Effect, Holder, Occasion, Test } from '../engine/abilities/abilities';
import { assignCondition, removeCondition } from '../engine/abilities/conditions';
import { cardOf, lastingMark, usedMark } from '../engine/abilities/hooks';
import type { Referee } from '../engine/core/referee';
import { onCard, type Condition } from '../engine/core/state';
import { discardCard, discardUpgrade, mark } from '../engine/abilities/tokens';
import { attackMarked } from './attack-checks';
import { has, not } from './checks';
import { does } from './choices';
import { amountOf, SELF, type Amount, type Who } from './who';

// What a card remembers, and what becomes of it.

export const usedThisRound: Test = (occasion) => SELF(occasion).marks.includes(usedMark(occasion.key));

export const marksUse = does(({ game, self, key }) => mark(game, self.id, usedMark(key)));

export const onceARound: Effect = { ...marksUse, possible: not(usedThisRound) };

/** A number that the card keeps. It starts at 0. */
export const noted = (occasion: Occasion): number => onCard(SELF(occasion), occasion.key, 'noted');

export const notes = (amount: Amount): Effect =>
  does((occasion) => {
    const { game, self, key } = occasion;
    const change = amountOf(amount, occasion) - noted(occasion);
    game.emit({ kind: 'card-tokens-changed', ship: self.id, key, token: 'noted', change });
  });

export const onceAGame: Effect = { ...notes(1), possible: (occasion) => noted(occasion) === 0 };

const optionOf = ({ self, key }: Holder, name: string): string => `chose/${self.id}/${key}/${name}`;

/** Holds for the rest of the attack. */
export const opted =
  (name = ''): Test =>
  (occasion) =>
    attackMarked(optionOf(occasion, name))(occasion);

export const opts = (name = ''): Effect => ({
  possible: not(opted(name)),
  run: (occasion) => occasion.game.emit({ kind: 'attack-marked', use: optionOf(occasion, name) }),
});

export const lastingMarkOf = (occasion: Occasion, amount: Amount = 0): string =>
  lastingMark(cardOf(occasion), occasion.self.id, amountOf(amount, occasion));

/** Gives a ship the card's `thisRound`. */
export const lasts = (who = SELF, amount: Amount = 0): Effect => ({
  possible: (occasion) => !who(occasion).marks.includes(lastingMarkOf(occasion, amount)),
  run: (occasion) => mark(occasion.game, who(occasion).id, lastingMarkOf(occasion, amount)),
});

export const discardsAt = (place: number, who = SELF): Effect => ({
  possible: has(({ discarded }) => !discarded.includes(place), who),
  run: (occasion) => discardUpgrade(occasion.game, who(occasion).id, place),
});

export const discards: Effect = {
  possible: has(({ discarded }, { upgrade }) => upgrade !== undefined && !discarded.includes(upgrade)),
  run: discardCard,
};

/** To its other side. */
export const flips = does(({ game, self, upgrade = 0 }) =>
  game.emit({ kind: 'upgrade-turned', ship: self.id, upgrade, back: !self.flipped.includes(upgrade) }),
);

export function withdrawCondition(game: Referee, test: (condition: Condition) => boolean): void {
  for (const { id, conditions } of game.state.ships)
    for (const condition of conditions.filter(test))
      game.emit({ kind: 'condition-changed', ship: id, condition, held: false });
}

/** A unique condition leaves the ship that had it. */
export const assigns = (id: string, who: Who, unique = false): Effect => ({
  possible: has((ship) => ship.status !== 'destroyed' && ship.status !== 'fled', who),
  run(occasion) {
    const { game, self } = occasion;
    if (unique) withdrawCondition(game, (each) => each.id === id && game.ship(each.from).seat === self.seat);
    assignCondition(game, who(occasion), { id, from: self.id });
  },
});

/** For a condition card's own hooks. */
export const endsCondition = does(removeCondition);
