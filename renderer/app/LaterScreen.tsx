import type { ReactNode } from 'react';
import type { View } from '../../shared/protocol/messages';
import type { CameraState } from '../camera/camera-state';
import { SetupScreen } from '../camera/setup/SetupScreen';
import { GamesScreen } from '../games/GamesScreen';
import { ReplayScreen } from '../games/ReplayScreen';
import type { Screen } from '../host/screens';
import { CardHomeScreen } from '../prsks/home/CardHomeScreen';
import { CardGameScreen } from '../prsks/play/CardGameScreen';
import { BuilderScreen } from '../xwing/builder/BuilderScreen';
import { GameScreen } from '../xwing/game/GameScreen';
import { NewGameScreen } from '../xwing/new-game/NewGameScreen';
import { OddsScreen } from '../xwing/odds/OddsScreen';
import { OpenTableScreen } from '../xwing/open-table/OpenTableScreen';
import { LibraryScreen } from '../xwing/squads/LibraryScreen';

export { ComputerForPhone } from '../xwing/game/computer/ComputerForPhone';

interface Props {
  readonly screen: Screen;
  readonly camera: CameraState;
  readonly view: View;
}

export function LaterScreen({ screen, camera, view }: Props): ReactNode {
  if (camera.phase === 'setup')
    return <SetupScreen source={camera.source} before={camera.before} moved={camera.moved} first={camera.step} />;
  const feed = camera.phase === 'watching' ? camera.feed : null;
  switch (screen.name) {
    case 'start':
      return null;
    case 'table':
      return <OpenTableScreen feed={feed} view={view} />;
    case 'squads':
      return <LibraryScreen view={view} />;
    case 'builder':
      return <BuilderScreen key={screen.id} id={screen.id} view={view} initial={screen.squad} />;
    case 'games':
      return <GamesScreen />;
    case 'odds':
      return <OddsScreen view={view} />;
    case 'card-home':
      return <CardHomeScreen game={view.cardGame} />;
    case 'card-game':
      return view.cardGame ? (
        <CardGameScreen key={view.cardGame.id} game={view.cardGame} />
      ) : (
        <CardHomeScreen game={null} />
      );
    case 'replay':
      return <ReplayScreen key={screen.id} id={screen.id} coached={screen.coached ?? false} />;
    case 'new-game':
      return <NewGameScreen view={view} aim={screen.aim} />;
    case 'game':
      return view.game ? <GameScreen key={view.game.id} feed={feed} game={view.game} /> : <NewGameScreen view={view} />;
  }
}
