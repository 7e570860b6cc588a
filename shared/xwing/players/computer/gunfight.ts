import { halfEdge } from '../../../geometry/base';
import { MAX_RANGE, RANGE_BAND_MM, RULER_MM } from '../../../geometry/range';
import type { Referee } from '../../engine/core/referee';
import { discOf, type Disc, type Place } from '../advice/courses';
import type { Fighter, Gun } from './fighter';
import { roughChance, roughDamage } from './rough-odds';
import { WEIGHTS } from './weights';

/** Bases that seem this near are taken to touch. */
const TOUCHING_MM = 2.5;

/** What counts of the rounds to come. */
export interface Horizon {
  /** 0 in the last round, and 1 while the end is far. */
  readonly future: number;
  /** By seat: how much its losses weigh. */
  readonly caution: readonly number[];
}

/** How far a base reaches along a direction, which is given in its own frame. */
const reachOf = (half: number, x: number, y: number): number => half * (Math.abs(x) + Math.abs(y));

/** The band at which a gun can fire from one place at another; −1 if it cannot. It is right to a few millimetres. */
export function rangeFor({ arcs, minRange, maxRange }: Gun, from: Place, to: Place): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const apart = Math.sqrt(dx * dx + dy * dy) || 1;
  const x = dx * from.ahead.y - dy * from.ahead.x;
  const y = dx * from.ahead.x + dy * from.ahead.y;
  const half = halfEdge(to.size);
  const cos = from.ahead.x * to.ahead.x + from.ahead.y * to.ahead.y;
  const sin = from.ahead.y * to.ahead.x - from.ahead.x * to.ahead.y;
  const gap =
    apart - (reachOf(halfEdge(from.size), x, y) + reachOf(half, x * cos - y * sin, x * sin + y * cos)) / apart;
  const range = gap < TOUCHING_MM && (from.bumped || to.bumped) ? 0 : Math.max(1, Math.ceil((gap + 2) / RANGE_BAND_MM));
  if (range < minRange || range > maxRange) return -1;
  for (const planes of arcs) {
    let inside = true;
    for (const { normal, offset } of planes)
      inside &&=
        normal.x * x + normal.y * y <=
        offset + reachOf(half, normal.x * cos - normal.y * sin, normal.x * sin + normal.y * cos);
    if (inside) return range;
  }
  return -1;
}

const isWithinRuler = (a: Place, b: Place): boolean =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < (RULER_MM + 1.5 * (halfEdge(a.size) + halfEdge(b.size))) ** 2;

/** How much of a focus token a ship's tokens come to, on so many dice. */
const focusOf = ({ focus, changes }: Fighter, acts: boolean, dice: number): number =>
  focus > 0 || acts ? 1 : Math.min(1, (1.5 * changes) / (0.9 + 0.35 * dice));

/** Plays the rest of a round's shots in expected damage: by initiative, each at the target where it does the most. */
export class Gunfight {
  /** By ship: the damage that it is expected to take, and whether it gets an action. They are set before `play`. */
  readonly wounds: number[];
  readonly acts: boolean[];
  private readonly order: readonly number[];
  private readonly discs: readonly Disc[];
  private readonly alive: number[];
  /** The share of its tokens that each ship has left. */
  private readonly tokens: number[];

  constructor(
    private readonly game: Referee,
    private readonly fighters: readonly Fighter[],
    private readonly horizon: Horizon,
  ) {
    this.order = fighters.map((_, at) => at).sort((a, b) => fighters[b].skill - fighters[a].skill);
    this.discs = game.state.obstacles.map(discOf);
    [this.wounds, this.alive, this.tokens] = [0, 1, 2].map(() => fighters.map(() => 0.5));
    this.acts = fighters.map(() => false);
  }

  worthOf({ cost, ship }: Fighter): number {
    return cost * (1 + this.horizon.future) * this.horizon.caution[ship.seat];
  }

