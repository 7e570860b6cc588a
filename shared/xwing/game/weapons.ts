import type { Arc } from '../../geometry/arcs';
import { MAX_RANGE } from '../../geometry/range';
import { hasCharge, spendCharge } from './charges';
import type { Reason } from './prompt';
import type { Referee } from './referee';
import type { PrintedArc, WeaponFacts } from './setup';
import type { DeclaredAttack, ShipState } from './state';
import { statOf } from './stats';
import type { Term } from './text/terms';
import { discardCard, holds, spend } from './tokens';
import { QUADRANTS, term, type Quadrant, type Word } from './vocabulary';

export interface Weapon extends Pick<DeclaredAttack, 'upgrade' | 'primary'> {
  readonly source: Word;
  readonly dice: number;
  readonly minRange: number;
  readonly maxRange: number;
  readonly rangeBonus: boolean;
  readonly arcs: readonly Arc[];
  /** What keeps it from firing at this ship, measuring aside. */
  readonly lacks: (defender: ShipState) => Reason | undefined;
  readonly pay: (defender: ShipState) => void;
}

/** Printed arcs, with each turret as its indicator points. */
export function arcsOf({ mobileArc }: Pick<ShipState, 'mobileArc'>, printed: readonly PrintedArc[]): Arc[] {
  const opposite = QUADRANTS[(QUADRANTS.indexOf(mobileArc) + 2) % 4];
  return [
    ...new Set(
      printed.flatMap((arc) => (arc === 'mobile' ? mobileArc : arc === 'doubleMobile' ? [mobileArc, opposite] : arc)),
    ),
  ];
}

export const hasTurret = ({ facts }: Pick<ShipState, 'facts'>): boolean =>
  facts.arcs.includes('mobile') || facts.arcs.includes('doubleMobile');

const BY_ARC: Partial<Record<PrintedArc, Term>> = {
  rear: 'rearWeapon',
  bullseye: 'bullseyeWeapon',
  mobile: 'turretWeapon',
  doubleMobile: 'turretWeapon',
};

/** A ship with several primary weapons calls them by their arcs. */
export const primaryName = ({ facts: { primaries } }: Pick<ShipState, 'facts'>, primary: number): Word =>
  term((primaries.length > 1 ? BY_ARC[primaries[primary].arcs[0]] : undefined) ?? 'primaryWeapon');

function upgradeWeapon(game: Referee, self: ShipState, upgrade: number, facts: WeaponFacts): Weapon {
  const { dice, minRange, maxRange, rangeBonus, arc, requires, spends, discards, charges } = facts;
  const source = { card: self.facts.upgrades[upgrade].id };
  const holder = { game, self, source, upgrade, key: `upgrade${upgrade}` };
  return {
    upgrade,
    primary: 0,
    source,
    dice,
    minRange,
    maxRange,
    rangeBonus,
    arcs: arcsOf(self, [arc]),
    lacks(defender) {
      if (!hasCharge(holder, charges)) return { code: 'noCharge' };
      const met = requires.length === 0 || requires.some((token) => holds(self, token, defender.id));
      return met ? undefined : { code: 'needs', source: term(requires[0]) };
    },
    pay(defender) {
      if (spends) for (const token of requires) spend(game, self.id, token, defender.id, source);
      spendCharge(holder, charges);
      if (discards) discardCard(holder);
    },
  };
}

/** Discarded ones too: the attack that used a card up still needs its dice. */
export function weaponsOf(game: Referee, self: ShipState): Weapon[] {
  const { primaries, upgrades, stats } = self.facts;
  const more = statOf(game, self, 'attack') - stats.attack;
  return [
    ...primaries.map(({ arcs, dice }, primary): Weapon => ({
      upgrade: null,
      primary,
      source: primaryName(self, primary),
      dice: dice + more,
      minRange: game.rules.closestRange,
      maxRange: MAX_RANGE,
      rangeBonus: true,
      arcs: arcsOf(self, arcs),
      lacks: () => undefined,
      pay: () => undefined,
    })),
    ...upgrades.flatMap(({ weapon }, upgrade) => (weapon ? [upgradeWeapon(game, self, upgrade, weapon)] : [])),
  ];
}

export const weaponOf = (
  game: Referee,
  { attacker, upgrade, primary }: Pick<DeclaredAttack, 'attacker' | 'upgrade' | 'primary'>,
): Weapon | undefined =>
  weaponsOf(game, game.ship(attacker)).find((weapon) => weapon.upgrade === upgrade && weapon.primary === primary);

export const turretWord = ({ facts }: Pick<ShipState, 'facts'>, arc: Quadrant): Word =>
  term(facts.arcs.includes('doubleMobile') ? (QUADRANTS.indexOf(arc) % 2 === 0 ? 'frontAndRear' : 'bothSides') : arc);
