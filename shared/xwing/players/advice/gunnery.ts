import { cached } from '../../../cached';
import { mayLieInArc, partInArc, type Arc } from '../../../geometry/arcs';
import { measureAttack, type Attack } from '../../../geometry/attack';
import { baseRadius, halfEdge, square } from '../../../geometry/base';
import { closestOnSegment, distance } from '../../../geometry/point';
import { rangeBand } from '../../../geometry/range';
import type { Side } from '../../engine/abilities/abilities';
import { banOn } from '../../engine/abilities/ask';
import { statOf } from '../../engine/abilities/stats';
import { isDue, triggersOf } from '../../engine/abilities/windows';
import { diceCount, modsOf, neutralizer, OPPONENT, ROLLER, shipOn } from '../../engine/attack/dice-rules';
import { readyWeapons } from '../../engine/attack/targets';
import { lackOf, payForShot, type Weapon } from '../../engine/attack/weapons';
import { changedGame, changedShip } from '../../engine/core/copy';
import type { Referee } from '../../engine/core/referee';
import { isOnTable, tokensOf, type ShipState } from '../../engine/core/state';
import { POOLS } from '../../engine/core/vocabulary';
import { isFarOff } from '../../engine/movement/measure';
import { cardsOf, FORCE } from '../../engine/setup/setup';
import { expectedDamage } from '../../odds/attack-odds';
import { bearsOn } from '../../odds/dice-cards';
import { lookAhead } from '../../odds/look-ahead';
import { tokenOf, type ActionStep } from './action-step';
import { discOf, pairKey, type Place } from './courses';

/** A ship after its move, as far as dice are concerned. */
interface Gunner {
  readonly ship: ShipState;
  readonly place: Place;
  /** Whether it has had an action, which is taken to be a focus or a calculate. */
  readonly acted: boolean;
}

type Shot = Pick<Attack, 'range' | 'obstructed'>;

interface Aim extends Shot {
  readonly weapon: Weapon;
  readonly arc: Arc;
}

interface Likeness {
  readonly kind: number;
  /** Whether where the ships stand in each other's arcs may matter. */
  readonly hasCards: boolean;
}

/** All that the places of the two ships have done to an attack's dice. Most places do the same. */
function diceRulesOf(game: Referee): string {
  const { attack } = game.state;
  if (!attack) return '';
  const rolls = POOLS.map((pool) => {
    const mods = [ROLLER[pool], OPPONENT[pool]].flatMap((side) => modsOf(game, attack, pool, side));
    const roller = shipOn(game, attack, ROLLER[pool]);
    const due = (['attackDeclared', 'beforeRoll'] as const).flatMap((window) =>
      triggersOf(game, roller, window, { pool }).filter(isDue),
    );
    const usable = mods.map(({ id, effect, blocked }) => (blocked ? null : [id, effect]));
    return [diceCount(game, attack, pool).count, usable, due.map(({ occasion }) => occasion.key)];
  });
  const { hits, crits } = neutralizer(game, attack)({ hits: 2, crits: 2 }, 3);
  return JSON.stringify([rolls, hits, crits]);
}

/** What one ship can expect to do to another, wherever they come to stand. */
export class Gunnery {
  private readonly weapons = new Map<string, readonly Weapon[]>();
  private readonly damage = new Map<string, number>();
  private readonly likenesses = {
    attacking: new Map<ShipState, Likeness>(),
    defending: new Map<ShipState, Likeness>(),
  };
  private readonly benched: readonly ShipState[];
  private readonly kinds = new Map<string, number>();
  private readonly best = new Map<number, number | null>();

  constructor(
    private readonly game: Referee,
    private readonly actionStep: ActionStep,
  ) {
    this.benched = game.state.ships.map((ship) => (isOnTable(ship) ? changedShip(ship, { status: 'reserve' }) : ship));
  }

  /** Null with no shot. */
  expectedDamage(from: Place, to: Place): number | null {
    if (isFarOff(from, to)) return null;
    const known = this.best.get(pairKey(from, to));
    return known !== undefined ? known : cached(this.best, pairKey(from, to), () => this.bestOf(from, to));
  }

  private bestOf(from: Place, to: Place): number | null {
    const aims = this.aimsOf(this.game.ship(from.id), from, to);
    if (aims.length === 0) return null;
    const [attacker, defender] = [from, to].map((place): Gunner => {
      const ship = this.game.ship(place.id);
      return { ship, place, acted: this.actionStep.givesToken(ship, place) };
    });
    const open = aims.filter(
      ({ weapon }) =>
        weapon.requires.length === 0 || !lackOf(this.game, this.equipped(attacker), weapon, defender.ship),
    );
    return open.length === 0 ? null : Math.max(...open.map((aim) => this.damageOf(attacker, defender, aim)));
  }

  weaponsOf(ship: ShipState): readonly Weapon[] {
    const { game } = this;
    const isLoaded = (weapon: Weapon): boolean =>
      !lackOf(game, ship, { ...weapon, requires: [], variant: undefined }, ship);
    return cached(this.weapons, ship.id, () => {
      // Where it stands now does not matter.
      const clear = lookAhead(game.rules, { ...game.state, obstacles: [] });
      return banOn(clear, ship, 'attack') ? [] : readyWeapons(game, ship).filter(isLoaded);
    });
  }

