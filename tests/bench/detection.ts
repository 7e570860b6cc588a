import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { calibrate } from '../../renderer/vision/calibrate/calibration';
import { findMat } from '../../renderer/vision/calibrate/find-mat';
import { Detector } from '../../renderer/vision/detect/detector';
import { medianMs } from './timing';

export async function benchDetection({ picture, empty, corners }) {
  const { cv, nets } = await loadVisionRuntime();
  const detector = new Detector(cv, nets, calibrate(cv, picture, corners, 914.4).value, empty);
  const { ships, obstacles } = detector.detect(picture);
  const note = `found ${ships.length} of 16 ships, ${obstacles.length} of 6 obstacles`;
  return [
    {
      name: 'A whole 1080p table detected',
      value: medianMs(9, () => detector.detect(picture)) / 1000,
      unit: 's',
      atMost: 0.8,
      note,
    },
    {
      name: 'The mat found and fitted',
      value: medianMs(3, () => calibrate(cv, picture, findMat(cv, picture), 914.4)) / 1000,
      unit: 's',
    },
  ];
}
