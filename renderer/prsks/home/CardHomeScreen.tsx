import { House } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { OpenCardGame } from '../../../shared/protocol/messages';
import { goToStart } from '../../host/screens';
import { STAGE_TEXT } from '../../table/text';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { useLanguage } from '../../ui/language';
import { CardsTab } from '../collection/CardsTab';
import { DecksTab } from '../collection/DecksTab';
import { Calculator } from '../combat/Calculator';
import { Glossary } from './Glossary';
import { NewGameTab } from './NewGameTab';
import { HOME_TEXT } from './text';
import './home.css';

const TABS = ['play', 'cards', 'decks', 'calculator', 'terms'] as const;

export function CardHomeScreen({ game }: { game: OpenCardGame | null }): ReactNode {
  const language = useLanguage();
  const text = HOME_TEXT[language];
  const [tab, setTab] = useState<(typeof TABS)[number]>('play');
  const pages = {
    play: <NewGameTab game={game} />,
    cards: <CardsTab />,
    decks: <DecksTab />,
    calculator: <Calculator />,
    terms: (
      <div className="card-page">
        <Glossary />
      </div>
    ),
  };
  return (
    <div className="card-home">
      <header className="row toolbar">
        <Button iconOnly quiet icon={<House />} label={STAGE_TEXT[language].start} onClick={goToStart} />
        <h1 className="grow">{text.title}</h1>
        <Choice label={text.pages} options={TABS} value={tab} nameOf={(each) => text.tabs[each]} onChoose={setTab} />
      </header>
      <main>{pages[tab]}</main>
    </div>
  );
}
