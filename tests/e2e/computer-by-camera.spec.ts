import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { withPoses } from '../../renderer/simulator/table-scene';
import { centroid } from '../../shared/geometry/polygon';
import { button } from '../support/browser';
import { photograph, simulate, toJpeg } from '../support/simulated';
import { connect } from '../support/socket';
import { countInputs, inputsOf, installStreamCamera, showPicture } from '../support/stream-camera';
import { flown, shifted } from '../support/watched';
import { expect, test } from './app';
import { startAgainst } from './computer';
import { inspect } from './inspect';

const small = (shape) => ({ size: 'small', shape, x: 0, y: 0, heading: 0 });

test('two rounds against the computer by camera, with no input in its turns', async ({ launch }) => {
  test.setTimeout(300_000);
  const { page, host } = await launch({
    beforeLoad: [installStreamCamera, countInputs].map((each) => `(${each})();`).join(''),
  });
  const link = await connect(host.address);
  const prompt = page.locator('.prompt');
  const game = () => link.view.game;
  const until = (holds) => expect.poll(() => Boolean(holds(game())), { intervals: [50] }).toBe(true);
  const [poses, rocks] = [new Map(), []];
  const show = () => {
    const ships = [...poses.keys()].map((id) => small(id === 'ship1' ? 'fighter' : 'panels'));
    const scene = withPoses(simulate({ ...DEMO_LAYOUT, ships, obstacles: rocks, counters: [] }), [...poses.values()]);
    return showPicture(page, toJpeg(photograph(scene).picture));
  };
  const put = (ship, pose) => {
    poses.set(ship, shifted({ ...pose, size: 'small' }, 0.8, -0.6, 0.5));
    return show();
  };
  let errands = 0;
  const runErrands = async () => {
    const inputs = await inputsOf(page, async () => {
      for (;;) {
        await until(({ errand, computer }) => errand ?? computer === null);
        const { errand, revision } = game();
        if (!errand) return;
        errands++;
        await put(errand.ship, errand.pose);
        await until((now) => now.revision > revision);
      }
    });
    expect(inputs).toBe(0);
  };

  /** The computer mixes its dials, so the ships may come into range. */
  const fightTo = async (round) => {
    for (;;) {
      await until((now) => now.computer === null && now.phase !== 'activation');
      const { revision } = game();
      if (game().round === round) return;
      await prompt.locator('.answer:enabled').last().click();
      await until((now) => now.revision > revision);
    }
  };

  await test.step('it says where its obstacle and its ships go', async () => {
    await show();
    await startAgainst(page, 'hard', 'First Edition', /^Full referee/);
    await page.getByText('Details').click();
    await button(page, 'App').click();
    await button(page, 'Start the game').click();
    await page.getByText('Fitted to all four edges').waitFor();
    await button(page, 'To the table').click();
    await expect(prompt).toContainText('Place obstacle 1 of 6');
    rocks.push({ look: 'asteroid', x: 660, y: 270, heading: 0 });
    await show();
    await expect(prompt).toContainText('Put an obstacle down for the computer');
    await inspect(page, 'computer-obstacle');
    rocks.push({ look: 'asteroid', ...centroid(game().errand.outline), heading: 0 });
    await show();
    await button(prompt, 'No more obstacles').click();
    await expect(prompt).toContainText('Set it down for the computer');
    await inspect(page, 'computer-deploy');
    await runErrands();
    await put('ship1', { x: 110, y: 60, heading: 0 });
  });

  for (const round of [1, 2])
    await test.step(`round ${round}`, async () => {
      await button(prompt, 'The dials are set').click();
      await expect(prompt).toContainText(/Epsilon Squadron Pilot(Straight|Bank|Turn) \d.*Move it for the computer/);
      if (round === 1) {
        await inspect(page, 'computer-move');
        const { errand, revision } = game();
        await put(errand.ship, shifted({ ...errand.pose, size: 'small' }, 0, 45));
        await expect(page.getByText('Epsilon Squadron Pilot is not where the computer has it')).toBeVisible();
        expect(game().revision).toBe(revision);
      }
      await runErrands();
      await put('ship1', flown(poses.get('ship1'), '1F'));
      await button(prompt, 'Focus').click();
      await fightTo(round + 1);
    });

  expect(errands).toBeGreaterThanOrEqual(6);
  for (const { id, x, y } of game().ships) expect(Math.hypot(x - poses.get(id).x, y - poses.get(id).y)).toBeLessThan(2);
});
