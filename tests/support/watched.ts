import { baseOf } from '../../shared/geometry/base';
import { endPose } from '../../shared/geometry/maneuver';
import { toTable } from '../../shared/geometry/pose';
import { CameraLink } from '../../shared/xwing/follow/link';
import { move } from './tables';

export const flown = (base, code, shift) => ({ ...base, ...endPose(base, move(code), shift) });

export const shifted = (base, x, y, turn = 0) => ({
  ...base,
  ...toTable(base, { x, y }),
  heading: base.heading + turn,
});

/** A real table beside a `Match`, with a camera that links the two as the host does. */
export class Watched {
  link = new CameraLink();
  obstacles = [];
  markers = [];
  mat;

  constructor(game) {
    this.game = game;
    const flying = game.state.ships.filter(({ status }) => status === 'flying');
    this.bases = Object.fromEntries(flying.map((ship) => [game.nameOf(ship.id), baseOf(ship)]));
    this.look();
  }

  get notes() {
    return this.advice.notes;
  }

  /** What the game has done since `moments` entries, as `origin option`. */
  since(moments) {
    return this.game.moments
      .slice(moments)
      .filter(({ entry }) => entry.origin !== 'upkeep')
      .map(({ entry }) => `${entry.origin} ${entry.command.option}`);
  }

  /** One picture, without the ships that are `hidden`. */
  glance(...hidden) {
    const ships = Object.entries(this.bases).flatMap(([name, base]) =>
      hidden.includes(name) ? [] : [{ errorMm: 1, errorDeg: 0.5, ...base }],
    );
    this.link.see({ mat: this.mat, ships, obstacles: this.obstacles, markers: this.markers });
    return this.follow();
  }

  follow() {
    const before = this.game.moments.length;
    this.advice = this.link.advise(this.game.state);
    for (const { command, origin } of this.advice?.steps ?? []) this.game.play(command, origin);
    return this.since(before);
  }

  /** Gives what the game made of it. */
  look(...hidden) {
    return [...this.glance(...hidden), ...this.glance(...hidden)];
  }

  /** Moves ships on the table: each by a list of maneuver codes, or by a function of its base. */
  move(changes) {
    for (const [name, how] of Object.entries(changes))
      this.bases[name] =
        typeof how === 'function'
          ? how(this.bases[name])
          : [how].flat().reduce((base, code) => flown(base, code), this.bases[name]);
    return this.look();
  }
}
