import { readFileSync } from 'node:fs';
import { armFaces } from '../../renderer/simulator/solids';
import { withPoses } from '../../renderer/simulator/table-scene';
import { mean, sum, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { photograph, toJpeg } from '../support/simulated';
import { withLiveTable } from './live';

const SETTLING_MINUTES = 5;
const SAMPLES_A_MINUTE = 6;

/** Linux's proportional set size, which counts a page that several processes share only once. */
function megabytesOf(pid) {
  try {
    return Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;
  } catch {
    // A helper process may have ended since it was listed.
    return 0;
  }
}

/** Every two seconds an arm comes and a ship has moved, and once a round the light changes. */
function clipOf(scene) {
  const places = [0, 1, 2].map((index) => ({ x: 100 + 330 * index, y: 95, heading: 40 * index }));
  return [0, 1, 2, 3, 2, 1].flatMap((moved, step) => {
    const table = withPoses(scene, places.slice(0, moved));
    const solids = armFaces(new Random(step), { ...table.ships[step % 3], heading: 180 }, scene.light.towards);
    const light = step === 4 ? 'contrast(0.7) brightness(0.8)' : 'none';
    const [withArm, without] = [{ ...table, solids }, table].map((each) => toJpeg(photograph(each).picture, light));
    return [...times(15, () => withArm), ...times(45, () => without)];
  });
}

function longRun(scene, minutes, collects) {
  if (process.platform !== 'linux') throw new Error('Memory is measured through /proc, which only Linux has.');
  const flags = collects ? ['--js-flags=--expose-gc'] : [];
  return withLiveTable({ frames: clipOf(scene), flags }, async ({ page, browser, host }) => {
    await page.evaluate(() => {
      window.looks = 0;
      new PerformanceObserver((marks) => (window.looks += marks.getEntriesByName('holotable:detected').length)).observe(
        {
          type: 'mark',
        },
      );
    });
    const session = await browser.newBrowserCDPSession();
    const samples = [];
    while (samples.length < minutes * SAMPLES_A_MINUTE) {
      await page.waitForTimeout(60_000 / SAMPLES_A_MINUTE);
      if (collects) for (const scope of [page, ...page.workers()]) await scope.evaluate(() => globalThis.gc());
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      samples.push(
        [{ type: 'host', id: host.pid }, ...processInfo].map(({ type, id }) => ({ type, mb: megabytesOf(id) })),
      );
    }
    const span = SETTLING_MINUTES * SAMPLES_A_MINUTE;
    const totals = (counts = () => true) => samples.map((each) => sum(each.filter(counts).map(({ mb }) => mb)));
    const meansOf = (values) =>
      times(minutes / SETTLING_MINUTES, (part) => mean(values.slice(part * span, (part + 1) * span)));
    const means = meansOf(totals());
    const ofPages = meansOf(totals(({ type }) => type === 'renderer'));
    const looks = await page.evaluate(() => window.looks);
    return [
      {
        name: `Most memory in ${minutes} minutes, browser and host`,
        value: Math.max(...totals()),
        unit: 'MB',
        atMost: 1000,
        note: `${looks} looks`,
      },
      {
        name: 'The last five minutes over the second five',
        value: means.at(-1) / means[1],
        unit: '',
        atMost: 1.05,
        note: `means ${means.map(Math.round).join(', ')} MB; the page's ${ofPages.map(Math.round).join(', ')}`,
      },
    ];
  });
}

export const benchMemory = (_, scene) => longRun(scene, 30, false);

/** With the garbage collected before each sample, only a leak can make memory grow. */
export const benchLeaks = (_, scene) => longRun(scene, 15, true);
