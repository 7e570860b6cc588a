import { coloured, FRIENDS, nearObstacle, performs, picks, TARGET, within } from '../../../effects';
import { pilot } from '../entries';
import { afterFullManeuver, afterRolling } from '../parts';

export const REBEL_MODIFIED_YT_1300_LIGHT_FREIGHTER = [
  pilot(
    'hansolo-modifiedyt1300lightfreighter',
    afterRolling({ kind: 'reroll', all: true, uncounted: true }, nearObstacle),
  ),
  pilot(
    'landocalrissian-modifiedyt1300lightfreighter',
    afterFullManeuver(coloured('blue'), picks(FRIENDS), within(0, 3), performs(TARGET)),
  ),
];
