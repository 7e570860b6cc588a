import { button, clickTable } from '../support/browser';
import { connect } from '../support/socket';
import { expect, secondTab, test } from './app';
import { startAgainst } from './computer';
import { inspect } from './inspect';

/** Does the first thing on offer, until the game has come that far. */
async function playUntil(page, link, isThere) {
  const prompt = page.locator('.prompt:not(.computers-turn)');
  const progress = () => JSON.stringify([link.view.game.revision, link.view.game.ships.map(({ hasDial }) => hasDial)]);
  while (!isThere(link.view.game)) {
    const [before, { prompt: asked, ships, computer }] = [progress(), link.view.game];
    const lacksDial = ships.some(({ seat, hasDial }) => seat === 0 && hasDial === false);
    const own = () => {
      if (lacksDial) return prompt.locator('.dial').getByRole('button', { name: /^Straight 2/ });
      if (asked.kind === 'plan') return button(prompt, 'I am ready');
      if (asked.kind === 'obstacle') return button(prompt, /^Scatter/);
      return prompt.locator('.answers button:not([aria-disabled=true], :disabled)').first();
    };
    if (computer === null) await own().click({ delay: 20 });
    await expect.poll(progress, { intervals: [30] }).not.toBe(before);
  }
}

test('a drawn game against the computer, to its end, and then the coach', async ({ launch }) => {
  test.setTimeout(240_000);
  const app = await launch();
  const { page, host } = app;
  const link = await connect(host.address);
  await startAgainst(page, 'hard', 'Second Edition (AMG)', /^On screen/);
  await expect(button(page, /^Assist/)).toBeHidden();
  await page.getByText('Details').click();
  await page.getByLabel('Round limit').selectOption('3');
  await inspect(page, 'computer-new-game');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('navigation')).toContainText('Computer (hard)');

  await test.step('nobody gets to see its dials, and its opponent needs no curtain', async () => {
    await playUntil(page, link, ({ phase, computer }) => phase === 'planning' && computer === null);
    await link.call({ name: 'take-seat', seat: 1 });
    const { value: position } = await link.call({ name: 'read-position' });
    const own = (ships) => ships.filter(({ seat }) => seat === 1);
    expect(own(link.view.game.ships).map(({ hasDial, planning }) => [hasDial, planning])).toEqual(
      own(position.ships).map(({ dial }) => [dial === null, null]),
    );
    await expect(page.locator('.dial')).toBeVisible();
    await inspect(page, 'computer-planning');
  });

  await test.step('its turn cannot be played for it, and goes on after a reload and in two tabs', async () => {
    await playUntil(page, link, ({ prompt }) => prompt.kind === 'maneuver' && prompt.seat === 1);
    await clickTable(page, { x: 450, y: 450 });
    await page.reload();
    const tab = await secondTab(app);
    await playUntil(page, link, ({ round }) => round === 2);
    await tab.close();
    await expect(page.getByRole('alert')).toBeHidden();
  });

  await test.step('undo goes back to the last thing that its opponent did', async () => {
    await playUntil(page, link, ({ computer }) => computer === null);
    await button(page, 'Undo').click();
    await expect.poll(() => link.view.game.round).toBe(1);
    expect(link.view.game.prompt.seat).toBe(0);
  });

  await playUntil(page, link, ({ result }) => result !== null);
  expect(link.view.game.ships.filter(({ seat, status }) => seat === 1 && status === 'fled')).toEqual([]);
  await button(page, 'Ask the coach').click();
  const coach = page.getByRole('region', { name: 'Coach' });
  const lessons = coach.getByRole('button');
  await expect(lessons.first()).toContainText(/^Round \d: .*Flown: Straight 2\. Better: /);
  await expect(lessons.first()).toHaveAttribute('aria-pressed', 'true');
  await lessons.nth(2).click();
  const [round] = /Round \d/.exec(await lessons.nth(2).textContent());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${round} · Planning`);
  await expect(page.locator('.timeline .mark.coach').first()).toBeVisible();
  await inspect(page, 'coach');
  await link.call({ name: 'change-settings', settings: { language: 'de' } });
  await expect(page.getByRole('region', { name: 'Trainer' })).toContainText('Besser:');
  await inspect(page, 'coach');
});
