import {
  action,
  acts,
  addsPrimary,
  addsToBar,
  any,
  atRange,
  attackDice,
  attacking,
  attackRoll,
  attacks,
  basic,
  bearing,
  BLANK_OR_FOCUS,
  boosts,
  byTurret,
  changes,
  changesAll,
  coloured,
  DEFENDER,
  defending,
  defenseDice,
  did,
  does,
  eachOf,
  eitherSide,
  ENEMIES,
  exposes,
  fast,
  flew,
  followUp,
  forAll,
  forced,
  FRIENDS,
  gains,
  has,
  holding,
  holdingAny,
  ifAble,
  inArcAt,
  inBullseye,
  isDealtCard,
  lends,
  locking,
  locksOn,
  losesShield,
  may,
  mod,
  must,
  none,
  not,
  numberOf,
  ofToken,
  on,
  opted,
  opts,
  OTHER,
  OTHER_FRIENDS,
  OTHER_SHIPS,
  pays,
  performs,
  performsRed,
  picks,
  primary,
  PRIMARY_REAR,
  redAction,
  refits,
  removes,
  rerolls,
  revealed,
  rollsAlongBanks,
  rollsDie,
  shaped,
  showing,
  some,
  spending,
  spends,
  stressed,
  suffersCrit,
  TARGET,
  theirs,
  those,
  turnsTo,
  unstressed,
  whole,
  within,
  withSlot,
} from '../../effects';
import type { Ability, Clause, DiceMod, Holder, Test } from '../../game/abilities';
import { chargesIn } from '../../game/charges';
import { destroy } from '../../game/damage';
import type { DiceEffect } from '../../game/dice';
import { dockedAt } from '../../game/docking';
import { hasHook } from '../../game/hooks';
import { equipped } from '../../game/stats';
import type { Token } from '../../game/vocabulary';
import { turretArcsOf } from '../../game/weapons';
import { shipAbility } from './entries';
import {
  afterFullManeuver,
  anyManeuver,
  extraCalculate,
  faceToFace,
  GREEN_TOKENS,
  inSystemPhase,
  primaryFront,
  sensitiveControls,
  unstrained,
} from './parts';

const FORE_OR_AFT: Ability = { turretArcs: ['front', 'rear'] };

const onTurret = (mounted: string): Ability =>
  whole(
    FORE_OR_AFT,
    refits(
      ({ slot, arcs, turret }) => slot === mounted && !turret && arcs.includes('front'),
      (_, { self }) => ({ arcs: turretArcsOf(self), turret: true }),
    ),
  );

const pointBlank = attackDice(-1, primary, atRange(0, 1));

const dockedFrontDice = ({ game, self }: Holder): number =>
  dockedAt(game, self)?.facts.primaries.find(({ arcs }) => arcs.includes('front'))?.dice ?? 0;

const explodes = does(({ game, self }) => destroy(game, self));

const lendsToken = (token: Token, effect: DiceEffect): DiceMod =>
  mod(effect, unstrained, spends(token), within(0, 2, OTHER), gains('strain'));

const grantedByUpgrade: Test = ({ self, action }) =>
  equipped(self).some(
    ({ slot, actions }) =>
      ['talent', 'illicit', 'modification'].includes(slot) && actions.some(({ id }) => id === action),
  );

const fullAndFast = (...clauses: Clause[]): Ability => afterFullManeuver(fast, ...clauses);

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