  /** What is lost of a ship's worth, with so much more damage to be expected; or with `surely`, dealt. */
  lossOf(fighter: Fighter, wounds: number, surely = 0): number {
    const health = fighter.health - surely;
    const { fullHealth } = fighter;
    const destroyed = roughChance(wounds, health);
    const worn = Math.min(1, (fullHealth - health + wounds) / fullHealth);
    const wear = WEIGHTS.wear * (0.1 + 0.9 * this.horizon.future) * worn * (0.75 + 0.25 * worn);
    const halved = this.game.rules.afterDamage
      ? 0.5 * (1 - this.horizon.future) * roughChance(wounds, health - (fullHealth >> 1))
      : 0;
    return this.worthOf(fighter) * (destroyed + (1 - destroyed) * Math.min(1, wear + halved));
  }

  /** `dealt` is damage that is certain. */
  play(places: readonly Place[], dealt: readonly number[]): void {
    const { fighters, wounds, alive, tokens } = this;
    tokens.fill(1);
    let skill = Infinity;
    for (const at of this.order) {
      const fighter = fighters[at];
      if (fighter.skill < skill) {
        // Ships of one initiative fire at the same time.
        skill = fighter.skill;
        for (let each = 0; each < fighters.length; each++)
          if (fighters[each].skill === skill)
            alive[each] =
              wounds[each] + dealt[each] > 0 ? 1 - roughChance(wounds[each], fighters[each].health - dealt[each]) : 1;
      }
      if (fighter.mayFire && alive[at] > 0 && !places[at].flees && !this.isGrounded(fighter, places[at]))
        this.fire(at, places, dealt);
    }
  }

  private isGrounded({ hasMoved }: Fighter, { standsOn }: Place): boolean {
    return !hasMoved && standsOn.some((kind) => this.game.rules.groundedOn.includes(kind));
  }

  private fire(at: number, places: readonly Place[], dealt: readonly number[]): void {
    const { fighters, wounds } = this;
    let target = -1;
    let most = 0;
    let done = 0;
    for (let other = 0; other < fighters.length; other++) {
      const enemy = fighters[other];
      if (
        enemy.ship.seat === fighters[at].ship.seat ||
        places[other].flees ||
        !isWithinRuler(places[at], places[other])
      )
        continue;
      const damage = this.alive[at] * this.damageOf(at, other, places);
      if (damage === 0) continue;
      const gain =
        this.lossOf(enemy, wounds[other] + damage, dealt[other]) - this.lossOf(enemy, wounds[other], dealt[other]);
      if (gain <= most) continue;
      target = other;
      most = gain;
      done = damage;
    }
    if (target === -1) return;
    wounds[target] += done;
    this.tokens[at] *= 0.45;
    this.tokens[target] *= 0.55;
  }

  private damageOf(at: number, other: number, places: readonly Place[]): number {
    const attacker = this.fighters[at];
    const defender = this.fighters[other];
    const locked = attacker.ship.locks.includes(defender.ship.id);
    let best = 0;
    for (const gun of attacker.guns) {
      const takesLock = gun.needsLock && !locked;
      if (takesLock && !(attacker.mayLock && this.acts[at])) continue;
      if (gun.needsFocus && attacker.focus === 0 && !this.acts[at]) continue;
      const range = rangeFor(gun, places[at], places[other]);
      if (range < this.game.rules.closestRange) continue;
      const red = gun.dice + Number(gun.rangeBonus && range === 1);
      const green =
        defender.agility +
        Number(gun.rangeBonus && range === MAX_RANGE) +
        Number(this.isObstructed(places[at], places[other]));
      const plain =
        range === 0 ? 0.5 : 0.5 + 0.25 * this.tokens[at] * focusOf(attacker, this.acts[at] && !takesLock, red);
      const hit = range > 0 && (locked || takesLock) ? plain * (takesLock ? 1.35 : 2 - plain) : plain;
      const evade = 0.375 + 0.25 * this.tokens[other] * focusOf(defender, this.acts[other], green);
      best = Math.max(best, roughDamage(red, hit, green, evade, Math.min(1, defender.evades * this.tokens[other])));
    }
    return best;
  }

  private isObstructed(from: Place, to: Place): boolean {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    for (const { centre, radius } of this.discs) {
      const share = ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / (dx * dx + dy * dy);
      const isBetween = share > 0.1 && share < 0.9;
      if (
        isBetween &&
        (from.x + share * dx - centre.x) ** 2 + (from.y + share * dy - centre.y) ** 2 < 0.6 * radius ** 2
      )
        return true;
    }
    return false;
  }
}
