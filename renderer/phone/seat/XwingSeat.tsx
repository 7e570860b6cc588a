import { Grid2x2, Play, Rocket, ScrollText } from 'lucide-react';
import { useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { OpenGame } from '../../../shared/protocol/messages';
import { opponentOf, term, type Seat } from '../../../shared/xwing/engine/core/vocabulary';
import { Names } from '../../../shared/xwing/engine/text/names';
import { useLanguage } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { FlagList } from '../../xwing/game/calls/FlagList';
import { flagsOf } from '../../xwing/game/calls/flags';
import { travel } from '../../xwing/game/commands';
import { Game, keepsScore, useGame, type GameContext } from '../../xwing/game/context';
import { Log } from '../../xwing/game/Log';
import { movesOf } from '../../xwing/game/moves';
import { AttackSummary } from '../../xwing/game/prompts/ModifyDice';
import { PromptPanel } from '../../xwing/game/prompts/PromptPanel';
import { PutBack } from '../../xwing/game/prompts/PutBack';
import { PROMPT_TEXT } from '../../xwing/game/prompts/text';
import { Roster } from '../../xwing/game/Roster';
import { Scoreboard, ScoreButton } from '../../xwing/game/Scoreboard';
import { GAME_TEXT } from '../../xwing/game/text';
import { ShipTools } from '../../xwing/game/tools/ShipTools';
import { FRESH_PROMPT, setGameUi, useGameUi } from '../../xwing/game/ui-state';
import { Frame } from './Frame';
import { SmallTable } from './SmallTable';
import { SEAT_TEXT } from './text';
import { useHostsForesight } from './use-hosts-foresight';
import '../../xwing/game/game.css';
import '../../xwing/game/calls/calls.css';
import './xwing-seat.css';

function Waiting({ seat }: { seat: Seat }): ReactNode {
  const { game, names } = useGame();
  const { kind = 'plan', ship = null } = game.prompt ?? {};
  const doing = [ship !== null && names.ship(ship), PROMPT_TEXT[names.language].titles[kind]];
  return (
    <section className="prompt" aria-live="polite">
      <header>
        <h2>{SEAT_TEXT[names.language].waitingFor(names.seat(seat))}</h2>
        <p className="muted small">{SEAT_TEXT[names.language].asked(doing.filter(Boolean).join(': '))}</p>
      </header>
      <AttackSummary />
    </section>
  );
}

function OwnTurn({ seat }: { seat: Seat }): ReactNode {
  const context = useGame();
  const { game } = context;
  const flags = flagsOf(context, false).filter(({ ship, forTable }) => !forTable && (ship?.seat ?? seat) === seat);
  const isOthers = game.prompt?.seat === opponentOf(seat) && !game.errand;
  return (
    <>
      <SmallTable seat={seat} follows />
      <div className="own-turn">
        <FlagList flags={flags} />
        {game.puttingBack ? (
          <PutBack />
        ) : isOthers ? (
          <Waiting seat={opponentOf(seat)} />
        ) : (
          <PromptPanel key={game.revision} />
        )}
        {(game.assisted || isOthers) && game.round > 0 && <Roster seats={[seat]} />}
      </div>
    </>
  );
}

/** In Assist a phone buzzes for its ships' moves and shots, and not for what nobody has to answer. */
function turnOf({ prompt, round, assisted, volleys, ships }: OpenGame, seat: Seat): string | null {
  const firing = volleys.find(({ done }) => !done)?.ship;
  if (prompt?.kind === 'engage') return ships.find(({ id }) => id === firing)?.seat === seat ? `${firing}` : null;
  if (prompt?.seat === seat) return 'own';
  return prompt?.seat === null && !assisted ? `${prompt.kind} ${round}` : null;
}

export function XwingSeat({ game, seat }: { game: OpenGame; seat: Seat }): ReactNode {
  const language = useLanguage();
  const text = { ...APP_TEXT[language], ...GAME_TEXT[language], ...SEAT_TEXT[language] };
  const { planning, group, slide, dialog } = useGameUi();
  const { prompt, options, assisted, round, phase } = game;
  const showsDials = prompt?.kind === 'plan' && !assisted && (options.dials === 'app' || options.assistance === 'full');
  const planner = showsDials ? seat : null;
  const moves = useMemo(
    () => movesOf(game, { seat: planner, planning, group, slide }),
    [game, planner, planning, group, slide],
  );
  const { odds, advice } = useHostsForesight(game, moves, seat);
  const context = useMemo(
    (): GameContext => ({
      ...{ game, moves, odds, advice },
      ...{ feed: null, byCamera: game.byCamera, ownSeat: seat, names: new Names(game, language) },
    }),
    [game, moves, odds, advice, seat, language],
  );
  useLayoutEffect(() => setGameUi(FRESH_PROMPT), [game.revision]);
  useLayoutEffect(() => setGameUi({ seat: planner, planning: null }), [planner]);
  const { names } = context;
  const header = (
    <>
      <h1 className="grow">
        {names.word(term(phase))}
        <small className={`seat-${seat}`}>
          {[phase !== 'setup' && text.round(round, null), names.seat(seat)].filter(Boolean).join(' · ')}
        </small>
      </h1>
      {keepsScore(game) && <ScoreButton />}
    </>
  );
  return (
    <Game value={context}>
      <div className="game">
        <Frame
          className="xwing-seat"
          header={header}
          turn={turnOf(game, seat)}
          onUndo={game.canUndo ? () => void travel('undo') : undefined}
          tabs={[
            { label: text.play, icon: <Play />, content: <OwnTurn seat={seat} /> },
            { label: text.ships, icon: <Rocket />, content: <Roster seats={[seat, opponentOf(seat)]} withCards /> },
            { label: text.table, icon: <Grid2x2 />, content: <SmallTable seat={seat} /> },
            { label: text.log, icon: <ScrollText />, content: <Log /> },
          ]}
        />
        {dialog?.name === 'ship' && <ShipTools id={dialog.ship} />}
        {dialog?.name === 'score' && <Scoreboard />}
      </div>
    </Game>
  );
}