export const SHIP_ABILITIES = [
  // These act while a squad is built.
  ...['weaponhardpoint', 'twinionengines'].map((id) => shipAbility(id)),

  shipAbility('autothrusters', followUp({ only: ['barrelRoll', 'boost'], difficulty: 'red' })),
  shipAbility('vectoredthrusters', followUp({ only: ['boost'], difficulty: 'red' })),
  shipAbility('refinedgyrostabilizers', FORE_OR_AFT, followUp({ only: ['boost', 'rotate'], difficulty: 'red' })),
  shipAbility('intuitiveinterface', followUp({ only: ['calculate'] }, grantedByUpgrade)),
  shipAbility('advanceddroidbrain', extraCalculate),
  shipAbility('lockedsfoils', on('actionPerformed', must(did('boost'), gains('deplete')))),
  shipAbility(
    'highstakes',
    on('actionPerformed', may(redAction, stressed, rollsDie, showing('hit', 'crit'), removes('stress'))),
  ),
  shipAbility(
    'explosionwithwings',
    on('gameStart', must(isDealtCard())),
    on('actionPerformed', may(did('slam'), removes('weaponsDisabled'), exposes())),
  ),
  shipAbility('versatileframe', addsToBar('boost', revealed(coloured('blue')))),
  shipAbility('experimentalscanners', { locksAt: (range) => range !== 1 }),
  shipAbility('microthrusters', rollsAlongBanks),
  shipAbility(
    'spacetugtractorarray',
    action(
      picks(OTHER_SHIPS),
      inArcAt('front', 1, 1),
      gains('tractor', TARGET, (occasion) => (inArcAt('bullseye', 1, 1)(occasion) ? 2 : 1)),
    ),
  ),

  shipAbility('sensitivecontrols', sensitiveControls),
  shipAbility('vectoredcannons', FORE_OR_AFT, inSystemPhase(performsRed('boost', 'rotate'))),
  shipAbility('pursuitthrusters', inSystemPhase(performs('boost'))),
  shipAbility('intuitivecontrols', inSystemPhase(acts({ only: ['barrelRoll', 'boost'], difficulty: 'purple' }))),
  shipAbility('adaptiveailerons', on('beforeReveal', must(unstressed, boosts))),
  shipAbility('controlledailerons', on('beforeReveal', may(unstressed, boosts))),
  shipAbility('fullthrottle', fullAndFast(performs('evade'))),
  shipAbility(
    'chissengineering',
    fullAndFast(performs('lock')),
    on('beforeRoll', may(attackRoll, unstressed, atRange(2, 3), losesShield(), opts())),
    attackDice(1, opted()),
  ),
  shipAbility('finetunedcontrols', afterFullManeuver(anyManeuver, spends('force'), performs('boost', 'barrelRoll'))),
  shipAbility(
    'finetunedthrusters',
    afterFullManeuver(
      anyManeuver,
      not(holdingAny(['deplete', 'strain'])),
      eachOf(['deplete', 'strain'], gains),
      performs('lock', 'barrelRoll'),
    ),
  ),
  shipAbility(
    'pinpointtractorarray',
    { turretArcs: ['front', 'right', 'left'] },
    afterFullManeuver(anyManeuver, gains('tractor'), performs('rotate')),
  ),
  shipAbility('modifiedfororganics', {
    harder: (_, { kind, speed }) => Number(kind === 'turn' && speed === 3) - Number(kind === 'bank' && speed >= 2),
  }),
  shipAbility('notchedstabilizers', {
    ignoresObstacles: (_, moment, { kind }) =>
      kind === 'asteroid' && (moment === 'maneuver' || moment === 'reposition'),
  }),
  shipAbility(
    'stygiumarray',
    on(
      'repositioned',
      may(({ action }) => action === 'decloak', performs('evade')),
    ),
    on('endPhase', may(not(holding('cloak')), spends('evade'), gains('cloak'))),
  ),

  shipAbility('nimblebomber', {
    throws: (_, __, usual) => (usual.way === 'drop' ? ([-1, 1] as const).map((bank) => ({ ...usual, bank })) : []),
  }),
  shipAbility('gyrocockpit', on('tokenGained', may(ofToken('stress'), pays(2), gains('evade'))), {
    throws: (_, __, usual) =>
      usual.way === 'drop' ? ([-1, 1] as const).map((side) => ({ ...usual, side, cost: pays() })) : [],
  }),

  shipAbility('heavyweaponturret', onTurret('missile')),
  shipAbility('rotatingcannons', onTurret('cannon')),
  shipAbility('linkedbattery', attackDice(1, withSlot('cannon'))),
  shipAbility('prioritizedweaponssystems', on('beforeEngaging', may(removes('weaponsDisabled'), gains('strain')))),
  shipAbility('sensorblindspot', pointBlank, {
    attacking: {
      forbidsDiceChange: (fighter, { key, pool }) => key === 'rangeBonus' && pool === 'attack' && primary(fighter),
    },
  }),
  shipAbility('sensorblindspot-defense', pointBlank, defenseDice(-1, atRange(1))),
  shipAbility(
    'advancedtargetingcomputer',
    attackDice(1, primary, locking(DEFENDER)),
    attacking(forced(mod(changes('hit', 'crit'), primary, locking(DEFENDER)))),
  ),
  shipAbility('deadtorights', {
    attacking: {
      forbidsMod: (fighter, by) => by.pool === 'defense' && spending(by, ...GREEN_TOKENS) && inBullseye(fighter),
    },
  }),
  shipAbility('concordiafaceoff', defending(forced(mod(changes(BLANK_OR_FOCUS, 'evade'), faceToFace)))),
  shipAbility(
    'platedhull',
    defending(
      theirs(
        forced(
          mod(
            changes('crit', 'hit'),
            has(({ damage }) => !damage.some(({ faceup }) => faceup)),
          ),
        ),
      ),
    ),
  ),
  shipAbility(
    'solo',
    eitherSide(() => mod(rerolls(1), pays(), none(OTHER_FRIENDS, within(0, 1)))),
  ),
  shipAbility(
    'networkedcalculations',
    eitherSide((success) =>
      mod(
        changes('focus', success),
        picks(
          those(
            OTHER_FRIENDS,
            holding('calculate', TARGET),
            within(0, 1),
            has((ship, { game }) => !hasHook(game, ship, 'sharesNoTokens'), TARGET),
          ),
        ),
        spends('calculate', TARGET),
      ),
    ),
  ),
  shipAbility('networkedaim', attacking(mod(rerolls(numberOf(FRIENDS, locking(DEFENDER, TARGET))))), {
    attacking: { forbidsMod: (_, { key }) => key === 'lock' },
  }),
  shipAbility(
    'bornforthis',
    lends(
      'otherFriends',
      defending(
        lendsToken('focus', changesAll('focus', 'evade')),
        lendsToken('evade', changes(BLANK_OR_FOCUS, 'evade')),
      ),
    ),
  ),
  shipAbility(
    'fireconvergence',
    lends('friends', attacking(mod(rerolls(2), not(byTurret), pays(), inArcAt('turret', 0, 3, DEFENDER)))),
  ),
  shipAbility('hope', lends('otherFriends', on('destroyed', may(within(0, 3, OTHER), performs('focus', 'boost'))))),
  shipAbility(
    'formedup',
    on(
      'roundEnd',
      may(
        removes('stress'),
        some(
          OTHER_FRIENDS,
          has(({ facts }) => facts.type.id === 'tielnfighter', TARGET),
          within(0, 1),
        ),
      ),
    ),
  ),
  shipAbility(
    'riggedenergycells',
    on('systemPhase', must(pays())),
    on(
      'activationPhaseEnd',
      must(
        has((ship) => chargesIn(ship, 'pilot') === 0),
        ifAble(forAll(OTHER_SHIPS, within(0, 1), suffersCrit(TARGET))),
        explodes,
      ),
    ),
  ),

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
