import { waysOf } from '../engine/core/ways';
import type { Effect, Holder, Occasion, Test } from '../engine/abilities/abilities';
import { cardOf } from '../engine/abilities/hooks';
import { lastingKey, type Lasting } from '../engine/abilities/marks';
import { equipped } from '../engine/abilities/stats';
import { mark } from '../engine/abilities/tokens';
import { discardCard, discardUpgrade, equip, moveUpgrade } from '../engine/abilities/upgrades';
import { announce } from '../engine/abilities/windows';
import { onCard } from '../engine/core/state';
import type { UpgradeFacts } from '../engine/setup/setup';
import { attackMarked } from './attack-checks';
import { has, not } from './checks';
import { onUpgrade } from './tokens';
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

/** A choice among the ship's upgrades in that slot, which then goes to another ship. */
export const handsOver = (slot: string, from: Who, to: Who): Effect =>
  onUpgrade(
    [slot],
    (place) => ({
      word: 'handsOver',
      possible: has(({ discarded }) => !discarded.includes(place), from),
      run: (occasion) => moveUpgrade(occasion.game, from(occasion), place, to(occasion).id),
    }),
    from,
  );

/** A choice among the upgrades that the card `stocks`. It then does what it would have done at set-up. */
export const equipsFromStock = (suits: (card: UpgradeFacts, occasion: Occasion) => boolean): Effect => ({
  word: 'equipsFromStock',
  ways: (occasion) =>
    (occasion.self.facts.stock ?? [])
      .filter((card) => suits(card, occasion))
      .filter(
        (card) => occasion.game.rules.edition === 'first' || !equipped(occasion.self).some(({ id }) => id === card.id),
      )
      .map((card) => ({
        id: card.id,
        label: [{ card: card.id }],
        run() {
          const { game, self } = occasion;
          equip(game, self.id, card);
          announce(game, { window: 'gameStart', ship: self.id, only: `upgrade${self.facts.upgrades.length}` });
        },
      })),
});

/** Where the dials are real, so is a facedown card, and the app learns of it only when it is revealed. */
const appKeepsSecrets: Test = ({ game, self }) => waysOf(game.state, self.seat).dials === 'app';

/** One answer to that choice is laid facedown now, and `asHidden` takes it later. */
export const hides = (choice: Effect): Effect => ({
  word: 'hides',
  secret: true,
  possible: appKeepsSecrets,
  ways: (occasion) =>
    (choice.ways?.(occasion) ?? []).map(({ id, label }) => ({
      id,
      label,
      run: () => occasion.game.emit({ kind: 'card-hidden', ship: occasion.self.id, key: occasion.key, choice: id }),
    })),
});

/** It keeps the word of the choice, which is all that it is with a real card. */
export const asHidden = (choice: Effect): Effect => ({
  ...choice,
  ways(occasion) {
    const hidden = appKeepsSecrets(occasion) ? occasion.self.hidden[occasion.key] : undefined;
    return (choice.ways?.(occasion) ?? []).filter(({ id }) => (hidden ?? id) === id);
  },
});
