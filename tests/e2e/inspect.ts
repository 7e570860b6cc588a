import { expect } from '@playwright/test';
import axe from 'axe-core';
import { join } from 'node:path';

/** Runs in the page: controls and headings that are cut off, where no scrolling brings the rest into view. */
function clipped() {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const found = [...scope.querySelectorAll('button, input, select, h1, h2, h3, label')].filter((element) => {
    if (!element.checkVisibility() || element.closest('.stage')) return false;
    const box = element.getBoundingClientRect();
    const shortens = getComputedStyle(element).textOverflow === 'ellipsis';
    if (element.matches('button') && !shortens && element.scrollWidth > element.clientWidth + 2) return true;
    // A page that is made for a phone's browser scrolls as a whole.
    const scrolls = {
      x: false,
      y:
        innerWidth < 500 &&
        document.documentElement.scrollHeight > innerHeight &&
        !document.querySelector('.phone-seat'),
    };
    for (let parent = element.parentElement; parent; parent = parent.parentElement) {
      const { overflowY, overflowX, position } = getComputedStyle(parent);
      scrolls.y ||= /auto|scroll/.test(overflowY);
      scrolls.x ||= /auto|scroll/.test(overflowX);
      if (position === 'fixed') break;
    }
    return (
      (!scrolls.x && (box.left < -1 || box.right > innerWidth + 1)) ||
      (!scrolls.y && (box.top < -1 || box.bottom > innerHeight + 1))
    );
  });
  return found.map((element) => element.outerHTML.slice(0, 200));
}

/** Fails on what axe finds serious, and on clipped controls. With HOLOTABLE_SCREENSHOTS, it saves pictures there. */
export async function inspect(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    const { violations: all } = await window.axe.run({ resultTypes: ['violations'], preload: false });
    return all
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
  });
  expect.soft([...violations, ...(await page.evaluate(clipped))], name).toEqual([]);
  const folder = process.env.HOLOTABLE_SCREENSHOTS;
  if (!folder) return;
  const language = await page.evaluate(() => document.documentElement.lang);
  const own = Object.values(page.viewportSize());
  const laptops = [
    [1920, 1080],
    [1366, 768],
  ];
  for (const [width, height] of own[0] !== 1366 ? [own] : laptops) {
    await page.setViewportSize({ width, height });
    await page.waitForTimeout(250);
    await page.screenshot({ path: join(folder, `${language}-${width}-${name}.png`) });
  }
}
