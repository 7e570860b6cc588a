import { area, centroid } from '../../shared/geometry/polygon';
import { button, drag, nameSelectedShip } from '../support/browser';
import { serve } from '../support/cli';
import { expect, test } from './app';

/** The drawn mat, with its margin of 18 mm, fills the stage's height. */
async function drawnTable(page) {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  const scale = height / (914.4 + 36);
  return (right, up) => ({ x: x + width / 2 + (right - 457.2) * scale, y: y + height / 2 - (up - 457.2) * scale });
}

const near = (value) => expect.closeTo(value, -0.6);

test('pieces are added, dragged, turned and removed with the mouse', async ({ launch }) => {
  const { page, storedTable } = await launch();
  await button(page, /Draw a table/).click();
  const at = await drawnTable(page);
  await button(page, 'Add ship').click();
  await drag(page, at(200, 200), at(300, 200));
  await expect(page.getByText('Placed by hand')).toBeVisible();
  expect(storedTable().ships).toMatchObject([{ x: near(200), y: near(200), heading: near(90) }]);

  await drag(page, at(205, 200), at(405, 300));
  await expect.poll(() => storedTable().ships[0]).toMatchObject({ x: near(400), y: near(300) });
  await drag(page, at(345, 300), at(400, 200));
  await expect.poll(() => Math.cos((storedTable().ships[0].heading * Math.PI) / 180)).toBeGreaterThan(0.999);

  await button(page, 'Add obstacle').click();
  await drag(page, at(380, 400), at(430, 400), at(430, 440), at(380, 440));
  await expect(page.getByRole('heading', { name: 'Obstacle' })).toBeVisible();
  expect(area(storedTable().obstacles[0].outline)).toBeCloseTo(2000, -2.5);
  await page.keyboard.press('1');
  await nameSelectedShip(page, 'tie fighter');
  await expect(button(page, 'Straight 2, green: hits an obstacle')).toBeVisible();
  await page.keyboard.press('Escape');
  await drag(page, at(400, 420), at(700, 620));
  await expect.poll(() => centroid(storedTable().obstacles[0].outline)).toEqual({ x: near(705), y: near(620) });

  await button(page, 'Remove').click();
  await expect(page.getByRole('heading', { name: '1 ship, 0 obstacles' })).toBeVisible();
  await button(page, 'Undo').click();
  await expect(page.getByRole('heading', { name: 'Obstacle' })).toBeVisible();
});

test('a table is laid out and measured by keyboard alone, in German', async ({ launch }) => {
  const { page, storedTable } = await launch({ locale: 'de-AT' });
  await expect(page.getByText('Fanprojekt')).toBeVisible();
  await page.keyboard.press('4');
  await expect(page.getByText('Der Tisch ist leer')).toBeVisible();
  const addShip = async (count) => {
    await page.keyboard.press('n');
    await page.keyboard.press('Enter');
    await expect(page.locator('.ship-head .ship-number')).toHaveText(String(count));
  };
  await addShip(1);
  for (let step = 0; step < 15; step++) await page.keyboard.press('Shift+ArrowUp');
  await page.keyboard.press('w');
  await expect
    .poll(() => storedTable().ships[0])
    .toMatchObject({ x: expect.closeTo(457.2), y: expect.closeTo(607.2), heading: 90 });
  await addShip(2);
  await nameSelectedShip(page, 'x-flugler');
  await expect(page.getByRole('heading', { name: 'X-Flügler', exact: true })).toBeVisible();
  await expect(page.locator('.target')).toHaveText(/Reichweite 2im Winkel \(vorn\)110 mm/);

  await button(page, 'Gerade 3, weiß: stößt an').focus();
  await page.keyboard.press('f');
  await expect(page.locator('.target')).toHaveText(/Reichweite 1im Winkel \(vorn\)2 mm/);
  await page.keyboard.press('Control+z');
  await expect(page.locator('.target')).toContainText('110 mm');

  await page.keyboard.press('?');
  await button(page, 'English').click();
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(page.getByRole('heading', { name: '2 ships, 0 obstacles' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

test('the wheel zooms about the pointer, and dragging the mat pans', async ({ launch }) => {
  const { page, storedTable } = await launch();
  await button(page, /Draw a table/).click();
  const at = await drawnTable(page);
  await page.mouse.move(at(300, 300).x, at(300, 300).y);
  await page.mouse.wheel(0, -600 * Math.log(2));
  await drag(page, at(300, 300), at(400, 300));
  await page.keyboard.press('n');
  await page.mouse.click(at(600, 500).x, at(600, 500).y);
  await expect(page.getByText('Placed by hand')).toBeVisible();
  expect(storedTable().ships).toMatchObject([{ x: near(400), y: near(400) }]);
});

test('a stopped host is reported, and its table is there when it is started again', async ({ launch }) => {
  const { page, host, folder } = await launch();
  await button(page, /Draw a table/).click();
  await button(page, 'Add ship').click();
  await page.locator('.stage').click();
  await expect(page.getByText('Placed by hand')).toBeVisible();
  await host.stop();
  await expect(page.getByRole('alert')).toContainText('Holotable is not answering');
  const again = await serve(folder, { port: new URL(host.address).port });
  try {
    await page.goto(again.address);
    await expect(page.getByRole('heading', { name: '1 ship, 0 obstacles' })).toBeVisible();
    expect(page.url()).not.toContain('token');
  } finally {
    await again.stop();
  }
});
