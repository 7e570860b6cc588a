import type { OpenGame } from '../../../../shared/protocol/messages';
import { useComputer } from './use-computer';

/** Somebody may play on against it from a phone, while the laptop shows something else. */
export function ComputerForPhone({ game }: { game: OpenGame }): null {
  useComputer(game, false);
  return null;
}
