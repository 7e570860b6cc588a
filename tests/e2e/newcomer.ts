import { button } from '../support/browser';
import { expect } from './app';
import { inspect } from './inspect';

/** German has the longer words. */
const LANGUAGE = process.env.HOLOTABLE_LANGUAGE ?? 'de';
export const words = (texts) => texts[LANGUAGE];

/** Opens the app for a player who uses only keys, and has each screen inspected. */
export async function arrive(launch) {
  const app = await launch({ locale: LANGUAGE });
  const { page } = app;
  await page.locator('.start').waitFor();
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  /** Only what the Tab key reaches. */
  const press = async (target) => {
    const control = (target.press ? target : button(page, target)).first();
    await expect(control).toBeEnabled();
    expect(await control.evaluate(({ tabIndex }) => tabIndex)).toBe(0);
    await control.press('Enter');
  };
  const dialog = async (name, open) => {
    await open;
    await page.getByRole('dialog').waitFor();
    await inspect(page, name);
    await keys('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const see = async (name, selector) => {
    if (selector) await page.locator(selector).first().waitFor();
    await inspect(page, name);
  };
  return { ...app, keys, press, dialog, see };
}
