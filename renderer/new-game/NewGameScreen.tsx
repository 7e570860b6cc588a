import { House, ListPlus } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { View } from '../../shared/protocol/messages';
import { INTRODUCTORY_SQUADS } from '../../shared/xwing/first-edition/squads';
import type { Options } from '../../shared/xwing/game/setup';
import { SEATS } from '../../shared/xwing/game/vocabulary';
import { useText } from '../app/language';
import { goToSquads, goToStart, playGame } from '../app/session';
import { refreshLibrary } from '../squads/library';
import { STAGE_TEXT } from '../table/text';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { useDraft } from './draft';
import { GameOptions } from './GameOptions';
import { SquadPanel } from './SquadPanel';
import { NEW_GAME_TEXT } from './text';

/** People with a real table have real dials, dice and cards on it. */
const usualWays = (camera: boolean): Pick<Options, 'dials' | 'dice' | 'damageCards'> =>
  camera
    ? { dials: 'real', dice: 'final', damageCards: 'real' }
    : { dials: 'app', dice: 'virtual', damageCards: 'virtual' };

export function NewGameScreen({ view: { game, settings } }: { view: View }): ReactNode {
  const text = useText(NEW_GAME_TEXT);
  const { start: home } = useText(STAGE_TEXT);
  useEffect(() => void refreshLibrary(), []);
  // What has not been chosen is as in the last game; the very first is the guided one.
  const {
    rules = game ? 'first' : 'first-intro',
    camera = game?.byCamera ?? settings.lastSource?.kind === 'webcam',
    options = game?.options ?? { ...usualWays(camera), assistance: 'full', roundLimit: null, minutes: null },
    names = SEATS.map((seat) => game?.players[seat].name ?? ''),
    decks = 1,
    lineups,
  } = useDraft();
  const change = useDraft.setState;
  const intro = rules === 'first-intro';
  const players = SEATS.map((seat) => ({
    name: names[seat],
    squad: intro ? INTRODUCTORY_SQUADS[seat] : lineups[seat].ships,
  }));
  return (
    <div className="new-game">
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={home} onClick={goToStart} />
        <h1>{text.title}</h1>
        <Choice
          label={text.rules}
          options={['first-intro', 'first'] as const}
          value={rules}
          nameOf={(each) => text.ruleSets[each]}
          onChoose={(each) => change({ rules: each })}
        />
        <p className="muted grow">{intro && text.introNote}</p>
        {!intro && <Button icon={<ListPlus />} label={text.buildSquads} onClick={goToSquads} />}
      </header>
      {SEATS.map((seat) => (
        <SquadPanel
          key={seat}
          seat={seat}
          name={names[seat]}
          onName={(name) => change({ names: names.with(seat, name) })}
          intro={intro}
        />
      ))}
      <GameOptions
        options={options}
        onChange={(changes) => change({ options: { ...options, ...changes } })}
        camera={camera}
        onCamera={(real) => real !== camera && change({ camera: real, options: { ...options, ...usualWays(real) } })}
      />
      <footer className="row">
        {!intro && options.damageCards === 'virtual' && (
          <>
            <span className="muted">{text.decks}</span>
            <Choice
              label={text.decks}
              options={[1, 2] as const}
              value={decks}
              nameOf={(count) => text.deckCounts[count]}
              onChoose={(count) => change({ decks: count })}
            />
          </>
        )}
        <p className="grow caution small">{game && !game.result && text.replaces}</p>
        <Button primary label={text.start} onClick={() => void playGame({ rules, decks, options, players }, camera)} />
      </footer>
    </div>
  );
}
