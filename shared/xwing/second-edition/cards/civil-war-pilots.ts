import { MAX_RANGE } from '../../../geometry/range';
import {
  ALL,
  alters,
  anyManeuver,
  atRange,
  atStage,
  attackDice,
  ATTACKER,
  attacking,
  attackRoll,
  attacks,
  changes,
  coloured,
  DEFENDER,
  did,
  does,
  eitherSide,
  ENEMIES,
  fast,
  fliesAs,
  followUp,
  FRIENDS,
  gains,
  gladly,
  has,
  hasFacedownCard,
  hit,
  holding,
  inArc,
  inArcAt,
  lasts,
  lends,
  locksOn,
  may,
  mayRollMoreEitherWay,
  mod,
  nearObstacle,
  not,
  numberOf,
  on,
  onReveal,
  onUpgrade,
  opted,
  opts,
  ordnance,
  OTHER,
  OTHER_FRIENDS,
  pays,
  performs,
  picks,
  poolAt,
  PRIMARY,
  recovers,
  recoversForce,
  refits,
  removes,
  rerolls,
  rollsAgain,
  SELF,
  shaped,
  skipsActionStep,
  spends,
  spendsResult,
  stealsFocusOrEvade,
  TARGET,
  thanksTo,
  theirDefenseDice,
  thisRound,
  unstressed,
  whole,
  within,
} from '../../effects';
import type { Ability, Clause, DiceMod, Effect, Way } from '../../engine/abilities/abilities';
import { hasForce } from '../../engine/abilities/charges';
import { turnFaceup } from '../../engine/damage/damage';
import type { Reroll } from '../../engine/attack/dice';
import { offerLock } from '../../engine/actions/locks';
import { isOpen } from '../../engine/core/prompt';
import { receive } from '../../engine/abilities/tokens';
import { FACES, term } from '../../engine/core/vocabulary';
import { cardId, pilot } from './entries';
import { afterFullManeuver, asSideslip, GREEN_TOKENS, harderBy, inSystemPhase, objectAhead } from './parts';

/** With real cards the players look for themselves, and say which it is. */
const exposesChosen: Effect = {
  word: 'exposesChosen',
  ways(occasion) {
    const [{ game }, { id: ship, damage }] = [occasion, DEFENDER(occasion)];
    return damage
      .filter(({ faceup }) => !faceup)
      .filter((card, at, facedown) => facedown.findIndex(({ id }) => id === card.id) === at)
      .map(({ id, serial }) => ({
        id: `damage${serial}`,
        label: [id === null ? term('expose') : { card: id }],
        run: () => game.next(turnFaceup({ ship, serial })),
      }));
  },
};

/** Right after the ship's own roll, in an attack or outside one. */
const afterRolling = (effect: Reroll, ...clauses: Clause[]): Ability =>
  whole(
    eitherSide(() => atStage('rolled', mod(effect, ...clauses))),
    on('afterOtherRoll', may(...clauses, rollsAgain(...(effect.from ?? FACES)))),
  );

const gambles = afterRolling({ kind: 'reroll', from: ['blank'], all: true }, unstressed, gains('stress'));

const matchesItself = (stage: DiceMod['stage']): Ability =>
  eitherSide(() => ({
    ...atStage(stage, mod({ kind: 'add' })),
    fits: (dice) => dice.length > 0 && dice.every(({ face }) => face === dice[0].face),
  }));

const stripsGreen = does('stripsGreen', (occasion) => {
  for (const token of GREEN_TOKENS) removes(token, TARGET, ALL).run?.(occasion);
});

const locksForFriend: Effect = {
  word: 'locksForFriend',
  ways: (occasion) =>
    [...occasion.game.onTable, ...occasion.game.state.obstacles, ...occasion.game.state.devices]
      .filter(({ id }) => objectAhead(1, 2)({ ...occasion, target: id }))
      .flatMap(({ id: piece }) =>
        OTHER_FRIENDS(occasion).flatMap((friend): Way[] => {
          const { possible, run } = performs('lock', { target: piece }, () => friend);
          const open =
            friend.id !== piece && possible?.(occasion) && isOpen(offerLock(occasion.game, friend, piece, null));
          const label = [{ ship: friend.id }, term('lock'), { piece }];
          return open ? [{ id: `${friend.id}/${piece}`, label, run: () => run?.(occasion) }] : [];
        }),
      ),
};

