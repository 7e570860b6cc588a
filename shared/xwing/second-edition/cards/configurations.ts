import { TEMPLATE_SHAPE, type Maneuver } from '../../../geometry/dial';
import {
  adds,
  addsPrimary,
  all,
  alters,
  any,
  attackDice,
  ATTACKER,
  attacking,
  attackOf,
  attackRoll,
  BLANK_OR_FOCUS,
  changes,
  DEFENDER,
  defending,
  defenseDice,
  defenseRoll,
  flew,
  flips,
  forced,
  fromArc,
  gains,
  gladly,
  hasRoomToTurn,
  holding,
  holdingAny,
  ifAble,
  inArc,
  inArcAt,
  inBullseye,
  keeps,
  marksUse,
  may,
  mod,
  must,
  not,
  on,
  opted,
  opts,
  ordnance,
  OTHER_FRIENDS,
  otherSide,
  pays,
  primary,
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
} from '../../effects';
import type { Ability, Holder, Occasion, Test, Way } from '../../engine/abilities/abilities';
import { dockedAt } from '../../engine/movement/docking';
import { standsOn } from '../../engine/movement/obstacles';
import type { GameObstacle } from '../../engine/core/state';
import { lose } from '../../engine/abilities/tokens';
import { term } from '../../engine/core/vocabulary';
import { upgrade } from './entries';
import { afterFullManeuver, GREEN_TOKENS, inSystemPhase, sensitiveControls } from './parts';

const foldsWings = on('beforeActivating', may(flips));

const carries = (...types: string[]): Ability => ({ docks: ({ facts }) => types.includes(facts.type.id) });

const jammedInArc: Test = (occasion) =>
  some(SHIPS, holding('jam', TARGET), inArcAt(attackOf(occasion).arc ?? 'front', 0, 3, TARGET, ATTACKER))(occasion);

const critsIn = (occasion: Occasion): number => uncancelledIn(occasion).crits;

const perchesOf = ({ game, self }: Holder): GameObstacle[] =>
  game.state.obstacles.filter((obstacle) => obstacle.kind !== 'gas' && standsOn(game, self, obstacle));

const hasRoomToPerch: Test = (occasion) =>
  perchesOf(occasion).some(
    (rock) => OTHER_FRIENDS(occasion).filter((friend) => standsOn(occasion.game, friend, rock)).length <= 1,
  );

function staysPerched(holder: Holder, { kind, speed, side }: Maneuver): Way | undefined {
  if ((kind === 'straight' && speed === 2) || perchesOf(holder).length === 0) return undefined;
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

const openStruts: Ability = {
  ignoresObstacles: ({ game, self }, _, obstacle) => standsOn(game, self, obstacle),
  forbidsAction: (_, { key }) => key === 'barrelRoll',
  skipsManeuver: staysPerched,
};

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
    { jamsFriends: true },
    on('beforeRoll', gladly(defenseRoll, any(not(holdingAny(GREEN_TOKENS, ATTACKER)), jammedInArc), opts())),
    defenseDice(1, opted()),
  ),
  upgrade('wartimeloadout', {
    attacking: { cancelling: (fighter) => (all(ordnance, inBullseye)(fighter) ? { spares: 'crits' } : undefined) },
  }),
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
  upgrade('reysmillenniumfalcon', {
    ignoresStress: (holder, what) =>
      stressAtMost(2)(holder) && ('key' in what ? ['boost', 'rotate'].includes(what.key) : what.kind === 'segnor'),
  }),
  upgrade('gauntlet', inSystemPhase(pays(), repairsOne(SELF, 'ship'))),
  upgrade('soullessone', defending(mod(rerolls(1), not(inArc('firing'))))),
  upgrade('slavei-swz82', attacking(mod(changes('hit', 'crit'), fromArc('front'), inArc('fullRear', SELF, DEFENDER)))),
  upgrade('ghost', carries('attackshuttle', 'sheathipedeclassshuttle'), { deploysOnlyFromRear: true }),
  upgrade('phantom', { docksAt: 1 }),
  upgrade('houndstooth', carries('z95af4headhunter')),
  upgrade(
    'landosmillenniumfalcon',
    carries('escapecraft'),
    { borrowsShields: ({ game, self }) => dockedAt(game, self) },
    attackDice(1, primary, holding('stress', DEFENDER)),
  ),
];
