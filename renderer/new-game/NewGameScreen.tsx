import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { View } from '../../shared/protocol/messages';
import { INTRODUCTORY_SQUADS, READY_SQUADS } from '../../shared/xwing/first-edition/squads';
import type { Options } from '../../shared/xwing/game/setup';
import { SEATS } from '../../shared/xwing/game/vocabulary';
import type { NewGame } from '../../shared/xwing/new-game';
import { useText } from '../app/language';
import { goToStart, playGame } from '../app/session';
import { STAGE_TEXT } from '../table/text';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { GameOptions } from './GameOptions';
import { SquadPanel } from './SquadPanel';
import { NEW_GAME_TEXT } from './text';

type Draft = Omit<NewGame, 'mat'> & { readonly camera: boolean };

/** What the players have changed. It outlasts the screen, for the next game of the evening. */
const useChanges = create<Partial<Draft>>(() => ({}));

/** People with a real table have real dials, dice and cards on it. */
const usualWays = (camera: boolean): Pick<Options, 'dials' | 'dice' | 'damageCards'> =>
  camera
    ? { dials: 'real', dice: 'final', damageCards: 'real' }
    : { dials: 'app', dice: 'virtual', damageCards: 'virtual' };

/** The last game's ways; and for the very first, the guided one. */
function usualDraft({ game, settings }: View): Draft {
  const camera = game?.byCamera ?? settings.lastSource?.kind === 'webcam';
  const squads = ['poe', 'omega-ace'].map((name) => READY_SQUADS.find(({ id }) => id === name)?.ships ?? []);
  return {
    rules: game ? 'first' : 'first-intro',
    camera,
    decks: 1,
    options: game?.options ?? { ...usualWays(camera), assistance: 'full', roundLimit: null, minutes: null },
    players: SEATS.map((seat) => ({ name: game?.players[seat].name ?? '', squad: squads[seat] })),
  };
}

export function NewGameScreen({ view }: { view: View }): ReactNode {
  const text = useText(NEW_GAME_TEXT);
  const { start: home } = useText(STAGE_TEXT);
  const { camera, ...draft } = { ...usualDraft(view), ...useChanges() };
  const change = (changes: Partial<Draft>): void => useChanges.setState(changes);
  const intro = draft.rules === 'first-intro';
  const players = draft.players.map((player, seat) =>
    intro ? { ...player, squad: INTRODUCTORY_SQUADS[seat] } : player,
  );
  const empty = players.some(({ squad }) => squad.length === 0);
  const warning = empty ? text.noShips : view.game && !view.game.result ? text.replaces : '';
  return (
    <div className="new-game">
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={home} onClick={goToStart} />
        <h1>{text.title}</h1>
        <Choice
          label={text.rules}
          options={['first-intro', 'first'] as const}
          value={draft.rules}
          nameOf={(rules) => text.ruleSets[rules]}
          onChoose={(rules) => change({ rules })}
        />
        {intro && <p className="muted grow">{text.introNote}</p>}
      </header>
      {SEATS.map((seat) => (
        <SquadPanel
          key={seat}
          seat={seat}
          player={players[seat]}
          fixed={intro}
          onChange={(changes) => change({ players: draft.players.with(seat, { ...draft.players[seat], ...changes }) })}
        />
      ))}
      <GameOptions
        options={draft.options}
        onChange={(changes) => change({ options: { ...draft.options, ...changes } })}
        camera={camera}
        onCamera={(real) =>
          real !== camera && change({ camera: real, options: { ...draft.options, ...usualWays(real) } })
        }
      />
      <footer className="row">
        {!intro && draft.options.damageCards === 'virtual' && (
          <>
            <span className="muted">{text.decks}</span>
            <Choice
              label={text.decks}
              options={[1, 2] as const}
              value={draft.decks}
              nameOf={(decks) => text.deckCounts[decks]}
              onChoose={(decks) => change({ decks })}
            />
          </>
        )}
        <p className="grow caution small">{warning}</p>
        <Button
          primary
          label={text.start}
          disabled={empty}
          onClick={() => void playGame({ ...draft, players }, camera)}
        />
      </footer>
    </div>
  );
}
