import { openInquiry } from '../game/apply';
import { Refused } from '../game/prompt';
import { Referee } from '../game/referee';
import { damageOf, type GameState, type ShipState } from '../game/state';
import { statOf } from '../game/stats';
import { refereeOf } from '../xwing-game';
import { attackOdds, chanceOfAtLeast, type Odds } from './attack-odds';

export interface TargetOdds extends Odds {
  /** Of as much damage as the defender has shields and hull left. Damage cards' own effects do not count. */
  readonly destroys: number;
}

const healthLeft = (game: Referee, ship: ShipState): number =>
  ship.shields + statOf(game, ship, 'hull') - damageOf(ship);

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
      const odds = attackOdds(game.rules, game.state);
      found[id] = { ...odds, destroys: chanceOfAtLeast(odds, healthLeft(game, game.ship(target))) };
    } catch (error) {
      // A shot that is too close to call, and more likely not there, has no odds.
      if (!(error instanceof Refused)) throw error;
    }
    restore();
  }
  return found;
}
