import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../../shared/language';
import { sum } from '../../../shared/numbers';
import type { Collection } from '../../../shared/prsks/cards/collection';
import { exportList, LIST_FORMATS, type Exportable } from '../../../shared/prsks/cards/export';
import { readCardList } from '../../../shared/prsks/cards/import';
import { importInto } from '../../../shared/prsks/cards/import-into';
import { badRowText, ignoredColumnsText, listProblemText, MOST_LIST_BYTES } from '../../../shared/prsks/cards/text';
import { Button } from '../../ui/Button';
import { chooseFiles } from '../../ui/choose-file';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { saveAs } from '../../ui/save-file';
import { changeCollection, newId, useCollection, type Undo } from './store';
import { COLLECTION_TEXT } from './text';

/** What came of an import or a deletion. */
export interface News {
  readonly tone: 'good' | 'hint' | 'warning' | 'problem';
  readonly say: (language: Language) => readonly string[];
  readonly undo?: Undo;
  readonly deck?: string;
}

export async function remove({ decks }: Collection, id: string, name: string): Promise<News | null> {
  const undo = await changeCollection({ removed: [id] });
  const losses = decks
    .map((deck) => ({ ...deck, lost: sum(deck.cards.filter(({ card }) => card === id).map(({ count }) => count)) }))
    .filter(({ lost }) => lost > 0);
  const say = (language: Language): string[] => {
    const text = COLLECTION_TEXT[language];
    return [text.deleted(name), ...losses.map((deck) => text.deckShrank(deck.name.trim() || text.unnamed, deck.lost))];
  };
  return undo && { tone: losses.length > 0 ? 'warning' : 'hint', say, undo };
}

async function importFile(known: Collection, file: File): Promise<News | null> {
  const refused = (why: (language: Language) => string): News => ({
    tone: 'problem',
    say: (language) => [`${file.name}: ${why(language)}`],
  });
  const bytes = await file
    .slice(0, MOST_LIST_BYTES + 1)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return refused((language) => COLLECTION_TEXT[language].unreadable);
  const list = readCardList(new Uint8Array(bytes));
  if (!list.ok) return refused((language) => listProblemText(list.problem, language));
  const { updated, recast, deckUpdated, namesake, ...change } = importInto(known, list.value, file.name, newId);
  const undo = await changeCollection(change);
  const { badRows, ignoredColumns } = list.value;
  const deck = change.decks.at(0);
  const say = (language: Language): string[] => {
    const text = COLLECTION_TEXT[language];
    return [
      `${file.name}: ${text.imported(change.cards.length - updated, updated)} ${deck ? (deckUpdated ? text.updatedDeck : text.importedDeck)(deck.name) : ''}`,
      ...(namesake === undefined ? [] : [text.namesake(namesake)]),
      ...(recast.length > 0 ? [text.recast(recast.map(({ name }) => name).join(', '))] : []),
      ...(ignoredColumns.length > 0 ? [ignoredColumnsText(ignoredColumns, language)] : []),
      ...(badRows.length > 0 ? [text.notRead, ...badRows.map((bad) => badRowText(bad, language))] : []),
    ];
  };
  return undo && { tone: badRows.length + ignoredColumns.length > 0 ? 'warning' : 'good', say, undo, deck: deck?.id };
}

export function ImportButton({ onNews }: { onNews: (news: News | null) => void }): ReactNode {
  const known = useCollection();
  return (
    <Button
      icon={<FolderOpen />}
      label={COLLECTION_TEXT[useLanguage()].importList}
      onClick={() =>
        chooseFiles({ accept: '.csv,.tsv,.txt,.json' }, ([file]) => void importFile(known, file).then(onNews))
      }
    />
  );
}

export function ExportButtons({ list, fileName }: { list: Exportable; fileName: string }): ReactNode {
  const language = useLanguage();
  return LIST_FORMATS.map((format) => (
    <Button
      key={format}
      icon={<Download />}
      label={COLLECTION_TEXT[language].exportAs(format.toUpperCase())}
      disabled={list.cards.length === 0}
      onClick={() => saveAs(`${fileName}.${format}`, new Blob([exportList(list, format, language)]))}
    />
  ));
}

export function NewsMessage({ news: { tone, say, undo }, onUndone }: { news: News; onUndone: () => void }): ReactNode {
  const language = useLanguage();
  return (
    <Message
      tone={tone}
      action={undo && <Button label={COLLECTION_TEXT[language].undo} onClick={() => void undo().then(onUndone)} />}
    >
      <div className="news-lines" tabIndex={0}>
        {say(language).map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    </Message>
  );
}
