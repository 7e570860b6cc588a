import { pick } from '../../../../shared/pick';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { SEATS, type Seat } from '../../../../shared/xwing/engine/core/vocabulary';
import { hasComputer, isComputer } from '../../../../shared/xwing/engine/core/ways';
import { capitalized } from '../../../../shared/xwing/engine/text/log';
import type { Call } from '../calls/call';
import { shipOf, type GameContext } from '../context';
import { COMPUTER_TEXT } from './text';

/** Both plan at once, so that is nobody's turn. */
export const isComputersTurn = ({ computer, prompt }: OpenGame): boolean =>
  computer !== null && prompt?.seat === computer;

export const isTableBehind = ({ puttingBack, camera }: OpenGame): boolean =>
  puttingBack || (camera?.misplaced.some(({ how }) => how === 'notThereYet') ?? false);

/** Its options are not its opponent's to tap, except to show the camera a piece that it has missed. */
export function withoutComputersOptions(game: OpenGame): OpenGame {
  const { prompt, errand } = game;
  if (!prompt || !isComputersTurn(game) || (errand && 'outline' in errand)) return game;
  return { ...game, prompt: { ...pick(prompt, ['kind', 'seat', 'ship']), options: [] } };
}

/** The seat of whoever plays against the computer, and so has nobody to hide a dial from. */
export const lonePlayerOf = (game: OpenGame): Seat | undefined =>
  hasComputer(game) ? SEATS.find((seat) => !isComputer(game, seat)) : undefined;

/** Alone at a real table, the eyes are on the ships. */
export const speaksUsually = (game: OpenGame): boolean => game.byCamera && hasComputer(game);

export function computersCall({ game, names }: GameContext): Call {
  const { errand, prompt, computer } = game;
  const text = COMPUTER_TEXT[names.language];
  if (!errand)
    return {
      title: names.seat(computer ?? 0),
      lines: [],
      hint: isTableBehind(game) ? text.waiting : text.thinking,
      silent: true,
    };
  if ('outline' in errand)
    return prompt?.kind === 'obstacle'
      ? { title: text.obstacle, lines: [], hint: text.obstacleHint }
      : { title: text.marker(names.words(prompt?.options[0]?.label ?? [])), lines: [], hint: text.markerHint };
  const isDeployment = prompt?.kind === 'deploy';
  return {
    ship: shipOf(game, errand.ship),
    title: names.ship(errand.ship),
    lines: [{ says: isDeployment ? text.deploy : capitalized(names.words(errand.how)) }],
    hint: isDeployment ? text.deployHint : text.moveHint,
  };
}
