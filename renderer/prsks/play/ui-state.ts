import { create } from 'zustand';
import type { Card } from '../../../shared/prsks/cards/card';
import type { Command } from '../../../shared/prsks/engine/commands';
import type { Seat } from '../../../shared/prsks/vocabulary';
import { play } from './commands';

export type OpenDialog =
  | { readonly name: 'mission' | 'sacrifice' | 'tools' | 'menu' | 'spectator' }
  | { readonly name: 'piece'; readonly piece: number }
  | { readonly name: 'discard-pile'; readonly seat: Seat }
  /** The curtain before cards that are not simply those of the player who is asked. With `take`, one is then chosen. */
  | { readonly name: 'look'; readonly seat: Seat; readonly at: 'hand' | 'deck'; readonly take: boolean }
  /** A card out of a hand or a deck, which has yet to be chosen if none is given. */
  | { readonly name: 'take'; readonly seat: Seat; readonly from: 'hand' | 'deck'; readonly card?: Card };

interface PlayUi {
  readonly dialog: OpenDialog | null;
  /** Places in the hand: the card to play, or those to discard. */
  readonly picked: readonly number[];
}

export const usePlayUi = create<PlayUi>(() => ({ dialog: null, picked: [] }));

export const openDialog = (dialog: OpenDialog | null): void => usePlayUi.setState({ dialog });
export const closeDialog = (): void => openDialog(null);
export const pick = (picked: readonly number[]): void => usePlayUi.setState({ picked });

/** A dialog stays open when its command is refused. */
export const playAndClose = (command: Command): void => void play(command).then((done) => done && closeDialog());
