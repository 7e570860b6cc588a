import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { OpenGame } from '../../../shared/protocol/messages';
import { isAdrift, isFlying } from '../../../shared/xwing/engine/core/state';
import { Names } from '../../../shared/xwing/engine/text/names';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import type { Feed } from '../../camera/camera-state';
import { CameraActivity, CameraTrouble } from '../../camera/CameraStatus';
import { useReadings } from '../../camera/readings';
import { outlinerOf } from '../../camera/tap-obstacle';
import { useMatStream } from '../../camera/use-mat-stream';
import { lookAgain, useWatching } from '../../camera/use-watching';
import { ask, useHost } from '../../host/host';
import { SpectatorDialog } from '../../host/SpectatorDialog';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { APP_TEXT } from '../../ui/text';
import { Calculator } from '../odds/Calculator';
import { ODDS_TEXT } from '../odds/text';
import { Afterwards } from './Afterwards';
import { AssistAnswers } from './assist/AssistAnswers';
import { callAmong, callOf } from './calls/call';
import { CallView } from './calls/CallView';
import { FlagList } from './calls/FlagList';
import { flagsOf } from './calls/flags';
import { useAnnouncements } from './calls/use-announcements';
import { useFreshFlag } from './calls/use-fresh-flag';
import { takeSeat } from './commands';
import { COMPUTER_TEXT } from './computer/text';
import { lonePlayerOf, withoutComputersOptions } from './computer/turn';
import { useComputer } from './computer/use-computer';
import { Game, type GameContext } from './context';
import { GameBar } from './GameBar';
import { Log } from './Log';
import { movesOf } from './moves';
import { DialCurtain } from './prompts/Planning';
import { PromptPanel } from './prompts/PromptPanel';
import { PutBack } from './prompts/PutBack';
import { isCrowded, Roster } from './Roster';
import { Scoreboard } from './Scoreboard';
import { GameStage } from './stage/GameStage';
import { GAME_TEXT } from './text';
import { AttackTools } from './tools/AttackTools';
import { GameMenu } from './tools/GameMenu';
import { ShipTools } from './tools/ShipTools';
import { SkipDialog } from './tools/SkipDialog';
import { closeDialog, FRESH_PROMPT, setGameUi, useGameUi } from './ui-state';
import { useForesight } from './use-foresight';
import { keepPicture, usePictures } from './use-pictures';
import './game.css';
import './calls/calls.css';

const LOOK_AGAIN_MS = 3000;

