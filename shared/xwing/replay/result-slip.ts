import { texts, type Language } from '../../language';
import { SEATS, term } from '../engine/core/vocabulary';
import { resultText } from '../engine/text/log';
import { namesOfPlayers } from '../engine/text/names';
import { factionName } from '../engine/text/seats';
import { RULE_SETS } from '../rule-sets';
import { SCENARIO_NAMES } from '../second-edition/scenarios/text';
import type { GameSummary } from './summary';

const ROUNDS = texts(
  (count: number) => (count === 1 ? '1 round' : `${count} rounds`),
  (count) => (count === 1 ? '1 Runde' : `${count} Runden`),
);

type Finished = Pick<GameSummary, 'rules' | 'scenario' | 'players' | 'round' | 'score' | 'result'>;

/** As text for a tournament's organiser. */
export function resultSlip({ rules, scenario, players, round, score, result }: Finished, language: Language): string {
  const names = namesOfPlayers(players, language);
  const sides = SEATS.map((seat) => {
    const [name, faction] = [names.seat(seat), factionName(players[seat].faction, language)];
    return `${name}${name.startsWith(faction) ? '' : ` (${faction})`}: ${score[seat]}`;
  });
  const game = [
    RULE_SETS[rules].name[language],
    scenario && SCENARIO_NAMES[language][scenario],
    ROUNDS[language](round),
  ];
  const conceded = result?.conceded && names.word(term('conceded'));
  return [result && resultText(result, names), conceded, ...sides, game.filter(Boolean).join(', ')]
    .filter(Boolean)
    .join('\n');
}
