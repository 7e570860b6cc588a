import { halfEdge } from '../../../geometry/base';
import { RANGE_BAND_MM, RULER_MM } from '../../../geometry/range';
import type { Referee } from '../../engine/core/referee';
import type { Device } from '../../engine/core/state';
import { opponentOf, SEATS, type Seat } from '../../engine/core/vocabulary';
import { discOf, type Place } from '../advice/courses';
import type { Fighter } from './fighter';
import { Gunfight, type Horizon } from './gunfight';
import { Objectives } from './objectives';
import { prospectOf } from './reach';
import type { Room } from './room';
import { WEIGHTS } from './weights';

/** What a position is worth to one seat, by its causes. */
export interface Account {
  /** The enemy's losses and one's own, in this round. */
  dealt: number;
  taken: number;
  objectives: number;
  /** How the ships stand for the next round. */
  prospects: number;
  room: number;
  /** Tokens, charges and cards, stress among them. */
  belongings: number;
}

export const totalOf = ({ dealt, taken, objectives, prospects, room, belongings }: Account): number =>
  dealt + taken + objectives + prospects + room + belongings;

const roundsLeftIn = ({ state: { round, lastRound, options } }: Referee): number =>
  Math.min(lastRound ?? Infinity, options.roundLimit ?? Infinity) - round;

/** Whoever leads near the end has more to lose than to gain. */
function horizonOf(game: Referee, seat: Seat): Horizon {
  const [left, { score }] = [roundsLeftIn(game), game.state];
  const lead = left < 3 ? Math.sign(score[seat] - score[opponentOf(seat)]) : 0;
  return { future: Math.min(1, left / 3), caution: SEATS.map((each) => (each === seat ? 1 + 0.25 * lead : 1)) };
}

export function stressAfter({ stress, hasMoved }: Fighter, { maneuver: { difficulty } }: Place): number {
  if (hasMoved || difficulty === 'white' || difficulty === 'purple') return stress;
  return difficulty === 'red' ? stress + 1 : Math.max(0, stress - 1);
}

/** Values one state of the game, for any places in which its ships may end this round. */
export class Position {
  readonly objectives: Objectives | undefined;
  /** By ship: damage that has been dealt, though the state does not show it yet. */
  readonly dealt: number[];
  private readonly fight: Gunfight;
  private readonly future: number;

  constructor(
    private readonly game: Referee,
    readonly fighters: readonly Fighter[],
    private readonly seat: Seat,
    private readonly room: Room,
  ) {
    const [horizon, { mission }] = [horizonOf(game, seat), game.rules];
    this.future = horizon.future;
    this.fight = new Gunfight(game, fighters, horizon);
    this.dealt = fighters.map(() => 0);
    this.objectives =
      mission && game.state.markers.length > 0
        ? new Objectives(game, mission, fighters, seat, roundsLeftIn(game))
        : undefined;
  }

  accountOf(places: readonly Place[]): Account {
    const { fighters, fight, future } = this;
    for (let at = 0; at < fighters.length; at++) {
      const { bumped, crossed } = places[at];
      fight.acts[at] =
        !fighters[at].hasMoved && !bumped && crossed.length === 0 && stressAfter(fighters[at], places[at]) === 0;
      fight.wounds[at] = this.harmOf(fighters[at], places[at]);
    }
    fight.play(places, this.dealt);
    const account = { dealt: 0, taken: 0, objectives: 0, prospects: 0, room: 0, belongings: 0 };
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at];
      const place = places[at];
      const worth = fight.worthOf(fighter);
      const left = place.flees ? 0 : worth - fight.lossOf(fighter, fight.wounds[at], this.dealt[at]);
      const sign = fighter.ship.seat === this.seat ? 1 : -1;
      if (sign > 0) account.taken += left;
      else account.dealt -= left;
      if (place.flees && sign > 0) account.room -= WEIGHTS.cornered;
      if (left <= 0) continue;
      const lasts = sign * future * Math.min(1, (2.5 * left) / worth);
      const stress = stressAfter(fighter, place);
      account.belongings += lasts * (fighter.belongings + WEIGHTS.tokens.stress * (stress - fighter.stress));
      if (fighter.ship.facts.remote) continue;
      account.prospects += lasts * this.prospectsOf(at, places);
      const cramped = this.room.costAt(fighter.ship.facts, place) * (0.5 + worth / 100);
      account.room -= (sign > 0 ? Math.min(1, 3 * future) : lasts / 2) * cramped;
    }
    account.objectives = this.objectives?.worthOf(places, fight.acts) ?? 0;
    return account;
  }

  private prospectsOf(at: number, places: readonly Place[]): number {
    const { fighters } = this;
    const { ship, punch, reach } = fighters[at];
    const stressed = stressAfter(fighters[at], places[at]) > 0;
    let best = 0;
    let nearest = Infinity;
    for (let other = 0; other < fighters.length; other++) {
      if (fighters[other].ship.seat === ship.seat || fighters[other].ship.facts.remote) continue;
      best = Math.max(best, prospectOf(reach, stressed, places[at], places[other]));
      nearest = Math.min(nearest, (places[at].x - places[other].x) ** 2 + (places[at].y - places[other].y) ** 2);
    }
    // Somebody has to come and fight.
    const far = ship.seat === this.seat && nearest < Infinity ? Math.max(0, Math.sqrt(nearest) - RULER_MM) : 0;
    return WEIGHTS.prospect * 0.5 * punch * best - (WEIGHTS.distance * far) / RANGE_BAND_MM;
  }

  /** The damage to expect on the way to a place, and from bombs once it is there. */
  private harmOf(fighter: Fighter, place: Place): number {
    const { game } = this;
    let harm = 0;
    for (const device of game.state.devices) harm += WEIGHTS.device * this.dangerOf(device, fighter, place);
    if (fighter.hasMoved) return harm;
    const isFriend = ({ id }: Place): boolean => game.ship(id).seat === fighter.ship.seat;
    return (
      harm +
      WEIGHTS.obstacle * place.crossed.length +
      (place.bumped && place.touching.some(isFriend) ? WEIGHTS.friendlyBump : 0)
    );
  }

  private dangerOf(device: Device, { ship, hasMoved }: Fighter, { x, y, ahead, size }: Place): number {
    const { detonates, range = 1 } = this.game.rules.cards.get(device.card)?.device ?? {};
    const { centre, radius } = discOf(device);
    const isNear = (atX: number, atY: number, mm: number): boolean =>
      (atX - centre.x) ** 2 + (atY - centre.y) ** 2 < (radius + mm) ** 2;
    const half = 1.15 * halfEdge(size);
    if (detonates === 'activationEnd')
      return Number(isNear(x, y, half + range * RANGE_BAND_MM - 5)) / (1 + 3 * device.fuses);
    if (detonates !== 'overlap') return 0;
    const isCrossed = !hasMoved && (isNear(x, y, half) || isNear((x + ship.x) / 2, (y + ship.y) / 2, 15));
    return isCrossed ? 1.5 : 0.4 * Number(isNear(x + 90 * ahead.x, y + 90 * ahead.y, 45));
  }
}
