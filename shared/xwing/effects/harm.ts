import type { Ability, Effect, Occasion, Test } from '../engine/abilities/abilities';
import { statOf } from '../engine/abilities/stats';
import { receive } from '../engine/abilities/tokens';
import type { Results } from '../engine/attack/dice';
import type { DamageKind } from '../engine/core/rules';
import { isOnTable, type DamageCard } from '../engine/core/state';
import { term, type Token } from '../engine/core/vocabulary';
import {
  clearWrecks,
  dealCard,
  expose,
  loseShield,
  rollForDamage,
  suffer,
  traitOf,
  turnFacedown,
  type Harm,
} from '../engine/damage/damage';
import { firing, uncancelledIn } from './attack-checks';
import { has } from './checks';
import { must, on } from './entry';
import { amountOf, DEFENDER, OTHER, SELF, type Amount, type Who } from './who';
import { does, named } from './words';

// Damage, shields and damage cards.

const present = (who: Who): Test => has(isOnTable, who);

export const suffers = (who = SELF, count: Amount = 1, kind: 'hit' | 'crit' = 'hit'): Effect => ({
  word: named('suffers', who, count, kind),
  possible: present(who),
  run(occasion) {
    const points = amountOf(count, occasion);
    const [hits, crits] = kind === 'hit' ? [points, 0] : [0, points];
    occasion.game.next(...suffer(who(occasion).id, hits, crits, occasion.source));
  },
});

export const suffersRoll = (harm: Harm, who = SELF): Effect =>
  does(named('suffersRoll', who), (occasion) =>
    occasion.game.next(...rollForDamage(who(occasion).id, 1, harm, occasion.source)),
  );

/** A facedown card, past the shields. */
export const isDealtCard = (who = SELF): Effect => ({
  word: named('isDealtCard', who),
  possible: present(who),
  run: (occasion) =>
    occasion.game.next(dealCard({ ship: who(occasion).id, faceup: false, cause: occasion.source }), clearWrecks({})),
});

export const losesShield = (who = SELF): Effect => ({
  word: named('losesShield', who),
  possible: has(({ shields }) => shields > 0, who),
  run: (occasion) => loseShield(occasion.game, who(occasion).id, occasion.source),
});

export const recoversShield: Effect = {
  word: 'recoversShield',
  possible: has((ship, { game }) => ship.shields < statOf(game, ship, 'shields')),
  run: ({ game, self, source }) => game.emit({ kind: 'shields-changed', ship: self.id, change: 1, cause: source }),
};

export const hasFacedownCard = (who: Who): Test =>
  has(({ damage, facts }) => !facts.remote && damage.some(({ faceup }) => !faceup), who);

export const exposes = (who = SELF): Effect => ({
  word: named('exposes', who),
  possible: hasFacedownCard(who),
  run: (occasion) => occasion.game.next(expose({ ship: who(occasion).id })),
});

/** A choice among a ship's faceup cards. */
export const repairsOne = (who = SELF, trait?: DamageKind['trait']): Effect => ({
  word: named('repairsOne', who),
  ways(occasion) {
    const [{ game }, ship] = [occasion, who(occasion)];
    return ship.damage
      .filter(({ id, faceup }) => faceup && (trait === undefined || traitOf(game, ship, id) === trait))
      .map(({ id, serial }) => ({
        id: `damage${serial}`,
        label: [term('repair'), { card: id ?? '' }],
        run: () => turnFacedown(game, ship.id, serial),
      }));
  },
});

/** In `cardComing`, of the ship that is being dealt it. */
export const comingCard =
  (test: (card: DamageCard, occasion: Occasion) => boolean): Test =>
  (occasion) =>
    OTHER(occasion).damage.some((card) => card.serial === occasion.serial && test(card, occasion));

export const comesFaceup = comingCard(({ faceup }) => faceup);

/** The damage card whose text this is, or else the one that is coming. */
export const turnsFacedown = does('turnsFacedown', ({ game, self, damageCard, serial }) =>
  turnFacedown(game, self.id, damageCard?.serial ?? serial),
);

export const discardsDamage: Effect = {
  word: 'discardsDamage',
  possible: comingCard(() => true),
  run: ({ game, self, serial = 0 }) => game.emit({ kind: 'card-discarded', ship: self.id, serial }),
};

export const repairable: Ability = { action: [turnsFacedown] };

/** Once the dice have been compared. `change` gives undefined where it does not apply. */
export function alters(change: (through: Results) => Results | undefined): Effect {
  return {
    word: 'alters',
    leaves: change,
    possible: (occasion) => change(uncancelledIn(occasion)) !== undefined,
    run(occasion) {
      const results = change(uncancelledIn(occasion));
      if (results) occasion.game.emit({ kind: 'attack-resolved', ...results, cause: occasion.source });
    },
  };
}

export const cancelsResults = does('cancelsResults', ({ game, source }) =>
  game.emit({ kind: 'attack-resolved', hits: 0, crits: 0, cause: source }),
);

/** On a hit, the defender gets this damage and these tokens in place of the results. */
export function inflicts(damage: Results, ...tokens: [Token, (results: number) => number][]): Ability {
  const run = (occasion: Occasion): void => {
    const [{ game, source: cause }, { hits, crits }] = [occasion, uncancelledIn(occasion)];
    const ship = DEFENDER(occasion).id;
    cancelsResults.run?.(occasion);
    game.next(
      ...suffer(ship, damage.hits, damage.crits, cause),
      ...tokens.map(([token, count]) => receive({ ship, token, count: count(hits + crits), cause })),
    );
  };
  return on('attackHit', must(firing, { word: 'inflicts', run, leaves: () => damage }));
}

export const NO_DAMAGE: Results = { hits: 0, crits: 0 };
export const ONE_DAMAGE: Results = { hits: 1, crits: 0 };

/** Takes a shield from the defender of a hit, if it has more than `first` says are gone by then. */
export const stripsShield = (first: (through: Results) => number): Effect => ({
  ...losesShield(DEFENDER),
  leaves: (through, _, occasion) =>
    through.hits + through.crits > 0 && DEFENDER(occasion).shields > first(through)
      ? { ...through, hits: through.hits + 1 }
      : undefined,
});
