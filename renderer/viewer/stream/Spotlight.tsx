import type { ReactNode } from 'react';
import { CardText } from '../../xwing/builder/CardText';
import { ASSIST_TEXT } from '../../xwing/game/assist/text';
import { ShipBadge } from '../../xwing/game/ShipBadge';
import { AttackDice } from '../../xwing/replay/AttackDice';
import type { SourceProps } from './source';

const MOST_SHOTS = 3;

/** The dice and the card that are in play. Between them, the pilot whose turn it is. */
export function Spotlight({ game: { step, shots, card }, names }: SourceProps): ReactNode {
  const shipOf = (id: string | null): (typeof step.scene.ships)[number] | undefined =>
    step.scene.ships.find((ship) => ship.id === id);
  const active = shipOf(step.active);
  const id = card ?? active?.facts.pilot.id;
  if (id === undefined && !step.attack) return null;
  const shown = id === undefined ? undefined : names.card(id);
  return (
    <section className="stream-spotlight">
      <AttackDice step={step} />
      {shown && (
        <p>
          {card === null && active && <ShipBadge ship={active} />} <b>{shown.name}</b>{' '}
          <CardText text={{ en: shown.text }} />
        </p>
      )}
      <div className="row wrap">
        {(step.attack ? [] : shots.slice(0, MOST_SHOTS)).map(({ target, range, dice }) => {
          const ship = shipOf(target);
          const pools = dice && ASSIST_TEXT[names.language].dice(dice.attack, dice.defense);
          return (
            <span key={target} className="row shot">
              {'→'} {ship && <ShipBadge ship={ship} />} {[names.word({ range }), pools].filter(Boolean).join(' · ')}
            </span>
          );
        })}
      </div>
    </section>
  );
}
