import { Play, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { OpenCardGame } from '../../../shared/protocol/messages';
import { checkDeck, copiesIn, isLegal } from '../../../shared/prsks/cards/deck';
import { MOST_PLAYER_LETTERS, type Agreement } from '../../../shared/prsks/engine/setup';
import { DEFAULT_HOUSE_RULES } from '../../../shared/prsks/house-rules';
import { Names, playerName } from '../../../shared/prsks/text/names';
import { PLAYERS } from '../../../shared/prsks/vocabulary';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Labelled } from '../../ui/Labelled';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { Select } from '../../ui/Select';
import { playCardGame } from '../begin-game';
import { seatStyle } from '../board/palette';
import { momentName } from '../board/Scene';
import { useCollection } from '../collection/store';
import { COLLECTION_TEXT } from '../collection/text';
import { HouseRulesForm, isComplete } from './HouseRulesForm';
import { HOME_TEXT } from './text';

const WAYS = ['app', 'real'] as const;
const FIRST_GAME: Agreement = {
  hands: 'app',
  actionCards: 'app',
  house: DEFAULT_HOUSE_RULES,
  players: [{ name: '' }, { name: '' }],
};

/** What the players have changed since their last game. */
const useChanges = create<Partial<Agreement>>(() => ({}));

export function NewGameTab({ game }: { game: OpenCardGame | null }): ReactNode {
  const language = useLanguage();
  const text = HOME_TEXT[language];
  const { cards, decks } = useCollection();
  const last = game?.table ?? FIRST_GAME;
  const { hands, actionCards, house, players } = {
    ...last,
    house: { ...DEFAULT_HOUSE_RULES, ...last.house },
    ...useChanges(),
  };
  const set = useChanges.setState;
  const chosen = players.map(
    ({ deckId }, seat) =>
      decks.find(({ id }) => id === deckId) ?? (hands === 'app' ? decks[seat % decks.length] : null),
  );
  const deckName = (deck: (typeof chosen)[number]): string =>
    deck ? deck.name.trim() || COLLECTION_TEXT[language].unnamed : text.noDeck;
  const empty = hands === 'app' ? chosen.find((deck) => deck && copiesIn(deck, cards).length === 0) : undefined;
  const illegal = chosen.find((deck) => deck && !isLegal(checkDeck(copiesIn(deck, cards))));
  const obstacle = empty ? text.emptyDeck(deckName(empty)) : !isComplete(house) && text.needsName;
  const start = (): void =>
    void playCardGame({
      hands,
      actionCards,
      house,
      language,
      players: players.map(({ name }, seat) => ({ name, deckId: chosen[seat]?.id })),
    }).then(() => set({}, true));
  const names = game && !game.table.result && new Names(game.table, language);
  return (
    <div className="card-page new-card-game">
      <section className="panel scrolling">
        {names && (
          <Message
            tone="hint"
            action={<Button icon={<Play />} label={text.resume} onClick={() => void playCardGame(null)} />}
          >
            {text.underWay(names.table.players.map((_, seat) => names.seat(seat)).join(' – '), momentName(names))}
          </Message>
        )}
        <div className="pairs">
          <Labelled label={text.hands}>
            <Choice
              label={text.hands}
              options={WAYS}
              value={hands}
              nameOf={(way) => text.ways[way]}
              onChoose={(way) => set({ hands: way, actionCards: way })}
            />
            <p className="muted small">{text.wayNotes[hands]}</p>
          </Labelled>
          <Labelled label={text.actionCards}>
            <Choice
              label={text.actionCards}
              options={WAYS}
              value={actionCards}
              nameOf={(way) => text.drawing[way]}
              onChoose={(way) => set({ actionCards: way })}
            />
            <p className="muted small">{text.drawingNotes[actionCards]}</p>
          </Labelled>
        </div>
        <Labelled label={text.players}>
          {players.map((player, seat) => {
            const unnamed = playerName({ players: [] }, seat, language);
            return (
              <div key={seat} className="row seat" style={seatStyle(seat)}>
                <input
                  className="grow"
                  type="text"
                  aria-label={text.nameOf(unnamed)}
                  placeholder={unnamed}
                  maxLength={MOST_PLAYER_LETTERS}
                  value={player.name}
                  onChange={({ target }) => set({ players: players.with(seat, { ...player, name: target.value }) })}
                />
                <Select
                  grow
                  label={text.deckOf(unnamed)}
                  options={hands === 'app' ? decks : [null, ...decks]}
                  value={chosen[seat]}
                  nameOf={deckName}
                  onChoose={(deck) => set({ players: players.with(seat, { ...player, deckId: deck?.id }) })}
                />
                <Button
                  iconOnly
                  quiet
                  icon={<X />}
                  label={text.removePlayer(unnamed)}
                  disabled={players.length === PLAYERS.least}
                  onClick={() => set({ players: players.toSpliced(seat, 1) })}
                />
              </div>
            );
          })}
        </Labelled>
        {players.length < PLAYERS.most && (
          <div className="row">
            <Button
              icon={<Plus />}
              label={text.addPlayer}
              onClick={() => set({ players: [...players, { name: '' }] })}
            />
          </div>
        )}
      </section>
      <section className="panel scrolling" aria-label={text.house}>
        <h2>{text.house}</h2>
        <HouseRulesForm house={house} onChange={(changed) => set({ house: changed })} />
      </section>
      <footer className="row">
        <p className="grow caution" role="status">
          {obstacle || (illegal && text.illegalDeck(deckName(illegal)))}
        </p>
        <Button primary label={text.start} disabled={obstacle !== false} onClick={start} />
      </footer>
    </div>
  );
}
