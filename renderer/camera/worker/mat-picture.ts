import { project, unproject } from '../../../shared/camera/camera-model';
import { blankPicture, type Picture } from '../../../shared/camera/picture';
import { TOKEN_HEIGHT_MM } from '../../../shared/geometry/base';
import { longerSide, matCentre, matOutline, sidesOf } from '../../../shared/geometry/play-area';
import { boxOf } from '../../../shared/geometry/polygon';
import { PICTURE_BYTES } from '../../../shared/protocol/games';
import type { Calibration } from '../../vision/calibrate/calibration';
import { resample, squarePixel } from '../../vision/nets/resample';
import { encodePicture } from './frames';

const SIZE_PX = 1024;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

/** The mat from above, and nothing of the room. */
export function matFromAbove(picture: Picture, { camera, mat }: Calibration): Picture {
  const square = { pose: { ...matCentre(mat), heading: 0 }, sizePx: SIZE_PX, pxPerMm: SIZE_PX / longerSide(mat) };
  const rgb = resample(picture, camera, square);
  const [width, height] = sidesOf(mat).map((side) => 2 * Math.round((SIZE_PX * side) / longerSide(mat) / 2));
  const [cropped, left, top] = [blankPicture(width, height), (SIZE_PX - width) / 2, (SIZE_PX - height) / 2];
  // The picture is taken at the tokens' height, where a strip of the table shows beyond the far edges.
  const seen = matOutline(mat).map((corner) =>
    squarePixel(square, unproject(camera, project(camera, corner, 0), TOKEN_HEIGHT_MM)),
  );
  const { minX, maxX, minY, maxY } = boxOf(seen);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const x = left + (pixel % width);
    const y = top + Math.floor(pixel / width);
    const isMat = x >= minX && x < maxX && y >= minY && y < maxY;
    for (let colour = 0; colour < 3; colour++)
      cropped.data[4 * pixel + colour] = isMat ? rgb[3 * (y * SIZE_PX + x) + colour] : 0;
    cropped.data[4 * pixel + 3] = 255;
  }
  return cropped;
}

/** Null if it cannot be made small enough. */
export async function smallJpeg(picture: Picture): Promise<Blob | null> {
  for (const quality of QUALITIES) {
    const jpeg = await encodePicture(picture, quality);
    if (jpeg.size <= PICTURE_BYTES.each) return jpeg;
  }
  return null;
}
