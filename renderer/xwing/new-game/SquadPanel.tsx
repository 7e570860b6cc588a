import type { ReactNode } from 'react';
import { formatTally } from '../../../shared/language';
import { groupBy } from '../../../shared/numbers';
import { CARD_TERMS } from '../../../shared/xwing/card-terms';
import { inLanguage } from '../../../shared/xwing/cards/card-set';
import type { Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { LEVELS, type Level, type RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import { LEVEL_NAMES } from '../../../shared/xwing/engine/text/seats';
import { RULE_SETS } from '../../../shared/xwing/rule-sets';
import { checkSquad } from '../../../shared/xwing/squads/check';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { useCards } from '../squads/cards';
import { READY_MADE, squadFrom } from '../squads/ready-made';
import { SQUAD_TEXT } from '../squads/text';
import { chooseSquad } from '../squads/next-game';
import { Fliers } from './Fliers';
import type { Lineup } from './lineup';
import type { OwnSquad } from './own-squads';
import { PasteSquad } from './PasteSquad';
import { PlayerName } from './PlayerName';
import { NEW_GAME_TEXT } from './text';

const MOST_RECENT = 4;

function SquadChoice({
  rules,
  seat,
  chosen,
  own: stored,
  lineup,
}: Pick<Props, 'rules' | 'seat' | 'chosen' | 'own' | 'lineup'>): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const cards = useCards(rules, RULE_SETS[rules].cards.builtIn);
  const own = stored.map((squad) => ({
    ...squad,
    // Only the line-up counts what stands in for an unknown pilot.
    points: squad.id === chosen && lineup ? lineup.points : squad.points,
    name:
      squad.name ||
      formatTally(squad.pilots.map((pilot) => inLanguage(pilot, language))) ||
      SQUAD_TEXT[language].unnamed,
  }));
  const ready = READY_MADE.flatMap((each) => {
    if (!cards || each.rules !== rules) return [];
    const squad = squadFrom(cards, each, language);
    return [{ ...squad, id: each.id, points: checkSquad(cards, squad).points }];
  });
  const groups = [
    { label: text.ownSquads, squads: own },
    ...[...groupBy(ready, ({ faction }) => CARD_TERMS[language].factions[faction])].map(([label, squads]) => ({
      label,
      squads,
    })),
  ];
  return (
    <>
      {own.length > 1 && (
        <div className="row recent" role="group" aria-label={text.recent}>
          {own.slice(0, MOST_RECENT).map(({ id, name }) => (
            <Button key={id} grow label={name} pressed={id === chosen} onClick={() => chooseSquad(rules, seat, id)} />
          ))}
        </div>
      )}
      <select aria-label={text.squad} value={chosen} onChange={({ target }) => chooseSquad(rules, seat, target.value)}>
        {!groups.some(({ squads }) => squads.some(({ id }) => id === chosen)) && (
          <option value={chosen}>{text.squad}</option>
        )}
        {groups
          .filter(({ squads }) => squads.length > 0)
          .map(({ label, squads }) => (
            <optgroup key={label} label={label}>
              {squads.map(({ id, name, points }) => (
                <option key={id} value={id}>{`${name} · ${text.points(points)}`}</option>
              ))}
            </optgroup>
          ))}
      </select>
    </>
  );
}

interface Props {
  readonly seat: Seat;
  readonly rules: RuleSetId;
  readonly lineup: Lineup | undefined;
  readonly chosen: string;
  readonly own: readonly OwnSquad[];
  readonly name: string;
  readonly onName: (name: string) => void;
  readonly computer: Level | null;
  readonly onComputer: (level: Level | null) => void;
  /** The introductory game has its own squads. */
  readonly intro: boolean;
}

export function SquadPanel(props: Props): ReactNode {
  const { seat, rules, lineup, chosen, own, name, onName, computer, onComputer, intro } = props;
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const { deficit = 0 } = lineup ?? {};
  return (
    <section className="squad-panel" aria-label={text.player(seat + 1)}>
      <div className="row">
        <h2>{text.player(seat + 1)}</h2>
        <span className="grow muted small">{deficit > 0 && text.deficit(deficit)}</span>
        {computer === null && <PlayerName label={text.name} name={name} onName={onName} />}
        <select
          aria-label={text.playedBy}
          value={computer ?? ''}
          onChange={({ target }) => onComputer(LEVELS.find((level) => level === target.value) ?? null)}
        >
          <option value="">{text.person}</option>
          {LEVELS.map((level) => (
            <option key={level} value={level}>
              {LEVEL_NAMES[language][level]}
            </option>
          ))}
        </select>
      </div>
      {!intro && <SquadChoice rules={rules} seat={seat} chosen={chosen} own={own} lineup={lineup} />}
      <PasteSquad key={rules} seat={seat} rules={rules} onName={onName} hidden={intro} />
      {lineup && <Fliers lineup={lineup} intro={intro} />}
    </section>
  );
}
