import type { ReactNode } from 'react';
import { MEASURING } from '../../../../shared/geometry/editions';
import type { OpenGame } from '../../../../shared/protocol/messages';
import { capitalized } from '../../../../shared/xwing/engine/text/log';
import { useGames } from '../../../host/host';
import { optionColour } from '../../../table/layers/ghosts';
import { STAGE_TEXT } from '../../../table/text';
import { useText } from '../../../ui/language';
import { DialGrid, MoveButton, type MoveHandlers } from '../../ships/MoveButtons';
import { choose, play } from '../commands';
import { useGame } from '../context';
import { DialGuide } from '../guide/DialGuide';
import { nextWithoutDial, type GameMove, type Moves } from '../moves';
import { markersReached } from '../objectives';
import { setGameUi, useGameUi } from '../ui-state';
import { AdviceDetails, AdviceNote } from './Advice';
import { PROMPT_TEXT } from './text';

/** Flies it; or, behind the curtain, sets it on the dial and goes on to the next ship that has none. A finger cannot point without choosing, so a phone stays to show where it ends. */
export async function chooseMove(game: OpenGame, { ship, measured }: Moves, move: GameMove): Promise<void> {
  if (!ship.planning) await choose(move.option, { shift: move.slid });
  else if (game.options.dials === 'app' && (await play({ kind: 'set-dial', ship: ship.id, code: move.option }))) {
    const stays = measured && useGames.getState().ownSeat !== null;
    setGameUi({ planning: ((stays ? undefined : nextWithoutDial(game, ship)) ?? ship).id, pointed: null });
  }
}

interface Description {
  readonly name: (move: GameMove) => string;
  readonly outcome: (move: GameMove) => string;
}

export function useDescription(): Description {
  const { game, names, moves } = useGame();
  const { shifts, hindrances } = useText(STAGE_TEXT);
  const { reaches, fliesInstead } = useText(PROMPT_TEXT);
  const objectives = ({ pose }: GameMove): string[] => {
    const reached =
      moves?.measured && game.options.assistance === 'full'
        ? markersReached(game, { ...pose, size: moves.ship.size })
        : [];
    return reached.length > 0 ? [reaches(reached.map(({ id }) => names.piece(id)).join(', '))] : [];
  };
  return {
    name: (move) =>
      capitalized(
        [names.words(move.label), move.kind === 'barrelRoll' && shifts[move.shift]].filter(Boolean).join(', '),
      ),
    outcome: (move) =>
      move.blocked
        ? names.reason(move.blocked)
        : [
            ...(move.instead ? [fliesInstead(names.word({ maneuver: move.instead }))] : []),
            ...move.hindrances.map((each) => hindrances[each]),
            ...objectives(move),
          ].join(', '),
  };
}

export function Slider(): ReactNode {
  const text = useText(PROMPT_TEXT);
  const { game } = useGame();
  const slide = useGameUi((ui) => ui.slide);
  return (
    <label className="row small muted">
      {text.slide}
      <input
        className="grow"
        type="range"
        min={-1}
        max={1}
        step={MEASURING[game.edition].slidesFreely ? 0.05 : 1}
        value={slide}
        onChange={(event) => setGameUi({ slide: event.target.valueAsNumber })}
      />
    </label>
  );
}

export function MovePicker({ moves }: { moves: Moves }): ReactNode {
  const { game, byCamera, advice, ownSeat } = useGame();
  const { name, outcome } = useDescription();
  const pointedId = useGameUi((ui) => ui.pointed);
  const { all, ship } = moves;
  const pointed = all.find(({ id }) => id === (pointedId ?? ship.planning?.dial));
  const handlers: MoveHandlers<GameMove> = {
    describe: (move) => [name(move), outcome(move)].filter(Boolean).join(': '),
    isPressed: ship.planning ? ({ id }) => id === ship.planning?.dial : undefined,
    noteOn({ id }) {
      const found = advice?.maneuvers[id];
      return found && <AdviceNote advice={found} />;
    },
    // A finger that is lifted has not stopped looking.
    onPoint: (move) => (move ?? ownSeat === null) && setGameUi({ pointed: move?.id ?? null }),
    onChoose: (move) => void chooseMove(game, moves, move),
  };
  const advised = ship.planning !== null && moves.measured && !game.guided;
  const others = all.filter(({ kind }) => kind !== 'maneuver');
  return (
    <div className={advised ? 'dial advised' : 'dial'}>
      {others.length < all.length && <DialGrid options={all} {...handlers} />}
      {others.length > 0 && (
        <div className="move-row">
          {others.map((move) => (
            <MoveButton key={move.id} option={move} {...handlers} />
          ))}
        </div>
      )}
      <p className="pointed small">
        {pointed && (
          <>
            <strong style={{ color: optionColour(pointed) }}>{name(pointed)}</strong>{' '}
            <span className="caution">{outcome(pointed)}</span>
          </>
        )}
      </p>
      {ship.planning && game.guided && <DialGuide onChoose={handlers.onChoose} />}
      {advised && <AdviceDetails advice={pointed && advice?.maneuvers[pointed.id]} />}
      {!byCamera &&
        !ship.planning &&
        all.some(({ slides, kind }) => slides && (kind === 'maneuver' || MEASURING[game.edition].slidesFreely)) && (
          <Slider />
        )}
    </div>
  );
}
