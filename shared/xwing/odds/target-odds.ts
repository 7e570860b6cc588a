import { sum } from '../../numbers';
import { openInquiry } from '../engine/core/apply';
import { Refused } from '../engine/core/prompt';
import { Referee } from '../engine/core/referee';
import type { GameState } from '../engine/core/state';
import { refereeOf } from '../xwing-game';
import { oddsAmong, outcomesOf, type Odds } from './attack-odds';
import { chanceOf, destroyedBeside, Wounds } from './wounds';

export interface TargetOdds extends Odds {
  /** With what the damage cards add. */
  readonly destroys: number;
}

/** For each open attack of a choice of target, by its option's id. */
export function targetOdds(state: GameState): Partial<Record<string, TargetOdds>> {
  const game = new Referee(refereeOf(state).rules, state, true);
  const inquiry = openInquiry(game);
  const offers = inquiry?.kind === 'target' ? inquiry.options.filter(({ shot }) => shot) : [];
  const restore = game.checkpoint();
  const found: Record<string, TargetOdds> = {};
  for (const { id, take, target = '' } of offers) {
    try {
      take({ kind: 'choose', option: id });
      const [outcomes, wounds] = [outcomesOf(game.rules, game.state), new Wounds(game, game.ship(target))];
      const after = wounds.from(wounds.unhurt);
      const survives = sum(outcomes.map(({ chance, outcome }) => chance * chanceOf(after(outcome.blows))));
      found[id] = { ...oddsAmong(outcomes), destroys: destroyedBeside(survives) };
    } catch (error) {
      // A shot that is too close to call, and more likely not there, has no odds.
      if (!(error instanceof Refused)) throw error;
    }
    restore();
  }
  return found;
}
