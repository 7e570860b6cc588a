import {
  acquiresLock,
  any,
  ATTACKER,
  attacking,
  attacks,
  basic,
  bearing,
  BLANK_OR_FOCUS,
  changes,
  chosenBy,
  coloured,
  DEFENDER,
  defending,
  did,
  eachOf,
  eitherSide,
  ENEMIES,
  EVEN_STRESSED,
  exposes,
  fliesAs,
  FRIENDS,
  fully,
  gains,
  hardens,
  has,
  holding,
  holdsAtMost,
  ignores,
  inArc,
  inArcAt,
  lasts,
  lends,
  may,
  mayRollMore,
  missed,
  mod,
  must,
  numberOf,
  on,
  oneOf,
  onReveal,
  OTHER,
  pays,
  performs,
  picks,
  primary,
  PRIMARY,
  PRIMARY_REAR,
  recovers,
  removes,
  repairsOne,
  rerolls,
  rolledIn,
  rotatesTurret,
  SELF,
  shaped,
  spends,
  spendsResult,
  suffers,
  TARGET,
  thisRound,
  those,
  way,
  within,
} from '../../effects';
import type { Occasion, Test } from '../../engine/abilities/abilities';
import type { BonusAttack } from '../../engine/attack/targets';
import type { Quadrant } from '../../engine/core/vocabulary';
import { turretArcsOf } from '../../engine/attack/weapons';
import { cardId, upgrade } from './entries';
import { afterFullManeuver, extraCalculate, harderBy, inSystemPhase, primaryFront } from './parts';

const turretAt = (arc: Quadrant): Test => has((ship) => turretArcsOf(ship).includes(arc));

const isPack = any(
  bearing('bornforthis', TARGET),
  has(({ facts }) => facts.pilot.id.startsWith(cardId('pilot', 'plokoon')), TARGET),
);

const notYetAttacked = ({ game, self }: Occasion): BonusAttack => ({
  arc: 'turret',
  targets: game.onTable.map(({ id }) => id).filter((id) => !self.marks.includes(`attacked/${id}`)),
});

const rolledAnything: Test = (occasion) => rolledIn(occasion).hits + rolledIn(occasion).crits > 0;

/** Crew, gunners and astromechs. */
export const CREW = [
  upgrade('perceptivecopilot', on('actionPerformed', must(did('focus'), gains('focus')))),
  upgrade('niennunb', hardens(-1, shaped('bank'))),
  upgrade('lattsrazzi', defending(mod(changes(BLANK_OR_FOCUS, 'evade'), removes('stress', ATTACKER)))),
  upgrade('c3po-republic', extraCalculate, defending(mod(rerolls(1), holding('calculate')))),
  upgrade(
    'hansolo-crew',
    on('actionPerformed', must(did('evade'), gains('evade', SELF, numberOf(ENEMIES, within(0, 1))))),
  ),
  upgrade(
    'emperorpalpatine',
    lends(
      'otherFriends',
      eitherSide((success) => mod(changes('focus', success), spends('force'))),
    ),
  ),
  upgrade(
    'aaylasecura',
    lends(
      'friends',
      defending(mod(changes('blank', 'focus'), within(0, 2, OTHER), inArcAt('bullseye', 0, 3, ATTACKER))),
    ),
  ),
  upgrade(
    'kananjarrus',
    lends(
      'friends',
      on(
        'maneuverExecuted',
        may(fully(coloured('white'), OTHER), spends('force'), removes('stress', OTHER), within(0, 2, OTHER)),
      ),
    ),
  ),
  upgrade(
    'plokoon',
    on(
      'endPhase',
      may(
        holding(['reinforceFore', 'reinforceAft']),
        picks(FRIENDS),
        any(within(0, 0), inArcAt('side', 1, 1)),
        oneOf(
          eachOf(['deplete', 'strain'], (token) => removes(token, TARGET)),
          repairsOne(TARGET),
        ),
      ),
    ),
  ),
  upgrade(
    'chewbacca-crew-swz19',
    on('gameStart', must(pays())),
    lends('friends', on('cardDealt', must(recovers(), within(0, 3, OTHER)))),
    attacking(mod(changes('focus', 'crit'), pays(2))),
  ),
  upgrade(
    'wolfpack-siegeofcoruscant',
    attacking(mod(rerolls(), picks(those(FRIENDS, isPack)), spends('lock', TARGET))),
  ),
  upgrade(
    'chopper-crew',
    ignores('stressOnAction', ({ actor }) => !actor.granted),
    on(
      'actionPerformed',
      must((occasion) => occasion.stressed === true, oneOf(way('sufferDamage', suffers()), way('expose', exposes()))),
    ),
  ),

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

  upgrade('r3astromech', holdsAtMost('lock', 2), on('actionPerformed', may(did('lock'), acquiresLock()))),
  upgrade(
    'r4astromech',
    hardens(-1, ({ speed }) => speed <= 2, basic),
  ),
  upgrade(
    'r4pastromech',
    onReveal((maneuver) => basic(maneuver) && coloured('white', 'red')(maneuver), pays(), lasts()),
    thisRound(fliesAs(({ code }) => harderBy(-1, code))),
  ),
  upgrade('r4p17', afterFullManeuver(coloured('red'), pays(), performs(EVEN_STRESSED))),
  upgrade(
    'q7astromech',
    ignores('obstaclesInTheWay', ({ move }) => move !== 'decloak'),
  ),
  upgrade('bb8', inSystemPhase(pays(), performs('barrelRoll', 'boost'))),
];
