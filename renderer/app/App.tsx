import { useEffect, useState, type ReactNode } from 'react';
import { failure, messageOf, success, type Result } from '../../shared/result';
import { useCamera } from '../camera/camera-state';
import { useHost } from '../host/host';
import { usePhonesDialog } from '../host/phones/PhonesButton';
import { PhonesDialog } from '../host/phones/PhonesDialog';
import { useScreen } from '../host/screens';
import { StartScreen } from '../start/StartScreen';
import { usePageLanguage } from '../ui/language';
import { useWakeLock } from '../ui/use-wake-lock';
import { AppMessages } from './AppMessages';
import { CrashGuard } from './CrashGuard';
import { useCameraPhone } from './use-camera-phone';

/** The start screen does not wait for the code of the others, which is fetched once it has been drawn. */
function useLaterScreens(wanted: boolean): typeof import('./LaterScreen') | undefined {
  const [loaded, setLoaded] = useState<Result<typeof import('./LaterScreen'), unknown>>();
  useEffect(() => {
    const load = (): void => void import('./LaterScreen').then(success, failure).then(setLoaded);
    if (wanted) requestIdleCallback(load, { timeout: 500 });
  }, [wanted]);
  // Thrown while rendering, it reaches `CrashGuard`, which offers a reload.
  if (loaded && !loaded.ok) throw new Error(messageOf(loaded.problem));
  return loaded?.value;
}

function CurrentScreen(): ReactNode {
  const { screen } = useScreen();
  const camera = useCamera();
  const view = useHost((host) => host.view);
  const later = useLaterScreens(view !== null);
  useWakeLock(['table', 'game', 'card-game'].includes(screen.name));
  if (!view) return null;
  const { game, phones, table } = view;
  const goesOn = screen.name !== 'game' && phones.phones.some(({ guest }) => guest.role === 'seat');
  return (
    <>
      {screen.name !== 'start' || camera.phase === 'setup' ? (
        later && <later.LaterScreen screen={screen} camera={camera} view={view} />
      ) : (
        <StartScreen
          opening={camera.phase === 'opening' ? camera.kind : null}
          problem={camera.phase === 'off' ? (camera.problem ?? null) : null}
          game={game}
          table={table}
        />
      )}
      {later && goesOn && game && !game.byCamera && <later.ComputerForPhone game={game} />}
    </>
  );
}

function Phones(): ReactNode {
  const { places } = usePhonesDialog();
  const phones = useHost(({ view }) => view?.phones);
  useCameraPhone();
  return places && phones && phones.address !== null && <PhonesDialog places={places} phones={phones} />;
}

export function App(): ReactNode {
  usePageLanguage();
  return (
    <CrashGuard>
      <CurrentScreen />
      <AppMessages />
      <Phones />
    </CrashGuard>
  );
}
