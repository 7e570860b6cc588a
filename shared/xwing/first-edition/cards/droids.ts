import {
  alters,
  anyManeuver,
  ATTACKER,
  attacking,
  coloured,
  DEFENDER,
  defending,
  discards,
  does,
  ENEMIES,
  flew,
  fully,
  gains,
  gladly,
  ifAble,
  ignores,
  inArc,
  inArcAt,
  includes,
  inPhase,
  isAttacker,
  lends,
  locking,
  locksOn,
  may,
  mod,
  none,
  ofToken,
  on,
  onceARound,
  onReveal,
  OTHER_FRIENDS,
  performs,
  provided,
  recoversShield,
  rerolls,
  revealed,
  rolled,
  rollsDie,
  SELF,
  spends,
  suffers,
  theirs,
  treatsAs,
  uncancelledIn,
  usedThisRound,
} from '../../effects';
import type { Effect, Occasion } from '../../engine/abilities/abilities';
import { hooksOf } from '../../engine/abilities/hooks';
import { discardCard } from '../../engine/abilities/tokens';
import { mayDrop, waysToPlace } from '../../engine/movement/devices';
import { upgrade } from './entries';
import { firesOnlyInArc, flewClear } from './parts';

const dropsAnyBomb: Effect = {
  word: 'dropsAnyBomb',
  possible: mayDrop,
  ways: ({ game, self }) =>
    hooksOf(game, self, 'device')
      .filter(({ hook }) => hook.detonates === 'activationEnd')
      .flatMap(({ hook, holder }) =>
        waysToPlace(holder, hook)
          .slice(0, 1)
          .map(({ run }) => ({
            id: holder.key,
            label: [holder.source],
            run() {
              discardCard(holder);
              run?.();
            },
          })),
      ),
};

const hitsOverTwo = (occasion: Occasion): number => uncancelledIn(occasion).hits - 2;

const shrugsOff = alters(({ hits, crits }) => (hits > 2 ? { hits: 2, crits } : undefined));

const zaps = does('zaps', (occasion) => {
  suffers(ATTACKER).run?.(occasion);
  if (rolled('crit')(occasion)) suffers().run?.(occasion);
});

const rerollsForLocked = mod(rerolls(1), locking(ATTACKER));

/** Astromechs, salvaged or not. */
export const DROIDS = [
  upgrade('bb8', onReveal(coloured('green'), performs('barrelRoll'))),
  upgrade('r5x3', on('beforeReveal', may(discards())), { outlastsCard: true }, ignores('obstacle', usedThisRound)),
  upgrade('r2d2', on('maneuverExecuted', may(flew(coloured('green')), recoversShield))),
  upgrade('r2d6'),
  upgrade(
    'r2astromech',
    treatsAs('green', ({ speed }) => speed === 1 || speed === 2),
  ),
  upgrade('r3a2', on('attackDeclared', may(inArc('firing'), gains('stress'), gains('stress', DEFENDER)))),
  upgrade('r4d6', on('wasHit', gladly(ifAble(gains('stress', SELF, hitsOverTwo)), shrugsOff))),
  upgrade('r5p9', on('combatEnd', may(spends('focus'), recoversShield))),
  upgrade(
    'flightassistastromech',
    firesOnlyInArc,
    on('maneuverExecuted', may(flewClear(), none(ENEMIES, inArcAt('firing', 1, 3)), performs('boost', 'barrelRoll'))),
  ),
  upgrade(
    'm9g8',
    includes('ships.lock', OTHER_FRIENDS),
    lends('otherFriends', attacking(rerollsForLocked)),
    lends('friends', defending(theirs(rerollsForLocked))),
  ),
  upgrade(
    'unhingedastromech',
    treatsAs('green', ({ speed }) => speed === 3),
  ),
  upgrade('r4agromech', on('tokenSpent', gladly(ofToken('focus'), isAttacker, locksOn(DEFENDER)))),
  upgrade('genius', on('maneuverExecuted', may(fully(), revealed(anyManeuver), dropsAnyBomb))),
  upgrade('overclockedr4', on('tokenSpent', may(ofToken('focus'), inPhase('combat'), gains('stress'), gains('focus')))),
  upgrade('r5p8', on('afterDefending', may(onceARound, rollsDie, provided(rolled('hit', 'crit')), zaps))),
];
