import { cached } from '../../cached';
import type { PromptKind } from '../engine/core/prompt';
import type { GameState, ShipState } from '../engine/core/state';
import { openPrompt } from '../xwing-game';
import { answerIn, endOf, type Line } from './line';
import { tryOut } from './matching';
import { assumption } from './retell';

/** What may come up in the middle of a ship's turn. */
export const ASIDES: readonly PromptKind[] = ['ruling', 'roll', 'ability', 'damageCard', 'pick'];
const MOST_ASIDES = 8;

/** A move's stress, for one, may still be waiting behind a question. */
function settled(start: GameState): { state: GameState; asked: unknown[] } {
  const asked: unknown[] = [];
  let state = start;
  for (let prompt = openPrompt(state); prompt && asked.length < MOST_ASIDES; prompt = openPrompt(state)) {
    if (prompt.kind !== 'ruling') asked.push([prompt.kind, prompt.ship, prompt.about]);
    const step = state.phase === 'activation' && ASIDES.includes(prompt.kind) && assumption(state, prompt);
    const next = step && tryOut(state, [step]);
    if (!next) break;
    state = next;
  }
  return { state, asked };
}

/** Which ship has the focus says only which was taken to have moved last, unless it has bumped and needs a card for one. */
const isPlain = (name: string, path: ShipState['path']): boolean => !path?.bumped && /focus|calculate/.test(name);

const known = new WeakMap<Line, string>();

/** All that players would notice of a difference between two readings. */
export const effectsOf = ({ line, told }: { line: Line; told: readonly unknown[] }): string =>
  cached(known, line, () => {
    const { state, asked } = settled(endOf(line));
    const rolls = line.played.filter(
      (played) => played.origin === 'assumed' && answerIn(played)?.prompt.kind === 'roll',
    );
    return JSON.stringify([
      state.round,
      line.played.filter(({ command }) => command.kind === 'measure' && command.nudged).length,
      rolls.length,
      !state.assisted && (told.length === 1 ? asked : asked.slice(0, -1)),
      state.ships.map(({ x, y, path, status, tokens, charges, shields, damage, marks }, at) => [
        [
          Math.round(x / 10),
          Math.round(y / 10),
          !state.assisted && path?.bumped,
          status,
          shields,
          damage.length,
          charges,
        ],
        // A ship that an obstacle is about to destroy has its tokens until then.
        Object.entries(status === 'destroyed' ? endOf(line).ships[at].tokens : tokens)
          .filter(([token, count]) => count > 0 && !isPlain(token, path))
          .sort(([a], [b]) => a.localeCompare(b)),
        marks.filter((mark) => /^action\/|flouted/.test(mark) && !isPlain(mark, path)),
      ]),
    ]);
  });
