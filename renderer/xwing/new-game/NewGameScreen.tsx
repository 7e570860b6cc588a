import { House, ListPlus } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, type ReactNode } from 'react';
import { pick } from '../../../shared/pick';
import type { View } from '../../../shared/protocol/messages';
import { SEATS } from '../../../shared/xwing/engine/core/vocabulary';
import { RULE_SET_IDS, type Agreements, type Options, type RuleSetId } from '../../../shared/xwing/engine/setup/setup';
import { MOST_PLAYED, RULE_SETS } from '../../../shared/xwing/rule-sets';
import { SCENARIO_NAMES } from '../../../shared/xwing/second-edition/scenarios/text';
import { cameraPhoneIn } from '../../camera/camera-state';
import { ask, useHost, useStoredVersion } from '../../host/host';
import { PhonesButton } from '../../host/phones/PhonesButton';
import { goToNewGame, goToSquads, goToStart, type Aim } from '../../host/screens';
import { STAGE_TEXT } from '../../table/text';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { useLanguage, useText } from '../../ui/language';
import { APP_TEXT } from '../../ui/text';
import { Tick } from '../../ui/Tick';
import { playGame } from '../begin-game';
import { refreshLibrary } from '../squads/library';
import { INTRODUCTORY } from '../squads/ready-made';
import { aimAt, changeMission, switchRules, useDraft, type Mission } from '../squads/next-game';
import { PackOffer } from '../squads/PackOffer';
import { AgreementOptions } from './AgreementOptions';
import { GameOptions } from './GameOptions';
import { KnownPlayers } from './KnownPlayers';
import { useLineup } from './lineup';
import { MissionOptions } from './MissionOptions';
import { squadsFor, useOwnSquads } from './own-squads';
import { SquadPanel } from './SquadPanel';
import { NEW_GAME_TEXT } from './text';
import { usualOptions, WayToPlay, type Way } from './WayToPlay';

/** Nobody plays a guided game twice without asking for it. */
const notGuided = (hasPlayed: boolean, rules: RuleSetId = MOST_PLAYED.rules): RuleSetId =>
  (hasPlayed ? RULE_SETS[rules].guide?.basis : undefined) ?? rules;

