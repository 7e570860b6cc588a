import { button } from '../support/browser';

/** From the start screen. */
export async function startAgainst(page, level, rules, way) {
  await button(page, /Play a game/).click();
  await button(page, rules).click();
  await page.getByRole('region', { name: 'Player 2' }).getByLabel('Played by').selectOption(level);
  await button(page, way).click();
}
