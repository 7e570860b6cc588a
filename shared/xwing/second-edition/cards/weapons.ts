import {
  action,
  ALL,
  atStage,
  attacking,
  attacks,
  cancels,
  changes,
  chosenBy,
  DEFENDER,
  does,
  exposes,
  firing,
  forAll,
  forced,
  forcedLast,
  gains,
  has,
  hit,
  inBullseye,
  inflicts,
  may,
  mod,
  must,
  NO_DAMAGE,
  not,
  on,
  ONE_DAMAGE,
  pays,
  perDie,
  recovers,
  rerolls,
  same,
  SHIPS,
  spends,
  stripsShield,
  suffers,
  suffersRoll,
  TARGET,
  those,
  way,
  within,
} from '../../effects';
import type { Effect, Occasion } from '../../engine/abilities/abilities';
import { chargesIn } from '../../engine/abilities/charges';
import { statOf } from '../../engine/abilities/stats';
import type { BonusAttack } from '../../engine/attack/targets';
import { upgrade } from './entries';

// A weapon's dice, arc, range and costs are facts of its card. These entries add the rest of its text.

const every = (results: number): number => results;
const one = (): number => 1;

const ionWeapon = inflicts(ONE_DAMAGE, ['ion', (results) => results - 1]);
const sharpens = attacking(forcedLast(mod(changes('hit', 'crit'), firing)));
const nearDefender = within(0, 1, TARGET, DEFENDER);

const anotherNearby = (occasion: Occasion): BonusAttack => ({
  weapon: occasion.upgrade,
  ignoresRequirement: true,
  targets: those(({ game }) => game.onTable, not(same(TARGET, DEFENDER)), nearDefender)(occasion).map(({ id }) => id),
});

const noMoreAgile = has(
  (ship, occasion) => statOf(occasion.game, ship, 'agility') <= statOf(occasion.game, DEFENDER(occasion), 'agility'),
  TARGET,
);

const countsAsHit = does('countsAsHit', ({ game, source }) =>
  game.emit({ kind: 'attack-resolved', ...NO_DAMAGE, cause: source, hit: true }),
);

const mayGiveIn: Effect = {
  ...chosenBy(DEFENDER, way('defendAsUsual'), way('sufferDamage', countsAsHit, suffers(DEFENDER))),
  word: 'mayGiveIn',
  instead: ONE_DAMAGE,
};

export const WEAPON_CARDS = [
  upgrade('dorsalturret'),
  upgrade('protonrockets'),
  upgrade('protontorpedoes', sharpens),
  upgrade('advprotontorpedoes', sharpens),
  upgrade(
    'plasmatorpedoes',
    { mindsDamage: true },
    cancels('attacking', { critsFirst: true }, firing),
    on(
      'attackHit',
      must(
        firing,
        stripsShield(() => 0),
      ),
    ),
  ),
  upgrade('concussionmissiles', on('afterAttack', must(firing, hit, forAll(SHIPS, nearDefender, exposes(TARGET))))),
  upgrade('clustermissiles', on('afterAttack', may(firing, attacks(anotherNearby)))),
  upgrade('homingmissiles', on('attackDeclared', must(firing, mayGiveIn))),
  upgrade(
    'diamondboronmissiles',
    on(
      'afterAttack',
      may(
        firing,
        hit,
        pays(),
        forAll(SHIPS, nearDefender, noMoreAgile, suffersRoll({ hit: 'hit', crit: 'crit' }, TARGET)),
      ),
    ),
  ),
  upgrade(
    'barragerockets',
    attacking(
      perDie(
        pays(),
        mod(
          rerolls(({ self, key }) => chargesIn(self, key)),
          firing,
          inBullseye,
        ),
      ),
    ),
  ),
  upgrade('magpulsewarheads', inflicts({ hits: 0, crits: 1 }, ['deplete', one], ['jam', one])),
  upgrade(
    'energyshellcharges',
    attacking(mod(changes('focus', 'crit'), firing, spends('calculate'))),
    action(recovers(), gains('weaponsDisabled')),
  ),
  upgrade('heavylasercannon', attacking(forced(atStage('modified', mod(changes('crit', 'hit', ALL), firing))))),
  upgrade('protoncannons', attacking(forced(mod(changes(['focus', 'hit'], 'crit'), firing)))),
  ...['ioncannon', 'ioncannonturret', 'ionmissiles', 'iontorpedoes'].map((id) => upgrade(id, ionWeapon)),
  upgrade('jammingbeam', inflicts(NO_DAMAGE, ['jam', every])),
  upgrade('tractorbeam', inflicts(NO_DAMAGE, ['tractor', every])),
];