export function NewGameScreen({ view, aim }: { view: View; aim?: Aim }): ReactNode {
  const { game, settings } = view;
  const language = useLanguage();
  const text = NEW_GAME_TEXT[language];
  const { start: home } = useText(STAGE_TEXT);
  const version = useStoredVersion();
  useEffect(() => void refreshLibrary(), [version]);
  const own = useOwnSquads();
  const last = (game ?? own.at(0))?.rules;
  // What has not been chosen is as in the last game.
  const {
    rules = notGuided(game !== null, settings.rules ?? last),
    camera = cameraPhoneIn(view)
      ? true
      : (game?.byCamera ?? (settings.lastSource ? settings.lastSource.kind === 'webcam' : own.length > 1)),
    options: kept = {
      ...(game?.options ?? { ...usualOptions(camera ? 'assist' : 'screen'), assistance: 'full' }),
      mode: game?.options.mode ?? (camera ? 'assist' : 'referee'),
      roundLimit: game && !game.scenario ? game.options.roundLimit : null,
      minutes: game && !game.scenario ? game.options.minutes : null,
      victoryPoints: undefined,
    },
    names = SEATS.map((seat) => game?.players[seat].name ?? ''),
    computers = [
      game?.players[0].computer ?? null,
      RULE_SETS[rules].guide?.opponent ?? game?.players[1].computer ?? null,
    ],
    decks = 1,
    originalDeck = [],
    missions: wanted,
    squads,
  } = useDraft();
  const change = useDraft.setState;
  const linked = useHost(({ link }) => link === 'open');
  useEffect(() => void (linked && ask({ name: 'prepare-game', rules })), [rules, linked]);
  const follow = useEffectEvent((chosen: Aim) => {
    aimAt(chosen, rules, computers[1]);
    // The way to play on screen brings its own dials, dice and cards.
    if (chosen === 'learn') change({ options: { ...kept, ...usualOptions('screen') } });
    goToNewGame();
  });
  useLayoutEffect(() => aim && follow(aim), [aim]);
  const { guide, edition, missions, agreements, choices } = RULE_SETS[rules];
  const [intro, built] = [guide !== null, guide?.basis ?? rules];
  const mission: Mission | null = missions && {
    scenario: missions.standard.length > 1 ? 'random' : missions.standard[0],
    ...missions.defaults,
    ...(game?.rules === rules && pick(game.options, ['minutes'])),
    ...wanted[rules],
  };
  const agreed = { ...agreements, ...settings.agreements?.[rules] };
  const agree = (changes: Partial<Agreements>): void =>
    void ask({
      name: 'change-settings',
      settings: { agreements: { ...settings.agreements, [rules]: { ...settings.agreements?.[rules], ...changes } } },
    });
  // The computer has to know of every token and card.
  const needsReferee = intro || computers.some((level) => level !== null);
  const ways: Options = needsReferee ? { ...kept, mode: 'referee' } : kept;
  const way = !camera && ways.mode !== 'assist' ? 'screen' : (ways.mode ?? 'referee');
  const chooseWay = (chosen: Way): void =>
    change({ camera: chosen !== 'screen', options: { ...ways, ...usualOptions(chosen) } });
  const options = { ...ways, ...(mission && pick(mission, ['roundLimit', 'victoryPoints', 'minutes'])) };
  const hasTwoKindsOfDeck = !intro && RULE_SETS[rules].rules().originalDamageDeck !== undefined;
  const changeOptions = (changes: Partial<Options>): void =>
    mission && ('roundLimit' in changes || 'minutes' in changes)
      ? changeMission(rules, changes)
      : change({ options: { ...ways, ...changes } });
  const owners = SEATS.slice(0, decks);
  const chosen = intro ? INTRODUCTORY[edition].map(({ id }) => id) : squadsFor(rules, squads[rules] ?? [], own, game);
  const lineups = [
    useLineup(built, chosen[0], mission?.squadLimit, agreed),
    useLineup(built, chosen[1], mission?.squadLimit, agreed),
  ];
  const players = lineups.flatMap((lineup, seat) => {
    const computer = computers[seat] ?? undefined;
    return lineup?.entry ? [{ ...lineup.entry, name: computer ? '' : names[seat], computer }] : [];
  });
  const summary = [
    mission && SCENARIO_NAMES[language][mission.scenario],
    ...(['squadLimit', 'victoryPoints'] as const).map(
      (name) =>
        mission && mission[name] !== missions?.defaults[name] && `${text[name]}: ${mission[name] ?? text.noLimit}`,
    ),
    text.rounds(options.roundLimit),
    text.minutes(options.minutes),
    options.minutes !== null && options.randomEnd && text.randomEnd,
    options.mode !== 'assist' && `${text.dice} (${text.diceWays[options.dice]})`,
    options.assistance === 'tournament' && text.levels.tournament,
  ];
  if (aim) return null;
  return (
    <div className="new-game">
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={home} onClick={goToStart} />
        <h1>{text.title}</h1>
        <Choice
          label={APP_TEXT[language].rules}
          options={RULE_SET_IDS}
          value={rules}
          nameOf={(each) => RULE_SETS[each].name[language]}
          onChoose={switchRules}
        />
        <span className="grow" />
        {!intro && <Button iconOnly icon={<ListPlus />} label={text.buildSquads} onClick={goToSquads} />}
      </header>
      <div className="offer">
        {intro ? <p className="muted">{text.introNotes[edition]}</p> : <PackOffer view={view} rules={rules} />}
      </div>
      <KnownPlayers />
      {SEATS.map((seat) => (
        <SquadPanel
          key={seat}
          seat={seat}
          rules={built}
          lineup={lineups[seat]}
          name={names[seat]}
          onName={(name) => change((draft) => ({ names: (draft.names ?? names).with(seat, name) }))}
          computer={computers[seat]}
          onComputer={(level) => change({ computers: computers.with(seat, level) })}
          chosen={chosen[seat]}
          own={own.filter((each) => each.rules === rules)}
          intro={intro}
        />
      ))}
      <div className="stack settings">
        <WayToPlay
          ways={needsReferee ? ['referee', 'screen'] : ['assist', 'referee', 'screen']}
          way={way}
          onChoose={(chosen) => chosen !== way && chooseWay(chosen)}
        />
        {way !== 'screen' && !cameraPhoneIn(view) && !game?.byCamera && (
          <p className="muted small">{text.cameraNote}</p>
        )}
        {way === 'referee' && view.phones.phones.some(({ guest }) => guest.role === 'seat') && (
          <Tick
            label={text.dialsOnPhones}
            checked={options.dials === 'app'}
            onChange={(on) => changeOptions({ dials: on ? 'app' : 'real' })}
          />
        )}
        <details>
          <summary>
            {text.details} <span className="muted small">{summary.filter(Boolean).join(' · ')}</span>
          </summary>
          <div className="stack">
            {missions && mission && !intro && (
              <MissionOptions
                key={rules}
                missions={missions}
                mission={mission}
                onChange={(changes) => changeMission(rules, changes)}
              />
            )}
            {missions && !intro && <AgreementOptions choices={choices} agreed={agreed} onChange={agree} />}
            <GameOptions
              options={options}
              onChange={changeOptions}
              camera={camera}
              onCamera={(real) => real !== camera && chooseWay(real ? 'assist' : 'screen')}
            />
            {options.mode !== 'assist' && (
              <div className="row">
                {(hasTwoKindsOfDeck || (!intro && options.damageCards === 'virtual')) && (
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
                {hasTwoKindsOfDeck &&
                  owners.map((seat) => (
                    <select
                      key={seat}
                      aria-label={text.deckOf(owners.length > 1 ? seat + 1 : null)}
                      value={originalDeck.includes(seat) ? 'original' : 'newer'}
                      onChange={({ target }) =>
                        change({
                          originalDeck: SEATS.filter((each) =>
                            each === seat ? target.value === 'original' : originalDeck.includes(each),
                          ),
                        })
                      }
                    >
                      {(['newer', 'original'] as const).map((kind) => (
                        <option key={kind} value={kind}>
                          {text.deckOf(owners.length > 1 ? seat + 1 : null)}: {text.deckKinds[kind]}
                        </option>
                      ))}
                    </select>
                  ))}
              </div>
            )}
          </div>
        </details>
      </div>
      <footer className="row">
        <PhonesButton places={{ game: 'xwing', names: names.map((name, seat) => (computers[seat] ? null : name)) }} />
        <p className="grow muted small">{game && !game.result && text.replaces}</p>
        <Button
          primary
          label={text.start}
          disabled={players.length < SEATS.length}
          onClick={() =>
            void playGame(
              {
                rules,
                ...(mission && { ...pick(mission, ['scenario', 'squadLimit']), agreements: agreed }),
                decks,
                originalDeck: hasTwoKindsOfDeck ? originalDeck : undefined,
                options,
                players,
              },
              camera,
            )
          }
        />
      </footer>
    </div>
  );
}
