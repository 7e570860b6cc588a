import type { Maneuver } from '../../../../geometry/dial';
import { primaryOrDefending } from '../../../effects';
import { pilot } from '../entries';
import { outflies } from '../parts';

const hardness = ({ difficulty }: Maneuver): number => ['blue', 'white', 'red', 'purple'].indexOf(difficulty);

export const SEPARATIST_FIRESPRAY_CLASS_PATROL_CRAFT = [
  pilot(
    'jangofett',
    outflies((own, enemy) => hardness(own) < hardness(enemy), primaryOrDefending),
  ),
];
