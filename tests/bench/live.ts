import { setUpWebcam, launchBrowser } from '../support/browser';
import { serve, temporaryFolder } from '../support/cli';

/** Runs `work` on the open table of the built app, with a camera that plays `frames` or that `beforeLoad` installs. */
export async function withLiveTable({ frames, flags, beforeLoad, afterLoad }, work) {
  const cleanUps = [];
  try {
    const folder = temporaryFolder((cleanUp) => cleanUps.push(cleanUp));
    const [host, browser] = await Promise.all([serve(folder), launchBrowser(folder, frames, flags)]);
    cleanUps.push(host.stop, () => browser.close());
    const page = await browser.newPage({
      locale: 'en',
      viewport: { width: 1366, height: 768 },
      permissions: ['camera'],
    });
    page.setDefaultTimeout(120_000);
    // tsx wraps inner functions in this helper, which the page lacks.
    await page.addInitScript('globalThis.__name = (named) => named');
    if (beforeLoad) await page.addInitScript(beforeLoad);
    await page.goto(host.address);
    await afterLoad?.(page);
    await setUpWebcam(page);
    await page.locator('.ship-row').first().waitFor();
    return await work({ page, browser, host });
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}
