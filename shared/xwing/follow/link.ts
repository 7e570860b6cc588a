import type { MeasuredOutline } from '../../geometry/doubt';
import { isSameMat } from '../../geometry/play-area';
import { distance, type Point } from '../../geometry/point';
import { centroid } from '../../geometry/polygon';
import { mayBeSameMat } from '../../geometry/rescale';
import { groupBy } from '../../numbers';
import type { Command } from '../engine/core/commands';
import { shipIn } from '../engine/core/fold';
import type { GameState } from '../engine/core/state';
import { withErrand, type Errand } from './errand';
import { nearlyThere, type Misplaced } from './follow';
import { followMarkers, markerAt } from './follow-markers';
import { movedObstacle } from './follow-obstacles';
import { adjustments, followSetUp, isSettingUp, redeployed } from './follow-set-up';
import { InsertRegister } from './inserts';
import { endOf, extend, moverOf, type Line, type Step } from './line';
import { match, standsStill, type Rejected } from './matching';
import { doubtAbout, doubtAboutLoss, doubtAboutPlace, type OpenDoubt } from './offers';
import { withRoutine } from './routine';
import { ShipFollower } from './ship-follower';
import { sameObstacle, type Sightings } from './sightings';

/** What the camera has to say about the game as it stands. None of it is journalled. */
export interface CameraNotes {
  readonly misplaced: readonly Misplaced[];
  readonly rejected: readonly Rejected[];
  /** Ships that are not seen at all. They keep their last pose. */
  readonly unseen: readonly string[];
}

export interface Advice {
  /** The game as it should be. */
  readonly line: Line;
  /** Null until two pictures have been seen. */
  readonly notes: CameraNotes | null;
  /** The newest first. */
  readonly doubts: readonly OpenDoubt[];
}

const STEADY_MARKER_MM = 4;
const FRESH_FOR_MS = 10 * 60_000;

const liesIn = (markers: readonly Point[] | undefined, marker: Point): boolean =>
  (markers ?? []).some((other) => distance(other, marker) <= STEADY_MARKER_MM);

const NOTHING: Sightings = { ships: [], obstacles: [] };

const tried = (line: Line, steps: readonly Step[]): Line => extend(line, steps) ?? line;

/** Remembers the last pictures of a game's table, and says what the game should make of them. */
export class CameraLink {
  private latest = NOTHING;
  /** What two pictures in a row agree on. A ship in a passing hand is not. */
  private steady: Sightings | null = null;
  private nowMs = 0;
  private onlyAsk = false;
  /** Obstacles that were placed once. If the game no longer has one, the players have taken it out. */
  private placed: readonly MeasuredOutline[] = [];
  /** Obstacles that the camera has found by itself. The others have not gone just because it does not see them. */
  private readonly sighted = new Set<string>();
  private readonly inserts = new InsertRegister();
  private ships = new ShipFollower();
  private hasLooked = false;

  /** The doubts that are left about an entry, by its command. */
  private readonly readings = new WeakMap<Command, readonly OpenDoubt[]>();

  /** `puttingBack` is for a game that may have been off the table. It ends by itself if the first look says not. */
  constructor(public puttingBack = false) {}

  see(now: Sightings, nowMs: number): void {
    // Places that count in another size of mat cannot be compared.
    if (String(now.mat) !== String(this.latest.mat))
      [this.latest, this.ships, this.placed] = [NOTHING, new ShipFollower(), []];
    const steady = {
      ships: now.ships.filter((ship) => this.latest.ships.some((before) => standsStill(before, ship))),
      obstacles: now.obstacles.filter((obstacle) =>
        this.latest.obstacles.some((before) => sameObstacle(before, obstacle)),
      ),
      markers: now.markers?.filter((marker) => liesIn(this.latest.markers, marker)),
    };
    if (this.steady?.markers && steady.markers?.some((marker) => !liesIn(this.steady?.markers, marker)))
      this.onlyAsk = false;
    const known = this.steady?.ships ?? [];
    if (steady.ships.some((ship) => !known.some((before) => standsStill(before, ship)))) this.onlyAsk = false;
    this.placed = this.placed.filter((old) => now.obstacles.some((obstacle) => sameObstacle(old, obstacle)));
    this.steady = this.latest === NOTHING ? null : steady;
    [this.latest, this.nowMs] = [now, nowMs];
  }

  /** After an undo the table still shows the move, which must not be made again at once. */
  hold(held: boolean): void {
    this.onlyAsk = held;
  }

  /** Whether it has been following the table until a short while ago, as across a reload of the page. */
  isFresh(nowMs: number): boolean {
    return !this.puttingBack && this.steady !== null && nowMs - this.nowMs < FRESH_FOR_MS;
  }

  get isHeld(): boolean {
    return this.onlyAsk;
  }

  /** The line with that answer to a doubt, which is then one no longer. */
  answer(line: Line, open: OpenDoubt, place: number): Line | null {
    const { answer, about, doubt } = open;
    const answered = answer(line, place);
    const others = (about && this.readings.get(about)?.filter((other) => other !== open)) ?? [];
    if (answered && about) this.readings.set(about, others);
    if (answered && doubt.kind === 'loss' && doubt.ship !== null) this.ships.absences.keep(doubt.ship);
    if (answered && place > 0 && doubt.kind === 'answer' && about?.kind === 'move' && about.pose)
      this.ships.disown(about.ship, { ...about.pose, size: shipIn(endOf(line), about.ship).size });
    return answered;
  }

  /** The answer has been taken back. */
  reopen(open: OpenDoubt): void {
    if (open.about) this.readings.set(open.about, [...(this.readings.get(open.about) ?? []), open]);
  }

