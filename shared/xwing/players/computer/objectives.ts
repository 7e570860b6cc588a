import { cached } from '../../../cached';
import { halfEdge } from '../../../geometry/base';
import { MARKER_MM } from '../../../geometry/pieces';
import type { Point } from '../../../geometry/point';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { sum } from '../../../numbers';
import type { Referee } from '../../engine/core/referee';
import type { Mission } from '../../engine/core/rules';
import { looseMarkers, tokensOf, type Marker, type ShipState } from '../../engine/core/state';
import type { Seat } from '../../engine/core/vocabulary';
import { discOf, type Place } from '../advice/courses';
import { pointOf, type Fighter } from './fighter';
import { WEIGHTS } from './weights';

/** How far ahead a ship usually is after its next move. */
const STRIDE_MM = 110;
const FAR_MM = 420;
/** What is held tends to stay so for this many rounds. */
const LASTING_ROUNDS = 2.5;

interface Goal {
  readonly marker: Marker;
  readonly centre: Point;
  /** By ship: whether it has any business there. */
  readonly draws: readonly boolean[];
}

/** What the scenario's markers are worth to one seat. */
export class Objectives {
  readonly goals: readonly Goal[];
  private readonly scores = new Map<string, number>();
  private readonly rounds: number;
  private readonly held: number;
  private readonly signs: readonly number[];

  constructor(
    private readonly game: Referee,
    private readonly mission: Mission,
    private readonly fighters: readonly Fighter[],
    private readonly seat: Seat,
    private readonly roundsLeft: number,
  ) {
    const { countsShips, suits } = mission;
    const signOf = (each: Seat | null): number => (each === null ? 0 : each === seat ? 1 : -1);
    this.signs = fighters.map(({ ship }) => signOf(ship.seat));
    this.goals = looseMarkers(game.state).map((marker) => ({
      marker,
      centre: discOf(marker).centre,
      draws: fighters.map(({ ship }) => !ship.facts.remote && (countsShips || suits(game, ship, marker))),
    }));
    this.rounds = countsShips ? 1 : Math.min(LASTING_ROUNDS, 1 + roundsLeft);
    this.held = sum([
      ...game.state.markers.map(({ owner, carrier }) => signOf(carrier === null ? owner : game.ship(carrier).seat)),
      ...fighters.map(({ ship }, at) => this.signs[at] * tokensOf(ship, 'knowledge')),
    ]);
  }

  /** `acts` says which ships have an action to come. */
  worthOf(places: readonly Place[], acts: readonly boolean[]): number {
    const { mission, fighters, signs } = this;
    const mayAct = this.game.state.round > 1 && !mission.countsShips;
    let key = '';
    let worth = 0;
    for (const { centre, draws } of this.goals) {
      let near = 0;
      let chances = 0;
      let ours = 0;
      let theirs = 0;
      for (let at = 0; at < fighters.length; at++) {
        const { x, y, ahead, size, flees } = places[at];
        if (!draws[at] || flees) continue;
        const reach = mission.reach * RANGE_BAND_MM + 1.12 * (halfEdge(size) + MARKER_MM / 2) - 3;
        if ((x - centre.x) ** 2 + (y - centre.y) ** 2 < reach ** 2) {
          near += 2 ** at;
          if (mayAct && acts[at]) chances |= signs[at] > 0 ? 1 : 2;
        }
        const mm = Math.sqrt((x + STRIDE_MM * ahead.x - centre.x) ** 2 + (y + STRIDE_MM * ahead.y - centre.y) ** 2);
        const approach = Math.max(0, Math.min(1, 1 - (mm - 0.7 * reach) / FAR_MM)) ** 2;
        if (signs[at] > 0) ours = Math.max(ours, approach);
        else theirs = Math.max(theirs, approach);
      }
      if (mission.countsShips) key += `${near} `;
      worth += WEIGHTS.chance * WEIGHTS.marker * this.rounds * ((chances & 1) - (chances >> 1));
      if (this.roundsLeft > 0) worth += WEIGHTS.approach * (ours - theirs);
    }
    const scored = this.scores.get(key) ?? cached(this.scores, key, () => this.scoredWith(key.split(' ').map(Number)));
    // Where only the majority scores, one marker more may change nothing yet.
    return worth + (mission.countsShips ? scored : (this.rounds * (scored + WEIGHTS.marker * this.held)) / 2);
  }

  /** Each number has a bit for each ship that is at that goal. */
  private scoredWith(near: readonly number[]): number {
    const { game, fighters, goals } = this;
    const shipsAt = (marker: Marker): ShipState[] => {
      const bits = near[goals.findIndex((goal) => goal.marker === marker)] ?? 0;
      return fighters.filter((_, at) => Math.floor(bits / 2 ** at) % 2 === 1).map(({ ship }) => ship);
    };
    const scores = this.mission.scoresWith(game, shipsAt);
    return pointOf(game) * sum(scores.map(({ seat, points }) => (seat === this.seat ? points : -points)));
  }
}
