import { announce, type Opening } from '../engine/abilities/windows';
import { changedGame } from '../engine/core/copy';
import { Referee } from '../engine/core/referee';
import type { Rules } from '../engine/core/rules';
import type { GameState } from '../engine/core/state';
import type { Pool } from '../engine/core/vocabulary';

// Runs the referee's own steps on a copy of the game, as far as they need no dice.

/** Damage, rolls, moves and further attacks are left out. */
const FOLLOWED = new Set(['window', 'resume-card', 'receive', 'token-arrives', 'resolve-jam', 'give-up-lock']);

export const lookAhead = (rules: Rules, state: GameState): Referee =>
  new Referee(rules, state.agenda.length > 0 ? changedGame(state, { agenda: [] }) : state, true);

/** Works off the agenda, with the likeliest answer to each prompt. */
export function settle(game: Referee): void {
  while (game.agenda.length > 0) {
    if (!FOLLOWED.has(game.agenda[0].step)) {
      game.startOver(...game.agenda.slice(1));
      continue;
    }
    const inquiry = game.runNext();
    const offer = inquiry?.options.find(({ id }) => id === inquiry.likeliest);
    offer?.take({ kind: 'choose', option: offer.id });
  }
}

export function pass(game: Referee, ...openings: Opening[]): void {
  for (const opening of openings) {
    announce(game, opening);
    settle(game);
  }
}

/** The windows before and after a roll. */
export function passRoll(game: Referee, ship: string, pool: Pool): void {
  pass(game, { window: 'beforeRoll', ship, pool }, { window: 'afterRoll', ship, pool });
}
