import {
  attacking,
  attacks,
  changes,
  chosenBy,
  DEFENDER,
  eitherSide,
  gains,
  has,
  holding,
  inArc,
  may,
  mayRollMore,
  missed,
  mod,
  must,
  on,
  primary,
  PRIMARY,
  PRIMARY_REAR,
  rolledIn,
  rotatesTurret,
  spends,
  spendsResult,
  suffers,
  way,
} from '../../../effects';
import type { Occasion, Test } from '../../../engine/abilities/abilities';
import type { BonusAttack } from '../../../engine/attack/targets';
import { turretArcsOf } from '../../../engine/attack/weapons';
import type { Quadrant } from '../../../engine/core/vocabulary';
import { upgrade } from '../entries';
import { primaryFront } from '../parts';

const turretAt = (arc: Quadrant): Test => has((ship) => turretArcsOf(ship).includes(arc));

const notYetAttacked = ({ game, self }: Occasion): BonusAttack => ({
  arc: 'turret',
  targets: game.onTable.map(({ id }) => id).filter((id) => !self.marks.includes(`attacked/${id}`)),
});

const rolledAnything: Test = (occasion) => rolledIn(occasion).hits + rolledIn(occasion).crits > 0;

export const GUNNER_UPGRADES = [
  upgrade('agilegunner', on('endPhase', may(rotatesTurret))),
  upgrade('veterantailgunner', on('afterAttack', may(primaryFront, attacks(PRIMARY_REAR)))),
  upgrade('bistan', on('afterAttack', may(primary, holding('focus'), attacks(notYetAttacked)))),
  upgrade('clonecommandercody', on('afterAttack', must(missed, rolledAnything, gains('strain', DEFENDER)))),
  upgrade(
    'rey-gunner',
    eitherSide((success) => mod(changes('blank', success), spends('force'), inArc('turret'))),
  ),
  upgrade(
    'suppressivegunner',
    attacking(
      mod(
        spendsResult('focus'),
        chosenBy(DEFENDER, way('deplete', gains('deplete', DEFENDER)), way('sufferDamage', suffers(DEFENDER))),
      ),
    ),
  ),
  upgrade(
    'specialforcesgunner',
    mayRollMore(1, primaryFront, turretAt('front')),
    on('afterAttack', may(primaryFront, turretAt('rear'), attacks({ ...PRIMARY, arc: 'turret' }))),
  ),
];