  advise(given: Line, errand?: Errand): Advice {
    const start = this.onlyAsk ? given : withRoutine(given);
    const seen = this.steady && !endOf(start).result ? this.follow(start, this.steady, errand) : undefined;
    const line = !seen ? start : this.onlyAsk ? seen.line : withRoutine(seen.line);
    for (const [about, doubts] of groupBy(seen?.doubts ?? [], (doubt) => doubt.about))
      if (about) this.readings.set(about, doubts);
    const choice = seen?.doubts?.filter(({ about }) => !about) ?? [];
    return { line, notes: seen?.notes ?? null, doubts: [...choice, ...this.doubtsIn(line)] };
  }

  /** A question lasts for as long as it can be changed. An offer goes with the next round, or that ship's next move. */
  private doubtsIn({ played }: Line): OpenDoubt[] {
    return played
      .flatMap((each, at) => {
        const doubts = this.readings.get(each.command) ?? [
          doubtAbout(each) ?? doubtAboutLoss(each) ?? doubtAboutPlace(each, played.slice(0, at)),
        ];
        const hasMovedOn = (ship: string | null): boolean =>
          played.some(
            (later) =>
              later.before.round > each.before.round + Number(each.before.phase === 'end') &&
              moverOf(later) !== undefined &&
              moverOf(later) === (ship ?? moverOf(later)),
          );
        return doubts.flatMap((open) =>
          open && (open.doubt.urgent || !hasMovedOn(open.doubt.kind === 'move' ? open.doubt.ship : null)) ? [open] : [],
        );
      })
      .reverse();
  }

  private follow(
    given: Line,
    steady: Sightings,
    errand: Errand | undefined,
  ): { line: Line; notes: CameraNotes; doubts?: readonly OpenDoubt[] } {
    const known = endOf(given).setup.mat;
    const { mat = known } = this.latest;
    const isBetter = !isSameMat(mat, known) && mayBeSameMat(mat, known);
    const start = tried(given, isBetter ? [{ command: { kind: 'measure-mat', mat }, origin: 'upkeep' }] : []);
    if (this.puttingBack) {
      const unseen = match(endOf(start), steady.ships).missing.map(({ id }) => id);
      this.puttingBack = this.hasLooked || unseen.length > 0;
      this.hasLooked = true;
      const notes = { misplaced: nearlyThere(endOf(start), steady.ships), rejected: [], unseen };
      if (this.puttingBack) return { line: start, notes };
    }
    const markers = followMarkers(endOf(start), this.onlyAsk ? [] : (steady.markers ?? []));
    const marked = tried(start, markers.steps);
    const ships = endOf(marked).phase === 'setup' ? steady.ships : this.inserts.name(endOf(marked), steady.ships);
    const run = errand && !this.onlyAsk ? withErrand(marked, errand, ships) : marked;
    const placed = this.onlyAsk ? { line: marked, rejected: [] } : this.followPieces(run, { ...steady, ships });
    // What has been seen before the mat was measured anew cannot be told anew.
    const past = isBetter ? placed.line.played : [];
    const recent = isBetter ? { start: endOf(placed.line), played: [] } : placed.line;
    const followed = this.onlyAsk
      ? this.ships.offer(placed.line, ships)
      : this.ships.follow(recent, ships, this.latest.ships, this.nowMs);
    const line = this.onlyAsk ? placed.line : { start: given.start, played: [...past, ...followed.line.played] };
    const { misplaced, doubts } = followed;
    const accounted = [
      ...misplaced.map(({ ship }) => ship),
      ...doubts.flatMap(({ about, doubt }) => (about ? [] : [doubt.ship])),
    ];
    const unseen = match(endOf(line), this.latest.ships).missing.flatMap(({ id }) =>
      accounted.includes(id) ? [] : [id],
    );
    return { line, doubts, notes: { misplaced, rejected: [...markers.rejected, ...placed.rejected], unseen } };
  }

  /** Obstacles, and ships until the first one flies. */
  private followPieces(given: Line, steady: Sightings): { line: Line; rejected: readonly Rejected[] } {
    const start = isSettingUp(endOf(given)) ? redeployed(given, steady.ships) : given;
    const state = endOf(start);
    const inGame = (obstacle: MeasuredOutline): boolean => state.obstacles.some((each) => sameObstacle(each, obstacle));
    const noteSighted = (game: GameState): void => {
      for (const { id, ...placed } of game.obstacles)
        if (steady.obstacles.some((now) => sameObstacle(placed, now))) this.sighted.add(id);
    };
    noteSighted(state);
    const obstacles = [
      ...steady.obstacles.filter(
        (now) =>
          inGame(now) || !(this.placed.some((old) => sameObstacle(old, now)) || markerAt(state, centroid(now.outline))),
      ),
      ...state.obstacles.filter(({ id }) => !this.sighted.has(id)),
    ];
    const ships = steady.ships.filter((now) => state.phase !== 'setup' || !markerAt(state, now));
    const pushed = state.phase === 'setup' ? undefined : movedObstacle(state, obstacles);
    let line = tried(start, pushed ? [pushed] : []);
    let rejected: readonly Rejected[] = [];
    if (isSettingUp(state)) {
      const setUp = followSetUp(endOf(line), { ships, obstacles });
      [line, rejected] = [tried(line, setUp.steps), setUp.rejected];
    } else if (state.round === 1 && state.phase === 'planning') line = tried(line, adjustments(endOf(line), ships));
    noteSighted(endOf(line));
    this.placed = [...this.placed.filter((old) => !inGame(old)), ...endOf(line).obstacles];
    return { line, rejected };
  }
}