export function GameScreen({ feed, game: whole }: { feed: Feed | null; game: OpenGame }): ReactNode {
  const language = useLanguage();
  const { seat, planning, group, slide, dialog, curtain, adding, standsIn } = useGameUi();
  const game = useMemo(
    () => (standsIn ? { ...whole, computer: null } : withoutComputersOptions(whole)),
    [whole, standsIn],
  );
  useComputer(game, feed !== null);
  const needsMarkers =
    game.markers.length > 0 &&
    (game.phase === 'setup' || game.prompt?.kind === 'marker' || game.markers.some(isAdrift));
  // In Assist the players need not say that they have come to the obstacles.
  const needsObstacles =
    game.prompt?.kind === 'obstacle' || (game.assisted && game.phase === 'setup' && !game.ships.some(isFlying));
  const report = async (sightings: Sightings): Promise<void> => {
    if ((await ask({ name: 'see', ...sightings })) && feed) await keepPicture(feed);
  };
  const status = useWatching(feed, report, { markers: needsMarkers, obstacles: needsObstacles });
  const missesShips = feed !== null && game.assisted && (game.camera?.unseen.length ?? 0) > 0;
  useEffect(() => {
    // A still table is not reported, and Assist is waiting to see whether they are gone for good.
    const timer = missesShips ? setInterval(lookAgain, LOOK_AGAIN_MS) : undefined;
    return () => clearInterval(timer);
  }, [missesShips]);
  usePictures(feed);
  useMatStream(feed, status);
  const moves = useMemo(() => movesOf(game, { seat, planning, group, slide }), [game, seat, planning, group, slide]);
  const { odds, advice, suggestion } = useForesight(game, moves);
  const context = useMemo(
    (): GameContext => ({
      ...{ game, feed, moves, odds, advice, suggestion },
      ...{ byCamera: feed !== null, ownSeat: null, names: new Names(game, language) },
      outliner: feed ? (commit) => outlinerOf(feed, commit) : undefined,
    }),
    [game, feed, moves, odds, advice, suggestion, language],
  );

  const seesShips = useReadings(({ readings }) => (readings?.sightings.ships.length ?? 0) > 0);
  const flags = flagsOf(context, seesShips);
  const call = callAmong(context, flags, useFreshFlag(flags, game.revision));
  useAnnouncements(context, call);
  const large = useHost(({ view }) => view?.settings.largeType ?? false);
  // Assist asks nothing, so it needs no column for prompts.
  const wide =
    game.assisted &&
    feed !== null &&
    !game.puttingBack &&
    ['plan', 'maneuver', 'engage'].includes(game.prompt?.kind ?? '');
  const looks = [wide && 'wide', large && 'large-type', !wide && isCrowded(game) && 'crowded'];

  useLayoutEffect(() => setGameUi(FRESH_PROMPT), [game.revision]);
  const plans = game.prompt?.kind === 'plan';
  const planner = game.options.dials === 'app' && !standsIn ? lonePlayerOf(game) : undefined;
  useEffect(() => {
    // No seat stays taken beyond the Planning phase, or beyond this screen.
    if (!plans) return undefined;
    if (planner !== undefined) void takeSeat(planner);
    return () => {
      setGameUi({ curtain: null });
      void takeSeat(null);
    };
  }, [plans, planner]);
  useEffect(() => () => setGameUi(useGameUi.getInitialState()), []);

  return (
    <Game value={context}>
      <div className={['workspace game', ...looks].filter(Boolean).join(' ')}>
        <GameBar />
        <Roster />
        <main>
          <GameStage>
            <CameraActivity feed={feed} status={status} pieces={{ ...game, ships: game.ships.filter(isFlying) }} />
          </GameStage>
          <div className="stage-messages">
            <CameraTrouble feed={feed} status={status} />
            {standsIn && <Message tone="warning">{COMPUTER_TEXT[language].standIn}</Message>}
            {adding && (
              <Message tone="hint">
                {GAME_TEXT[language][adding === 'obstacle' ? 'addObstacleHint' : 'addMarkerHint']}
              </Message>
            )}
          </div>
        </main>
        {!wide && (
          <aside>
            {feed && game.puttingBack ? <PutBack /> : <PromptPanel key={game.revision} afterwards={<Afterwards />} />}
            <FlagList flags={flags} />
            <Log />
          </aside>
        )}
        {(wide || large) && (
          <footer>
            <CallView call={large ? call : callOf(context)} large={large} />
            {wide && <FlagList flags={flags} />}
            {wide && <AssistAnswers key={game.revision} />}
          </footer>
        )}
        {curtain !== null && <DialCurtain seat={curtain} />}
        {dialog?.name === 'ship' && <ShipTools id={dialog.ship} />}
        {dialog?.name === 'attack' && game.attack && <AttackTools attack={game.attack} />}
        {dialog?.name === 'menu' && <GameMenu />}
        {dialog?.name === 'score' && <Scoreboard />}
        {dialog?.name === 'spectator' && <SpectatorDialog withSources onClose={closeDialog} />}
        {dialog?.name === 'odds' && (
          <Dialog title={ODDS_TEXT[language].title} closeLabel={APP_TEXT[language].close} onClose={closeDialog}>
            <Calculator edition={game.edition} />
          </Dialog>
        )}
        {dialog?.name === 'skip' && <SkipDialog />}
      </div>
    </Game>
  );
}
