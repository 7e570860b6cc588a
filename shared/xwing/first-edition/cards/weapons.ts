import type { Ability, Holder } from '../../game/abilities';
import { suffer } from '../../game/damage';
import { receive } from '../../game/tokens';
import type { Face, Token } from '../../game/vocabulary';
import { upgrade, type Entry } from './entries';

// A weapon's dice, range and costs are facts of its card. These entries add the rest of its text.

const isFiring = ({ game, upgrade: place }: Holder): boolean => game.state.attack?.upgrade === place;

const weapon = (name: string, ability: Ability = {}): Entry => upgrade(name, { ...ability, outlastsCard: true });

const changesOne = (from: Face, to: Face): Ability => ({
  attacking: { mod: { when: isFiring, effect: { kind: 'change', from: [from], to, most: 1 } } },
});

/** On a hit the dice are cancelled, and the defender gets this instead. */
const inflicts = (damage: number, token: Token, count = 1): Ability => ({
  on: {
    attackHit: {
      when: isFiring,
      run({ game, source: cause }) {
        const ship = game.state.attack?.defender;
        if (ship === undefined) return;
        game.emit({ kind: 'attack-resolved', hits: 0, crits: 0, cause });
        game.next(...suffer(ship, damage, 0, cause), receive({ ship, token, count, cause }));
      },
    },
  },
});

export const WEAPON_CARDS = [
  weapon('protontorpedoes', changesOne('focus', 'crit')),
  weapon('concussionmissiles', changesOne('blank', 'hit')),
  weapon('blasterturret'),
  weapon('ioncannon', inflicts(1, 'ion')),
  weapon('ioncannonturret', inflicts(1, 'ion')),
  weapon('tractorbeam', inflicts(0, 'tractor')),
  weapon('jammingbeam', inflicts(0, 'jam')),
];
