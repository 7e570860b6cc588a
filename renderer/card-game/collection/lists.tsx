import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Language } from '../../../shared/language';
import type { Change, Collection } from '../../../shared/prsks/cards/collection';
import { exportList, LIST_FORMATS, type Exportable } from '../../../shared/prsks/cards/export';
import { importInto, readCardList } from '../../../shared/prsks/cards/import';
import { badRowText, ignoredColumnsText, listProblemText, MOST_LIST_BYTES } from '../../../shared/prsks/cards/text';
import { useLanguage } from '../../app/language';
import { Button } from '../../ui/Button';
import { chooseFiles } from '../../ui/choose-file';
import { Message } from '../../ui/Message';
import { saveAs } from '../../ui/save-file';
import { changeCollection, newId, useCollection } from './store';
import { COLLECTION_TEXT } from './text';

/** What came of an import or a deletion. */
export interface News {
  readonly tone: 'good' | 'hint' | 'warning' | 'problem';
  readonly say: (language: Language) => readonly string[];
  readonly undo?: Change;
  readonly deck?: string;
}

export async function remove(id: string, name: string): Promise<News | null> {
  const undo = await changeCollection({ removed: [id] });
  return undo && { tone: 'hint', say: (language) => [COLLECTION_TEXT[language].deleted(name)], undo };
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
  const { updated, ...change } = importInto(known, list.value, file.name, newId);
  const undo = await changeCollection(change);
  const { badRows, ignoredColumns } = list.value;
  const deck = change.decks.at(0);
  const say = (language: Language): string[] => {
    const text = COLLECTION_TEXT[language];
    return [
      `${file.name}: ${text.imported(change.cards.length - updated, updated)} ${deck ? text.importedDeck(deck.name) : ''}`,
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
      action={
        undo && (
          <Button label={COLLECTION_TEXT[language].undo} onClick={() => void changeCollection(undo).then(onUndone)} />
        )
      }
    >
      <div className="news-lines" tabIndex={0}>
        {say(language).map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
    </Message>
  );
}
