import { Check, EyeOff, Flag, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { isFlying, isOnTable } from '../../../shared/xwing/engine/core/state';
import type { ShipView } from '../../../shared/xwing/engine/core/view';
import { SEATS, term } from '../../../shared/xwing/engine/core/vocabulary';
import { RULE_SETS } from '../../../shared/xwing/rule-sets';
import { useText } from '../../ui/language';
import { Condition, isListed } from './Condition';
import { useGame } from './context';
import { ShipBadge } from './ShipBadge';
import { GAME_TEXT } from './text';
import { setGameUi, useGameUi } from './ui-state';

function ShipCard({ ship }: { ship: ShipView }): ReactNode {
  const { game, names } = useGame();
  const text = useText(GAME_TEXT);
  const selected = useGameUi((ui) => ui.selected === ship.id);
  const name = names.ship(ship.id);
  const active = game.prompt?.ship === ship.id;
  return (
    <li className={`ship-card${active ? ' active' : ''}${isOnTable(ship) ? '' : ' absent'}`} aria-label={name}>
      <button
        type="button"
        className="summary"
        aria-pressed={selected}
        onClick={() => setGameUi({ selected: selected ? null : ship.id })}
      >
        <ShipBadge ship={ship} />
        <span className="ship-name" title={name}>
          {name}
        </span>
        <span className="skill" title={names.word(term('skill'))}>
          {game.camera?.unseen.includes(ship.id) && <EyeOff aria-label={text.outOfSight} />}
          {ship.hadTurn && !active && isFlying(ship) && <Check aria-label={text.hadTurn} />}
          {ship.stats.skill}
        </span>
        <Condition ship={ship} scene={game} names={names} />
        {ship.wrecked && <span className="crit">{text.wrecked}</span>}
      </button>
      <button
        type="button"
        className="wrench"
        aria-label={text.tools(name)}
        title={text.tools(name)}
        onClick={() => setGameUi({ dialog: { name: 'ship', ship: ship.id } })}
      >
        <Wrench />
      </button>
    </li>
  );
}

export function Roster(): ReactNode {
  const { game, names } = useGame();
  const text = useText(GAME_TEXT);
  return (
    <nav className={`roster${game.ships.length > 9 ? ' crowded' : ''}`} aria-label={text.ships}>
      {SEATS.map((seat) => (
        <section key={seat}>
          <h2 className={`row seat-${seat}`}>
            <span className="ship-name">{names.seat(seat)}</span>
            {game.initiative === seat &&
              !RULE_SETS[game.rules].guided &&
              game.prompt?.kind !== 'initiative' &&
              game.prompt?.kind !== 'playerOrder' && (
                <span title={names.word(term('hasInitiative'))}>
                  <Flag aria-label={names.word(term('hasInitiative'))} />
                </span>
              )}
            <span title={text.points}>{game.score[seat]}</span>
          </h2>
          <ul>
            {game.ships
              .filter((ship) => ship.seat === seat && isListed(ship))
              .map((ship) => (
                <ShipCard key={ship.id} ship={ship} />
              ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
