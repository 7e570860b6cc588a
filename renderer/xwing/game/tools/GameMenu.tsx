import type { ReactNode } from 'react';
import { SEATS, term } from '../../../../shared/xwing/engine/core/vocabulary';
import { hasComputer, isComputer } from '../../../../shared/xwing/engine/core/ways';
import { ask, useHost } from '../../../host/host';
import { LanguageSwitch } from '../../../host/LanguageSwitch';
import { goToReplay } from '../../../host/screens';
import { WATCHING_TEXT } from '../../../host/text';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { Labelled } from '../../../ui/Labelled';
import { useLanguage, useText } from '../../../ui/language';
import { useHasVoice } from '../../../ui/speech';
import { APP_TEXT } from '../../../ui/text';
import { Tick } from '../../../ui/Tick';
import { playGame } from '../../begin-game';
import { GameOptions } from '../../new-game/GameOptions';
import { PointsField } from '../../new-game/MissionOptions';
import { NEW_GAME_TEXT } from '../../new-game/text';
import { ODDS_TEXT } from '../../odds/text';
import { correct, play } from '../commands';
import { speaksUsually } from '../computer/turn';
import { useGame } from '../context';
import { GAME_TEXT } from '../text';
import { closeDialog, setGameUi } from '../ui-state';
import { TOOL_TEXT } from './text';

function ModeChoice(): ReactNode {
  const { game } = useGame();
  const text = useText(NEW_GAME_TEXT);
  const { mode = 'referee' } = game.options;
  return (
    <Labelled label={(mode === 'assist') === game.assisted ? text.mode : text.modeFromNextRound}>
      <Choice
        label={text.mode}
        options={['assist', 'referee'] as const}
        value={mode}
        nameOf={(each) => text.ways[each].name}
        onChoose={(each) => void play({ kind: 'set-options', options: { mode: each } })}
      />
    </Labelled>
  );
}

function AcrossTheTable(): ReactNode {
  const text = useText(GAME_TEXT);
  const settings = useHost(({ view }) => view?.settings);
  const hasVoice = useHasVoice(useLanguage());
  const usual = { largeType: false, zoomsToAction: true, sounds: true, speech: speaksUsually(useGame().game) };
  return (
    <Labelled label={text.acrossTheTable}>
      <div className="row wrap across">
        {(['largeType', 'zoomsToAction', 'sounds', 'speech'] as const).map((name) => (
          <Tick
            key={name}
            label={text[name]}
            checked={settings?.[name] ?? usual[name]}
            onChange={(on) => void ask({ name: 'change-settings', settings: { [name]: on } })}
          />
        ))}
        {(settings?.speech ?? usual.speech) && !hasVoice && <span className="caution small">{text.noVoice}</span>}
      </div>
    </Labelled>
  );
}

export function GameMenu(): ReactNode {
  const { game, names, feed } = useGame();
  const text = useText(TOOL_TEXT);
  const { menu, close } = useText(APP_TEXT);
  const { victoryPoints } = useText(NEW_GAME_TEXT);
  const { title: calculator } = useText(ODDS_TEXT);
  const sharing = useText(WATCHING_TEXT);
  const keepsPictures = useHost(({ view }) => view?.settings.keepPictures ?? true);
  const markerKind = game.markers.at(0)?.kind;
  const setCamera = (camera: boolean): void => {
    closeDialog();
    if (camera !== (feed !== null) || camera !== game.byCamera) void playGame(null, camera);
  };
  return (
    <Dialog title={menu} closeLabel={close} onClose={closeDialog}>
      {!game.result && (
        <>
          <GameOptions
            options={game.options}
            onChange={(options) => void play({ kind: 'set-options', options })}
            camera={feed !== null}
            onCamera={setCamera}
          >
            {!game.guided && !hasComputer(game) && <ModeChoice />}
            <Labelled label={names.word(term('initiativeHolder'))}>
              <Choice
                label={names.word(term('initiativeHolder'))}
                options={SEATS}
                value={game.initiative}
                nameOf={(seat) => names.seat(seat)}
                onChoose={(seat) => void correct({ tool: 'initiative', seat })}
              />
            </Labelled>
            {game.scenario && (
              <PointsField
                label={victoryPoints}
                value={game.options.victoryPoints ?? null}
                onChange={(points) => void play({ kind: 'set-options', options: { victoryPoints: points } })}
              />
            )}
          </GameOptions>
          <div className="row wrap">
            <Button label={text.addObstacle} onClick={() => setGameUi({ dialog: null, adding: 'obstacle' })} />
            {markerKind && (
              <Button
                label={text.addMarker(names.word(term(markerKind)))}
                onClick={() => setGameUi({ dialog: null, adding: markerKind })}
              />
            )}
            <Button
              label={text.callTime}
              disabled={game.lastRound !== null}
              onClick={() => void play({ kind: 'call-time' }).then(closeDialog)}
            />
            {SEATS.filter((seat) => !isComputer(game, seat)).map((seat) => (
              <Button
                key={seat}
                label={text.concede(names.seat(seat))}
                onClick={() => void play({ kind: 'concede', seat }).then(closeDialog)}
              />
            ))}
          </div>
        </>
      )}
      <AcrossTheTable />
      <div className="row wrap">
        <Button label={calculator} shortcut="O" onClick={() => setGameUi({ dialog: { name: 'odds' } })} />
        <Button label={sharing.watch} onClick={() => goToReplay(game.id)} />
        <Button label={sharing.spectator} onClick={() => setGameUi({ dialog: { name: 'spectator' } })} />
        {game.byCamera && (
          <Tick
            label={sharing.keepPictures}
            checked={keepsPictures}
            onChange={(keepPictures) => void ask({ name: 'change-settings', settings: { keepPictures } })}
          />
        )}
      </div>
      <div className="row">
        <p className="grow muted small">{text.keys}</p>
        <LanguageSwitch />
      </div>
    </Dialog>
  );
}
