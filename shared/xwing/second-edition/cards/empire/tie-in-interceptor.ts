import {
  did,
  ENEMIES,
  fast,
  followUp,
  hit,
  locksOn,
  may,
  on,
  pays,
  performs,
  picks,
  TARGET,
  within,
} from '../../../effects';
import { pilot } from '../entries';
import { afterFullManeuver, inSystemPhase } from '../parts';

export const EMPIRE_TIE_IN_INTERCEPTOR = [
  pilot('sigma4-battleofyavin', followUp({ only: ['boost'] }, did('barrelRoll'), pays())),
  pilot('sigma5-battleofyavin', on('afterAttack', may(hit, pays(), performs('evade')))),
  pilot('sigma6-battleofyavin', afterFullManeuver(fast, pays(), performs('slam'))),
  pilot('sigma7-battleofyavin', inSystemPhase(pays(), picks(ENEMIES), within(0, 1), locksOn(TARGET))),
];
