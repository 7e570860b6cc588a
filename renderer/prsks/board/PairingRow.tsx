import type { ReactNode } from 'react';
import { formatTally } from '../../../shared/language';
import { letterOf } from '../../../shared/prsks/cards/card';
import { modifiersOf } from '../../../shared/prsks/engine/combat/readings';
import type { Combat, Formation, Pairing } from '../../../shared/prsks/engine/combat/state';
import type { Names } from '../../../shared/prsks/text/names';
import { modifiersText, readingText } from '../../../shared/prsks/text/readings';
import { FIRE_VALUES, opponentOf, ROLES, VALUES, type FireValue } from '../../../shared/prsks/vocabulary';
import { Equipped, PieceTile } from './CardTile';
import { useShown } from './context';
import { seatStyle } from './palette';
import { BOARD_TEXT } from './text';

/** What a ship has aboard, in words. */
export function cargoText(piece: number, names: Names): string | undefined {
  const cargo = names.table.mission?.party.filter(({ carrier }) => carrier === piece) ?? [];
  return cargo.length === 0
    ? undefined
    : BOARD_TEXT[names.language].carries(formatTally(cargo.map((each) => names.piece(each.piece))));
}

function Half({ combat, half }: { combat: Combat; half: Formation }): ReactNode {
  const { names } = useShown();
  const text = BOARD_TEXT[names.language];
  const { lead, escorts, readings, fate } = half;
  const beside = (gives: FireValue): ReactNode =>
    escorts.map(
      (escort) => escort.gives === gives && <PieceTile key={escort.piece} id={escort.piece} looks={['escort']} />,
    );
  const notes = [fate === 'through' && text.through, cargoText(lead, names)].filter(Boolean);
  return (
    <>
      <div className="formation">
        {beside('attack')}
        <Equipped id={lead} looks={[fate ?? undefined]} />
        {beside('defence')}
      </div>
      <div className="grow">
        <dl className="readings">
          {(combat.round === 1 ? VALUES : FIRE_VALUES).map((value) => {
            const reading = readings[value];
            return (
              <div key={value}>
                <dt>{names.terms[value]}</dt>
                <dd className={reading ? 'total' : 'total unread'}>
                  {reading?.total ?? letterOf(names.table.pieces[lead].card, value)}
                </dd>
                <dd className="muted">
                  {reading ? readingText(reading, names) : modifiersText(modifiersOf(combat, half, value), lead, names)}
                </dd>
              </div>
            );
          })}
        </dl>
        {notes.length > 0 && <p className="small">{notes.join(' · ')}</p>}
      </div>
    </>
  );
}

/** What the numbers come to. */
function verdictsOf({ attacker, defender, settled }: Pairing, names: Names): string[] {
  if (!attacker || !defender) return [];
  const [text, halves] = [BOARD_TEXT[names.language], { attacker, defender }];
  const [own, other] = [attacker.readings.stealth?.total, defender.readings.stealth?.total];
  const verdicts = [];
  if (own !== undefined && other !== undefined) {
    const gain =
      own === other
        ? text.tie
        : text.advantage(Math.abs(own - other), names.piece((own > other ? attacker : defender).lead));
    verdicts.push(`${names.terms.difference}, ${text.difference(own, other)}: ${gain}.`);
  }
  for (const role of settled.includes('fire') ? ROLES : []) {
    const { lead, readings, fate } = halves[role];
    const attack = halves[opponentOf(role)].readings.attack?.total ?? 0;
    verdicts.push(
      (fate === 'destroyed' ? text.falls : text.holds)(names.piece(lead), readings.defence?.total ?? 0, attack),
    );
  }
  return verdicts;
}

export function PairingRow({ combat, at }: { combat: Combat; at: number }): ReactNode {
  const { names } = useShown();
  const pairing = combat.pairings[at];
  const title = `${names.terms.pairing} ${at + 1}`;
  return (
    <section className={`pairing${combat.current === at ? ' current' : ''}`} aria-label={title}>
      {ROLES.map((role) => {
        const half = pairing[role];
        return (
          <div key={role} className="half" style={seatStyle(combat.seats[role])}>
            {half ? (
              <Half combat={combat} half={half} />
            ) : (
              <p className="muted small">{BOARD_TEXT[names.language].unanswered}</p>
            )}
          </div>
        );
      })}
      <p className="pairing-outcome">
        <b>{title}</b>
        {verdictsOf(pairing, names).map((verdict, line) => (
          <span key={line}>{verdict}</span>
        ))}
      </p>
    </section>
  );
}
