import { useState, type ReactNode } from 'react';
import { LANGUAGES } from '../../shared/language';
import type { PilotCard } from '../../shared/xwing/first-edition/catalogue';
import { cardName, cardText, factionName } from '../../shared/xwing/game/text/names';
import { useLanguage } from '../app/language';
import { APP_TEXT } from '../app/text';
import { shipName } from '../ships/ship-types';
import { ShipIcon } from '../ships/ShipIcon';
import { Dialog } from '../ui/Dialog';
import { plainly } from '../../shared/plain-text';
import { CATALOGUE, isManual } from './catalogue';
import { NEW_GAME_TEXT } from './text';

interface PilotProps {
  /** Null offers every faction. */
  readonly faction: PilotCard['faction'] | null;
  readonly onChoose: (pilot: string) => void;
  readonly onClose: () => void;
}

export function PilotDialog({ faction, onChoose, onClose }: PilotProps): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const [search, setSearch] = useState('');
  const wanted = search.split(/\s+/).map(plainly);
  const matches = [...CATALOGUE.pilots.values()]
    .filter((pilot) => {
      const names = LANGUAGES.map((each) =>
        plainly(`${cardName(pilot.card, each)} ${shipName(pilot.type, each)}`),
      ).join();
      return (faction ?? pilot.faction) === pilot.faction && wanted.every((word) => names.includes(word));
    })
    .sort((a, b) => shipName(a.type, language).localeCompare(shipName(b.type, language), language) || a.cost - b.cost);
  return (
    <Dialog title={text.addShip} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      <input
        type="search"
        aria-label={text.search}
        placeholder={text.search}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || matches.length === 0) return;
          event.preventDefault();
          onChoose(matches[0].card.id);
        }}
      />
      <div className="pilot-list">
        {matches.length === 0 && <p className="muted">{text.noMatch}</p>}
        {matches.map(({ card, type, cost, subfaction }) => (
          <button
            key={card.id}
            type="button"
            className="ship-row"
            title={cardText(card, language)}
            onClick={() => onChoose(card.id)}
          >
            <ShipIcon type={type} />
            <span className="grow">
              <span className="ship-name">{cardName(card, language)}</span>
              <span className="ship-name muted small">
                {[
                  shipName(type, language),
                  faction === null && factionName(subfaction, language),
                  isManual(card) && text.byHand,
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </span>
            </span>
            {cost}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

interface UpgradeProps {
  readonly pilot: PilotCard;
  readonly upgrades: readonly string[];
  readonly onChange: (upgrades: string[]) => void;
  readonly onClose: () => void;
}

export function UpgradeDialog({ pilot, upgrades, onChange, onClose }: UpgradeProps): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const slots = [...pilot.slots, 'Title', 'Modification'];
  const filled = slots.map((slot, place) => {
    const before = slots.slice(0, place).filter((each) => each === slot).length;
    return upgrades.filter((id) => CATALOGUE.upgrades.get(id)?.slot === slot).at(before) ?? '';
  });
  return (
    <Dialog
      narrow
      title={text.upgrades(cardName(pilot.card, language))}
      closeLabel={APP_TEXT[language].close}
      onClose={onClose}
    >
      {slots.map((slot, place) => (
        <label key={place} className="slot">
          {text.slots[slot] ?? slot}
          <select
            value={filled[place]}
            onChange={({ target }) => onChange(filled.with(place, target.value).filter(Boolean))}
          >
            <option value="">{text.noUpgrade}</option>
            {[...CATALOGUE.upgrades.values()]
              .filter((card) => card.slot === slot)
              .sort((a, b) => cardName(a, language).localeCompare(cardName(b, language), language))
              .map((card) => (
                <option key={card.id} value={card.id}>
                  {`${cardName(card, language)} (${card.cost})${isManual(card) ? ` · ${text.byHand}` : ''}`}
                </option>
              ))}
          </select>
        </label>
      ))}
      <p className="muted small">{text.unchecked}</p>
    </Dialog>
  );
}
