import { create } from 'zustand';
import { opponentOf, type Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { type Level, type RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import type { NewGame } from '../../../shared/xwing/new-game';
import { MOST_PLAYED, RULE_SETS, ruleSetOf } from '../../../shared/xwing/rule-sets';
import type { Squad } from '../../../shared/xwing/squads/squad';
import { goToNewGame, type Aim } from '../../host/screens';
import { rememberRules } from './cards';
import { readyMade } from './ready-made';

/** What only a game for objectives has, or has another default for. */
export interface Mission {
  readonly scenario: NonNullable<NewGame['scenario']>;
  readonly squadLimit: number;
  readonly victoryPoints: number | null;
  readonly roundLimit: number | null;
  readonly minutes: number | null;
}

interface Draft extends Partial<Pick<NewGame, 'rules' | 'decks' | 'originalDeck' | 'options'>> {
  readonly camera?: boolean;
  readonly names?: readonly string[];
  /** Null is a person. */
  readonly computers?: readonly (Level | null)[];
  readonly missions: Partial<Record<RuleSetId, Partial<Mission>>>;
  /** The ids of ready-made or stored squads. A stored one is read anew whenever it may have changed. */
  readonly squads: Partial<Record<RuleSetId, readonly (string | null)[]>>;
}

const KEY = 'holotable-next-game';

/** What the players have chosen. It outlasts the screen and a reload, for the next game of the evening. */
export const useDraft = create<Draft>(() => ({
  missions: {},
  squads: {},
  ...(JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Partial<Draft>),
}));
useDraft.subscribe((draft) => sessionStorage.setItem(KEY, JSON.stringify(draft)));

function chooseRules(rules: RuleSetId): void {
  useDraft.setState({ rules });
  rememberRules(rules);
}

/** A guided game brings its opponent. */
export function switchRules(rules: RuleSetId): void {
  const opponent = RULE_SETS[rules].guide?.opponent;
  if (opponent) useDraft.setState({ computers: [null, opponent] });
  chooseRules(rules);
}

/** `rules` are those that New game would open with. */
export function aimAt(aim: Aim, rules: RuleSetId, level: Level | null): void {
  if (aim === 'learn') {
    useDraft.setState({ camera: false });
    return switchRules(MOST_PLAYED.guided);
  }
  const computers = [null, aim === 'practise' ? (level ?? 'normal') : null];
  const { guide } = RULE_SETS[rules];
  useDraft.setState({ computers, ...(guide && { rules: guide.basis }) });
}

export const changeMission = (rules: RuleSetId, changes: Partial<Mission>): void =>
  useDraft.setState(({ missions }) => ({ missions: { ...missions, [rules]: { ...missions[rules], ...changes } } }));

export const chooseSquad = (rules: RuleSetId, seat: Seat, chosen: string): void =>
  useDraft.setState(({ squads }) => ({
    squads: { ...squads, [rules]: (squads[rules] ?? [null, null]).with(seat, chosen) },
  }));

/** A squad brings its rule set, and the first player's its limit too. */
export function seatSquad(id: string, squad: Squad, seat: Seat): void {
  const { id: rules, missions } = ruleSetOf(squad);
  chooseSquad(rules, seat, id);
  chooseRules(rules);
  if (missions && seat === 0 && squad.limit >= 1)
    changeMission(rules, { squadLimit: Math.min(9999, Math.round(squad.limit)) });
}

/** Whether seating it would put away the squad that the other player has chosen under these rules. */
export function displaces(squad: Squad, seat: Seat, rules: RuleSetId): boolean {
  const other = useDraft.getState().squads[rules]?.[opponentOf(seat)];
  return Boolean(other) && ruleSetOf(squad).id !== rules;
}

/** The first own squad goes to the first player, and another to the second. */
export function playSquad(id: string, squad: Squad): void {
  const first = useDraft.getState().squads[ruleSetOf(squad).id]?.[0] ?? id;
  seatSquad(id, squad, first === id || readyMade(first) ? 0 : 1);
  goToNewGame();
}
