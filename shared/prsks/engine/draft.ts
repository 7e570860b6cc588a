import type { CombatEvent } from './combat/events';
import type { GameEvent } from './events';
import { fold } from './fold';
import type { GameState, Table } from './state';

/** A game while one command is carried out: it changes by events alone, and collects them. */
export class Draft {
  readonly events: GameEvent[] = [];

  constructor(public state: GameState) {}

  get table(): Table {
    return this.state.table;
  }

  emit(event: GameEvent): void {
    this.state = fold(this.state, event);
    this.events.push(event);
  }

  emitInCombat(event: CombatEvent): void {
    this.emit({ kind: 'combat', event });
  }
}
