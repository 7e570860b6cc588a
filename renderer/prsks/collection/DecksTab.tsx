import { Copy, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MOST_LETTERS } from '../../../shared/prsks/cards/card';
import { checkDeck, copiesIn, isLegal, sizeOf, type Deck } from '../../../shared/prsks/cards/deck';
import { isPractice } from '../../../shared/prsks/cards/practice-set';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { DeckEditor } from './DeckEditor';
import { ExportButtons, ImportButton, NewsMessage, remove, type News } from './lists';
import { changeCollection, newId, useCollection } from './store';
import { COLLECTION_TEXT } from './text';

export function DecksTab(): ReactNode {
  const text = COLLECTION_TEXT[useLanguage()];
  const known = useCollection();
  const { cards, decks } = known;
  const [chosen, choose] = useState<string>();
  const [news, setNews] = useState<News | null>(null);
  const deck = decks.find(({ id }) => id === chosen) ?? decks[0];
  const nameOf = ({ name }: Deck): string => name.trim() || text.unnamed;
  const add = (name: string, entries: Deck['cards']): void => {
    const id = newId();
    void changeCollection({ decks: [{ id, name: name.slice(0, MOST_LETTERS.name), cards: entries }] });
    choose(id);
  };
  const imported = (outcome: News | null): void => {
    setNews(outcome);
    choose(outcome?.deck ?? chosen);
  };
  return (
    <div className="card-page decks">
      <nav className="stack" aria-label={text.decks}>
        <Button primary icon={<Plus />} label={text.newDeck} onClick={() => add('', [])} />
        <ImportButton onNews={imported} />
        <ul className="scrolling">
          {decks.map((each) => {
            const copies = copiesIn(each, cards);
            return (
              <li key={each.id}>
                <button type="button" className="ship-row" aria-pressed={each === deck} onClick={() => choose(each.id)}>
                  <span className="grow">
                    <span className="ship-name">{nameOf(each)}</span>
                    <span className="muted small">{text.size(sizeOf(copies))}</span>{' '}
                    {!isLegal(checkDeck(copies)) && <span className="caution small">{text.illegal}</span>}
                  </span>
                </button>
              </li>
            );
          })}
        </ul>
      </nav>
      <div className="stack">
        {news && <NewsMessage news={news} onUndone={() => setNews(null)} />}
        <div className="row">
          <input
            className="grow"
            type="text"
            aria-label={text.deckName}
            placeholder={text.deckName}
            maxLength={MOST_LETTERS.name}
            readOnly={isPractice(deck)}
            value={deck.name}
            onChange={({ target }) => void changeCollection({ decks: [{ ...deck, name: target.value }] })}
          />
          <ExportButtons list={{ name: deck.name, cards: copiesIn(deck, cards) }} fileName={nameOf(deck)} />
          <Button icon={<Copy />} label={text.copy} onClick={() => add(text.copyOf(nameOf(deck)), deck.cards)} />
          <Button
            iconOnly
            quiet
            icon={<Trash2 />}
            label={text.remove}
            disabled={isPractice(deck)}
            onClick={() => void remove(known, deck.id, nameOf(deck)).then(setNews)}
          />
        </div>
        <DeckEditor deck={deck} cards={cards} />
      </div>
    </div>
  );
}
