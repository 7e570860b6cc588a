import type { Ability, DiceMod, Holder } from './abilities';
import { simply } from './actions';
import { suffer, turnFacedown } from './damage';
import { shipStep, type ShipStep } from './referee';
import { receive } from './tokens';
import type { Face, Token } from './vocabulary';

// What the cards of both editions are built from.

export type Entry = readonly [id: string, ability: Ability];

export const flip = ({ game, self, damageCard }: Holder): void => turnFacedown(game, self.id, damageCard?.serial);

export const flipLater: ShipStep<{ serial: number | undefined; onHit?: true }> = shipStep(
  'flip-damage-card',
  (game, ship, { serial, onHit }) => {
    if (!onHit || game.state.lastRoll.some((face) => face === 'hit' || face === 'crit'))
      turnFacedown(game, ship.id, serial);
    return undefined;
  },
);

export const repair = simply(flip);

/** A damage card that gives stress and is done with. */
export const startles = (stress: number): Ability => ({
  on: {
    dealtFaceup: {
      run: ({ game, self: { id: ship }, source: cause, damageCard }) =>
        game.next(
          receive({ ship, token: 'stress', count: stress, cause }),
          flipLater({ ship, serial: damageCard?.serial }),
        ),
    },
  },
});

export const isFiring = ({ game, upgrade }: Holder): boolean => game.state.attack?.upgrade === upgrade;

/** A weapon that improves one of its dice. */
export const changesOne = (from: Face, to: Face, compulsory?: DiceMod['compulsory']): Ability => ({
  attacking: { mod: { when: isFiring, compulsory, effect: { kind: 'change', from: [from], to, most: 1 } } },
});

/** On a hit the dice are cancelled, and the defender gets damage and tokens instead. */
export const inflicts = (damage: number, token: Token, count: (results: number) => number): Ability => ({
  on: {
    attackHit: {
      when: isFiring,
      run({ game, source: cause }) {
        const { attack } = game.state;
        if (!attack?.damage) return;
        const ship = attack.defender;
        game.emit({ kind: 'attack-resolved', hits: 0, crits: 0, cause });
        game.next(
          ...suffer(ship, damage, 0, cause),
          receive({ ship, token, count: count(attack.damage.hits + attack.damage.crits), cause }),
        );
      },
    },
  },
});