  private aimsOf(ship: ShipState, from: Place, to: Place): Aim[] {
    const { rules } = this.game;
    const touches = from.touching.includes(to) || to.touching.includes(from);
    const grounded = from.standsOn.some((kind) => rules.groundedOn.includes(kind));
    if (from.flees || to.flees || grounded || (touches && rules.closestRange > 0)) return [];
    const [aims, shots]: [Aim[], Partial<Record<Arc, Shot | null>>] = [[], {}];
    for (const weapon of this.weaponsOf(ship))
      for (const arc of weapon.arcs) {
        const shot = arc in shots ? shots[arc] : (shots[arc] = this.shotOf(from, to, arc));
        const range = touches ? 0 : Math.max(1, shot?.range ?? Infinity);
        if (shot && range >= weapon.minRange && range <= weapon.maxRange)
          aims.push({ weapon, arc, range, obstructed: shot.obstructed });
      }
    return aims;
  }

  /** Most shots are plainly in the arc, in one band and clear, and need no measuring. */
  private shotOf(from: Place, to: Place, arc: Arc): Shot | null {
    const { edition } = this.game.rules;
    const [near, far] = [baseRadius(from.size), baseRadius(to.size)];
    if (!mayLieInArc(from, arc, edition, to, far)) return null;
    const obstacles = this.game.state.obstacles.filter((obstacle) => {
      const { centre, radius } = discOf(obstacle);
      return distance(centre, closestOnSegment(centre, [from, to])) < radius + Math.max(near, far);
    });
    const range = rangeBand(distance(from, to) - halfEdge(from.size) - halfEdge(to.size));
    const isPlain =
      obstacles.length === 0 &&
      range === rangeBand(distance(from, to) - near - far) &&
      mayLieInArc(from, arc, edition, to, 0);
    return isPlain ? { range, obstructed: false } : measureAttack({ edition, obstacles }, from, to, arc);
  }

  private equipped({ ship, place: { x, y, heading }, acted }: Gunner): ShipState {
    const token = acted ? tokenOf(ship) : undefined;
    const tokens = token ? { ...ship.tokens, [token]: tokensOf(ship, token) + 1 } : ship.tokens;
    return changedShip(ship, { x, y, heading, errorMm: 0, errorDeg: 0, touching: [], tokens });
  }

  /** Ships that are alike in a role share their odds. */
  private likenessOf(ship: ShipState, side: Side): Likeness {
    return cached(this.likenesses[side], ship, () => {
      const { game } = this;
      const { facts, damage, conditions, tokens, charges } = ship;
      const cards = [...cardsOf(facts), ...damage, ...conditions]
        .map(({ id }) => id ?? '')
        .filter((id) => bearsOn(game.rules.cards.get(id), side) || game.rules.cards.get(id)?.lends);
      const values =
        side === 'attacking'
          ? this.weaponsOf(ship).map(({ dice, source }) => [dice, source])
          : statOf(game, ship, 'agility');
      const whole = JSON.stringify([
        side,
        values,
        tokenOf(ship),
        cards,
        tokens,
        charges[FORCE],
        cards.length > 0 && ship.id,
      ]);
      return {
        kind: cached(this.kinds, whole, () => this.kinds.size),
        hasCards: cards.length > 0 || facts.arcs.includes('bullseye'),
      };
    });
  }

  private damageOf(from: Gunner, to: Gunner, { weapon, arc, range, obstructed }: Aim): number {
    const { rules, state } = this.game;
    const [attacker, defender] = [this.likenessOf(from.ship, 'attacking'), this.likenessOf(to.ship, 'defending')];
    const isIn = (which: Arc, of: Place, other: Place): boolean =>
      mayLieInArc(of, which, rules.edition, other, baseRadius(other.size)) &&
      partInArc(of, which, rules.edition, square(other)).length > 0;
    const minded = attacker.hasCards || defender.hasCards;
    const bullseye = minded && isIn('bullseye', from.place, to.place);
    const facing = minded && [
      arc === 'front' || isIn('front', from.place, to.place),
      isIn('front', to.place, from.place),
    ];
    const locked = from.ship.locks.includes(to.ship.id);
    const { upgrade, primary, source } = weapon;
    const key = [
      attacker.kind,
      defender.kind,
      from.acted,
      to.acted,
      locked,
      upgrade,
      primary,
      arc,
      range,
      obstructed,
      bullseye,
      facing,
    ].join();
    return cached(this.damage, key, () => {
      // Where the others will stand is open, so they are taken off the table, and lend nothing.
      const ships = this.benched.map((each) =>
        each.id === from.ship.id ? this.equipped(from) : each.id === to.ship.id ? this.equipped(to) : each,
      );
      const game = lookAhead(rules, changedGame(state, { phase: 'combat', ships }));
      const [attacking, defending] = [from.ship.id, to.ship.id];
      const counted = weapon.countsAs?.range ?? range;
      game.emit({
        kind: 'attack-declared',
        attack: {
          attacker: attacking,
          defender: defending,
          upgrade,
          primary,
          weapon: source,
          arc,
          obstructed,
          range: counted,
        },
      });
      if (upgrade !== null) payForShot(game, game.ship(attacking), { ...weapon, variant: undefined }, to.ship);
      const likeness = [attacker.kind, defender.kind, from.acted, to.acted, upgrade, diceRulesOf(game)].join();
      return cached(this.damage, likeness, () => expectedDamage(rules, game.state));
    });
  }
}
