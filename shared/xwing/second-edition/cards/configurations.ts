import { TEMPLATE_SHAPE, type Maneuver } from '../../../geometry/dial';
import {
  actsUnderStress,
  adds,
  addsPrimary,
  alters,
  answers,
  any,
  attackDice,
  ATTACKER,
  attacking,
  attackOf,
  attackRoll,
  BLANK_OR_FOCUS,
  cancels,
  carries,
  changes,
  DEFENDER,
  defending,
  defenseDice,
  defenseRoll,
  flew,
  flips,
  forbids,
  forced,
  FRIENDS,
  fromArc,
  gains,
  gladly,
  hasRoomToTurn,
  holding,
  ifAble,
  ignores,
  inArc,
  inArcAt,
  inBullseye,
  includes,
  isAction,
  isManeuver,
  keeps,
  marksUse,
  may,
  mod,
  must,
  not,
  on,
  onlyTowards,
  opted,
  opts,
  ordnance,
  OTHER_FRIENDS,
  otherSide,
  PASSENGERS,
  pays,
  primary,
  reaches,
  repairsOne,
  rerolls,
  SELF,
  shaped,
  SHIPS,
  some,
  spends,
  stressAtMost,
  TARGET,
  turnShip,
  turnsTo,
  uncancelledIn,
  usedThisRound,
  whole,
} from '../../effects';
import type { Holder, Occasion, Test, Way } from '../../engine/abilities/abilities';
import { standsOn } from '../../engine/movement/obstacles';
import type { GameObstacle } from '../../engine/core/state';
import { lose } from '../../engine/abilities/tokens';
import { term } from '../../engine/core/vocabulary';
import { upgrade } from './entries';
import { afterFullManeuver, GREEN_TOKENS, inSystemPhase, ofType, sensitiveControls } from './parts';

const foldsWings = on('beforeActivating', may(flips));

const jammedInArc: Test = (occasion) =>
  some(SHIPS, holding('jam', TARGET), inArcAt(attackOf(occasion).arc ?? 'front', 0, 3, TARGET, ATTACKER))(occasion);

const critsIn = (occasion: Occasion): number => uncancelledIn(occasion).crits;

const perchesOf = ({ game, self }: Holder): GameObstacle[] =>
  game.state.obstacles.filter((obstacle) => obstacle.kind !== 'gas' && standsOn(game, self, obstacle));

const hasRoomToPerch: Test = (occasion) =>
  perchesOf(occasion).some(
    (rock) => OTHER_FRIENDS(occasion).filter((friend) => standsOn(occasion.game, friend, rock)).length <= 1,
  );

function staysPerched(holder: Holder, { kind, side }: Maneuver): Way {
  const turn = (TEMPLATE_SHAPE[kind] ?? 'straight') === 'straight' ? undefined : side === -1 ? 'left' : 'right';
  return {
    id: turn ?? 'stay',
    label: [term(turn ?? 'stayPut')],
    run() {
      lose(holder.game, holder.self.id, 'stress', holder.source);
      if (turn && hasRoomToTurn(holder.game, holder.self)) turnShip(holder.game, SELF(holder), turn);
    },
  };
}

const openStruts = whole(
  ignores('obstacle', ({ game, self, obstacle }) => standsOn(game, self, obstacle)),
  forbids('action', isAction('barrelRoll')),
  answers(
    'flying',
    (flying, holder) => ({ ...flying, skip: staysPerched(holder, flying.maneuver) }),
    not(isManeuver(({ kind, speed }) => kind === 'straight' && speed === 2)),
    (holder) => perchesOf(holder).length > 0,
  ),
);

/** Configurations and titles. */
export const CONFIGURATIONS = [
  upgrade('servomotorsfoils', foldsWings, attackDice(-1, primary), otherSide(foldsWings)),
  upgrade('integratedsfoils', foldsWings, attackDice(-1, primary, not(inBullseye)), otherSide(foldsWings)),
  upgrade(
    'swivelwing',
    on('maneuverExecuted', may(flew(shaped('stationary')), turnsTo('left', 'right', 'aboutFace'), flips)),
    otherSide(
      defenseDice(-1),
      afterFullManeuver(({ kind }) => kind !== 'stationary', flips),
    ),
  ),
  // The maneuver that opens the struts does not close them again.
  upgrade(
    'grapplingstruts',
    on('moved', may(hasRoomToPerch, marksUse, flips)),
    otherSide(openStruts, on('maneuverExecuted', must(not(usedThisRound), flips))),
  ),
  upgrade('calibratedlasertargeting', attacking(forced(mod(adds('focus'), primary, inBullseye)))),
  upgrade('sensitivecontrols', sensitiveControls),
  upgrade(
    'enhancedjammingsuite',
    includes('ships.jam', FRIENDS),
    on('beforeRoll', gladly(defenseRoll, any(not(holding(GREEN_TOKENS, ATTACKER)), jammedInArc), opts())),
    defenseDice(1, opted()),
  ),
  upgrade('wartimeloadout', cancels('attacking', { spares: 'crits' }, ordnance, inBullseye)),
  upgrade('alpha3bbesh', attacking(mod(changes(BLANK_OR_FOCUS, 'hit'), primary, spends('lock')))),
  upgrade(
    'alpha3eesk',
    on('beforeRoll', may(attackRoll, primary, pays(2), opts())),
    on(
      'attackHit',
      must(
        opted(),
        ifAble(gains('ion', DEFENDER, critsIn)),
        alters(({ hits, crits }) => (crits > 0 ? { hits, crits: 0 } : undefined)),
      ),
    ),
  ),

  upgrade('xanadublood'),
  upgrade(
    'moldycrow',
    addsPrimary('front', () => 3),
    keeps('focus', 2),
  ),
  upgrade('millenniumfalcon', defending(mod(rerolls(1), holding('evade')))),
  upgrade(
    'reysmillenniumfalcon',
    actsUnderStress(2, 'boost', 'rotate'),
    ignores('stressOnManeuver', isManeuver(shaped('segnor')), stressAtMost(2)),
  ),
  upgrade('gauntlet', inSystemPhase(pays(), repairsOne(SELF, 'ship'))),
  upgrade('soullessone', defending(mod(rerolls(1), not(inArc('firing'))))),
  upgrade('slavei-swz82', attacking(mod(changes('hit', 'crit'), fromArc('front'), inArc('fullRear', SELF, DEFENDER)))),
  upgrade('ghost', carries(ofType('attackshuttle', 'sheathipedeclassshuttle')), onlyTowards('deploy', 'rear')),
  upgrade('phantom', reaches('dock', 0, 1)),
  upgrade('houndstooth', carries(ofType('z95af4headhunter'))),
  upgrade(
    'landosmillenniumfalcon',
    carries(ofType('escapecraft')),
    includes('ships.shields', PASSENGERS),
    attackDice(1, primary, holding('stress', DEFENDER)),
  ),
];
