import { isOpen, type Prompt, type PromptKind } from '../engine/core/prompt';
import type { GameState } from '../engine/core/state';
import { isComputer } from '../engine/core/ways';
import { openPrompt } from '../xwing-game';
import { endOf, extend, type Line, type Step } from './line';

// What the app answers by itself, because nobody would want to be asked.

/** Their one option is something that the players do, or a thing to read. */
const DEEDS: readonly PromptKind[] = ['plan', 'maneuver', 'deploy', 'stuck'];

function routineAnswer({ options: { dice, assistance }, setup }: GameState, prompt: Prompt): Step | undefined {
  // In tournament play, what is blocked by a measurement may still be declared.
  const open = prompt.options.filter(
    (option) => isOpen(option) || (assistance === 'tournament' && option.blocked?.measured),
  );
  const [only] = open;
  const isTold = prompt.kind === 'pick' && prompt.options.length === 1;
  if (open.length === 1 && !DEEDS.includes(prompt.kind) && !isTold && !only.move && !only.reroll)
    return { command: { kind: 'choose', option: only.id }, origin: 'upkeep' };
  if (prompt.obvious === undefined || dice === 'virtual' || isComputer(setup, prompt.seat)) return undefined;
  const keeps = prompt.options.some(({ id, intent }) => id === prompt.obvious && intent.kind === 'pass');
  return { command: { kind: 'choose', option: prompt.obvious }, origin: keeps ? 'upkeep' : 'assumed' };
}

export function withRoutine(line: Line): Line {
  const prompt = openPrompt(endOf(line));
  const step = prompt && routineAnswer(endOf(line), prompt);
  const next = step && extend(line, [step]);
  return next ? withRoutine(next) : line;
}
