import type { MeasuredOutline } from '../../shared/geometry/doubt';
import type { Point } from '../../shared/geometry/point';
import { notify } from '../ui/notices';
import type { Feed } from './camera-state';
import { CAMERA_TEXT } from './text';
import { askVision, frameOf } from './vision';

/** Has the camera outline an obstacle that it missed, and passes that on. */
export const outlinerOf =
  ({ source }: Feed, commit: (obstacle: MeasuredOutline) => unknown) =>
  async (at: Point): Promise<void> => {
    const obstacle = await askVision((vision) => vision.outlineAt(frameOf(source), at)).catch(() => undefined);
    if (obstacle) await commit(obstacle);
    else notify((language) => CAMERA_TEXT[language].nothingToOutline);
  };
