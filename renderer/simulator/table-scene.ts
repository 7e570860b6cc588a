import { unit3 } from '../../shared/camera/space';
import { TOKEN_HEIGHT_MM, type Base, type Edition } from '../../shared/geometry/base';
import { CARDBOARD_MM } from '../../shared/geometry/pieces';
import { MAT_MM, type Mat } from '../../shared/geometry/play-area';
import type { Pose } from '../../shared/geometry/pose';
import { counterArt } from './art/clutter-art';
import { insertArt } from './art/insert-art';
import { markerArt } from './art/marker-art';
import { matArt, tabletopArt, type MatStyle } from './art/mat-art';
import { obstacleArt, type ObstacleLook, type ObstaclePrint } from './art/obstacle-art';
import type { Print, Studio } from './art/studio';
import { tokenArt } from './art/token-art';
import type { Colour } from './colour';
import { platingArt, type MiniatureShape } from './miniature';
import type { FlatPiece, Scene } from './scene';

/** Where things stand on a whole table. What they look like is left to the studio's seed. */
export interface Layout {
  readonly edition: Edition;
  readonly mat: MatStyle;
  readonly matMm?: Mat;
  readonly tints?: readonly Colour[];
  readonly ships: readonly (Base & { readonly shape: MiniatureShape; readonly insert?: number })[];
  readonly tokenHeight?: number;
  readonly obstacles: readonly (Pose & { readonly look: ObstacleLook })[];
  readonly counters: readonly Pose[];
  /** They come after the counters in the scene's clutter. */
  readonly markers?: readonly Pose[];
}

const IMPERIAL_GREEN: Colour = [125, 200, 35];
const REBEL_RED: Colour = [225, 35, 40];

export function tableScene(studio: Studio, layout: Layout): Scene<ObstaclePrint> {
  const seed = (): number => studio.random.integer(0, 2 ** 30);
  const plating = platingArt(studio);
  const flat =
    (art: (studio: Studio) => Print) =>
    (pose: Pose): FlatPiece => ({ ...pose, seed: seed(), art: art(studio), top: CARDBOARD_MM });
  return {
    matMm: layout.matMm ?? MAT_MM,
    mat: matArt(studio, layout.mat, layout.tints),
    matThickness: 2,
    tabletop: tabletopArt(studio, [132, 98, 68]),
    light: { towards: unit3([-0.25, 0.2, 1]), shadow: 0.4, softnessPx: 8 },
    ships: layout.ships.map(({ shape, ...base }) => ({
      ...base,
      seed: seed(),
      token: base.insert
        ? insertArt(studio, base.size, base.insert)
        : tokenArt(
            studio,
            base.size,
            base.size === 'medium' ? 'second' : layout.edition,
            shape === 'panels' ? IMPERIAL_GREEN : REBEL_RED,
          ),
      tokenHeight: layout.tokenHeight ?? TOKEN_HEIGHT_MM,
      miniature: { shape, plating },
    })),
    obstacles: layout.obstacles.map(({ look, ...pose }) => ({
      ...pose,
      seed: seed(),
      art: obstacleArt(studio, look),
      top: CARDBOARD_MM,
    })),
    clutter: [...layout.counters.map(flat(counterArt)), ...(layout.markers ?? []).map(flat(markerArt))],
    solids: [],
  };
}

/** The same ships, standing elsewhere. */
export const withPoses = <S extends Scene>(scene: S, poses: readonly Pose[]): S => ({
  ...scene,
  ships: scene.ships.map((ship, index) => ({ ...ship, ...poses[index] })),
});
