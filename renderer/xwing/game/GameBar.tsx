import { ALargeSmall, FastForward, Grid2x2, House, Redo2, Settings2, Undo2, Webcam } from 'lucide-react';
import type { ReactNode } from 'react';
import { SEATS, term } from '../../../shared/xwing/engine/core/vocabulary';
import { isComputer } from '../../../shared/xwing/engine/core/ways';
import { setUpAgain } from '../../camera/camera-state';
import { ask, useHost } from '../../host/host';
import { PhonesButton } from '../../host/phones/PhonesButton';
import { goToStart } from '../../host/screens';
import { STAGE_TEXT } from '../../table/text';
import { toggleView, useViewpoint } from '../../table/viewpoint';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { useShortcuts } from '../../ui/shortcuts';
import { APP_TEXT } from '../../ui/text';
import { playGame } from '../begin-game';
import { Countdown } from './Countdown';
import { travel } from './commands';
import { keepsScore, useGame } from './context';
import { ScoreButton } from './Scoreboard';
import { GAME_TEXT } from './text';
import { setGameUi } from './ui-state';

export function GameBar(): ReactNode {
  const { game, feed, names } = useGame();
  const text = { ...useText(APP_TEXT), ...useText(STAGE_TEXT), ...useText(GAME_TEXT) };
  const fromAbove = useViewpoint((viewpoint) => viewpoint.fromAbove);
  const largeType = useHost(({ view }) => view?.settings.largeType ?? false);
  const toggleLarge = (): void => void ask({ name: 'change-settings', settings: { largeType: !largeType } });
  const { round, phase, options, result, clock } = game;
  const skip = result ? undefined : (): void => setGameUi({ dialog: { name: 'skip' } });
  const menu = (): void => setGameUi({ dialog: { name: 'menu' } });
  useShortcuts({
    v: feed ? toggleView : undefined,
    s: skip,
    g: menu,
    l: toggleLarge,
    p: () => setGameUi({ dialog: { name: 'score' } }),
    o: () => setGameUi({ dialog: { name: 'odds' } }),
    'mod+z': ({ shiftKey }) => void travel(shiftKey ? 'redo' : 'undo'),
    'mod+y': () => void travel('redo'),
  });
  return (
    <header className="row toolbar">
      <Button iconOnly quiet icon={<House />} label={text.start} onClick={goToStart} />
      <h1>{phase === 'setup' ? names.word(term('setup')) : text.round(round, options.roundLimit)}</h1>
      <ol className="phases">
        {(phase === 'setup' || result ? [] : game.phases).map((each) => (
          <li key={each} aria-current={each === phase ? 'step' : undefined}>
            {names.word(term(each))}
          </li>
        ))}
      </ol>
      {keepsScore(game) && <ScoreButton />}
      {game.lastRound !== null && !result && <strong className="caution">{text.lastRound}</strong>}
      {clock && (
        <button
          type="button"
          className="button quiet"
          title={clock.paused ? text.resumeClock : text.pauseClock}
          aria-label={clock.paused ? text.resumeClock : text.pauseClock}
          onClick={() => void ask({ name: 'pause-clock', paused: !clock.paused })}
        >
          <Countdown clock={clock} />
        </button>
      )}
      <span className="grow" />
      <PhonesButton
        iconOnly
        places={{ game: 'xwing', names: SEATS.map((seat) => (isComputer(game, seat) ? null : names.seat(seat))) }}
      />
      {feed && (
        <Button
          iconOnly
          icon={<Grid2x2 />}
          label={text.fromAbove}
          shortcut="V"
          pressed={fromAbove}
          onClick={toggleView}
        />
      )}
      {game.byCamera && (
        <Button
          iconOnly
          icon={<ALargeSmall />}
          label={text.largeType}
          shortcut="L"
          pressed={largeType}
          onClick={toggleLarge}
        />
      )}
      {game.byCamera && (
        <Button
          iconOnly
          quiet
          icon={<Webcam />}
          label={feed ? text.setUp : text.useCamera}
          onClick={() => (feed ? setUpAgain(feed) : void playGame(null, true))}
        />
      )}
      <Button
        iconOnly
        repeats
        icon={<Undo2 />}
        label={text.undo}
        disabled={!game.canUndo}
        onClick={() => void travel('undo')}
      />
      <Button
        iconOnly
        repeats
        icon={<Redo2 />}
        label={text.redo}
        disabled={!game.canRedo}
        onClick={() => void travel('redo')}
      />
      <Button icon={<FastForward />} label={text.skip} shortcut="S" disabled={!skip} onClick={() => skip?.()} />
      <Button iconOnly icon={<Settings2 />} label={text.menu} shortcut="G" onClick={menu} />
    </header>
  );
}
