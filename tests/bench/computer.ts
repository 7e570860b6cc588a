import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { quantile } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { IN_THE_APP } from '../../shared/xwing/engine/core/ways';
import { atOneTable } from '../../shared/xwing/players/duel';
import { openPrompt } from '../../shared/xwing/xwing-game';
import { besideBaseline } from './baseline';
import { meetings } from './meetings';
import { asShipped } from './shipped';

const ROUNDS = 4;

/** Five against five, hard against hard. Each answer is timed. */
function timeAnswers(ComputerPlayer) {
  const timings = [];
  const timed = (player) => ({
    command(state, prompt) {
      const started = performance.now();
      const command = player.command(state, prompt);
      timings.push({ plans: prompt.kind === 'plan', ms: performance.now() - started });
      return command;
    },
  });
  for (const game of meetings(5, IN_THE_APP)) {
    const table = atOneTable([1, 2].map((seed) => timed(new ComputerPlayer('hard', new Random(seed)))));
    while (game.prompt && game.state.round <= ROUNDS) game.play(table.command(game.state, openPrompt(game.state)));
  }
  return timings;
}

export async function benchComputer({ picture }) {
  const { ComputerPlayer } = await asShipped('shared/xwing/players/computer/computer-player.ts');
  const beside = besideBaseline((await loadVisionRuntime()).cv, picture);
  timeAnswers(ComputerPlayer);
  const { result, baseline } = await beside(() => timeAnswers(ComputerPlayer));
  const row = (name, plans, atMost) => {
    const all = result.filter((each) => each.plans === plans).map(({ ms }) => ms);
    const note = `the slowest of ${all.length} answers: ${quantile(all, 1).toFixed(0)} ms`;
    return { name, value: quantile(all, 1) / baseline, unit: '×', atMost, note };
  };
  return [row('The hard computer plans five ships', true, 30), row('… and answers any other prompt', false, 5)];
}
