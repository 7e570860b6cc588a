import {
  any,
  ATTACKER,
  attacking,
  bearing,
  BLANK_OR_FOCUS,
  changes,
  coloured,
  defending,
  did,
  eachOf,
  eitherSide,
  ENEMIES,
  exposes,
  FRIENDS,
  fully,
  gains,
  hardens,
  has,
  holding,
  ignores,
  inArcAt,
  lends,
  may,
  mod,
  must,
  numberOf,
  on,
  oneOf,
  OTHER,
  pays,
  picks,
  recovers,
  removes,
  repairsOne,
  rerolls,
  SELF,
  shaped,
  spends,
  suffers,
  TARGET,
  those,
  way,
  within,
} from '../../../effects';
import { cardId, upgrade } from '../entries';
import { extraCalculate } from '../parts';

const isPack = any(
  bearing('bornforthis', TARGET),
  has(({ facts }) => facts.pilot.id.startsWith(cardId('pilot', 'plokoon')), TARGET),
);

export const CREW_UPGRADES = [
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
];
