import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { OpenGame } from '../../../shared/protocol/messages';
import { isFlying } from '../../../shared/xwing/engine/core/state';
import { Names } from '../../../shared/xwing/engine/text/names';
import type { Sightings } from '../../../shared/xwing/follow/sightings';
import type { Feed } from '../../camera/camera-state';
import { CameraActivity, CameraTrouble } from '../../camera/CameraStatus';
import { useWatching } from '../../camera/use-watching';
import { ask } from '../../host/host';
import { SpectatorDialog } from '../../host/SpectatorDialog';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { Calculator } from '../odds/Calculator';
import { ODDS_TEXT } from '../odds/text';
import { takeSeat } from './commands';
import { Game } from './context';
import { GameBar } from './GameBar';
import { Log } from './Log';
import { movesOf } from './moves';
import { DialCurtain } from './prompts/Planning';
import { PromptPanel } from './prompts/PromptPanel';
import { PutBack } from './prompts/PutBack';
import { Roster } from './Roster';
import { Scoreboard } from './Scoreboard';
import { Flags } from './stage/Flags';
import { GameStage } from './stage/GameStage';
import { AttackTools } from './tools/AttackTools';
import { GameMenu } from './tools/GameMenu';
import { ShipTools } from './tools/ShipTools';
import { SkipDialog } from './tools/SkipDialog';
import { closeDialog, FRESH_PROMPT, setGameUi, useGameUi } from './ui-state';
import { useForesight } from './use-foresight';
import { keepPicture, usePictures } from './use-pictures';
import './game.css';

export function GameScreen({ feed, game }: { feed: Feed | null; game: OpenGame }): ReactNode {
  const language = useLanguage();
  const { seat, planning, group, slide, dialog, curtain } = useGameUi();
  const needsMarkers = game.markers.length > 0 && (game.phase === 'setup' || game.prompt?.kind === 'marker');
  const report = async (sightings: Sightings): Promise<void> => {
    if ((await ask({ name: 'see', ...sightings })) && feed) await keepPicture(feed);
  };
  const status = useWatching(feed, report, { markers: needsMarkers, obstacles: game.prompt?.kind === 'obstacle' });
  usePictures(feed);
  const moves = useMemo(() => movesOf(game, { seat, planning, group, slide }), [game, seat, planning, group, slide]);
  const { odds, advice } = useForesight(game, moves);
  const context = useMemo(
    () => ({ game, feed, moves, odds, advice, names: new Names(game, language) }),
    [game, feed, moves, odds, advice, language],
  );

  useLayoutEffect(() => setGameUi(FRESH_PROMPT), [game.revision]);
  const plans = game.prompt?.kind === 'plan';
  useEffect(() => {
    // No seat stays taken beyond the Planning phase, or beyond this screen.
    if (!plans) return undefined;
    return () => {
      setGameUi({ curtain: null });
      void takeSeat(null);
    };
  }, [plans]);
  useEffect(() => () => setGameUi(useGameUi.getInitialState()), []);

  return (
    <Game value={context}>
      <div className="workspace game">
        <GameBar />
        <Roster />
        <main>
          <GameStage>
            <CameraActivity feed={feed} status={status} pieces={{ ...game, ships: game.ships.filter(isFlying) }} />
          </GameStage>
          <div className="stage-messages">
            <CameraTrouble feed={feed} status={status} />
            <Flags />
          </div>
        </main>
        <aside>
          {feed && game.puttingBack ? <PutBack /> : <PromptPanel key={game.revision} />}
          <Log />
        </aside>
        {curtain !== null && <DialCurtain seat={curtain} />}
        {dialog?.name === 'ship' && <ShipTools id={dialog.ship} />}
        {dialog?.name === 'attack' && game.attack && <AttackTools attack={game.attack} />}
        {dialog?.name === 'menu' && <GameMenu />}
        {dialog?.name === 'score' && <Scoreboard />}
        {dialog?.name === 'spectator' && <SpectatorDialog onClose={closeDialog} />}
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
