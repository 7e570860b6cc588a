import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Prompt } from '../../../../shared/xwing/engine/core/prompt';
import { opponentOf, SEATS, type Seat } from '../../../../shared/xwing/engine/core/vocabulary';
import { isComputer } from '../../../../shared/xwing/engine/core/ways';
import { Curtain } from '../../../ui/Curtain';
import { useText } from '../../../ui/language';
import { choose, takeSeat } from '../commands';
import { lonePlayerOf } from '../computer/turn';
import { useGame } from '../context';
import { nextWithoutDial, plannersOf } from '../moves';
import { ShipBadge } from '../ShipBadge';
import { setGameUi, useGameUi } from '../ui-state';
import { Answers, useAnswerFor, type Answer } from './Answers';
import { MovePicker } from './MovePicker';
import { PROMPT_TEXT } from './text';

export function DialCurtain({ seat }: { seat: Seat }): ReactNode {
  const { names } = useGame();
  const text = useText(PROMPT_TEXT);
  return (
    <Curtain
      title={text.passTo(names.seat(seat))}
      seat={{ className: `seat-${seat}` }}
      hint={text.lookAway(names.seat(opponentOf(seat)))}
      openLabel={text.showMine}
      onOpen={() => void takeSeat(seat)}
      onCancel={() => setGameUi({ curtain: null })}
    />
  );
}

function HideDials({ seat }: { seat: Seat }): ReactNode {
  const { game } = useGame();
  const text = useText(PROMPT_TEXT);
  const inApp = game.options.dials === 'app';
  const leave = async (): Promise<void> => {
    const other = opponentOf(seat);
    if (inApp && game.ships.some((ship) => ship.seat === other && ship.hasDial === false))
      setGameUi({ curtain: other });
    await takeSeat(null);
  };
  const allSet = !inApp || plannersOf(game, seat).every(({ hasDial }) => hasDial);
  return (
    <Answers answers={[{ key: 'leave', label: text.hideDials, look: allSet ? 'primary' : 'quiet', act: leave }]} />
  );
}

/** On a phone or against the computer: to the next ship that has no dial, and after the last one to the other player. */
function Onwards({ seat, done }: { seat: Seat; done: string }): ReactNode {
  const { game, names, moves, ownSeat } = useGame();
  const text = useText(PROMPT_TEXT);
  const inApp = game.options.dials === 'app';
  const next = inApp && moves ? nextWithoutDial(game, moves.ship) : undefined;
  const answer = (): Omit<Answer, 'key'> => {
    const waiting = { label: text.ready, blocked: text.waitingFor(names.seat(opponentOf(seat))), act: () => undefined };
    if (game.ready.includes(seat)) return waiting;
    if (inApp && moves?.ship.hasDial === false)
      return {
        label: names.ship(moves.ship.id),
        blocked: ownSeat === null ? text.clickManeuver : text.tapManeuver,
        act: () => undefined,
      };
    if (next)
      return { label: text.nextDial(names.ship(next.id)), act: () => setGameUi({ planning: next.id, pointed: null }) };
    return game.computer === null ? { label: text.ready, act: () => choose(done) } : waiting;
  };
  return <Answers answers={[{ key: 'onwards', look: 'primary', ...answer() }]} />;
}

function OwnDials({ seat }: { seat: Seat }): ReactNode {
  const { game, names, moves } = useGame();
  const text = useText(PROMPT_TEXT);
  const inApp = game.options.dials === 'app';
  return (
    <>
      <div className="planners">
        {plannersOf(game, seat).map((ship) => (
          <button
            key={ship.id}
            type="button"
            className={ship.hasDial ? 'ship-row set' : 'ship-row'}
            title={names.ship(ship.id)}
            aria-pressed={ship.id === moves?.ship.id}
            onClick={() => setGameUi({ planning: ship.id, pointed: null })}
          >
            <ShipBadge ship={ship} />
            <span className="small">
              {ship.planning?.dial
                ? names.word({ maneuver: ship.planning.dial.slice(0, 2) })
                : inApp
                  ? text.noDial
                  : names.ship(ship.id)}
            </span>
          </button>
        ))}
      </div>
      {moves && <MovePicker moves={moves} />}
    </>
  );
}

export function Planning({ prompt }: { prompt: Prompt }): ReactNode {
  const { game, names, ownSeat } = useGame();
  const text = useText(PROMPT_TEXT);
  const answerFor = useAnswerFor();
  const seat = useGameUi((ui) => ui.seat);
  const alone = ownSeat ?? lonePlayerOf(game);
  if (seat !== null || (ownSeat !== null && !game.assisted))
    return (
      <>
        {seat !== null && <OwnDials seat={seat} />}
        {alone === undefined ? (
          seat !== null && <HideDials seat={seat} />
        ) : (
          <Onwards seat={alone} done={prompt.options[0].id} />
        )}
      </>
    );
  const inApp = game.options.dials === 'app';
  const seats = (!game.assisted && (inApp || game.options.assistance === 'full') ? SEATS : []).flatMap(
    (each): Answer[] => {
      const ships = game.ships.filter((ship) => ship.seat === each && ship.hasDial !== null);
      if (ships.length === 0 || isComputer(game, each)) return [];
      return [
        {
          key: `seat${each}`,
          label: (inApp ? text.setDials : text.peek)(names.seat(each)),
          detail: game.ready.includes(each)
            ? text.readyOnPhone
            : inApp
              ? text.dialsSet(ships.filter(({ hasDial }) => hasDial).length, ships.length)
              : undefined,
          picture: <EyeOff />,
          act: () => (each === alone ? takeSeat(each) : setGameUi({ curtain: each })),
        },
      ];
    },
  );
  return <Answers answers={[...seats, { ...answerFor(prompt.options[0]), look: 'primary' }]} />;
}
