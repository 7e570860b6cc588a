import type { Edition } from '../../geometry/base';
import type { Texts } from '../../language';
import type { CardSet, PilotCard, UpgradeCard } from '../cards/card-set';
import type { Rules } from '../engine/core/rules';
import type { ScenarioId } from '../engine/core/vocabulary';
import { type Agreements, type Level, type RuleSetId } from '../engine/setup/setup';
import type { Summaries } from '../second-edition/scenarios/text';

export const FORMATS = ['standard', 'extended', 'wildspace', 'open'] as const;
type Format = (typeof FORMATS)[number];

interface SquadRules {
  readonly limit: number;
  readonly leastShips: number;
  readonly mostShips: number;
  /** Below this, some organisers refuse a squad. */
  readonly advisedPoints?: number;
  /** The ban lists that a squad chooses among. */
  readonly formats: readonly Format[];
  /** Where the packs ban cards that the builders allow. */
  readonly bansAreAdvice?: true;
}

export interface PackSource {
  /** On GitHub. */
  readonly repository: string;
  readonly commit: string;
  /** The id of the pack at that commit, and the month of its points. */
  readonly pack: string;
  readonly month: string;
}

/** The squad builder whose links its players pass round. */
export interface Builder {
  readonly hosts: readonly string[];
  readonly version: number;
  readonly numbers: 'yasb' | 'legacy';
  /** The last is for any other format. */
  readonly modes: readonly (readonly [Format, string])[];
}

interface CardRules {
  /** The id of the set that comes with the app. */
  readonly builtIn: string;
  /** That set, unless only the host has it. */
  readonly starter?: CardSet;
  /** Null if the built-in set has every card. */
  readonly source: PackSource | null;
  /** What a new game is asked for. */
  readonly catalogueId: (card: PilotCard | UpgradeCard) => string;
  /** What the card's entry among the `Rules` is called. */
  readonly entryId: (card: PilotCard | UpgradeCard) => string;
  /** Whether secondary weapons other than ordnance get it too. */
  readonly weaponsGetRangeBonus: boolean;
}

/** The games that are played for points. */
export interface Missions {
  readonly scenarios: readonly ScenarioId[];
  /** Those that chance chooses from. */
  readonly standard: readonly ScenarioId[];
  readonly summaries: Summaries;
  readonly defaults: {
    readonly squadLimit: number;
    readonly victoryPoints: number | null;
    readonly roundLimit: number | null;
    readonly minutes: number | null;
  };
}

/** One way to play X-Wing. Screens, commands and the builder ask this, and never which edition it is. */
export interface RuleSet {
  readonly id: RuleSetId;
  readonly name: Texts<string>;
  /** What XWS files call it, and in lower case the command line. */
  readonly short: string;
  /** Whose bases, arcs and card data it uses. */
  readonly edition: Edition;
  /** For a first game, with fixed squads and every step explained: what it leads up to, and who is the usual opponent. */
  readonly guide: { readonly basis: RuleSetId; readonly opponent: Level | null } | null;
  readonly rules: (scenario?: ScenarioId, agreed?: Partial<Agreements>) => Rules;
  /** What holds unless the players agree on one of the `choices`. */
  readonly agreements: Partial<Agreements>;
  readonly choices: { readonly [Name in keyof Agreements]?: readonly Agreements[Name][] };
  readonly missions: Missions | null;
  readonly squads: SquadRules;
  readonly cards: CardRules;
  readonly builder: Builder | null;
}
