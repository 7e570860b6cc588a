import { armFaces } from '../../renderer/simulator/solids';
import { withPoses } from '../../renderer/simulator/table-scene';
import { median } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { photograph, toJpeg } from '../support/simulated';
import { withLiveTable } from './live';

const MOVES = 12;

/** Runs in the page: a camera of 30 pictures a second, and an ear on the host's views. */
function installCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 });
  window.pictures = [];
  window.shown = 0;
  setInterval(
    () => window.pictures[window.shown] && canvas.getContext('2d').drawImage(window.pictures[window.shown], 0, 0),
    33,
  );
  navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
  window.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener('message', ({ data }) => (window.table = JSON.parse(data).view?.table ?? window.table));
    }
  };
}

/** Runs in the page. The arm rests on the ship for a second, as it does with a template. */
async function timeMove({ withArm, without, pose }) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const isRight = () => window.table.ships.some(({ x, y }) => Math.hypot(x - pose.x, y - pose.y) < 1.5);
  window.shown = withArm;
  await pause(1000 + 80 * Math.random());
  const marks = [];
  const observer = new PerformanceObserver((list) => marks.push(...list.getEntriesByName('holotable:detected')));
  observer.observe({ type: 'mark' });
  if (isRight()) throw new Error('The ship was found under the arm, so there is nothing to time.');
  window.shown = without;
  const left = performance.now();
  while (!isRight() && performance.now() - left < 5000) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const ms = performance.now() - left;
  await pause(1000);
  observer.disconnect();
  return { ms, secondLookMs: (marks[1]?.startTime ?? Infinity) - left };
}

export function benchLatency({ ships }, scene) {
  // Near enough to the edge for the simulator's short arm to come from outside.
  const poses = [
    { x: 330, y: 100, heading: 300 },
    { x: 110, y: 130, heading: 45 },
  ];
  const scenes = poses.map((pose) => withPoses(scene, [ships[0], pose]));
  const armed = scenes.map((each, index) => ({
    ...each,
    solids: armFaces(new Random(1), { ...poses[index], heading: 200 }, scene.light.towards),
  }));
  const jpegs = [...scenes, ...armed].map((each) => toJpeg(photograph(each).picture));
  const afterLoad = (page) =>
    page.evaluate(
      async (files) => {
        const bytesOf = (file) => Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0));
        window.pictures = await Promise.all(files.map((file) => createImageBitmap(new Blob([bytesOf(file)]))));
      },
      jpegs.map((jpeg) => jpeg.toString('base64')),
    );
  return withLiveTable({ beforeLoad: installCamera, afterLoad }, async ({ page }) => {
    await page.waitForTimeout(3000);
    const moves = [];
    for (let move = 1; move <= MOVES; move++)
      moves.push(await page.evaluate(timeMove, { withArm: 2 + (move % 2), without: move % 2, pose: poses[move % 2] }));
    const row = (name, values) => ({
      name,
      value: Math.max(...values) / 1000,
      unit: 's',
      atMost: 0.5,
      note: `the slowest of ${MOVES}; median ${(median(values) / 1000).toFixed(2)} s`,
    });
    return [
      row(
        'From the hand leaving to the right overlay',
        moves.map(({ ms }) => ms),
      ),
      row(
        '… to the second look, which a game waits for',
        moves.map(({ secondLookMs }) => secondLookMs),
      ),
    ];
  });
}
