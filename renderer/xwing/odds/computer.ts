import { cached } from '../../../shared/cached';
import { Random } from '../../../shared/random';
import type { Command } from '../../../shared/xwing/engine/core/commands';
import type { Level } from '../../../shared/xwing/engine/setup/setup';
import { ComputerPlayer } from '../../../shared/xwing/players/computer/computer-player';
import type { Question } from '../../../shared/xwing/players/player';

/** Each remembers its plan from one dial to the next. */
const players = new Map<Level, ComputerPlayer>();

export function answer({ seat, state, prompt }: Question): Command {
  const level = state.setup.players[seat].computer ?? 'easy';
  const player = cached(players, level, () => new ComputerPlayer(level, new Random(Math.random() * 2 ** 31)));
  return player.command(state, prompt);
}
