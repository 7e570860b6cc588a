import type { Effect, Holder, Occasion, Test } from '../engine/abilities/abilities';
import { assignCondition, removeCondition } from '../engine/abilities/conditions';
import { cardOf } from '../engine/abilities/hooks';
import { lastingKey, type Lasting } from '../engine/abilities/marks';
import { discardCard, discardUpgrade, mark } from '../engine/abilities/tokens';
import type { Referee } from '../engine/core/referee';
import { onCard, type Condition } from '../engine/core/state';
import { attackMarked } from './attack-checks';
import { has, not } from './checks';
import { amountOf, SELF, type Amount, type Who } from './who';
import { does, named } from './words';

// What a card remembers, and what becomes of it.

export const usedThisRound: Test = (occasion) => SELF(occasion).marks.includes(`used/${occasion.key}`);

export const marksUse = does('marksUse', ({ game, self, key }) => mark(game, self.id, `used/${key}`));

export const onceARound: Effect = { ...marksUse, word: 'onceARound', possible: not(usedThisRound) };

/** A number that the card keeps. It starts at 0. */
export const noted = (occasion: Occasion): number => onCard(SELF(occasion), occasion.key, 'noted');

export const notes = (amount: Amount): Effect =>
  does('notes', (occasion) => {
    const { game, self, key } = occasion;
    const change = amountOf(amount, occasion) - noted(occasion);
    game.emit({ kind: 'card-tokens-changed', ship: self.id, key, token: 'noted', change });
  });

export const onceAGame: Effect = { ...notes(1), word: 'onceAGame', possible: (occasion) => noted(occasion) === 0 };

const optionOf = ({ self, key }: Holder, name: string): string => `chose/${self.id}/${key}/${name}`;

/** Holds for the rest of the attack. */
export const opted =
  (name = ''): Test =>
  (occasion) =>
    attackMarked(optionOf(occasion, name))(occasion);

export const opts = (name = ''): Effect => ({
  word: named('opts', name),
  possible: not(opted(name)),
  run: (occasion) => occasion.game.emit({ kind: 'attack-marked', use: optionOf(occasion, name) }),
});

export const lastingOf = (occasion: Occasion, amount: Amount = 0): Lasting => ({
  card: cardOf(occasion),
  from: occasion.self.id,
  amount: amountOf(amount, occasion),
});

/** Gives a ship the card's `thisRound`. */
export const lasts = (who = SELF, amount: Amount = 0): Effect => ({
  word: named('lasts', who),
  possible: (occasion) =>
    !who(occasion)
      .lasting.map(lastingKey)
      .includes(lastingKey(lastingOf(occasion, amount))),
  run: (occasion) =>
    occasion.game.emit({ kind: 'effect-lasts', ship: who(occasion).id, lasting: lastingOf(occasion, amount) }),
});

/** This card, or the upgrade at that place. */
export const discards = (place?: number, who = SELF): Effect => ({
  word: named('discards', place, who),
  possible: has(({ discarded }, { upgrade = -1 }) => !discarded.includes(place ?? upgrade), who),
  run: (occasion) =>
    place === undefined ? discardCard(occasion) : discardUpgrade(occasion.game, who(occasion).id, place),
});

/** To its other side. */
export const flips = does('flips', ({ game, self, upgrade = 0 }) =>
  game.emit({ kind: 'upgrade-turned', ship: self.id, upgrade, back: !self.flipped.includes(upgrade) }),
);

export function withdrawCondition(game: Referee, test: (condition: Condition) => boolean): void {
  for (const { id, conditions } of game.state.ships)
    for (const condition of conditions.filter(test))
      game.emit({ kind: 'condition-changed', ship: id, condition, held: false });
}

/** A unique condition leaves the ship that had it. */
export const assigns = (id: string, who: Who, unique = false): Effect => ({
  word: named('assigns', id, who),
  possible: has((ship) => ship.status !== 'destroyed' && ship.status !== 'fled', who),
  run(occasion) {
    const { game, self } = occasion;
    if (unique) withdrawCondition(game, (each) => each.id === id && game.ship(each.from).seat === self.seat);
    assignCondition(game, who(occasion), { id, from: self.id });
  },
});

/** For a condition card's own hooks. */
export const endsCondition = does('endsCondition', removeCondition);
