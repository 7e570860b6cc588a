import { isTool, type Command } from './commands';
import { promptOf } from './referee';
import type { Table } from './state';

/** Whether a player may give it alone. Tools that reach others' cards, or the whole game, are for the table. */
export function isSeatsOwn(table: Table, seat: number, command: Command): boolean {
  if ('seat' in command) return command.seat === seat;
  if (isTool(command)) return command.kind === 'note';
  return seat < table.players.length && (promptOf(table).seat ?? seat) === seat;
}
