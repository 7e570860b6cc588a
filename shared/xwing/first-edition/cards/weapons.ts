import type { Ability } from '../../game/abilities';
import { changesOne, inflicts, type Entry } from '../../game/card-parts';
import { upgrade } from './entries';

// A weapon's dice, range and costs are facts of its card. These entries add the rest of its text.

const weapon = (name: string, ability: Ability = {}): Entry => upgrade(name, { ...ability, outlastsCard: true });

const one = (): number => 1;

export const WEAPON_CARDS = [
  weapon('protontorpedoes', changesOne('focus', 'crit')),
  weapon('concussionmissiles', changesOne('blank', 'hit')),
  weapon('blasterturret'),
  weapon('ioncannon', inflicts(1, 'ion', one)),
  weapon('ioncannonturret', inflicts(1, 'ion', one)),
  weapon('tractorbeam', inflicts(0, 'tractor', one)),
  weapon('jammingbeam', inflicts(0, 'jam', one)),
];
