import { Plus, SlidersHorizontal, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { groupBy } from '../../shared/numbers';
import { READY_SQUADS } from '../../shared/xwing/first-edition/squads';
import { cardName, factionName } from '../../shared/xwing/game/text/names';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { MOST_SHIPS, type NewGame, type Squad } from '../../shared/xwing/new-game';
import { useLanguage } from '../app/language';
import { ShipIcon } from '../ships/ShipIcon';
import { Button } from '../ui/Button';
import { PilotDialog, UpgradeDialog } from './CardDialogs';
import { CATALOGUE, costOf } from './catalogue';
import { NEW_GAME_TEXT } from './text';

type Player = NewGame['players'][number];

interface Props {
  readonly seat: Seat;
  readonly player: Player;
  /** The introductory game has its own squads. */
  readonly fixed: boolean;
  readonly onChange: (changes: Partial<Player>) => void;
}

export function SquadPanel({ seat, player: { name, squad }, fixed, onChange }: Props): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const [dialog, setDialog] = useState<'pilot' | number | null>(null);
  const close = (): void => setDialog(null);
  const setSquad = (changed: Squad): void => onChange({ squad: changed });
  const pilotOf = (ship: Squad[number] | undefined) => ship && CATALOGUE.pilots.get(ship.pilot);
  const equipping = typeof dialog === 'number' ? pilotOf(squad.at(dialog)) : undefined;
  const ready = groupBy(READY_SQUADS, ({ ships }) => factionName(pilotOf(ships[0])?.subfaction ?? '', language));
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
          onChange={({ target }) => onChange({ name: target.value })}
        />
      </div>
      {!fixed && (
        <div className="row">
          <select
            className="grow"
            aria-label={text.squad}
            value={READY_SQUADS.find(({ ships }) => ships === squad)?.id ?? ''}
            onChange={({ target }) => setSquad(READY_SQUADS.find(({ id }) => id === target.value)?.ships ?? [])}
          >
            {[...ready].map(([faction, squads]) => (
              <optgroup key={faction} label={faction}>
                {squads.map(({ id, name: title, ships }) => (
                  <option key={id} value={id}>
                    {`${title[language]} · ${text.points(costOf(ships))}`}
                  </option>
                ))}
              </optgroup>
            ))}
            <option value="">
              {READY_SQUADS.some(({ ships }) => ships === squad)
                ? text.ownSquad
                : `${text.ownSquad} · ${text.points(costOf(squad))}`}
            </option>
          </select>
          <Button
            icon={<Plus />}
            label={text.addShip}
            disabled={squad.length >= MOST_SHIPS}
            onClick={() => setDialog('pilot')}
          />
        </div>
      )}
      <ul>
        {squad.map((ship, place) => {
          const pilot = pilotOf(ship);
          if (!pilot) return null;
          const title = cardName(pilot.card, language);
          const upgrades = ship.upgrades
            .flatMap((id) => CATALOGUE.upgrades.get(id) ?? [])
            .map((card) => cardName(card, language));
          return (
            <li key={place} className="row">
              <ShipIcon type={pilot.type} />
              <span className="grow">
                <b className="ship-name">{title}</b>
                <span className="ship-name muted small">{upgrades.join(', ')}</span>
              </span>
              {!fixed && (
                <>
                  <span className="muted">{costOf([ship])}</span>
                  <Button
                    iconOnly
                    quiet
                    icon={<SlidersHorizontal />}
                    label={text.upgrades(title)}
                    onClick={() => setDialog(place)}
                  />
                  <Button
                    iconOnly
                    quiet
                    icon={<X />}
                    label={text.removeShip(title)}
                    onClick={() => setSquad(squad.toSpliced(place, 1))}
                  />
                </>
              )}
            </li>
          );
        })}
      </ul>
      {dialog === 'pilot' && (
        <PilotDialog
          faction={pilotOf(squad.at(0))?.faction ?? null}
          onClose={close}
          onChoose={(pilot) => {
            setSquad([...squad, { pilot, upgrades: [] }]);
            close();
          }}
        />
      )}
      {typeof dialog === 'number' && equipping && (
        <UpgradeDialog
          pilot={equipping}
          upgrades={squad[dialog].upgrades}
          onClose={close}
          onChange={(upgrades) => setSquad(squad.with(dialog, { ...squad[dialog], upgrades }))}
        />
      )}
    </section>
  );
}
