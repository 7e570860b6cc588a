import {
  actsUnderStress,
  addsPrimary,
  all,
  any,
  anyManeuver,
  AS_RED,
  asHidden,
  atRange,
  attackDice,
  attacking,
  bumped,
  carries,
  changes,
  coloured,
  declines,
  DEFENDER,
  defending,
  eachOf,
  eitherSide,
  ENEMIES,
  equipsFromStock,
  forced,
  fromArc,
  gains,
  hides,
  hit,
  holding,
  ignores,
  inArc,
  inArcAt,
  includes,
  inPhase,
  isManeuver,
  keeps,
  lifts,
  may,
  mod,
  must,
  not,
  obstructed,
  on,
  onceAGame,
  oneOf,
  onlyTowards,
  onReveal,
  PASSENGERS,
  pays,
  performs,
  picks,
  primary,
  reaches,
  repairsOne,
  rerolls,
  SELF,
  shaped,
  stressAtMost,
  stressed,
  TARGET,
  theirDefenseDice,
  theirs,
  whole,
  withSlot,
} from '../../../effects';
import type { Ability, Effect, Test } from '../../../engine/abilities/abilities';
import { equipped } from '../../../engine/abilities/stats';
import { isOnTable } from '../../../engine/core/state';
import type { Token } from '../../../engine/core/vocabulary';
import { cardsInDeck, dealCard, dealingTo, isDeckVirtual, traitOf } from '../../../engine/damage/damage-cards';
import { encounter, hasMet } from '../../../engine/movement/encounters';
import { cardId, upgrade } from '../entries';
import { afterFullManeuver, inSystemPhase, ofType, RED_OR_ORANGE, sensitiveControls } from '../parts';
import { firesPrimaryAtDefender, rearmsFor, removesRedOrOrange, slamsOnCharge, turnsDial } from './equipment-parts';

const afterDecloaking = (token: Token): Ability =>
  on(
    'repositioned',
    may((occasion) => occasion.action === 'decloak', picks(ENEMIES), inArcAt('bullseye', 0, 3), gains(token, TARGET)),
  );

const outrider = whole(
  attackDice(1, primary, atRange(3)),
  attacking(theirs(forced(mod(changes('evade', 'focus'), obstructed)))),
);

/** An obstacle that the ship ignores is still there to be crossed. */
const crossedObstacle: Test = ({ game, self }) =>
  game.state.obstacles.some((obstacle) => hasMet(game, encounter(game, self, obstacle, 'obstacle'), 'through', 'on'));

const reinforcedTowardsFoe = any(
  all(holding('reinforceFore'), inArc('fullFront')),
  all(holding('reinforceAft'), inArc('fullRear')),
);

/** Of a real deck, the player picks the card, and names it when it is exposed. */
const searchesDeck: Effect = {
  word: 'searchesDeck',
  ways({ game, self }) {
    const pending = dealingTo(game, self);
    const cards = pending ? cardsInDeck(game, self.seat) : [];
    return [...new Set(cards)]
      .filter((card) => traitOf(game, self, card) === 'ship')
      .map((card) => ({
        id: card,
        label: [{ card }],
        run: () => pending && game.replace(pending, dealCard({ ...pending.with, card })),
      }));
  },
};

const anyIllicit = equipsFromStock(() => true);

