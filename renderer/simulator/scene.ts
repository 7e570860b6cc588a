import type { Picture } from '../../shared/camera/picture';
import type { Vector3 } from '../../shared/camera/space';
import type { Base } from '../../shared/geometry/base';
import type { Mat } from '../../shared/geometry/play-area';
import type { Pose } from '../../shared/geometry/pose';
import type { Print } from './art/studio';
import type { Face } from './face';
import type { MiniatureShape } from './miniature';

export interface SimulatedShip extends Base {
  /** Decides the plastic and the miniature, so that a ship looks the same wherever it is put. */
  readonly seed: number;
  readonly token: Print;
  /** The token's number, if it is a printed insert. */
  readonly insert?: number;
  readonly tokenHeight: number;
  /** Null for a base whose miniature was taken off. */
  readonly miniature: { readonly shape: MiniatureShape; readonly plating: Picture } | null;
}

/** A piece of cardboard or a card, lying flat. */
export interface FlatPiece<Art extends Print = Print> extends Pose {
  readonly seed: number;
  readonly art: Art;
  /** How far its top lies above the mat. */
  readonly top: number;
}

interface Light {
  readonly towards: Vector3;
  /** From 0, no shadows, to 1, black ones. */
  readonly shadow: number;
  readonly softnessPx: number;
}

/** A table whose every answer is known. */
export interface Scene<ObstacleArt extends Print = Print> {
  readonly matMm: Mat;
  readonly mat: Picture;
  readonly matThickness: number;
  readonly tabletop: Picture;
  readonly light: Light;
  readonly ships: readonly SimulatedShip[];
  readonly obstacles: readonly FlatPiece<ObstacleArt>[];
  readonly clutter: readonly FlatPiece[];
  /** Dice and hands. */
  readonly solids: readonly Face[];
}
