import type { ReactNode } from 'react';
import { groupBy } from '../../shared/numbers';
import { INTRODUCTORY_SQUADS, READY_SQUADS } from '../../shared/xwing/first-edition/squads';
import { cardName, factionName } from '../../shared/xwing/game/text/names';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { useLanguage } from '../app/language';
import { ShipIcon } from '../ships/ShipIcon';
import { readSquad, useLibrary } from '../squads/library';
import { SQUAD_TEXT } from '../squads/text';
import { CATALOGUE, costOf } from './catalogue';
import { lineupOf, readyLineup, setLineup, useDraft } from './draft';
import { NEW_GAME_TEXT } from './text';

interface Props {
  readonly seat: Seat;
  readonly name: string;
  readonly onName: (name: string) => void;
  /** The introductory game has its own squads. */
  readonly intro: boolean;
}

async function chooseSquad(seat: Seat, id: string): Promise<void> {
  const squad = READY_SQUADS.some((ready) => ready.id === id) ? undefined : await readSquad(id);
  const lineup = squad === undefined ? readyLineup(id) : squad && (await lineupOf(id, squad));
  if (lineup) setLineup(seat, lineup);
}

function SquadChoice({ seat, chosen }: { seat: Seat; chosen: string }): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const { entries } = useLibrary();
  const own = (entries ?? []).flatMap(({ id, summary }) =>
    summary?.ok && summary.value.edition === 'first'
      ? [{ id, name: summary.value.name || SQUAD_TEXT[language].unnamed, points: summary.value.points }]
      : [],
  );
  const ready = groupBy(READY_SQUADS, ({ ships }) =>
    factionName(CATALOGUE.pilots.get(ships[0].pilot)?.subfaction ?? '', language),
  );
  const groups = [
    { label: text.ownSquads, squads: own },
    ...[...ready].map(([label, squads]) => ({
      label,
      squads: squads.map(({ id, name, ships }) => ({ id, name: name[language], points: costOf(ships) })),
    })),
  ];
  return (
    <select aria-label={text.squad} value={chosen} onChange={({ target }) => void chooseSquad(seat, target.value)}>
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
  );
}

export function SquadPanel({ seat, name, onName, intro }: Props): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const lineup = useDraft(({ lineups }) => lineups[seat]);
  const problems = intro ? [] : lineup.problems(language);
  return (
    <section className="squad-panel" aria-label={text.player(seat + 1)}>
      <div className="row">
        <h2 className="grow">{text.player(seat + 1)}</h2>
        <input
          type="text"
          aria-label={text.name}
          placeholder={text.name}
          maxLength={40}
          value={name}
          onChange={({ target }) => onName(target.value)}
        />
      </div>
      {!intro && <SquadChoice seat={seat} chosen={lineup.id} />}
      <ul>
        {(intro ? INTRODUCTORY_SQUADS[seat] : lineup.ships).map((ship, place) => {
          const pilot = CATALOGUE.pilots.get(ship.pilot);
          const upgrades = ship.upgrades
            .flatMap((id) => CATALOGUE.upgrades.get(id) ?? [])
            .map((card) => cardName(card, language));
          return (
            pilot && (
              <li key={place} className="row">
                <ShipIcon type={pilot.type} />
                <span className="grow">
                  <b className="ship-name">{cardName(pilot.card, language)}</b>
                  <span className="ship-name muted small">{upgrades.join(', ')}</span>
                </span>
                {!intro && <span className="muted">{costOf([ship])}</span>}
              </li>
            )
          );
        })}
        {problems.length > 0 && <li className="caution small">{[text.illegal, ...problems].join(' ')}</li>}
      </ul>
    </section>
  );
}
