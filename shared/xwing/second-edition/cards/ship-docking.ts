import {
  acts,
  addsPrimary,
  addsToBar,
  any,
  attacks,
  basic,
  bearing,
  ENEMIES,
  flew,
  FRIENDS,
  lends,
  locksOn,
  may,
  on,
  OTHER,
  picks,
  PRIMARY_REAR,
  shaped,
  TARGET,
  those,
  turnsTo,
  whole,
  withSlot,
} from '../../effects';
import type { Holder, Test } from '../../engine/abilities/abilities';
import { dockedAt } from '../../engine/movement/docking';
import { shipAbility } from './entries';
import { primaryFront } from './parts';

// The ship abilities of ships that dock.

const dockedFrontDice = ({ game, self }: Holder): number =>
  dockedAt(game, self)?.facts.primaries.find(({ arcs }) => arcs.includes('front'))?.dice ?? 0;

const RING_RIDERS = ['delta7aethersprite', 'eta2actis', 'nimbusclassvwing'];
const isEmpty: Test = ({ game, self }) => dockedAt(game, self) === undefined;

const dockingRing = whole(
  {
    docks: ({ facts }) => RING_RIDERS.includes(facts.type.id),
    setsSkill: ({ game, self }) => dockedAt(game, self)?.facts.stats.skill,
    dial: ({ game, self }) => dockedAt(game, self)?.facts.dial,
    flownAs: (_, maneuver) => (basic(maneuver) ? `1${maneuver.code.slice(1)}` : '0OW'),
    getsNoDial: isEmpty,
    idles: isEmpty,
  },
  on('maneuverExecuted', may(flew(shaped('stationary')), turnsTo('left', 'right', 'aboutFace'))),
);

export const SHIP_DOCKING = [
  shipAbility('tailgun', addsPrimary('rear', dockedFrontDice)),
  shipAbility(
    'lockedandloaded',
    lends('carrier', on('afterAttack', may(any(primaryFront, withSlot('turret')), attacks(PRIMARY_REAR, OTHER)))),
  ),
  shipAbility(
    'commsshuttle',
    lends('carrier', addsToBar('coordinate'), on('beforeActivating', may(acts({ only: ['coordinate'] }, OTHER)))),
  ),
  shipAbility('copilot', { sharesPilot: (self, other) => self.carrier === other.id }),
  shipAbility('escapecraft', { startsDocked: true }),
  shipAbility(
    'pursuitcraft',
    on(
      'deployed',
      may(
        picks(ENEMIES),
        (occasion) =>
          those(
            FRIENDS,
            bearing('houndstooth', TARGET),
          )(occasion).some(({ locks }) => locks.includes(TARGET(occasion).id)),
        locksOn(TARGET),
      ),
    ),
  ),
  shipAbility('hyperspacedockingring', dockingRing),
];
