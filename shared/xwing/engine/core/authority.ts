import type { Command } from './commands';
import type { Prompt } from './prompt';
import type { GameState } from './state';

/** Whether a player may give it alone. What concerns both, such as the score or a skipped phase, is for the table. */
export function isSeatsOwn({ ships }: GameState, prompt: Prompt | null, seat: number, command: Command): boolean {
  const owns = (id: string): boolean => ships.some((ship) => ship.id === id && ship.seat === seat);
  switch (command.kind) {
    case 'choose':
      return prompt !== null && (prompt.seat ?? seat) === seat;
    case 'set-dial':
    case 'set-habit':
      return owns(command.ship);
    case 'correct': {
      const { correction } = command;
      return 'ship' in correction && owns(correction.ship) && (!('other' in correction) || owns(correction.other));
    }
    case 'concede':
      return command.seat === seat;
    default:
      return false;
  }
}
