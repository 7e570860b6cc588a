import { MAT_MM } from '../../shared/geometry/play-area';
import type { NewGame } from '../../shared/xwing/new-game';
import { isWanted, startWebcam, type Feed, type Purpose } from '../camera/camera-state';
import { SOURCE_TEXT } from '../camera/sources/text';
import { ask } from '../host/host';
import { goToOnceReady, type Screen } from '../host/screens';
import { notify } from '../ui/notices';

type Agreed = Omit<NewGame, 'mat'>;

const WAITING_KEY = 'holotable-waiting-game';

/** The game that was waiting for its camera when the page was reloaded. The host does not know of it yet. */
export function takeWaitingGame(): Agreed | null {
  const kept = sessionStorage.getItem(WAITING_KEY);
  sessionStorage.removeItem(WAITING_KEY);
  return JSON.parse(kept ?? 'null') as Agreed | null;
}

/** Starts a game once the camera has said how large the mat is, or with null goes on with the one that is open. */
export async function playGame(agreed: Agreed | null, camera: boolean): Promise<void> {
  let waiting = agreed;
  let inUse: Feed['setup'] | undefined;
  const begin = async (feed: Feed | null): Promise<Screen> => {
    // A set-up that was cancelled changes nothing.
    if (feed && feed.setup === inUse) return { name: 'game' };
    inUse = feed?.setup;
    const [fresh, mat] = [waiting, feed?.setup.calibration.mat ?? MAT_MM];
    waiting = null;
    const opened = await ask(
      fresh ? { name: 'start-game', game: { ...fresh, mat }, camera } : { name: 'use-camera', camera },
    );
    // A disk that refuses must not keep the players from looking at their game.
    if (fresh && !opened) return { name: 'new-game' };
    await ask({ name: 'change-settings', settings: { inGame: true, inCardGame: false } });
    return { name: 'game' };
  };
  const onDrawnTable = (): Promise<void> => goToOnceReady(() => begin(null));
  if (!camera) return onDrawnTable();
  const purpose: Purpose = {
    begin,
    // The camera can be tried again from the drawn table.
    doWithout(problem) {
      notify((language) => SOURCE_TEXT[language][problem.problem], problem.message);
      return onDrawnTable();
    },
  };
  addEventListener('pagehide', () => {
    if (waiting && isWanted(purpose)) sessionStorage.setItem(WAITING_KEY, JSON.stringify(waiting));
  });
  await startWebcam(purpose);
}
