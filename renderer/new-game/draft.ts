import { create } from 'zustand';
import { pilotId, upgradeId, type Faction } from '../../shared/xwing/first-edition/cards/entries';
import { READY_SQUADS } from '../../shared/xwing/first-edition/squads';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { MOST_SHIPS, type NewGame } from '../../shared/xwing/new-game';
import { checkSquad } from '../../shared/xwing/squads/check';
import type { Squad } from '../../shared/xwing/squads/squad';
import { problemTexts } from '../../shared/xwing/squads/text/problems';
import type { Language } from '../../shared/language';
import { notify } from '../app/notices';
import { goToNewGame } from '../app/session';
import { loadCards } from '../squads/cards';
import { SQUAD_TEXT } from '../squads/text';
import { CATALOGUE } from './catalogue';

/** A squad as it goes into a game. */
export interface Lineup {
  /** Of a ready-made squad, or of a file in the library. */
  readonly id: string;
  readonly ships: NewGame['players'][number]['squad'];
  /** An illegal squad may be played by agreement. */
  readonly problems: (language: Language) => readonly string[];
}

export const readyLineup = (id: string): Lineup => ({
  id,
  ships: READY_SQUADS.find((squad) => squad.id === id)?.ships ?? [],
  problems: () => [],
});

interface Draft extends Partial<Pick<NewGame, 'rules' | 'decks' | 'options'>> {
  readonly camera?: boolean;
  readonly names?: readonly string[];
  readonly lineups: readonly Lineup[];
}

/** What the players have chosen. It outlasts the screen, for the next game of the evening. */
export const useDraft = create<Draft>(() => ({ lineups: ['poe', 'omega-ace'].map(readyLineup) }));

export const setLineup = (seat: Seat, lineup: Lineup): void =>
  useDraft.setState(({ lineups }) => ({ lineups: lineups.with(seat, lineup) }));

/** Null, with a notice, for a squad that cannot be flown. */
export async function lineupOf(id: string, squad: Squad): Promise<Lineup | null> {
  const cards = await loadCards('first', null);
  if (!cards) return null;
  const verdict = checkSquad(cards, squad);
  const ships = verdict.outfits.flatMap((outfit) => {
    const pilot = outfit && pilotId(outfit.pilot.faction as Faction, outfit.pilot.ship.id, outfit.pilot.id);
    return outfit && pilot && CATALOGUE.pilots.has(pilot)
      ? [{ pilot, upgrades: outfit.upgrades.map((card) => upgradeId(card.id)), cost: outfit.points }]
      : [];
  });
  if (ships.length > 0 && ships.length === squad.ships.length && ships.length <= MOST_SHIPS)
    return { id, ships, problems: (language) => problemTexts(verdict, cards, squad, language) };
  notify((language) => SQUAD_TEXT[language].cannotFly);
  return null;
}

/** The first own squad goes to the first player, and another to the second. */
export async function playSquad(id: string, squad: Squad): Promise<void> {
  const lineup = await lineupOf(id, squad);
  if (!lineup) return;
  const [first] = useDraft.getState().lineups;
  setLineup(first.id === id || READY_SQUADS.some((ready) => ready.id === first.id) ? 0 : 1, lineup);
  useDraft.setState({ rules: 'first' });
  goToNewGame();
}
