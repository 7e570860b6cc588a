import { useState, type ReactNode } from 'react';
import { inLanguage } from '../../../shared/xwing/cards/card-set';
import { ruleSetOf } from '../../../shared/xwing/rule-sets';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { ShipIcon } from '../ships/ShipIcon';
import { MissingPilotDialog } from '../squads/CardDialogs';
import { SQUAD_TEXT } from '../squads/text';
import type { Lineup } from './lineup';
import { NEW_GAME_TEXT } from './text';

/** A squad's ships, and what is wrong with it. A guided game's has no points to keep to. */
export function Fliers({ lineup, intro }: { lineup: Lineup; intro: boolean }): ReactNode {
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const [adding, setAdding] = useState<number | null>(null);
  const { cards, squad, fliers, problems, remarks, entry, needsPack } = lineup;
  const verdict =
    needsPack && !entry
      ? [text.needsPack]
      : [
          !entry ? text.cannotFly : problems.length > 0 && text.illegal,
          needsPack && text.needsPack,
          ...problems,
          ...remarks,
        ].filter(Boolean);
  const add = (place: number): ReactNode =>
    !needsPack &&
    ruleSetOf(squad).cards.source &&
    !cards.pilot(squad.ships[place].pilot, null, '') && (
      <Button label={SQUAD_TEXT[language].addMissing} onClick={() => setAdding(place)} />
    );
  return (
    <>
      <ul tabIndex={0}>
        {!intro && verdict.length > 0 && <li className="caution small">{verdict.join(' ')}</li>}
        {fliers.map((flier, place) => {
          if (!flier)
            return (
              <li key={place} className="row">
                <b className="grow ship-name caution">{squad.ships[place].pilot}</b>
                {add(place)}
              </li>
            );
          const { pilot, upgrades, points } = flier.outfit;
          const byHand = [
            flier.isStandIn && text.standIn(pilot.initiative, points),
            flier.unknown.length > 0 && text.byHand(flier.unknown.join(', ')),
          ].filter(Boolean);
          return (
            <li key={place} className="row">
              <ShipIcon type={pilot.ship} />
              <span className="grow">
                <span className="ship-name">
                  <b>{inLanguage(pilot.name, language)}</b>{' '}
                  <span className="muted small">
                    {upgrades.map((card) => inLanguage(card.name, language)).join(', ')}
                  </span>
                </span>
                {byHand.length > 0 && <span className="caution small">{byHand.join(' ')}</span>}
              </span>
              {flier.isStandIn && add(place)}
              {!intro && <span className="muted">{points}</span>}
            </li>
          );
        })}
      </ul>
      {adding !== null && adding < squad.ships.length && (
        <MissingPilotDialog cards={cards} squad={squad} place={adding} onClose={() => setAdding(null)} />
      )}
    </>
  );
}
