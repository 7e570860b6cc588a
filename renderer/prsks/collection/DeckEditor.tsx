import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inLanguage, MOST_COUNT, type Card } from '../../../shared/prsks/cards/card';
import { checkDeck, copiesIn, isLegal, MOST_DECK_ENTRIES, sizeOf, type Deck } from '../../../shared/prsks/cards/deck';
import { isPractice } from '../../../shared/prsks/cards/practice-set';
import { deckProblemText } from '../../../shared/prsks/cards/text';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { SearchField } from '../../ui/SearchField';
import { Stepper } from '../../ui/Stepper';
import { TypeIcon } from '../board/TypeIcon';
import { cardDetail, cardOrder, findCards } from './find-cards';
import { changeCollection } from './store';
import { COLLECTION_TEXT } from './text';

const MOST_OFFERED = 100;

function withCount(deck: Deck, { id }: Card, change: number): Deck {
  const entries = deck.cards.some(({ card }) => card === id) ? deck.cards : [...deck.cards, { card: id, count: 0 }];
  const cards = entries.map(({ card, count }) => ({
    card,
    count: card === id ? Math.min(MOST_COUNT, count + change) : count,
  }));
  return { ...deck, cards: cards.filter(({ count }) => count > 0).slice(0, MOST_DECK_ENTRIES) };
}

/** Edits save themselves, and a deck that breaks a rule is kept too. */
export function DeckEditor({ deck, cards }: { deck: Deck; cards: readonly Card[] }): ReactNode {
  const language = useLanguage();
  const text = COLLECTION_TEXT[language];
  const [search, setSearch] = useState('');
  const copies = copiesIn(deck, cards).sort((a, b) => cardOrder(language)(a.card, b.card));
  const problems = checkDeck(copies);
  const count = (card: Card, change: number): void => void changeCollection({ decks: [withCount(deck, card, change)] });
  const offered = [false, true].flatMap((practice) =>
    findCards(
      cards.filter((card) => isPractice(card) === practice),
      search,
      language,
    ),
  );
  const line = (card: Card): ReactNode => (
    <>
      <span className={`row type ${card.colour}`}>
        <TypeIcon type={card.type} />
      </span>
      <span className="grow">
        <span className="ship-name">{inLanguage(card, language).name}</span>
        <span className="ship-name muted small">{cardDetail(card, language)}</span>
      </span>
    </>
  );
  const fixed = isPractice(deck);
  return (
    <>
      <Message tone={fixed ? 'hint' : !isLegal(problems) ? 'problem' : problems.length > 0 ? 'warning' : 'good'}>
        {fixed
          ? text.practiceDeck
          : problems.map((problem) => deckProblemText(problem, language)).join(' ') || text.legal}
      </Message>
      <div className="deck-columns">
        <section className="panel" aria-label={text.inDeck}>
          <h3>{`${text.inDeck}: ${text.size(sizeOf(copies))}`}</h3>
          <ul className={`scrolling${fixed ? ' wide' : ''}`} tabIndex={0}>
            {copies.map((each) => (
              <li key={each.card.id} className="row">
                {fixed && <b>{each.count}×</b>}
                {line(each.card)}
                {!fixed && (
                  <Stepper
                    label={inLanguage(each.card, language).name}
                    value={each.count}
                    most={MOST_COUNT}
                    onStep={(change) => count(each.card, change)}
                  />
                )}
              </li>
            ))}
          </ul>
        </section>
        {!fixed && (
          <section className="panel" aria-label={text.allCards}>
            <div className="row">
              <SearchField label={text.search} value={search} onChange={setSearch} />
            </div>
            <ul className="scrolling">
              {offered.slice(0, MOST_OFFERED).map((card) => (
                <li key={card.id}>
                  <button
                    type="button"
                    className="ship-row"
                    data-repeats
                    aria-label={text.add(inLanguage(card, language).name)}
                    onClick={() => count(card, 1)}
                  >
                    {line(card)}
                    <Plus />
                  </button>
                </li>
              ))}
            </ul>
          </section>
        )}
      </div>
    </>
  );
}
