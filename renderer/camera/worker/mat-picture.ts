import { blankPicture, type Picture } from '../../../shared/camera/picture';
import { matCentre } from '../../../shared/geometry/play-area';
import { PICTURE_BYTES } from '../../../shared/protocol/games';
import { base64Of } from '../../ui/base64';
import type { Calibration } from '../../vision/calibrate/calibration';
import { resample } from '../../vision/nets/resample';
import { encodePicture } from './frames';

const SIZE_PX = 1024;
const QUALITIES = [0.8, 0.6, 0.4, 0.2, 0.05];

/** The mat from above and nothing of the room, as a JPEG in base64. Null if it cannot be made small enough. */
export async function matPicture(picture: Picture, { camera, mat }: Calibration): Promise<string | null> {
  const pose = { ...matCentre(mat), heading: 0 };
  const rgb = resample(picture, camera, { pose, sizePx: SIZE_PX, pxPerMm: SIZE_PX / mat });
  const square = blankPicture(SIZE_PX, SIZE_PX);
  for (let at = 0; at < square.data.length; at++) square.data[at] = at % 4 === 3 ? 255 : rgb[at - (at >> 2)];
  for (const quality of QUALITIES) {
    const jpeg = await encodePicture(square, quality);
    if (jpeg.size <= PICTURE_BYTES.each) return base64Of(await jpeg.arrayBuffer());
  }
  return null;
}
