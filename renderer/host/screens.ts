import { create } from 'zustand';
import type { Squad } from '../../shared/xwing/squads/squad';

/** What the players have come to New game for. */
export type Aim = 'friend' | 'practise' | 'learn';

export type Screen =
  | { readonly name: 'start' | 'table' | 'game' | 'squads' | 'games' | 'odds' | 'card-home' | 'card-game' }
  | { readonly name: 'new-game'; readonly aim?: Aim }
  | { readonly name: 'replay'; readonly id: string; readonly coached?: true }
  | { readonly name: 'builder'; readonly id: string; readonly squad: Squad };

/** Any part may send the players elsewhere. Only `app/` knows what a name stands for. */
export const useScreen = create<{ screen: Screen }>(() => ({ screen: { name: 'start' } }));

export const goTo = (screen: Screen): void => useScreen.setState({ screen });

export const goToStart = (): void => goTo({ name: 'start' });
export const goToNewGame = (): void => goTo({ name: 'new-game' });
export const goToSquads = (): void => goTo({ name: 'squads' });
export const goToGames = (): void => goTo({ name: 'games' });
export const goToOdds = (): void => goTo({ name: 'odds' });
export const goToCardHome = (): void => goTo({ name: 'card-home' });
export const goToReplay = (id: string): void => goTo({ name: 'replay', id });
export const goToCoach = (id: string): void => goTo({ name: 'replay', id, coached: true });
export const goToBuilder = (id: string, squad: Squad): void => goTo({ name: 'builder', id, squad });

/** Waits on the start screen for `prepare`. Players who have gone elsewhere meanwhile stay there. */
export async function goToOnceReady(prepare: () => Promise<Screen>): Promise<void> {
  goToStart();
  const before = useScreen.getState();
  const screen = await prepare();
  if (useScreen.getState() === before) goTo(screen);
}
