import { ALL, atStage, attacking, changes, firing, forced, inflicts, mod, NO_DAMAGE } from '../../../effects';
import { upgrade } from '../entries';
import { ionWeapon } from '../parts';

const every = (results: number): number => results;

export const CANNON_UPGRADES = [
  upgrade('heavylasercannon', attacking(forced(atStage('modified', mod(changes('crit', 'hit', ALL), firing))))),
  upgrade('protoncannons', attacking(forced(mod(changes(['focus', 'hit'], 'crit'), firing)))),
  upgrade('ioncannon', ionWeapon),
  upgrade('jammingbeam', inflicts(NO_DAMAGE, ['jam', every])),
  upgrade('tractorbeam', inflicts(NO_DAMAGE, ['tractor', every])),
];
