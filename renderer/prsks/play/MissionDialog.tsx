import { useState, type ReactNode } from 'react';
import { isShip } from '../../../shared/prsks/cards/card';
import { capOf, cappedAt } from '../../../shared/prsks/engine/board';
import type { Location, Piece, Traveller } from '../../../shared/prsks/engine/state';
import { destinationsFrom, loaded, readyAt, whyNotFly } from '../../../shared/prsks/engine/travel';
import { reasonText } from '../../../shared/prsks/text/reasons';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
import { Select } from '../../ui/Select';
import { useShown } from '../board/context';
import { pieceDetail } from '../combat/piece-answers';
import { PlayDialog } from './PlayDialog';
import { PLAY_TEXT } from './text';
import { playAndClose } from './ui-state';

interface PartyProps {
  readonly ready: readonly Piece[];
  readonly party: readonly Traveller[];
  readonly onChange: (party: readonly Traveller[]) => void;
}

function Party({ ready, party, onChange }: PartyProps): ReactNode {
  const { names } = useShown();
  const { terms, table } = names;
  const text = PLAY_TEXT[names.language];
  const label = ({ id, card }: Piece): string => {
    const alike = ready.filter((other) => other.card.name === card.name);
    return alike.length > 1 ? `${names.piece(id)} ${alike.findIndex((other) => other.id === id) + 1}` : names.piece(id);
  };
  const ships = ready.filter(({ card }) => isShip(card));
  return [...ships, ...ready.filter(({ card }) => !isShip(card))].map((piece) => {
    const { id, card } = piece;
    const others = party.filter((each) => each.piece !== id);
    const carriers = ships.map((ship) => ship.id).filter((ship) => others.some((each) => each.piece === ship));
    const facts = [
      pieceDetail(id, names),
      card.range && `${terms.range} ${card.range}`,
      isShip(card) && `${terms.capacity} ${card.capacity ?? 0}`,
    ];
    return (
      <div key={id} className="row traveller">
        <span className="grow">
          <b>{label(piece)}</b> <span className="muted small">{facts.filter(Boolean).join(' · ')}</span>
        </span>
        <Select<Traveller['carrier'] | undefined>
          label={label(piece)}
          options={[undefined, ...(isShip(card) ? [null] : []), ...carriers]}
          value={party.find((each) => each.piece === id)?.carrier}
          nameOf={(carrier) =>
            carrier === undefined
              ? text.stays
              : carrier === null
                ? text.flies
                : text.aboard(label(table.pieces[carrier]))
          }
          onChoose={(carrier) =>
            onChange(
              carrier === undefined
                ? others.filter((each) => each.carrier !== id)
                : [...others, { piece: id, carrier }],
            )
          }
        />
      </div>
    );
  });
}

/** It begins with all that can go. */
export function MissionDialog({ starts }: { starts: readonly Location[] }): ReactNode {
  const { names } = useShown();
  const { table, terms, language } = names;
  const text = PLAY_TEXT[language];
  const [plan, setPlan] = useState<{ from: Location; to?: number; party?: readonly Traveller[] }>({ from: starts[0] });
  const { from } = plan;
  const isOffensive = ({ seat }: Location): boolean => seat !== from.seat;
  const destinations = destinationsFrom(table, from).sort((a, b) => Number(isOffensive(b)) - Number(isOffensive(a)));
  const ready = readyAt(table, from.id);
  const flight = {
    from: from.id,
    to: plan.to ?? destinations[0].id,
    party: plan.party ?? loaded(table, ready),
    inReach: true,
  };
  const reason = whyNotFly(table, flight);
  const place = (location: Location, chosen: boolean, kind: string, choose: () => void): ReactNode => (
    <button key={location.id} type="button" className="ship-row" aria-pressed={chosen} onClick={choose}>
      <span className="grow">
        <b>{names.location(location.id)}</b> {kind}
        <span className="ship-name muted small">
          {(['ships', 'units'] as const)
            .map(
              (capped) =>
                `${terms[capped]} ${cappedAt(table, location.id, capped).length}/${capOf(table, location.id, capped)}`,
            )
            .join(' · ')}
        </span>
      </span>
    </button>
  );
  return (
    <PlayDialog title={terms[isOffensive(table.locations[flight.to]) ? 'offensive' : 'defensive']}>
      <div className="mission-plan">
        <Labelled label={text.from}>
          {starts.map((start) => place(start, start.id === from.id, terms[start.side], () => setPlan({ from: start })))}
        </Labelled>
        <Labelled label={text.to}>
          {destinations.map((to) =>
            place(to, to.id === flight.to, names.side(to), () => setPlan({ ...plan, to: to.id })),
          )}
        </Labelled>
        <Labelled label={text.party}>
          <Party ready={ready} party={flight.party} onChange={(party) => setPlan({ ...plan, party })} />
        </Labelled>
      </div>
      <div className="row">
        <p className="grow caution" role="status">
          {reason && `${reasonText(reason, names)}.`}
        </p>
        <Button
          primary
          label={table.house.checkRange ? text.goInRange : text.go}
          disabled={reason !== null}
          onClick={() => playAndClose({ kind: 'fly', ...flight })}
        />
      </div>
    </PlayDialog>
  );
}
