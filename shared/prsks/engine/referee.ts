import type { Applied } from '../../journal/game-type';
import { failure, success, type Result } from '../../result';
import { dueInCombat } from './combat/rounds';
import { isTool, type Command, type Play } from './commands';
import { Draft } from './draft';
import type { GameEvent } from './events';
import { dueInOffensive } from './offensive';
import { dueInOpening } from './opening';
import { ask, type Due, type Prompt } from './prompt';
import { refuse, Refused, type Reason } from './reason';
import type { GameState, Table } from './state';
import { useTool } from './tools';
import { dueInTurn } from './turn';

const OVER = ask({ kind: 'over', seat: null }, {});

/** Nothing is remembered of where play stands: it follows from the table, so no manual tool can leave it stuck. */
function dueAt(table: Table): Due {
  const { result, combat, mission, turn } = table;
  if (result) return OVER;
  const fighting = (combat && dueInCombat(table, combat)) ?? (mission && dueInOffensive(table, mission));
  // A combat outside any turn is the calculator's.
  return fighting ?? (turn ? dueInTurn(table, turn) : combat ? OVER : dueInOpening(table));
}

/** Does something, and then all that follows by itself until a player is asked. */
export function playOn(state: GameState, act: (draft: Draft) => void): Applied<GameState, GameEvent> {
  const draft = new Draft(state);
  for (let due: Due = act; typeof due === 'function'; due = dueAt(draft.table)) due(draft);
  return { state: draft.state, events: draft.events };
}

export function promptOf(table: Table): Prompt {
  const due = dueAt(table);
  if (typeof due === 'function') throw new Error('The game waits for nobody');
  return due.prompt;
}

function answer(draft: Draft, play: Play): void {
  const due = dueAt(draft.table);
  const answers = typeof due === 'function' ? {} : due.answers;
  // TypeScript cannot tell that the answer and the command are of the same kind.
  const act = answers[play.kind] as ((draft: Draft, play: Play) => void) | undefined;
  (act ?? refuse({ code: 'notNow' }))(draft, play);
}

export function apply(state: GameState, command: Command): Result<Applied<GameState, GameEvent>, Reason> {
  if (state.table.result) return failure({ code: 'notNow' });
  try {
    return success(playOn(state, (draft) => (isTool(command) ? useTool(draft, command) : answer(draft, command))));
  } catch (error) {
    if (error instanceof Refused) return failure(error.reason);
    throw error;
  }
}
