import { Check, EyeOff, Flag, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { chargesIn } from '../../shared/xwing/game/charges';
import { poolsOf } from '../../shared/xwing/game/setup';
import { damageOf, isFlying, isOnTable, tokensOf } from '../../shared/xwing/game/state';
import type { ShipView } from '../../shared/xwing/game/view';
import { SEATS, term, TOKENS } from '../../shared/xwing/game/vocabulary';
import { hasTurret, turretWord } from '../../shared/xwing/game/weapons';
import { useText } from '../app/language';
import { GameSymbol } from '../ui/GameSymbol';
import { shipOf, useGame } from './context';
import { ShipBadge } from './ShipBadge';
import { chargeSymbol, CACHE_SYMBOL, STAT_SYMBOLS, TOKEN_SYMBOLS } from './symbols';
import { GAME_TEXT } from './text';
import { setGameUi, useGameUi } from './ui-state';

function Condition({ ship }: { ship: ShipView }): ReactNode {
  const { game, names } = useGame();
  const text = useText(GAME_TEXT);
  const { stats } = ship;
  const gauge = (stat: 'hull' | 'shields', left: number): ReactNode => (
    <span className={`gauge ${stat}${left < stats[stat] ? ' worn' : ''}`}>
      <GameSymbol character={STAT_SYMBOLS[stat]} name={names.word(term(stat))} />
      <b>{left}</b>
      <small>/{stats[stat]}</small>
    </span>
  );
  return (
    <span className="condition">
      {gauge('hull', Math.max(0, stats.hull - damageOf(ship)))}
      {stats.shields > 0 && gauge('shields', ship.shields)}
      {poolsOf(ship.facts).map(({ key, card, value }) => {
        const name = names.word(card === null ? term('force') : { card });
        return (
          <span key={key} className="gauge charges" title={name}>
            <GameSymbol {...chargeSymbol(key)} name={name} />
            <b>{chargesIn(ship, key)}</b>
            <small>/{value}</small>
          </span>
        );
      })}
      {TOKENS.filter((token) => tokensOf(ship, token) > 0).map((token) => (
        <span key={token} className="token">
          <GameSymbol {...TOKEN_SYMBOLS[token]} name={names.word(term(token))} />
          {tokensOf(ship, token) > 1 && tokensOf(ship, token)}
        </span>
      ))}
      {ship.locks.map((id) => (
        <span key={id} className="token">
          <GameSymbol {...TOKEN_SYMBOLS.lock} name={text.lockOn(names.piece(id))} />
          {shipOf(game, id)?.facts.number}
        </span>
      ))}
      {game.markers.map(
        ({ id, carrier }) =>
          carrier === ship.id && (
            <span key={id} className="token">
              <GameSymbol character={CACHE_SYMBOL} name={names.piece(id)} />
            </span>
          ),
      )}
      {hasTurret(ship) && <span className="muted small">{names.word(turretWord(ship, ship.mobileArc))}</span>}
    </span>
  );
}

function ShipCard({ ship }: { ship: ShipView }): ReactNode {
  const { game, names } = useGame();
  const text = useText(GAME_TEXT);
  const selected = useGameUi((ui) => ui.selected === ship.id);
  const name = names.ship(ship.id);
  const active = game.prompt?.ship === ship.id;
  const faceup = ship.damage.flatMap(({ id, serial }) => (id === null ? [] : [{ ...names.card(id), serial }]));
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
        {ship.status === 'flying' || ship.status === 'placed' ? (
          <Condition ship={ship} />
        ) : (
          <span className="condition muted small">{text.status[ship.status]}</span>
        )}
        {ship.wrecked && <span className="crit">{text.wrecked}</span>}
        {faceup.map((card) => (
          <span key={card.serial} className="crit" title={card.text}>
            <GameSymbol character="c" /> {card.name}
          </span>
        ))}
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
              game.rules !== 'first-intro' &&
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
              .filter(
                (ship) => ship.seat === seat && ship.status !== 'stowed' && (isOnTable(ship) || !ship.facts.remote),
              )
              .map((ship) => (
                <ShipCard key={ship.id} ship={ship} />
              ))}
          </ul>
        </section>
      ))}
    </nav>
  );
}