export const TITLE_UPGRADES = [
  upgrade('xanadublood 891a7b96'),
  upgrade(
    'moldycrow 52d8ef20',
    addsPrimary('front', () => 3),
    keeps('focus', 2),
  ),
  upgrade('millenniumfalcon bbadfe87', defending(mod(rerolls(1), holding('evade')))),
  upgrade(
    'reysmillenniumfalcon 1e4ceb59',
    actsUnderStress(2, 'boost', 'rotate'),
    ignores('stressOnManeuver', isManeuver(shaped('segnor')), stressAtMost(2)),
  ),
  upgrade('gauntlet 71820734', inSystemPhase(pays(), repairsOne(SELF, 'ship'))),
  upgrade('soullessone 7a7b8ea6', defending(mod(rerolls(1), not(inArc('firing'))))),
  upgrade(
    'slavei-swz82 33954549',
    attacking(mod(changes('hit', 'crit'), fromArc('front'), inArc('fullRear', SELF, DEFENDER))),
  ),
  upgrade('ghost 26ee05cd', carries(ofType('attackshuttle', 'sheathipedeclassshuttle')), onlyTowards('deploy', 'rear')),
  upgrade('phantom 50107c9f', reaches('dock', 0, 1)),
  upgrade('houndstooth be029aca', carries(ofType('z95af4headhunter'))),
  upgrade(
    'landosmillenniumfalcon b8bdb26e',
    carries(ofType('escapecraft')),
    includes('ships.shields', PASSENGERS),
    attackDice(1, primary, holding('stress', DEFENDER)),
  ),
  upgrade(
    'landosmillenniumfalcon-armedanddangerous b03b94ed',
    attackDice(1, primary, holding(RED_OR_ORANGE, DEFENDER)),
  ),
  upgrade(
    'millenniumfalcon-battleoverendor 234a7995',
    eitherSide(() => mod(rerolls(1), holding(RED_OR_ORANGE))),
  ),
  upgrade('ig2000 30971ee9', {
    sharesPilot: (self, other) =>
      isOnTable(self) &&
      self.seat === other.seat &&
      self.id !== other.id &&
      equipped(other).some(({ id }) => id === cardId('upgrade', 'ig2000')),
  }),
  upgrade(
    'shadowcaster 06f19ada',
    on('afterAttack', must(hit, inArc('turret'), inArc('front'), gains('tractor', DEFENDER))),
  ),
  upgrade('scimitar 344d3db7', on('gameStart', may(gains('cloak'))), afterDecloaking('jam')),
  upgrade('xanadublood-armedanddangerous 8d20c648', afterDecloaking('strain')),
  upgrade(
    'nightbrother c5b9ae0b',
    onReveal(coloured('white', 'red', 'purple'), stressed, pays(2), eachOf(['focus', 'evade'], gains)),
  ),
  upgrade('dauntless cf9b6ef9', on('maneuverExecuted', may(bumped(), performs({ onlyWhite: true }, AS_RED)))),
  upgrade('marauder 2356c6af', attacking(mod(rerolls(1), primary, fromArc('rear')))),
  upgrade('outrider 9da0a00a', outrider),
  upgrade('outrider2023 41dfcc85', outrider),
  upgrade(
    'outrider-legacy f3ae35b6',
    theirDefenseDice(-1, obstructed),
    afterFullManeuver(anyManeuver, crossedObstacle, removesRedOrOrange()),
  ),
  upgrade('andrasta 8a2857fc'),
  upgrade('misthunter 1a93b064'),
  upgrade(
    'misthunter-armedanddangerous 7ca1b6a1',
    on('afterAttack', may(withSlot('cannon'), gains('strain'), firesPrimaryAtDefender)),
  ),
  upgrade('punishingone 72b5db13', attackDice(1, primary, inArc('front'))),
  upgrade('virago 728312de', on('endPhase', may(pays(), performs('boost', AS_RED)))),
  upgrade('virago-armedanddangerous 17a77a60', sensitiveControls),
  upgrade(
    'houndstooth-armedanddangerous 08a67d63',
    attacking(
      forced(
        mod((fighter) => changes('focus', holding('stress', DEFENDER)(fighter) ? 'crit' : 'hit'), reinforcedTowardsFoe),
      ),
    ),
  ),
  upgrade('blackone cbd09f03', slamsOnCharge(rearmsFor('ion'))),
  upgrade('blackone-evacuationofdqar 0ec5d820', slamsOnCharge()),
  upgrade(
    'slavei 3c925a9a',
    turnsDial(
      (from, to) =>
        shaped('turn', 'bank')(from) && to.kind === from.kind && to.speed === from.speed && to.side !== from.side,
    ),
  ),
  upgrade(
    'razorcrest a5449727',
    { stocks: 'illicit' },
    on('beforeDeploying', must(hides(anyIllicit))),
    inSystemPhase(onceAGame, asHidden(anyIllicit)),
  ),
  upgrade('havoc 33cd9c96'),
  upgrade('b6bladewingprototype 4eea9e04'),
  upgrade(
    'kazsfireball 4865a07a',
    on(
      'dealing',
      must(inPhase('setup'), ({ game, self }) => isDeckVirtual(game, self), oneOf(searchesDeck, declines)),
    ),
    lifts(['ion'], ({ actor }) => actor?.damageCard !== undefined),
  ),
];
