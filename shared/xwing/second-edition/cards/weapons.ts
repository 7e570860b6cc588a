import type { Ability, Holder } from '../../game/abilities';
import { bansOn, endAftermath, offerAttacksOn, targetsOf } from '../../game/attack';
import { changesOne, inflicts, isFiring } from '../../game/card-parts';
import { hasCharge } from '../../game/charges';
import { expose } from '../../game/damage';
import { isAt, isFarOff, rangeBetween } from '../../game/measure';
import { isOpen, PASS, passing, type Offer } from '../../game/prompt';
import { shipStep, type Referee, type ShipStep } from '../../game/referee';
import type { ShipState } from '../../game/state';
import { mark } from '../../game/tokens';
import { term } from '../../game/vocabulary';
import { weaponsOf } from '../../game/weapons';
import { upgrade } from './entries';

// A weapon's dice, arc, range and costs are facts of its card. These entries add the rest of its text.

const ionWeapon = inflicts(1, 'ion', (results) => results - 1);

/** At range 0–1 of a ship, itself included. */
const around = (game: Referee, centre: ShipState, ships: readonly ShipState[]): ShipState[] =>
  ships.filter(
    (ship) => ship.id === centre.id || (!isFarOff(centre, ship) && isAt(game, rangeBetween(game, centre, ship), 0, 1)),
  );

const defenderOf = ({ game }: Holder): ShipState => game.ship(game.state.attack?.defender ?? '');

const concussion: Ability = {
  on: {
    afterAttack: {
      when(holder) {
        const damage = holder.game.state.attack?.damage;
        return isFiring(holder) && !!damage && damage.hits + damage.crits > 0;
      },
      run: (holder) =>
        holder.game.next(
          ...around(holder.game, defenderOf(holder), holder.game.flying).map(({ id }) => expose({ ship: id })),
        ),
    },
  },
};

const BONUS_ATTACK = 'bonus-attack';

/** With one weapon, at another ship near the last defender, and whatever the weapon requires. A ship has one a round. */
const bonusAttack: ShipStep<{ upgrade: number; near: string }> = shipStep(
  'bonus-attack',
  (game, ship, { upgrade: place, near }) => {
    if (ship.marks.includes(BONUS_ATTACK) || bansOn(game, ship).length > 0) return undefined;
    const weapons = weaponsOf(game, ship).flatMap((weapon) =>
      weapon.upgrade === place ? [{ ...weapon, lacks: () => undefined }] : [],
    );
    const others = targetsOf(game, ship).filter(({ id }) => id !== near);
    const options = around(game, game.ship(near), others)
      .flatMap((enemy) => offerAttacksOn(game, ship, enemy, weapons))
      .map((offer): Offer => ({
        ...offer,
        take(choice) {
          mark(game, ship.id, BONUS_ATTACK);
          offer.take(choice);
        },
      }));
    if (!options.some(isOpen)) return undefined;
    return {
      kind: 'target',
      seat: ship.seat,
      ship: ship.id,
      about: [term('bonusAttack')],
      options: [...options, passing('noAttack')],
      likeliest: PASS,
    };
  },
);

const cluster: Ability = {
  on: {
    afterAttack: {
      when: (holder) => isFiring(holder) && hasCharge(holder) && !holder.self.marks.includes(BONUS_ATTACK),
      run: (holder) =>
        holder.game.before(
          endAftermath({}),
          bonusAttack({ ship: holder.self.id, upgrade: holder.upgrade ?? 0, near: defenderOf(holder).id }),
        ),
    },
  },
};

export const WEAPON_CARDS = [
  upgrade('dorsalturret'),
  upgrade('protonrockets'),
  upgrade('protontorpedoes', changesOne('hit', 'crit', 'last')),
  upgrade('advprotontorpedoes', changesOne('hit', 'crit', 'last')),
  upgrade('concussionmissiles', concussion),
  upgrade('clustermissiles', cluster),
  ...['ioncannon', 'ioncannonturret', 'ionmissiles', 'iontorpedoes'].map((id) => upgrade(id, ionWeapon)),
  upgrade(
    'jammingbeam',
    inflicts(0, 'jam', (results) => results),
  ),
  upgrade(
    'tractorbeam',
    inflicts(0, 'tractor', (results) => results),
  ),
];
