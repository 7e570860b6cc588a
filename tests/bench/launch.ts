import { join } from 'node:path';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { median, times } from '../../shared/numbers';
import { button, launchBrowser } from '../support/browser';
import { ROOT, serve, temporaryFolder } from '../support/cli';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { besideBaseline } from './baseline';

const GAMES = 200;
const RUNS = 7;

/** As an installed app does: the built host first, and then a browser, with an empty cache. */
async function timeLaunch(folder) {
  const from = performance.now();
  const host = await serve(folder, { script: [join(ROOT, 'out/main/cli.js'), 'serve'] });
  const hostMs = performance.now() - from;
  const browser = await launchBrowser(folder);
  const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1366, height: 768 } });
  const browserMs = performance.now() - from - hostMs;
  await page.goto(host.address, { waitUntil: 'commit' });
  await page.evaluate(async () => {
    while (!document.querySelector('.start .way')) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
  });
  const totalMs = performance.now() - from;
  await button(page, /^Games/).click();
  await page.locator('.game-row').first().waitFor();
  await browser.close();
  await host.stop();
  return { totalMs, hostMs, browserMs, pageMs: totalMs - hostMs - browserMs };
}

export async function benchLaunch({ picture }) {
  const cleanUps = [];
  const folder = temporaryFolder((cleanUp) => cleanUps.push(cleanUp));
  const journals = times(4, (seed) => journalOf(playedGame(seed)));
  for (let number = 0; number < GAMES; number++) storeGame(folder, number, journals[number % journals.length]);
  const runs = [];
  const { baseline } = await besideBaseline(
    (await loadVisionRuntime()).cv,
    picture,
  )(async () => {
    for (let run = 0; run < RUNS; run++) runs.push(await timeLaunch(folder));
  });
  for (const cleanUp of cleanUps) cleanUp();

  const seconds = (part) => runs.map((run) => run[part] / 1000);
  const parts = ['host', 'browser', 'page'].map((part) => `${part} ${median(seconds(`${part}Ms`)).toFixed(2)}`);
  return [
    {
      name: 'Launch to a usable first screen',
      value: (1000 * median(seconds('totalMs'))) / baseline,
      unit: '×',
      atMost: 15,
      note: `median of ${RUNS}: ${median(seconds('totalMs')).toFixed(2)} s, slowest ${Math.max(...seconds('totalMs')).toFixed(2)}; ${parts.join(', ')}`,
    },
  ];
}
