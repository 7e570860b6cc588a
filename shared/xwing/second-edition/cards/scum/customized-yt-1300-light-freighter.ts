import {
  answers,
  attackDice,
  defenseDice,
  isManeuver,
  may,
  obstructed,
  on,
  primary,
  rotatesTurret,
  shaped,
  unshielded,
} from '../../../effects';
import { pilot } from '../entries';
import { gambles } from '../parts';

export const SCUM_CUSTOMIZED_YT_1300_LIGHT_FREIGHTER = [
  pilot('landocalrissian b1ab19b0', gambles),
  pilot('hansolo 1ea3c33b', attackDice(1, primary, obstructed), defenseDice(1, obstructed)),
  pilot(
    'l337 f435e7c1',
    answers(
      'colour.maneuver',
      (colouring) => ({ ...colouring, steps: colouring.steps - 1 }),
      isManeuver(shaped('bank')),
      unshielded,
    ),
  ),
  pilot('riodurant-wat1 f85c2745', on('afterAttack', may(rotatesTurret))),
];
