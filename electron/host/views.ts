import type { SeatCaller, TableCaller } from '../../shared/protocol/callers';
import type { Broadcast } from '../../shared/protocol/games';
import type { View } from '../../shared/protocol/messages';
import type { Games } from './phones/phones';
import type { Stored } from './stored';

// What each role is shown.

export function tableView(
  { preferences, table, room, cardRoom, library }: Stored,
  { seat }: TableCaller,
): Omit<View, 'edits' | 'phones' | 'logPath' | 'fault' | 'streamsMat'> {
  return {
    settings: preferences.settings.value,
    table: table.file.value,
    undoSteps: table.undoSteps,
    canRedo: table.canRedo,
    game: room.view(seat),
    cardGame: cardRoom.view(seat),
    packs: library.shelf.installed,
    cardChanges: library.shelf.changes,
    download: library.download.state,
    troubles: [
      ...preferences.troubles,
      table.file.trouble,
      ...room.slot.troubles,
      ...cardRoom.troubles,
      ...library.shelf.troubles,
    ].filter((trouble) => trouble !== null),
  };
}

/** To a phone that waits for the next X-Wing game, the last one is not shown. */
export const seatGames = (
  { room, cardRoom }: Stored,
  { game, seat }: SeatCaller,
  waits: boolean,
): Pick<View, 'game' | 'cardGame'> => ({
  game: game === 'xwing' && !waits ? room.seatView(seat) : null,
  cardGame: game === 'prsks' ? cardRoom.seatView(seat) : null,
});

/** What the phones' places depend on. */
export function gamesOf({ preferences, room, cardRoom }: Stored): Games {
  const { inGame, inCardGame } = preferences.settings.value;
  const [xwing, prsks] = [room.slot, cardRoom.slot].map(
    ({ id, game, isUnderWay }) => game && { id, isUnderWay, names: game.header.setup.players.map(({ name }) => name) },
  );
  const slot = inCardGame ? cardRoom.slot : inGame ? room.slot : null;
  return { xwing, prsks, underWay: slot?.isUnderWay ? slot.id : null };
}

export function spectatorView({ preferences, room, cardRoom }: Stored): Broadcast {
  const { language, inCardGame } = preferences.settings.value;
  return { language, game: room.broadcast, cardGame: inCardGame ? cardRoom.broadcast : null };
}
