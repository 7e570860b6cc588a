import {
  action,
  answers,
  attackDice,
  attacking,
  bearing,
  changes,
  DEFENDER,
  endsCondition,
  forAll,
  has,
  ifAble,
  isDealtCard,
  mod,
  must,
  not,
  on,
  OTHER,
  OTHER_SHIPS,
  provided,
  rolled,
  rollsDie,
  same,
  suffers,
  TARGET,
  uncancelledIn,
  within,
} from '../../effects';
import { conditionOf } from '../../engine/abilities/conditions';
import { condition } from './entries';

const splashes = forAll(OTHER_SHIPS, within(1, 1), suffers(TARGET));

const suppressorHasFired = has(({ marks }) => marks.some((each) => each.startsWith('attacked/')), OTHER);

export const CONDITIONS = [
  condition('adebttopay', attacking(mod(changes('focus', 'crit'), bearing('ascoretosettle', DEFENDER)))),
  condition(
    'harpooned',
    on(
      'wasHit',
      must((occasion) => uncancelledIn(occasion).crits > 0, endsCondition, ifAble(splashes), isDealtCard()),
    ),
    on('destroyed', must(splashes)),
    action(endsCondition, rollsDie, provided(rolled('hit', 'crit')), suffers()),
  ),
  condition(
    'suppressivefire',
    // An attack on Rex ends the condition before any dice are rolled.
    attackDice(-1),
    on('attackDeclared', must(same(DEFENDER, OTHER), endsCondition)),
    on('combatEnd', must(not(suppressorHasFired), endsCondition)),
  ),
  condition(
    'illshowyouthedarkside',
    answers(
      'damage.point',
      (blow, holder) => ({ ...blow, card: conditionOf(holder)?.card }),
      ({ critical }) => critical,
      ({ game }) => game.state.attack !== null,
    ),
  ),
];
