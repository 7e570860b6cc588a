import { parseManeuver } from '../../../geometry/dial';
import {
  acquiresLock,
  actsUnderStress,
  all,
  ALL,
  answers,
  any,
  ATTACKER,
  attacking,
  attackRoll,
  bearing,
  byRule,
  cancelsResults,
  changes,
  chosenBy,
  coloured,
  comesFaceup,
  comingCard,
  DEFENDER,
  defending,
  discardsDamage,
  does,
  EVEN_STRESSED,
  fast,
  firingPool,
  focusTurnsBlank,
  forAll,
  forbids,
  forbidsDiceChange,
  FRIENDS,
  fully,
  gains,
  has,
  ignores,
  inArc,
  inColour,
  isDefender,
  lasts,
  lends,
  locking,
  locksOn,
  may,
  missed,
  mod,
  must,
  not,
  on,
  oneOf,
  ordnance,
  OTHER,
  OTHER_FRIENDS,
  OTHER_SHIPS,
  pays,
  performs,
  picks,
  primary,
  putsOnCard,
  recovers,
  rerolls,
  SELF,
  some,
  spends,
  suffers,
  takesFromCard,
  TARGET,
  theirs,
  thisRound,
  turnsFacedown,
  variantOf,
  waives,
  way,
  withholds,
  within,
} from '../../effects';
import { traitOf } from '../../engine/damage/damage';
import { dropLock } from '../../engine/actions/locks';
import type { MoveSpec } from '../../engine/movement/moves';
import { gain } from '../../engine/abilities/tokens';
import { cardId, upgrade } from './entries';
import { afterFullManeuver, inSystemPhase, objectAhead } from './parts';
import { cardOf } from '../../engine/abilities/hooks';

const comesAsShipCard = comingCard(({ id, faceup }, { game, self }) => faceup && traitOf(game, self, id) === 'ship');

const faster = (move: MoveSpec): MoveSpec =>
  move.kind === 'sideways'
    ? { ...move, speed: move.speed + 1 }
    : { ...move, code: parseManeuver(`${Number(move.code[0]) + 1}${move.code.slice(1)}`)?.code ?? move.code };

const jamsOtherEnd = must(
  pays(),
  does('jamsOtherEnd', ({ game, target, source }) => {
    const ship = game.flying.find(({ id }) => id === target);
    if (ship) gain(game, ship.id, 'jam', source);
  }),
);

const breaksItsLock = does('breaksItsLock', (occasion) =>
  dropLock(occasion.game, TARGET(occasion).id, occasion.self.id, occasion.source),
);

const isConsole = all(bearing('synchronizedconsole', TARGET), within(1, 3));

/** Modifications, sensors, tech and illicit upgrades. */
export const EQUIPMENT = [
  ...['shieldupgrade', 'engineupgrade', 'targetingcomputer'].map((id) => upgrade(id)),
  upgrade('afterburners', afterFullManeuver(fast, pays(), performs('boost', EVEN_STRESSED))),
  upgrade(
    'overdrivethruster',
    answers('templates', (moves) => moves.map(faster), inColour('red')),
  ),
  upgrade('imperviumplating', on('cardComing', may(comesAsShipCard, pays(), discardsDamage))),
  upgrade(
    'beskarreinforcedplating',
    on(
      'cardComing',
      may(
        isDefender,
        comesFaceup,
        inArc('front'),
        oneOf(way('turnFacedown', pays(), turnsFacedown), way('discardCard', pays(2), discardsDamage)),
      ),
    ),
  ),
  upgrade(
    'mandalorianoptics',
    inSystemPhase(pays(), acquiresLock(objectAhead(0, 3))),
    forbidsDiceChange('attacking', byRule('obstructed'), primary, locking(DEFENDER)),
  ),
  upgrade(
    'synchronizedconsole',
    on(
      'afterAttack',
      may(picks(OTHER_FRIENDS), spends('lock'), any(within(1, 1), isConsole), locksOn(DEFENDER, TARGET)),
    ),
  ),
  upgrade(
    'sensorjammer-battleofyavin',
    defending(theirs(mod(changes('hit', 'focus'), some(FRIENDS, locking(ATTACKER, TARGET))))),
  ),
  upgrade('munitionsfailsafe', on('afterRoll', may(attackRoll, ordnance, recovers(1, firingPool), cancelsResults))),
  upgrade(
    'contingencyprotocol-siegeofcoruscant',
    on(
      'destroyed',
      may(
        picks(OTHER_FRIENDS),
        bearing('contingencyprotocol-siegeofcoruscant', TARGET),
        within(0, 3),
        performs(EVEN_STRESSED, TARGET),
      ),
    ),
  ),
  upgrade(
    'independentcalculations',
    { silences: (_, { key }) => key === 'ship' },
    withholds(
      ALL,
      ({ spender }) => spender !== null && cardOf({ source: spender }) === cardId('ship', 'networkedcalculations'),
    ),
    variantOf('calculate', { difficulty: 'red', bonus: gains('calculate') }),
  ),

  upgrade('firecontrolsystem', attacking({ ...mod(rerolls(1), locking(DEFENDER)), bars: 'lock' })),

  upgrade('advancedoptics', focusTurnsBlank),
  upgrade('primedthrusters', actsUnderStress(2, 'barrelRoll', 'boost')),
  upgrade('patternanalyzer', on('moved', may(fully(coloured('red')), performs()))),
  upgrade(
    'targetingsynchronizer',
    lends(
      'otherFriends',
      waives(['lock'], (holder) => ({
        allows: ({ id }) => holder.self.locks.includes(id) && within(1, 2, OTHER)(holder),
      })),
    ),
  ),
  upgrade(
    'ferrospherepaint',
    on(
      'wasLocked',
      must(
        has(({ seat }, { self }) => seat !== self.seat, TARGET),
        not(inArc('bullseye', SELF, TARGET)),
        chosenBy(TARGET, way('stress', gains('stress', TARGET)), way('breakLock', breaksItsLock)),
      ),
    ),
  ),
  upgrade(
    'automatedtargetpriority',
    forbids('target', ({ offer: { shot, group }, open }) =>
      open.some(
        (other) =>
          JSON.stringify(other.group) === JSON.stringify(group) && (other.shot?.range ?? Infinity) < (shot?.range ?? 0),
      ),
    ),
    on('afterAttack', must(missed, putsOnCard('calculate'))),
    on('beforeEngaging', may(takesFromCard('calculate'))),
  ),

  upgrade(
    'contrabandcybernetics',
    on('beforeActivating', may(pays(), lasts())),
    thisRound(ignores('stressOnAction'), ignores('stressOnManeuver')),
  ),
  upgrade('deadmansswitch', on('destroyed', must(forAll(OTHER_SHIPS, within(0, 1), suffers(TARGET))))),
  upgrade('falsetranspondercodes', on('lockAcquired', jamsOtherEnd), on('wasLocked', jamsOtherEnd)),
];
