import { blankPicture, type Picture } from '../../../shared/camera/picture';
import { longerSide, matCentre, sidesOf } from '../../../shared/geometry/play-area';
import { PICTURE_BYTES } from '../../../shared/protocol/games';
import type { Calibration } from '../../vision/calibrate/calibration';
import { resample } from '../../vision/nets/resample';
import { encodePicture } from './frames';

const SIZE_PX = 1024;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

/** The mat from above, and nothing of the room. */
export function matFromAbove(picture: Picture, { camera, mat }: Calibration): Picture {
  const pose = { ...matCentre(mat), heading: 0 };
  const rgb = resample(picture, camera, { pose, sizePx: SIZE_PX, pxPerMm: SIZE_PX / longerSide(mat) });
  const [width, height] = sidesOf(mat).map((side) => 2 * Math.round((SIZE_PX * side) / longerSide(mat) / 2));
  const [cropped, left, top] = [blankPicture(width, height), (SIZE_PX - width) / 2, (SIZE_PX - height) / 2];
  for (let pixel = 0; pixel < width * height; pixel++) {
    const from = 3 * ((top + Math.floor(pixel / width)) * SIZE_PX + left + (pixel % width));
    for (let colour = 0; colour < 4; colour++)
      cropped.data[4 * pixel + colour] = colour === 3 ? 255 : rgb[from + colour];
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
