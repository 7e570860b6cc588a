import { median, quantile, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { button, launchBrowser } from '../support/browser';
import { serve, temporaryFolder } from '../support/cli';
import { journalOf, playedGame, storeGame } from '../support/saved-games';
import { connect } from '../support/socket';

const GAMES = 2000;
const RUNS = 5;

/** The longest of the first forty seeds' games that went the whole 12 rounds. */
const longGame = () =>
  times(40, (seed) => playedGame(seed, { scenario: 'assault', victoryPoints: null, dice: 'virtual', dials: 'app' }))
    .filter(({ timeline }) => timeline.state.round === 12)
    .sort((a, b) => b.timeline.moments.length - a.timeline.moments.length)[0];

/** From a click until the frame that shows `selector` has been drawn. */
const timeClick = (target, selector) =>
  target.evaluate(async (element, wanted) => {
    const frame = () => new Promise(requestAnimationFrame);
    const from = performance.now();
    element.click();
    while (!document.querySelector(wanted)) await frame();
    await frame();
    return performance.now() - from;
  }, selector);

/** Runs in the page: a press on the timeline, React's render, the layout, and the canvas painted. */
async function timeSeeks(shares) {
  const timeline = document.querySelector('.timeline');
  const { left, width } = timeline.getBoundingClientRect();
  timeline.setPointerCapture = () => undefined;
  const timings = [];
  for (const share of shares) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const from = performance.now();
    timeline.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true, clientX: left + share * width }));
    await Promise.resolve();
    const reached = Number(timeline.ariaValueNow) / Number(timeline.ariaValueMax);
    if (Math.abs(reached - share) > 0.01) throw new Error('The seek was not rendered');
    document.body.getBoundingClientRect();
    document.querySelector('.stage-overlay').getContext('2d').getImageData(0, 0, 1, 1);
    timings.push(performance.now() - from);
  }
  return timings;
}

export async function benchReplay() {
  const cleanUps = [];
  const folder = temporaryFolder((cleanUp) => cleanUps.push(cleanUp));
  const game = longGame();
  const others = times(8, (seed) => journalOf(playedGame(seed, { scenario: seed % 2 ? 'salvage' : undefined })));
  for (let number = 1; number < GAMES; number++) storeGame(folder, number, others[number % others.length]);
  storeGame(folder, 'long', journalOf(game, Infinity, '2026-04-01T19:00:00.000Z'));

  const indexing = await serve(folder);
  const link = await connect(indexing.address);
  const started = performance.now();
  while ((await link.call({ name: 'list-games' })).value.pending > 0);
  const firstReading = (performance.now() - started) / 1000;
  await indexing.stop();

  const browser = await launchBrowser(folder);
  const [listings, openings, seeks] = [[], [], []];
  const random = new Random(1);
  for (let run = 0; run < RUNS; run++) {
    const host = await serve(folder);
    const page = await browser.newPage({ locale: 'en-GB', viewport: { width: 1366, height: 768 } });
    // The TypeScript runner wraps named functions in this, also those that go to the page.
    await page.addInitScript('window.__name = (work) => work');
    await page.goto(host.address);
    await page.waitForTimeout(1000);
    listings.push(await timeClick(button(page, /^Games/), '.game-row'));
    await page.waitForTimeout(1000);
    openings.push(await timeClick(page.locator('.game-row > button').first(), '.timeline'));
    for (const overlay of ['Flight paths', 'Arcs', 'Ranges', 'Maneuvers']) await button(page, overlay).click();
    seeks.push(
      ...(await page.evaluate(
        timeSeeks,
        times(40, () => random.between(0, 1)),
      )),
    );
    await page.close();
    await host.stop();
  }
  await browser.close();
  for (const cleanUp of cleanUps) cleanUp();

  const { moments, state } = game.timeline;
  const launches = `median of ${RUNS} fresh launches`;
  return [
    {
      name: 'A 12-round game opened',
      value: median(openings),
      unit: 'ms',
      atMost: 300,
      note: `${moments.length} commands, ${state.ships.length} ships; ${launches}`,
    },
    {
      name: 'A seek, with all overlays',
      value: Math.max(...seeks),
      unit: 'ms',
      atMost: 30,
      note: `the slowest of ${seeks.length}; median ${median(seeks).toFixed(1)}, 95th percentile ${quantile(seeks, 0.95).toFixed(1)}`,
    },
    { name: '2,000 games listed', value: median(listings), unit: 'ms', atMost: 500, note: launches },
    { name: '2,000 games read with no index', value: firstReading, unit: 's', note: 'the list fills meanwhile' },
  ];
}
