import { minBy } from '../../numbers';
import { hooksOf } from './abilities';
import { attackStep, combatHooks, rollDice } from './attack-dice';
import { clearWrecks, suffer } from './damage';
import { uncancelled } from './dice';
import { isFarOff, mayBeAt, settleShot, shotInArc, type Shot } from './measure';
import { isOpen, PASS, passing, Refused, type Offer, type Reason } from './prompt';
import { shipStep, step, type Referee, type ShipStep, type Step } from './referee';
import type { DeclaredAttack, ShipState } from './state';
import type { Word } from './vocabulary';
import { weaponsOf, type Weapon } from './weapons';
import { openWindow } from './windows';

const compareDice: Step = attackStep('compare-dice', (game, attack) => {
  const { attacker, dice } = attack;
  let { hits, crits } = uncancelled(dice.attack ?? [], dice.defense ?? []);
  let more = 0;
  for (const { hook, fighter } of combatHooks(game, attack, ['defending'], ({ lastEvades }) => lastEvades)) {
    const evades = hook(fighter, hits + crits);
    if (evades > 0) game.note('abilityActs', { ship: attack.defender }, fighter.source);
    ({ hits, crits } = uncancelled(dice.attack ?? [], dice.defense ?? [], (more += evades)));
  }
  game.emit({ kind: 'attack-resolved', hits, crits, cause: null });
  if (hits + crits > 0) game.next(openWindow({ window: 'attackHit', ship: attacker }));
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

export function beginAttack(game: Referee, attack: DeclaredAttack): void {
  game.emit({ kind: 'attack-declared', attack });
  game.next(
    openWindow({ window: 'becameDefender', ship: attack.defender }),
    openWindow({ window: 'attackDeclared', ship: attack.attacker }),
    rollDice({ pool: 'attack' }),
    openWindow({ window: 'attackRolled', ship: attack.attacker }),
    openWindow({ window: 'defenseRolled', ship: attack.defender }),
    compareDice({}),
    dealDamage({}),
    openWindow({ window: 'afterDefending', ship: attack.defender }),
    openWindow({ window: 'afterAttack', ship: attack.attacker }),
    endAttack({}),
    endAftermath({}),
  );
}

function offerAttack(
  game: Referee,
  ship: ShipState,
  weapon: Weapon,
  defender: ShipState,
  shots: readonly Shot[],
): Offer {
  const { upgrade, primary, source, minRange, maxRange } = weapon;
  const reaches = (shot: Shot): boolean => mayBeAt(shot, minRange, maxRange).includes(true);
  // Of several arcs, the attacker takes the one that reaches, surely, at the shortest range and unobstructed.
  const shot = minBy(
    shots,
    (each) => 100 * Number(!reaches(each)) + 10 * each.inArc.length + 2 * each.ranges[0] + Number(each.obstructed[0]),
  );
  const measuring = (): Reason | undefined => {
    if (game.rules.closestRange > 0 && ship.touching.includes(defender.id)) return { code: 'touching' };
    if (!shot) return { code: isFarOff(ship, defender) ? 'outOfRange' : 'outOfArc' };
    return reaches(shot) ? undefined : { code: shot.ranges[0] < minRange ? 'tooNear' : 'outOfRange' };
  };
  const blocked = measuring() ?? weapon.lacks(defender);
  return {
    id: upgrade === null && primary === 0 ? defender.id : `${defender.id}/${upgrade ?? `primary${primary}`}`,
    label: [{ ship: defender.id }],
    group: source,
    target: defender.id,
    blocked,
    doubtful: !blocked && shot && [shot.inArc, shot.ranges, shot.obstructed].some(({ length }) => length > 1),
    shot:
      shot && !blocked
        ? { arc: shot.arc, line: shot.line, range: shot.ranges[0], obstructed: shot.obstructed[0] }
        : undefined,
    take() {
      const settled = shot && settleShot(game, ship, defender, shot);
      if (!settled || settled.range < minRange || settled.range > maxRange) throw new Refused('ruledOut');
      const { range } = settled;
      beginAttack(game, {
        attacker: ship.id,
        defender: defender.id,
        upgrade,
        primary,
        weapon: source,
        range,
        obstructed: settled.obstructed(),
      });
      weapon.pay(defender);
    },
  };
}

export const bansOn = (game: Referee, ship: ShipState): { ban: boolean | 'noChance'; source: Word }[] =>
  hooksOf(game, ship, 'forbidsAttack')
    .map(({ hook, holder }) => ({ ban: hook(holder), source: holder.source }))
    .filter(({ ban }) => ban !== false);

export const targetsOf = (game: Referee, ship: ShipState): ShipState[] =>
  game.onTable.filter(({ seat }) => seat !== ship.seat);

const readyWeapons = (game: Referee, ship: ShipState): Weapon[] =>
  weaponsOf(game, ship).filter(({ upgrade }) => upgrade === null || !ship.discarded.includes(upgrade));

export function offerAttacksOn(
  game: Referee,
  ship: ShipState,
  enemy: ShipState,
  weapons: readonly Weapon[],
  reachOnly = false,
): Offer[] {
  const arcs = isFarOff(ship, enemy) ? [] : [...new Set(weapons.flatMap((weapon) => weapon.arcs))];
  const shots = arcs.flatMap((arc) => shotInArc(game, ship, enemy, arc, reachOnly) ?? []);
  return weapons.map((weapon) =>
    offerAttack(
      game,
      ship,
      weapon,
      enemy,
      shots.filter(({ arc }) => weapon.arcs.includes(arc)),
    ),
  );
}

export const mayAttack = (game: Referee, ship: ShipState): boolean =>
  bansOn(game, ship).length === 0 &&
  targetsOf(game, ship).some(
    (enemy) => !isFarOff(ship, enemy) && offerAttacksOn(game, ship, enemy, readyWeapons(game, ship), true).some(isOpen),
  );

/** A ship's turn in the Combat phase. With nothing to shoot at, it passes by itself. */
export const engage: ShipStep = shipStep('engage', (game, ship) => {
  const endChance = (): void => game.next(openWindow({ window: 'chanceToAttackPassed', ship: ship.id }));
  const bans = bansOn(game, ship);
  if (bans.length > 0) {
    game.note('cannotAttack', { ship: ship.id }, bans[0].source);
    if (bans.every(({ ban }) => ban !== 'noChance')) endChance();
    return undefined;
  }
  const weapons = readyWeapons(game, ship);
  const options = targetsOf(game, ship).flatMap((enemy) => offerAttacksOn(game, ship, enemy, weapons));
  if (!options.some(isOpen)) {
    game.note('noTarget', { ship: ship.id });
    endChance();
    return undefined;
  }
  const decline = passing('noAttack', () => {
    game.note('holdsFire', { ship: ship.id });
    endChance();
  });
  return { kind: 'target', seat: ship.seat, ship: ship.id, options: [...options, decline], likeliest: PASS };
});
