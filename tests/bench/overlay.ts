import { withPoses } from '../../renderer/simulator/table-scene';
import { project } from '../../shared/camera/camera-model';
import { clickPixel, nameSelectedShip } from '../support/browser';
import { photograph, toJpeg } from '../support/simulated';
import { withLiveTable } from './live';

const SECONDS = 10;

/** Runs in the page. The overlay is drawn only when it changes, so this zooms a little in every frame. */
async function countFrames(seconds) {
  const [stage, video] = [document.querySelector('.stage'), document.querySelector('video')];
  const pen = document.querySelector('.stage-overlay').getContext('2d');
  const counts = { overlays: 0, detections: 0 };
  let drawn = false;
  pen.clearRect = (...area) => {
    drawn = true;
    CanvasRenderingContext2D.prototype.clearRect.apply(pen, area);
  };
  new PerformanceObserver(
    (marks) => (counts.detections += marks.getEntriesByName('holotable:detected').length),
  ).observe({ type: 'mark' });
  const shown = () =>
    video.getVideoPlaybackQuality().totalVideoFrames - video.getVideoPlaybackQuality().droppedVideoFrames;
  const [started, shownBefore] = [performance.now(), shown()];
  for (let frame = 0; performance.now() - started < seconds * 1000; frame++) {
    stage.dispatchEvent(
      new WheelEvent('wheel', { bubbles: true, clientX: 500, clientY: 400, deltaY: frame % 40 < 20 ? -2 : 2 }),
    );
    await new Promise(requestAnimationFrame);
    if (drawn) counts.overlays++;
    drawn = false;
  }
  return { ...counts, pictures: shown() - shownBefore };
}

export function benchOverlay({ picture, camera, ships }, scene) {
  // A ship hops to and fro twice a second, so that the detector never rests.
  const hopped = photograph(withPoses(scene, [ships[0], { x: 90, y: 90, heading: 45 }])).picture;
  const frames = [picture, hopped].flatMap((each) => Array(15).fill(toJpeg(each)));
  return withLiveTable({ frames }, async ({ page }) => {
    await clickPixel(page, project(camera, ships[0], 6));
    await nameSelectedShip(page, 't-70');
    const results = [];
    for (const view of ['live picture', 'from above']) {
      const { overlays, pictures, detections } = await page.evaluate(countFrames, SECONDS);
      const note = `camera ${(pictures / SECONDS).toFixed(0)} fps, ${detections} detections in ${SECONDS} s`;
      results.push({
        name: `Overlay while detecting, ${view}`,
        value: overlays / SECONDS,
        unit: 'fps',
        atLeast: 25,
        note,
      });
      await page.keyboard.press('v');
    }
    return results;
  });
}
