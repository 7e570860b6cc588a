import { may, on, performs } from '../../../effects';
import { pilot } from '../entries';

export const REBEL_TIE_LN_FIGHTER = [
  pilot('sabinewren-tielnfighter', on('beforeActivating', may(performs('barrelRoll', 'boost')))),
];