/** Rebels, the Empire, and Scum. */
export const CIVIL_WAR_PILOTS = [
  pilot('lukeskywalker', on('becameDefender', gladly(recoversForce()))),
  pilot('wedgeantilles', theirDefenseDice(-1)),
  pilot('thanekyrell', attacking(mod(spendsResult('focus', 'hit', 'crit'), hasFacedownCard(DEFENDER), exposesChosen))),
  pilot('hortonsalm-swz106', attacking(mod(rerolls(numberOf(OTHER_FRIENDS, within(0, 1, TARGET, DEFENDER)))))),
  pilot('sabinewren-tielnfighter', on('beforeActivating', may(performs('barrelRoll', 'boost')))),
  pilot(
    'hansolo-modifiedyt1300lightfreighter',
    afterRolling({ kind: 'reroll', all: true, uncounted: true }, nearObstacle),
  ),
  pilot(
    'landocalrissian-modifiedyt1300lightfreighter',
    afterFullManeuver(coloured('blue'), picks(FRIENDS), within(0, 3), performs(TARGET)),
  ),
  pilot(
    'keovenzee',
    onReveal(
      shaped('bank', 'turn'),
      has((ship) => !hasForce(ship)),
      lasts(),
      recoversForce(),
    ),
    thisRound(fliesAs((maneuver) => harderBy(1, asSideslip(maneuver)))),
  ),
  pilot(
    'bodicavenj',
    lends(
      'otherFriends',
      on(
        'afterDefending',
        may(
          not(holding('deplete')),
          attacks((occasion) => ({
            ...PRIMARY,
            targets: [ATTACKER(occasion).id],
            afterwards: [receive({ ship: occasion.self.id, token: 'deplete', count: 1, cause: occasion.source })],
          })),
        ),
      ),
    ),
  ),

  pilot('maulermithel', attackDice(1, atRange(1))),
  pilot('nightbeast', afterFullManeuver(coloured('blue'), performs('focus'))),
  pilot('darthvader-battleofyavin', attacking(mod(changes('blank', 'hit'), spends('force')))),
  pilot(
    'fifthbrother',
    on(
      'attackHit',
      gladly(
        spends('force', SELF, 2),
        alters(({ hits, crits }) => ({ hits, crits: crits + 1 })),
      ),
    ),
  ),
  pilot('captainjonus', lends('friends', attacking(mod(rerolls(2), ordnance, within(0, 1, OTHER))))),
  pilot(
    'majorrhymer',
    refits(
      ({ slot }) => slot === 'torpedo' || slot === 'missile',
      (weapon, holder) => ({
        minRange: Math.max(0, weapon.minRange - 1),
        maxRange: Math.min(MAX_RANGE, weapon.maxRange + 1),
        ...thanksTo(weapon, holder),
      }),
    ),
  ),
  pilot(
    'tomaxbren',
    on(
      'actionPerformed',
      may(
        did('reload'),
        onUpgrade(['talent'], (place) => recovers(1, poolAt(place))),
      ),
    ),
  ),
  pilot(
    'vizier',
    on(
      'repositioned',
      may(({ action }) => action === cardId('ship', 'controlledailerons'), performs('coordinate'), skipsActionStep),
    ),
  ),
  pilot('sigma4-battleofyavin', followUp({ only: ['boost'] }, did('barrelRoll'), pays())),
  pilot('sigma5-battleofyavin', on('afterAttack', may(hit, pays(), performs('evade')))),
  pilot('sigma6-battleofyavin', afterFullManeuver(fast, pays(), performs('slam'))),
  pilot('sigma7-battleofyavin', inSystemPhase(pays(), picks(ENEMIES), within(0, 1), locksOn(TARGET))),

  pilot('sunnybounder', matchesItself('rolled'), matchesItself('rerolled')),
  pilot('fennrau', mayRollMoreEitherWay(atRange(1))),
  pilot(
    'oldteroch',
    on(
      'combatStart',
      may(picks(ENEMIES), holding(GREEN_TOKENS, TARGET), within(1, 1), inArc('front', SELF, TARGET), stripsGreen),
    ),
  ),
  pilot(
    'joyrekkoff',
    on(
      'beforeRoll',
      gladly(
        attackRoll,
        onUpgrade(['torpedo'], (place) => pays(1, poolAt(place))),
        opts(),
      ),
    ),
    theirDefenseDice(-1, opted()),
  ),
  pilot('palobgodalhi', on('combatStart', may(picks(ENEMIES), inArcAt('firing', 0, 2), stealsFocusOrEvade))),
  pilot('landocalrissian', gambles),
  pilot('landocalrissian-escapecraft', gambles),
  pilot('bokatankryze', afterFullManeuver(anyManeuver, gains('deplete'), locksForFriend)),
];
