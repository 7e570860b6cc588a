import type { Applied } from '../journal/game-type';
import type { Card } from './cards/card';
import type { GameEvent } from './engine/events';
import { playOn } from './engine/referee';
import type { Agreement } from './engine/setup';
import { initialState, type GameState } from './engine/state';
import { DEFAULT_HOUSE_RULES, type HouseRules } from './house-rules';
import { byRole, ROLES, type ByRole, type Theatre } from './vocabulary';

/** One combat with no game round it. The attacker has seat 0. */
export interface Skirmish extends Pick<Agreement, 'actionCards'>, Pick<HouseRules, 'modifiers'> {
  readonly theatre: Theatre;
  readonly mostPairings: number | null;
  readonly names: ByRole<string>;
  readonly fighters: ByRole<readonly { readonly card: Card; readonly passive: boolean }[]>;
}

/** It is played on with the commands of a game. */
export function beginSkirmish(skirmish: Skirmish, seed: number): Applied<GameState, GameEvent> {
  const { theatre, mostPairings, names, fighters, actionCards, modifiers } = skirmish;
  const state = initialState({
    hands: 'real',
    actionCards,
    house: { ...DEFAULT_HOUSE_RULES, modifiers },
    players: ROLES.map((role) => ({ name: names[role] })),
    decks: [[], []],
    seed,
  });
  const seats = { attacker: 0, defender: 1 };
  return playOn(state, (draft) => {
    const pieces = byRole((role) => {
      const seat = seats[role];
      draft.emit({ kind: 'founded', seat, side: 'pro', name: '' });
      return fighters[role].map(({ card, passive }) => {
        const [piece, place] = [draft.table.pieces.length, { zone: 'location', location: seat } as const];
        draft.emit({ kind: 'revealed', seat, piece, card, from: null, place, cause: 'manual' });
        if (passive) draft.emit({ kind: 'turned', piece, passive });
        return piece;
      });
    });
    draft.emitInCombat({ kind: 'combat-began', theatre, seats, fighters: pieces, mostPairings });
  });
}
