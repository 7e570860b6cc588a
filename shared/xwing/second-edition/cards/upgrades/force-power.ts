import {
  ATTACKER,
  changes,
  defending,
  ENEMIES,
  gains,
  inArc,
  inArcAt,
  may,
  mod,
  must,
  not,
  on,
  recoversForce,
  SELF,
  some,
  spends,
  waives,
} from '../../../effects';
import { upgrade } from '../entries';

export const FORCE_POWER_UPGRADES = [
  upgrade(
    'brilliantevasion',
    defending(mod(changes('focus', 'evade', 2), spends('force'), not(inArc('bullseye', SELF, ATTACKER)))),
  ),
  upgrade('patience', on('combatStart', may(recoversForce(), some(ENEMIES, inArcAt('front', 0, 3)), gains('deplete')))),
  upgrade(
    'instinctiveaim',
    waives(['focus', 'lock'], () => ({ cost: spends('force') })),
  ),
  upgrade('hate', on('damageSuffered', must(recoversForce(SELF, ({ count = 0 }) => count)))),
];
