import type { ReactNode } from 'react';
import { unplaced } from '../../../shared/prsks/engine/combat/line-up';
import { COMBAT_ROUNDS, type Combat } from '../../../shared/prsks/engine/combat/state';
import { COMBAT_STEP_TERMS, withPrinted } from '../../../shared/prsks/text/terms';
import { ROLES, type Role } from '../../../shared/prsks/vocabulary';
import { Equipped } from './CardTile';
import { useShown } from './context';
import { PairingRow } from './PairingRow';
import { seatStyle } from './palette';
import { Steps } from './Steps';
import { BOARD_TEXT } from './text';
import './combat.css';

/** A player's cards that are in no pairing. */
function Reserve({ combat, role }: { combat: Combat; role: Role }): ReactNode {
  const { names } = useShown();
  const text = BOARD_TEXT[names.language];
  const seat = combat.seats[role];
  const through = role === 'attacker' && combat.round > 1 ? combat.through : [];
  const about = [
    names.seat(seat) !== names.terms[role] && names.terms[role],
    combat.retreated === role && text.retreated,
  ];
  return (
    <div className="reserve" style={seatStyle(seat)}>
      <h3>
        <b>{names.seat(seat)}</b> {about.filter(Boolean).join(', ')}
      </h3>
      <div className="tiles" role="group" aria-label={text.unplaced}>
        {unplaced(combat, role).map((id) => (
          <Equipped key={id} id={id} />
        ))}
        {through.map((id) => (
          <Equipped key={id} id={id} looks={['through']}>
            <small>{text.through}</small>
          </Equipped>
        ))}
      </div>
    </div>
  );
}

export function CombatView({ combat }: { combat: Combat }): ReactNode {
  const { names } = useShown();
  const { language, terms } = names;
  const { mission } = names.table;
  const text = BOARD_TEXT[language];
  const { theatre, round, step, mostPairings, pairings } = combat;
  const steps = Object.values(COMBAT_STEP_TERMS).filter((term) => round === 1 || term !== 'stealthStep');
  const facts = [
    mission && `${names.location(mission.from)} → ${names.location(mission.to)}`,
    mission?.goal && `${terms.goal}: ${withPrinted(mission.goal, language)}`,
    mission && mission.target !== null && `${text.target}: ${names.piece(mission.target)}`,
    mostPairings !== null && `${terms.groundLimit}: ${mostPairings}`,
  ];
  return (
    <div className="combat-view">
      <header className="row wrap">
        <h2 className="grow">
          {withPrinted(theatre, language)} <span className="muted">{text.combatRound(round, COMBAT_ROUNDS)}</span>
        </h2>
        <Steps terms={steps} current={step === 'over' ? null : COMBAT_STEP_TERMS[step]} />
        <p className="muted small">{facts.filter(Boolean).join(' · ')}</p>
      </header>
      <div className="reserves">
        {ROLES.map((role) => (
          <Reserve key={role} combat={combat} role={role} />
        ))}
      </div>
      {pairings.map((_, at) => (
        <PairingRow key={at} combat={combat} at={at} />
      ))}
      {pairings.length === 0 && step === 'line-up' && <p className="muted">{text.noPairing}</p>}
    </div>
  );
}
