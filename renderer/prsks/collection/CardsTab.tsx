import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Card } from '../../../shared/prsks/cards/card';
import { isPractice } from '../../../shared/prsks/cards/practice-set';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { SearchField } from '../../ui/SearchField';
import { CardFace } from '../board/CardFace';
import { CardEditor } from './CardEditor';
import { findCards } from './find-cards';
import { ExportButtons, ImportButton, NewsMessage, remove, type News } from './lists';
import { useCollection } from './store';
import { COLLECTION_TEXT } from './text';

const CARDS_AT_ONCE = 120;

export function CardsTab(): ReactNode {
  const language = useLanguage();
  const text = COLLECTION_TEXT[language];
  const known = useCollection();
  const { cards } = known;
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(CARDS_AT_ONCE);
  const [editing, setEditing] = useState<{ card?: Card } | null>(null);
  const [news, setNews] = useState<News | null>(null);
  const own = cards.filter((card) => !isPractice(card));
  const [found, practice] = [own, cards.filter(isPractice)].map((some) => findCards(some, search, language));
  const grid = (shown: readonly Card[]): ReactNode => (
    <div className="card-grid">
      {shown.map((card) => (
        <button key={card.id} type="button" onClick={() => setEditing({ card })}>
          <CardFace card={card} />
        </button>
      ))}
    </div>
  );
  const edited = cards.find(({ id }) => id === editing?.card?.id) ?? editing?.card;
  const deleting = (card: Card) => (): void => {
    setEditing(null);
    void remove(known, card.id, card.name).then(setNews);
  };
  return (
    <div className="card-page cards">
      <div className="row">
        <SearchField label={text.search} value={search} onChange={setSearch} />
        <ImportButton onNews={setNews} />
        <ExportButtons list={{ cards: own.map((card) => ({ card })) }} fileName={text.fileName} />
        <Button primary icon={<Plus />} label={text.newCard} onClick={() => setEditing({})} />
      </div>
      {news && <NewsMessage news={news} onUndone={() => setNews(null)} />}
      <div className="stack scrolling">
        <h2>{text.yourCards}</h2>
        {found.length === 0 ? (
          <p className="muted">{own.length === 0 ? text.noCards : text.noMatch}</p>
        ) : (
          grid(found.slice(0, most))
        )}
        {found.length > most && <Button label={text.more} onClick={() => setMost(most + CARDS_AT_ONCE)} />}
        {practice.length > 0 && <h2>{text.practiceSet}</h2>}
        {grid(practice)}
      </div>
      {editing && (
        <CardEditor
          card={edited}
          onDelete={edited && !isPractice(edited) ? deleting(edited) : undefined}
          onClose={() => setEditing(null)}
        />
      )}
    </div>
  );
}
