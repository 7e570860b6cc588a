import { House, Redo2, Settings2, Undo2, Wrench } from 'lucide-react';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import type { OpenCardGame } from '../../../shared/protocol/messages';
import { startsOf } from '../../../shared/prsks/engine/travel';
import { Names } from '../../../shared/prsks/text/names';
import { goToCardHome } from '../../host/screens';
import { SpectatorDialog } from '../../host/SpectatorDialog';
import { STAGE_TEXT } from '../../table/text';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { useShortcuts } from '../../ui/shortcuts';
import { APP_TEXT } from '../../ui/text';
import { Preview } from '../board/CardFace';
import { CardLog } from '../board/CardLog';
import { ShownContext, type Shown } from '../board/context';
import { Moment, Scene } from '../board/Scene';
import { CombatPrompt } from '../combat/CombatPrompt';
import { DiscardPileDialog, PieceDialog, TakeDialog } from './CardDialogs';
import { play, showHand, travel } from './commands';
import { Hand } from './Hand';
import { LookCurtain } from './LookCurtain';
import { MenuDialog } from './MenuDialog';
import { MissionDialog } from './MissionDialog';
import { MissionPrompt } from './MissionPrompt';
import { SacrificeDialog } from './SacrificeDialog';
import { PLAY_TEXT } from './text';
import { ToolsDialog } from './ToolsDialog';
import { TurnPrompt } from './TurnPrompt';
import { closeDialog, openDialog, pick, usePlayUi } from './ui-state';
import './play.css';

function Dialogs({ game: { id, table, prompt, own } }: { game: OpenCardGame }): ReactNode {
  const dialog = usePlayUi((ui) => ui.dialog);
  const asked = prompt.seat ?? 0;
  switch (dialog?.name) {
    case 'mission':
      return prompt.kind === 'mission' && startsOf(table).length > 0 && <MissionDialog starts={startsOf(table)} />;
    case 'sacrifice':
      return <SacrificeDialog seat={asked} own={own} />;
    case 'tools':
      return <ToolsDialog asked={asked} shown={own?.seat} />;
    case 'look':
      return <LookCurtain look={dialog} />;
    case 'menu':
      return <MenuDialog id={id} />;
    case 'spectator':
      return <SpectatorDialog onClose={closeDialog} />;
    case 'piece':
      return dialog.piece < table.pieces.length && <PieceDialog piece={dialog.piece} />;
    case 'discard-pile':
      return <DiscardPileDialog seat={dialog.seat} />;
    case 'take':
      return <TakeDialog taking={dialog} own={own} />;
    case undefined:
      return null;
  }
}

function Bar({ game }: { game: OpenCardGame }): ReactNode {
  const language = useLanguage();
  const text = { ...STAGE_TEXT[language], ...PLAY_TEXT[language] };
  const tools = game.table.result ? undefined : (): void => openDialog({ name: 'tools' });
  const menu = (): void => openDialog({ name: 'menu' });
  useShortcuts({
    t: tools,
    g: menu,
    'mod+z': ({ shiftKey }) => travel(shiftKey ? 'redo' : 'undo'),
    'mod+y': () => travel('redo'),
  });
  return (
    <header className="row toolbar">
      <Button iconOnly quiet icon={<House />} label={text.start} onClick={goToCardHome} />
      <Moment />
      <span className="grow" />
      <Button
        iconOnly
        repeats
        icon={<Undo2 />}
        label={text.undo}
        disabled={!game.canUndo}
        onClick={() => travel('undo')}
      />
      <Button
        iconOnly
        repeats
        icon={<Redo2 />}
        label={text.redo}
        disabled={!game.canRedo}
        onClick={() => travel('redo')}
      />
      <Button icon={<Wrench />} label={text.toolsButton} shortcut="T" disabled={!tools} onClick={() => tools?.()} />
      <Button iconOnly icon={<Settings2 />} label={APP_TEXT[language].menu} shortcut="G" onClick={menu} />
    </header>
  );
}

export function CardGameScreen({ game }: { game: OpenCardGame }): ReactNode {
  const { table, prompt, revision, own } = game;
  const fighting = table.mission !== null && table.mission.stage !== 'over';
  // A hand is covered again whenever the laptop may be passed on, or both look at it.
  useEffect(() => () => showHand(null), [prompt.seat, table.round, fighting]);
  // A search is for one card. It shows no hand beside it, and leaves none open.
  const searching = usePlayUi(
    ({ dialog }) => dialog?.name === 'take' && (dialog.from === 'deck' || dialog.seat !== prompt.seat),
  );
  useLayoutEffect(() => (searching ? () => showHand(null) : undefined), [searching]);
  useLayoutEffect(() => pick([]), [revision, own?.seat]);
  useEffect(() => closeDialog, []);
  const offered =
    prompt.kind === 'target' || prompt.kind === 'reduction' || prompt.kind === 'surplus' ? prompt.pieces : [];
  const shown: Shown = {
    names: new Names(table, useLanguage()),
    offered,
    onPiece: (piece) =>
      offered.includes(piece) ? void play({ kind: 'choose', piece }) : openDialog({ name: 'piece', piece }),
    onDiscardPile: (seat) => openDialog({ name: 'discard-pile', seat }),
  };
  return (
    <ShownContext value={shown}>
      <div className="workspace card-game">
        <Bar game={game} />
        <main>
          <Scene />
          {table.hands === 'app' && !table.result && <Hand view={searching ? { ...game, own: null } : game} />}
        </main>
        <aside>
          <TurnPrompt game={game} />
          <MissionPrompt prompt={prompt} />
          <CombatPrompt prompt={prompt} play={play} revision={revision} />
          <CardLog entries={game.log} />
          <Preview />
        </aside>
        <Dialogs game={game} />
      </div>
    </ShownContext>
  );
}
