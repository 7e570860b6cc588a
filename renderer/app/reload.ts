import { goTo, goToBuilder, goToSquads, useScreen, type Screen } from '../host/screens';

const KEY = 'holotable-screen';

/** These open what the host has as the last thing in use, and perhaps a camera. */
const RESUMED: readonly Screen['name'][] = ['table', 'game', 'card-game'];

async function reopenBuilder(id: string): Promise<void> {
  const { readSquadIfStored } = await import('../xwing/squads/library');
  const squad = await readSquadIfStored(id);
  if (squad) goToBuilder(id, squad);
  else goToSquads();
}

/** Brings a tab that has been reloaded back to its screen, and keeps track from then on. False where the host knows better. */
export function returnToScreen(): boolean {
  const left = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Screen | null;
  useScreen.subscribe(({ screen }) => sessionStorage.setItem(KEY, JSON.stringify({ ...screen, squad: undefined })));
  // The start screen is also where a camera is waited for.
  if (!left || left.name === 'start' || RESUMED.includes(left.name)) return false;
  if (left.name === 'builder') void reopenBuilder(left.id);
  else goTo(left);
  return true;
}
