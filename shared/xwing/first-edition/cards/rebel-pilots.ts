import {
  adds,
  all,
  alsoUses,
  assigns,
  attackDice,
  attacking,
  attackRoll,
  attacks,
  changes,
  comesFaceup,
  DEFENDER,
  defending,
  does,
  eitherSide,
  friendlyDevices,
  gains,
  gladly,
  holding,
  inArc,
  inArcAt,
  inPhase,
  isAttacker,
  lasts,
  lends,
  losesShield,
  may,
  mod,
  must,
  noted,
  notes,
  numberOf,
  ofToken,
  on,
  onceAGame,
  onceARound,
  oneOf,
  opted,
  opts,
  OTHER,
  OTHER_FRIENDS,
  performs,
  recoversShield,
  rerolls,
  same,
  spends,
  thisRound,
  turnsItFacedown,
  unstressed,
  way,
  withdrawCondition,
  within,
} from '../../effects';
import type { Ability, DiceMod, Occasion, Test } from '../../engine/abilities/abilities';
import { forwardMoves } from '../../engine/actions/common-actions';
import { changeFuses } from '../../engine/movement/devices';
import type { Token } from '../../engine/core/vocabulary';
import { conditionId, rebel } from './entries';

const poe = eitherSide((success) => mod(changes('focus', success), holding('focus')));

const reinforcesFriend = (token: Token): DiceMod => mod(adds('evade'), within(1, 1, OTHER), opts(), spends(token));

const nextRound = ({ game }: Occasion): number => game.state.round + 1;

const coversFriends: Ability = {
  forbidsTarget: (holder, { target }, open) =>
    target !== holder.self.id &&
    open.some((offer) => offer.target === holder.self.id) &&
    within(1, 1)({ ...holder, target }),
};

const friendlyBomb: Test = (occasion) => friendlyDevices(occasion).some(({ id }) => occasion.devices?.includes(id));

/** A fuse burns down in place of the detonation. */
const holdsBomb = does(({ game, devices = [] }) => changeFuses(game, devices[0], 1));

export const REBEL_PILOTS = [
  rebel('t70xwing/poedameron', poe),
  rebel('t70xwing/poedameron-swx57', poe),
  rebel('t70xwing/blueace', alsoUses('boost', forwardMoves('1TW', '1YW'))),
  rebel(
    't70xwing/jesspava',
    eitherSide(() => mod(rerolls(numberOf(OTHER_FRIENDS, within(1, 1))))),
  ),
  rebel(
    'xwing/wedgeantilles',
    lends('enemies', { modifies: { agility: (holder) => -Number(all(isAttacker, same(OTHER, DEFENDER))(holder)) } }),
  ),
  rebel(
    'xwing/biggsdarklighter',
    on('combatStart', may(onceAGame, lasts())),
    thisRound(lends('enemies', coversFriends)),
  ),
  rebel('awing/jakefarrell', on('tokenGained', may(ofToken('focus'), performs('boost', 'barrelRoll')))),
  rebel('ewing/corranhorn', on('endPhase', may(attacks(), notes(nextRound))), {
    forbidsAttack: (holder) => noted(holder) === holder.game.state.round,
  }),
  rebel(
    'kwing/mirandadoni',
    on(
      'beforeRoll',
      may(
        attackRoll,
        onceARound,
        oneOf(way('moreDice', losesShield(), opts('more')), way('fewerDice', recoversShield, opts('fewer'))),
      ),
    ),
    attackDice((occasion) => Number(opted('more')(occasion)) - Number(opted('fewer')(occasion))),
  ),
  rebel(
    'arc170/norrawexley',
    eitherSide(() => mod(adds('focus'), spends('lock'))),
  ),
  rebel(
    'auzituckgunship/lowhhrick',
    lends('otherFriends', defending(reinforcesFriend('reinforceFore'), reinforcesFriend('reinforceAft'))),
  ),
  rebel('attackshuttle/zeborrelios', { defending: { cancelling: () => ({ critsFirst: true }) } }),
  rebel(
    'sheathipedeclassshuttle/fennrau',
    lends(
      'enemies',
      on('beforeEngaging', may(unstressed, inArcAt('firing', 1, 3, OTHER), gains('stress'), lasts(OTHER))),
    ),
    thisRound({ attacking: { forbidsMod: (_, by) => by.side === 'attacking' && Boolean(by.spends?.length) } }),
  ),
  rebel('scurrgh6bomber/captainnym', on('beforeDetonating', may(friendlyBomb, onceARound, holdsBomb))),
  rebel('tiefighter/captainrex', on('afterAttack', must(assigns(conditionId('suppressivefire'), DEFENDER, true))), {
    leavesTable: ({ game, self }) =>
      withdrawCondition(game, ({ id, from }) => id === conditionId('suppressivefire') && from === self.id),
  }),
  rebel('yt1300/hansolo', attacking(mod({ kind: 'reroll', all: true }))),
  rebel('yt1300/chewbacca', on('cardComing', must(comesFaceup, turnsItFacedown))),
  rebel(
    'yt1300/rey',
    eitherSide(() => mod(rerolls(2, 'blank'), inArc('firing'))),
  ),
  rebel('yt2400/dashrendar', {
    ignoresObstacles: (holder, moment) =>
      moment === 'reposition' || (moment !== 'shot' && inPhase('activation')(holder)),
  }),
  rebel(
    'vcx100/kananjarrus',
    lends(
      'enemies',
      on('beforeRoll', gladly(attackRoll, within(1, 2, OTHER), spends('focus'), opts())),
      attackDice(-1, opted()),
    ),
  ),
];
