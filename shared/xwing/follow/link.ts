import type { MeasuredBase, MeasuredOutline } from '../../geometry/doubt';
import { isSameMat } from '../../geometry/play-area';
import { distance, type Point } from '../../geometry/point';
import { centroid } from '../../geometry/polygon';
import { mayBeSameMat } from '../../geometry/rescale';
import type { GameState } from '../engine/core/state';
import type { Word } from '../engine/core/vocabulary';
import { followShips, nearlyThere, type Misplaced } from './follow';
import { followMarkers, markerAt } from './follow-markers';
import { movedObstacle } from './follow-obstacles';
import { adjustments, followSetUp } from './follow-set-up';
import { InsertRegister } from './inserts';
import { match, standsStill, tryOut, type Proposal, type Rejected } from './matching';
import { sameObstacle, type Sightings } from './sightings';

/** What the camera has to say about the game as it stands. None of it is journalled. */
export interface CameraNotes {
  /** The moves that fit the ship that has just moved, when the players must say which it was. */
  readonly choices: readonly { readonly ship: string; readonly moves: readonly (readonly Word[])[] }[];
  readonly misplaced: readonly Misplaced[];
  readonly rejected: readonly Rejected[];
  /** Ships that are not seen at all. They keep their last pose. */
  readonly unseen: readonly string[];
}

export interface Advice {
  readonly steps: readonly Proposal[];
  /** These hold once the steps are applied. */
  readonly notes: CameraNotes;
  /** The commands for each of the notes' choices. */
  readonly choices: readonly (readonly Proposal[])[];
}

const STEADY_MARKER_MM = 4;

const liesIn = (markers: readonly Point[] | undefined, marker: Point): boolean =>
  (markers ?? []).some((other) => distance(other, marker) <= STEADY_MARKER_MM);

const NOTHING: Sightings = { ships: [], obstacles: [] };

/** Remembers the last pictures of a game's table, and says what the game should make of them. */
export class CameraLink {
  private latest = NOTHING;
  /** What two pictures in a row agree on. A ship in a passing hand is not. */
  private steady: Sightings | null = null;
  private onlyAsk = false;
  /** Obstacles that were placed once. If the game no longer has one, the players have taken it out. */
  private placed: readonly MeasuredOutline[] = [];
  /** Obstacles that the camera has found by itself. The others have not gone just because it does not see them. */
  private readonly sighted = new Set<string>();

  /** Bases that were there while every ship was in its place, such as wrecks that nobody has taken off. */
  private bystanders: readonly MeasuredBase[] = [];
  /** Markers that have been taken for a base. They may be so again at any time, and facing any way. */
  private phantoms: readonly MeasuredBase[] = [];

  private readonly inserts = new InsertRegister();
  private hasLooked = false;

  /** `puttingBack` is for a game that may have been off the table. It ends by itself if the first look says not. */
  constructor(public puttingBack = false) {}

  see(now: Sightings): void {
    // Places that count in another size of mat cannot be compared.
    if (String(now.mat) !== String(this.latest.mat))
      [this.latest, this.bystanders, this.phantoms, this.placed] = [NOTHING, [], [], []];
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
    this.latest = now;
  }

  /** After an undo the table still shows the move, which must not be made again at once. */
  hold(held: boolean): void {
    this.onlyAsk = held;
  }

  private isPhantom(now: MeasuredBase): boolean {
    return this.phantoms.some((old) => old.size === now.size && distance(old, now) <= STEADY_MARKER_MM);
  }

  /** Null until two pictures have been seen. */
  advise(state: GameState): Advice | null {
    if (!this.steady || state.result) return null;
    const { mat = state.setup.mat } = this.latest;
    const measuring: Proposal[] =
      isSameMat(mat, state.setup.mat) || !mayBeSameMat(mat, state.setup.mat)
        ? []
        : [{ command: { kind: 'measure-mat', mat }, origin: 'upkeep' }];
    const advice = this.adviseOn(tryOut(state, measuring) ?? state, this.steady);
    return { ...advice, steps: [...measuring, ...advice.steps] };
  }

  private adviseOn(start: GameState, steady: Sightings): Advice {
    if (this.puttingBack) {
      const unseen = match(start, steady.ships).missing.map(({ id }) => id);
      this.puttingBack = this.hasLooked || unseen.length > 0;
      this.hasLooked = true;
      const notes = { choices: [], misplaced: nearlyThere(start, steady.ships), rejected: [], unseen };
      if (this.puttingBack) return { steps: [], choices: [], notes };
    }
    const markers = followMarkers(start, this.onlyAsk ? [] : (steady.markers ?? []));
    const state = tryOut(start, markers.steps) ?? start;
    const settingOut = state.phase === 'setup';
    const seen = settingOut ? steady.ships : this.inserts.name(state, steady.ships);
    const { missing, strays } = match(state, seen);
    if (missing.length === 0) this.bystanders = settingOut ? [] : strays;
    this.phantoms = [
      ...this.phantoms,
      ...(missing.length === 0 ? strays.filter((now) => !this.isPhantom(now)) : []),
    ].filter((base) => markerAt(state, base));
    const ships = seen.filter(
      (now) => !strays.includes(now) || !(this.isPhantom(now) || this.bystanders.some((old) => standsStill(old, now))),
    );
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

    const settingUp = settingOut && !this.onlyAsk;
    const justSetUp = state.round === 1 && state.phase === 'planning' && !this.onlyAsk;
    const pushed = settingOut || this.onlyAsk ? undefined : movedObstacle(state, obstacles);
    const setUp = settingUp
      ? followSetUp(state, { ships, obstacles })
      : {
          steps: [
            ...(justSetUp ? adjustments(state, ships) : []),
            ...(pushed && tryOut(state, [pushed]) ? [pushed] : []),
          ],
          rejected: [],
        };
    const placed = tryOut(state, setUp.steps) ?? state;
    const { steps, choices, misplaced } = followShips(placed, ships, this.onlyAsk);
    const after = tryOut(placed, steps) ?? placed;
    noteSighted(after);
    this.placed = [...this.placed.filter((old) => !inGame(old)), ...after.obstacles];
    const accounted = [...misplaced, ...choices].map(({ ship }) => ship);
    return {
      steps: [...markers.steps, ...setUp.steps, ...steps],
      choices: choices.map((choice) => choice.steps),
      notes: {
        choices: choices.map(({ ship, moves }) => ({ ship, moves })),
        misplaced,
        rejected: [...markers.rejected, ...setUp.rejected],
        unseen: match(after, this.latest.ships).missing.flatMap(({ id }) => (accounted.includes(id) ? [] : [id])),
      },
    };
  }
}
