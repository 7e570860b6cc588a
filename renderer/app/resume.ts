import type { View } from '../../shared/protocol/messages';
import { startDemo, startWebcam } from '../camera/camera-state';
import { playCardGame } from '../prsks/begin-game';
import { playGame, takeWaitingGame } from '../xwing/begin-game';
import { MEASURING_TABLE, startDrawnTable } from '../xwing/open-table/begin';

/** Game night begins where the last one ended. */
export async function resumeLastSource({ settings, game, cardGame }: View): Promise<void> {
  const { lastSource, inGame, inCardGame } = settings;
  const waiting = takeWaitingGame();
  if (waiting) return playGame(waiting, true);
  if (inCardGame) return cardGame && !cardGame.table.result ? playCardGame(null) : undefined;
  if (inGame) return game && !game.result ? playGame(null, game.byCamera) : undefined;
  if (lastSource?.kind === 'webcam') await startWebcam(MEASURING_TABLE, { label: lastSource.label });
  if (lastSource?.kind === 'demo') await startDemo(MEASURING_TABLE);
  if (lastSource?.kind === 'drawn') await startDrawnTable();
}
