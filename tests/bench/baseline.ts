import { mean } from '../../shared/numbers';
import { medianMs } from './timing';

/** OpenCV.js's `detectMarkers` with its default settings. Making the frame grey is not counted. */
function baselineOf(cv, picture) {
  const detector = new cv.aruco_ArucoDetector(
    cv.getPredefinedDictionary(cv.DICT_4X4_50),
    new cv.aruco_DetectorParameters(),
    new cv.aruco_RefineParameters(10, 3, true),
  );
  const [grey, found] = [new cv.Mat(), [new cv.MatVector(), new cv.Mat(), new cv.MatVector()]];
  cv.cvtColor(cv.matFromImageData(picture), grey, cv.COLOR_RGBA2GRAY);
  return () => detector.detectMarkers(grey, ...found);
}

/** Gives a function that runs a measurement. A shared machine's speed drifts, so the baseline is taken right before and after. */
export function besideBaseline(cv, picture) {
  const detectMarkers = baselineOf(cv, picture);
  return async (measure) => {
    const before = medianMs(3, detectMarkers);
    const result = await measure();
    return { result, baseline: mean([before, medianMs(3, detectMarkers)]) };
  };
}
