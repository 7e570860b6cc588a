import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { wash } from '../../renderer/simulator/art/noise';
import type { ObstacleLook } from '../../renderer/simulator/art/obstacle-art';
import type { Print } from '../../renderer/simulator/art/studio';
import { grey } from '../../renderer/simulator/colour';
import { blankPicture, type Picture } from '../../shared/camera/picture';
import { BASE_EDGE_MM, BASE_SIZES, TOKEN_WIDTH_MM, type BaseSize } from '../../shared/geometry/base';
import { polar } from '../../shared/geometry/pose';
import { times } from '../../shared/numbers';

/** Of a Second Edition token: its lines, its front arc and its name bar. */
export interface TokenLayers {
  readonly size: BaseSize;
  readonly layers: readonly Picture[];
}

/** Other people's pictures, mixed in with the simulator's own while training. None of them is stored in the project. */
export interface ExtraArt {
  readonly mats: readonly Picture[];
  readonly tokens: readonly Print[];
  readonly tokenLayers: readonly TokenLayers[];
  readonly obstacles: Readonly<Record<ObstacleLook, readonly Print[]>>;
  readonly cards: readonly Print[];
}

const OBSTACLE_PX_PER_MM = 2.825;
const RIM_PX = 6;

function picturesIn(folder: string, pattern: RegExp): string[] {
  if (!existsSync(folder)) return [];
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names
    .filter((name) => pattern.test(name))
    .sort()
    .map((name) => join(folder, name));
}

async function load(
  file: string,
  scaleFor: (width: number, height: number) => number,
  mirrored = false,
): Promise<Picture> {
  const image = await loadImage(file);
  const factor = scaleFor(image.width, image.height);
  const picture = blankPicture(Math.round(image.width * factor), Math.round(image.height * factor));
  const pen = createCanvas(picture.width, picture.height).getContext('2d');
  pen.imageSmoothingQuality = 'high';
  if (mirrored) pen.setTransform(-1, 0, 0, 1, picture.width, 0);
  pen.drawImage(image, 0, 0, picture.width, picture.height);
  picture.data.set(pen.getImageData(0, 0, picture.width, picture.height).data);
  return picture;
}

async function loadToken(file: string): Promise<Print> {
  const picture = await load(file, (_, height) => 200 / height);
  const size = picture.width / picture.height < 0.875 ? 'small' : 'large';
  return { picture, widthMm: TOKEN_WIDTH_MM[size], lengthMm: BASE_EDGE_MM[size] };
}

/** Pictures made for virtual tables have a light rim, which the cardboard lacks. */
async function loadObstacle(file: string, rim: 'painted' | 'cut', turnedOver: boolean): Promise<Print> {
  const picture = await load(file, () => 1, turnedOver);
  const { width, height, data } = picture;
  const isOutside = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height || data[(Math.floor(y) * width + Math.floor(x)) * 4 + 3] < 128;
  const around = times(16, (step) => polar(step * 22.5, file.includes('gas') ? RIM_PX / 3 : RIM_PX));
  const rimColour = file.includes('gas') ? ([150, 62, 75] as const) : grey(10);
  const isRim = (x: number, y: number, share = 1): boolean =>
    around.some((offset) => isOutside(x + share * offset.x, y + share * offset.y));
  wash(picture, rimColour, (x, y) => Number(isRim(x, y)));
  const cut = times(width * height, (pixel) => rim === 'cut' && isRim(pixel % width, Math.floor(pixel / width), 0.6));
  cut.forEach((gone, pixel) => {
    if (gone) data[4 * pixel + 3] = 0;
  });
  return { picture, widthMm: width / OBSTACLE_PX_PER_MM, lengthMm: height / OBSTACLE_PX_PER_MM };
}

async function loadCard(file: string): Promise<Print> {
  const picture = await load(file, (width) => 110 / width);
  const widthMm = file.includes('pilots') ? 63 : 41;
  return { picture, widthMm, lengthMm: (widthMm * picture.height) / picture.width };
}

/** The cards come from the xwing-data package; the rest from `mats/`, `tokens/` and `obstacles/` in an optional folder. */
export async function loadExtraArt(folder: string | undefined): Promise<ExtraArt> {
  const from = (name: string, pattern: RegExp): string[] => (folder ? picturesIn(join(folder, name), pattern) : []);
  const cards = picturesIn(
    join(import.meta.dirname, '../../node_modules/xwing-data/images'),
    /^(pilots|upgrades).*\.png$/,
  );
  const obstacles = (look: ObstacleLook): Promise<Print[]> =>
    Promise.all(
      from('obstacles', new RegExp(`^${look}.*\\.png$`)).flatMap((file) => [
        loadObstacle(file, 'painted', false),
        loadObstacle(file, 'cut', false),
        loadObstacle(file, 'painted', true),
      ]),
    );
  const tokenLayers = async (size: BaseSize): Promise<TokenLayers> => {
    const files = from('tokens', new RegExp(`^second-${size}-(base|imperial)`));
    return { size, layers: await Promise.all(files.map((file) => load(file, (_, height) => 240 / height))) };
  };
  return {
    tokenLayers: (await Promise.all(BASE_SIZES.map(tokenLayers))).filter(({ layers }) => layers.length > 0),
    mats: await Promise.all(from('mats', /\.(jpg|png)$/).map((file) => load(file, () => 1))),
    tokens: await Promise.all(from('tokens', /^first-.*\.(jpg|png)$/).map(loadToken)),
    obstacles: {
      asteroid: await obstacles('asteroid'),
      debris: await obstacles('debris'),
      gas: await obstacles('gas'),
    },
    cards: await Promise.all(cards.filter((_, index) => index % 3 === 0).map(loadCard)),
  };
}
