import { Hand, Layers, Trash2, Trophy } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { besideLocations, locationsOf, pileOf, progressOf } from '../../../shared/prsks/engine/board';
import { withPrinted } from '../../../shared/prsks/text/terms';
import { SIDES, type Seat, type Side } from '../../../shared/prsks/vocabulary';
import { Equipped } from './CardTile';
import { useShown } from './context';
import { LocationBox } from './LocationBox';
import { seatStyle } from './palette';
import { BOARD_TEXT } from './text';
import './board.css';

function PlayerSide({ seat, side }: { seat: Seat; side: Side }): ReactNode {
  const { names } = useShown();
  const { table, terms } = names;
  const text = BOARD_TEXT[names.language];
  const locations = locationsOf(table, seat, side);
  const zones = (['status', 'depot'] as const)
    .map((zone) => ({ zone, pieces: besideLocations(table, seat, side, zone) }))
    .filter(({ pieces }) => pieces.length > 0);
  return (
    <div className={`player-side ${side}`} role="group" aria-label={text.side(terms[side])}>
      <h3>{terms[side]}</h3>
      <div className="locations">
        {locations.map((location) => (
          <LocationBox key={location.id} location={location} />
        ))}
        {zones.map(({ zone, pieces }) => (
          <section key={zone} className="location beside">
            <h4>{terms[zone]}</h4>
            <div className="tiles">
              {pieces.map(({ id }) => (
                <Equipped key={id} id={id} />
              ))}
            </div>
          </section>
        ))}
        {locations.length + zones.length === 0 && <p className="muted small">{text.nothing}</p>}
      </div>
    </div>
  );
}

function PlayerArea({ seat }: { seat: Seat }): ReactNode {
  const { names, onDiscardPile } = useShown();
  const { table, language } = names;
  const text = BOARD_TEXT[language];
  const { piles, points } = table.seats[seat];
  const hasTurn = table.turn?.seat === seat && !table.result;
  const area = useRef<HTMLElement>(null);
  useEffect(() => {
    if (hasTurn) area.current?.scrollIntoView({ block: 'nearest' });
  }, [hasTurn]);
  const figure = (label: string, icon: ReactNode, value: string | number): ReactNode => (
    <span className="figure" role="img" title={label} aria-label={`${label}: ${value}`}>
      {icon}
      {value}
    </span>
  );
  const discarded = pileOf(table, seat, 'discard').length;
  const discardPile = figure(withPrinted('discardPile', language), <Trash2 />, discarded);
  return (
    <section
      className={`player-area${hasTurn ? ' has-turn' : ''}`}
      style={seatStyle(seat)}
      aria-label={names.seat(seat)}
      ref={area}
    >
      <header className="row wrap">
        <h2>{names.seat(seat)}</h2>
        <ul
          className="counts grow"
          aria-label={withPrinted('victory', language)}
          title={withPrinted('victory', language)}
        >
          {progressOf(table, seat).map(({ name, held, count }, place) => (
            <li key={place} className={held >= count ? 'met' : undefined}>
              {name} <b>{`${held}/${count}`}</b>
            </li>
          ))}
        </ul>
        {figure(withPrinted('points', language), <Trophy />, points)}
        {figure(
          text.inHand,
          <Hand />,
          piles.aside > 0 ? `${piles.hand} + ${piles.aside} ${text.faceDown}` : piles.hand,
        )}
        {table.hands === 'app' && figure(withPrinted('deck', language), <Layers />, piles.deck)}
        {onDiscardPile ? (
          <button type="button" className="button quiet" onClick={() => onDiscardPile(seat)}>
            {discardPile}
          </button>
        ) : (
          discardPile
        )}
      </header>
      {SIDES.map((side) => (
        <PlayerSide key={side} seat={seat} side={side} />
      ))}
    </section>
  );
}

export function Board(): ReactNode {
  const { players } = useShown().names.table;
  return (
    <div className="card-board">
      {players.map((_, seat) => (
        <PlayerArea key={seat} seat={seat} />
      ))}
    </div>
  );
}
