import type { ReactNode } from 'react';
import { capOf, CAPPED, cappedAt, locationCardsOf } from '../../../shared/prsks/engine/board';
import { quotaUsedAt } from '../../../shared/prsks/engine/building';
import type { Location } from '../../../shared/prsks/engine/state';
import { Equipped, PieceTile } from './CardTile';
import { useShown } from './context';
import { BOARD_TEXT } from './text';

function Count({ label, count, most }: { label: string; count: number; most: number }): ReactNode {
  return (
    <li className={count > most ? 'caution' : count === most ? 'full' : undefined}>
      {label} <b>{`${count}/${most}`}</b>
    </li>
  );
}

export function LocationBox({ location: { id, seat, side } }: { location: Location }): ReactNode {
  const { names } = useShown();
  const { table, terms } = names;
  const text = BOARD_TEXT[names.language];
  const { turn } = table;
  const mission = table.mission?.stage === 'over' ? null : table.mission;
  const locationCards = locationCardsOf(table, id);
  const building = turn?.step === 'build' && turn.seat === seat && (turn.buildSide ?? side) === side;
  return (
    <section className={`location${mission?.to === id ? ' attacked' : ''}`} aria-label={names.location(id)}>
      <header className="row wrap">
        <h4>{names.location(id)}</h4>
        <span className="pips" role="group" aria-label={text.locationCards(locationCards.length)}>
          {locationCards.map((piece) => (
            <PieceTile key={piece.id} id={piece.id} shape="pip" />
          ))}
        </span>
        {building && (
          <ul className="counts quota">
            <Count label={text.quota} count={quotaUsedAt(turn, id)} most={locationCards.length} />
          </ul>
        )}
      </header>
      <ul className="counts" aria-label={terms.cap}>
        {CAPPED.map((kind) => (
          <Count
            key={kind}
            label={terms[kind]}
            count={cappedAt(table, id, kind).length}
            most={capOf(table, id, kind)}
          />
        ))}
      </ul>
      <div className="tiles">
        {CAPPED.flatMap((kind) => cappedAt(table, id, kind)).map((piece) => (
          <Equipped
            key={piece.id}
            id={piece.id}
            looks={[mission?.party.some((each) => each.piece === piece.id) && 'away']}
          />
        ))}
      </div>
    </section>
  );
}
