import { isWrecked } from '../abilities/stats';
import { mark } from '../abilities/tokens';
import { announce, openWindow } from '../abilities/windows';
import { step, type Referee, type Step } from '../core/referee';
import { isOnTable, type DeclaredAttack, type Pending } from '../core/state';
import { suffer } from '../damage/damage';
import { clearWrecks } from '../damage/wrecks';
import { attackStep, diceStep } from './attack-step';
import { countOf, resultsOf } from './dice';
import { neutralizer } from './dice-rules';
import { prepareRoll } from './roll-dice';
import { weaponOf } from './weapons';

// The steps of an attack, from its declaration on.

const beforeComparing: Step = diceStep('before-comparing', (game, { attacker }) => {
  announce(game, { window: 'comparing', ship: attacker });
  return undefined;
});

/** Every way to hit opens these windows. */
export function announceHit(game: Referee, { attacker, defender }: DeclaredAttack): void {
  game.next(openWindow({ window: 'attackHit', ship: attacker }), openWindow({ window: 'wasHit', ship: defender }));
}

const compareDice: Step = diceStep('compare-dice', (game, attack) => {
  const { attacker, dice } = attack;
  const evades = countOf(dice.defense ?? [], 'evade');
  const { hits, crits, helpers } = neutralizer(game, attack)(resultsOf(dice.attack ?? []), evades);
  for (const { by } of helpers) game.note('abilityActs', { ship: by.self.id }, by.source);
  game.emit({ kind: 'attack-resolved', hits, crits, cause: null });
  announce(game, { window: 'diceCompared', ship: attacker });
  if (hits + crits > 0) announceHit(game, attack);
  return undefined;
});

const dealDamage: Step = attackStep('deal-damage', (game, { defender, damage }) => {
  if (damage) game.next(...suffer(defender, damage.hits, damage.crits, null));
  return undefined;
});

const endAttack: Step = step('end-attack', (game) => {
  game.emit({ kind: 'attack-ended' });
  return undefined;
});

/** Bonus attacks are put before this step. */
export const endAftermath: Step = step('end-aftermath', (game) => {
  game.next(clearWrecks({}));
  return undefined;
});

const fight = ({ attacker, defender }: DeclaredAttack): Pending[] => [
  prepareRoll({ pool: 'attack' }),
  openWindow({ window: 'attackRolled', ship: attacker }),
  openWindow({ window: 'defenseRolled', ship: defender }),
  beforeComparing({}),
  compareDice({}),
  dealDamage({}),
  openWindow({ window: 'afterDefending', ship: defender }),
  openWindow({ window: 'afterAttack', ship: attacker }),
  endAttack({}),
];

/** The target is declared, and the costs are paid, only once. */
const attackAgain: Step<DeclaredAttack> = step('attack-again', (game, attack) => {
  const [attacker, defender] = [game.ship(attack.attacker), game.ship(attack.defender)];
  if (!isOnTable(attacker) || !isOnTable(defender) || isWrecked(game, defender)) return undefined;
  game.emit({ kind: 'attack-declared', attack });
  game.next(...fight(attack));
  return undefined;
});

export const attacksTwice = (game: Referee, attack: DeclaredAttack): boolean => weaponOf(game, attack)?.twice === true;

/** `pay` comes first, but knows of the attack. */
export function beginAttack(game: Referee, attack: DeclaredAttack, pay?: () => void): void {
  game.emit({ kind: 'attack-declared', attack });
  mark(game, attack.attacker, `attacked/${attack.defender}`);
  mark(game, attack.attacker, `fired/${game.state.phase}`);
  pay?.();
  game.next(
    openWindow({ window: 'becameDefender', ship: attack.defender }),
    openWindow({ window: 'attackDeclared', ship: attack.attacker }),
    ...fight(attack),
    ...(attacksTwice(game, attack) ? [attackAgain(attack)] : []),
    endAftermath({}),
  );
}
