import { Check, Crosshair, EyeOff, Flag, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { sum } from '../../../shared/numbers';
import type { OpenGame } from '../../../shared/protocol/messages';
import { hasTurret } from '../../../shared/xwing/engine/attack/weapons';
import { isFlying, isOnTable } from '../../../shared/xwing/engine/core/state';
import type { ShipView } from '../../../shared/xwing/engine/core/view';
import { SEATS, term, type Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { cardsOf, poolsOf } from '../../../shared/xwing/engine/setup/setup';
import { useText } from '../../ui/language';
import { CardText } from '../builder/CardText';
import { ShipTaps } from './assist/ShipTaps';
import { ASSIST_TEXT } from './assist/text';
import { bestShots, currentVolley } from './assist/volleys';
import { correct, play } from './commands';
import { Condition, isListed } from './Condition';
import { keepsScore, shipOf, useGame } from './context';
import { ShipBadge } from './ShipBadge';
import { GAME_TEXT } from './text';
import { setGameUi, useGameUi } from './ui-state';

/** The lines of text that one column has room for on a laptop, with three to a plain ship. */
const COLUMN_LINES = 28;
/** More would need a line of their own. */
const MOST_TARGETS = 2;

/** Whether each side needs a column of its own. */
export const isCrowded = ({ ships, assisted }: OpenGame): boolean =>
  sum(
    ships
      .filter(isListed)
      .map((ship) => 3 + (assisted ? 1.5 * (1 + Number(hasTurret(ship))) : poolsOf(ship.facts).length)),
  ) > COLUMN_LINES;

function CardTexts({ ship }: { ship: ShipView }): ReactNode {
  const { names } = useGame();
  const cards = cardsOf(ship.facts).map(({ id }) => names.card(id));
  return (
    <div className="ship-texts small">
      {cards.map(
        ({ name, text }, at) =>
          (at > 0 || text !== '') && (
            <p key={at}>
              <b>{name}</b> <CardText text={{ en: text }} />
            </p>
          ),
      )}
    </div>
  );
}

function ShipCard({ ship, withCards }: { ship: ShipView; withCards: boolean }): ReactNode {
  const { game, names, ownSeat } = useGame();
  const text = useText(GAME_TEXT);
  const assist = useText(ASSIST_TEXT);
  const selected = useGameUi((ui) => ui.selected === ship.id);
  const name = names.ship(ship.id);
  const active = (game.prompt?.ship ?? currentVolley(game)?.ship) === ship.id;
  const volley = game.volleys.find((each) => each.ship === ship.id);
  const targets = volley ? bestShots(volley) : [];
  const assisted = game.assisted && !game.result;
  const isOwn = (ownSeat ?? ship.seat) === ship.seat;
  const openTools = (): void => setGameUi({ dialog: { name: 'ship', ship: ship.id } });
  const select = (): void => {
    if (volley && game.prompt?.kind === 'engage' && isOwn) void play({ kind: 'take-turn', ship: ship.id });
    else if (ownSeat === null) setGameUi({ selected: selected ? null : ship.id });
    else if (isOwn) openTools();
  };
  return (
    <li className={`ship-card${active ? ' active' : ''}${isOnTable(ship) ? '' : ' absent'}`} aria-label={name}>
      <button type="button" className="summary" aria-pressed={selected} onClick={select}>
        <ShipBadge ship={ship} />
        <span className="ship-name" title={name}>
          {name}
        </span>
        <span className="skill" title={names.word(term('skill'))}>
          {game.camera?.unseen.includes(ship.id) && <EyeOff aria-label={text.outOfSight} />}
          {ship.hadTurn && !active && isFlying(ship) && <Check aria-label={text.hadTurn} />}
          {ship.stats.skill}
        </span>
        <Condition ship={ship} scene={game} names={names}>
          {assisted && (
            <span className={`aims${volley?.done ? ' done' : ''}`}>
              {volley && <Crosshair aria-label={assist.shotsOf(name)} />}
              {targets.length <= MOST_TARGETS &&
                targets.map(({ target }) => shipOf(game, target)?.facts.number).join(',')}
            </span>
          )}
        </Condition>
        {ship.wrecked && <span className="crit">{text.wrecked}</span>}
      </button>
      {withCards && <CardTexts ship={ship} />}
      {assisted && isOwn && isOnTable(ship) && <ShipTaps ship={ship} />}
      {isOwn && (
        <button
          type="button"
          className="wrench"
          aria-label={text.tools(name)}
          title={text.tools(name)}
          onClick={openTools}
        >
          <Wrench />
        </button>
      )}
    </li>
  );
}

/** In Assist nobody is asked for it after set-up, so one tap says so. */
function FirstPlayer({ seat }: { seat: Seat }): ReactNode {
  const { game, names } = useGame();
  const { makeFirst } = useText(ASSIST_TEXT);
  const [isFirst, label] = [game.initiative === seat, names.word(term('hasInitiative'))];
  if (!keepsScore(game) || game.prompt?.kind === 'initiative' || game.prompt?.kind === 'playerOrder') return null;
  if (!game.assisted || game.result)
    return (
      isFirst && (
        <span title={label}>
          <Flag aria-label={label} />
        </span>
      )
    );
  return (
    <button
      type="button"
      className="first"
      aria-label={makeFirst(names.seat(seat))}
      title={makeFirst(names.seat(seat))}
      aria-pressed={isFirst}
      onClick={() => void (isFirst || correct({ tool: 'initiative', seat }))}
    >
      <Flag />
    </button>
  );
}

export function Roster({
  seats = SEATS,
  withCards = false,
}: {
  seats?: readonly Seat[];
  withCards?: boolean;
}): ReactNode {
  const { game, names } = useGame();
  const text = useText(GAME_TEXT);
  return (
    <nav className="roster" aria-label={text.ships}>
      {seats.map((seat) => (
        <section key={seat}>
          <h2 className={`row seat-${seat}`}>
            <span className="ship-name">{names.seat(seat)}</span>
            <FirstPlayer seat={seat} />
            <span title={text.points}>{game.score[seat]}</span>
          </h2>
          <ul>
            {game.ships
              .filter((ship) => ship.seat === seat && isListed(ship))
              .map((ship) => (
                <ShipCard key={ship.id} ship={ship} withCards={withCards} />
              ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
