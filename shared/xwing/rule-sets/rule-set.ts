import type { Edition } from '../../geometry/base';
import type { Texts } from '../../language';
import type { PilotCard, UpgradeCard } from '../cards/card-set';
import type { Rules } from '../engine/core/rules';
import type { ScenarioId } from '../engine/core/vocabulary';
import type { Setup } from '../engine/setup/setup';

interface SquadRules {
  readonly limit: number;
  readonly leastShips: number;
  readonly mostShips: number;
  /** Whether a squad chooses whose ban list applies. */
  readonly hasFormats: boolean;
  /** Whether the opponent starts with the points that a squad leaves unspent. */
  readonly scoresDeficit: boolean;
}

interface CardRules {
  /** The id of the set that comes with the app. */
  readonly builtIn: string;
  /** Where its card pack comes from. Null if the built-in set has every card. */
  readonly packUrl: string | null;
  /** What a new game is asked for. */
  readonly catalogueId: (card: PilotCard | UpgradeCard) => string;
  /** What the card's entry among the `Rules` is called. */
  readonly entryId: (card: PilotCard | UpgradeCard) => string;
  /** Whether secondary weapons other than ordnance get it too. */
  readonly weaponsGetRangeBonus: boolean;
}

/** The games that are played for objectives. */
export interface Missions {
  readonly scenarios: readonly ScenarioId[];
  /** Those that chance chooses from. */
  readonly standard: readonly ScenarioId[];
  readonly defaults: { readonly squadLimit: number; readonly victoryPoints: number; readonly roundLimit: number };
}

/** One way to play X-Wing. Screens, commands and the builder ask this, and never which edition it is. */
export interface RuleSet {
  readonly id: Setup['rules'];
  readonly name: Texts<string>;
  /** Whose bases, arcs and card data it uses. */
  readonly edition: Edition;
  /** A first game: with fixed squads, a guide and no score. */
  readonly guided: boolean;
  readonly rules: (scenario?: ScenarioId) => Rules;
  readonly missions: Missions | null;
  readonly squads: SquadRules;
  readonly cards: CardRules;
}
