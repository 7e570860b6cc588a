import { Archive, ArchiveRestore, FolderOpen, House, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState, type DragEvent, type ReactNode } from 'react';
import { JOURNAL_EXTENSION } from '../../shared/journal/journal';
import { matcher } from '../../shared/plain-text';
import { isOfCardGame } from '../../shared/protocol/game-kind';
import type { GameList, FileProblem, Restored } from '../../shared/protocol/games';
import { FILE_TEXT } from '../../shared/protocol/text';
import { ask, query, useStoredVersion } from '../host/host';
import { goToReplay, goToStart } from '../host/screens';
import { playCardGame } from '../prsks/begin-game';
import { STAGE_TEXT } from '../table/text';
import { Button } from '../ui/Button';
import { Choice } from '../ui/Choice';
import { chooseFiles } from '../ui/choose-file';
import { useLanguage } from '../ui/language';
import { Message } from '../ui/Message';
import { notify } from '../ui/notices';
import { SearchField } from '../ui/SearchField';
import { searchTextOf, sidesOf, titleOf } from './describe';
import { importGame, restoreBackup, saveBackup } from './files';
import { GameRow } from './GameRow';
import { PlayOnDialog } from './PlayOnDialog';
import { Records } from './Records';
import { playersOf } from './players';
import { GAMES_TEXT } from './text';
import './games.css';

const ROWS_AT_ONCE = 20;
const FILTERS = ['all', 'finished', 'unfinished'] as const;

/** What came of the last thing that was done here. */
type News =
  | { readonly kind: 'busy' }
  | { readonly kind: 'deleted'; readonly id: string; readonly name: string }
  | { readonly kind: 'refused'; readonly files: readonly { name: string; problem: FileProblem }[] }
  | ({ readonly kind: 'restored' } & Restored);

/** Asks again while the host has files left to read, and whenever a game may have changed. */
function useGameList(): GameList | undefined {
  const [list, setList] = useState<GameList>();
  const version = useStoredVersion();
  useEffect(() => {
    let wanted = true;
    const read = async (): Promise<void> => {
      const reply = await query({ name: 'list-games' });
      if (!wanted || !reply) return;
      setList(reply);
      if (reply.pending > 0) await read();
    };
    void read();
    return () => {
      wanted = false;
    };
  }, [version]);
  return list;
}

function NewsMessage({ news, onUndo }: { news: News; onUndo: (id: string) => void }): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  switch (news.kind) {
    case 'busy':
      return <Message tone="busy">{text.restoring}</Message>;
    case 'deleted':
      return (
        <Message tone="hint" action={<Button label={text.undo} onClick={() => onUndo(news.id)} />}>
          {text.deleted(news.name)}
        </Message>
      );
    case 'refused':
      return news.files.map(({ name, problem }, place) => (
        <Message key={place} tone="problem">
          <b>{name}:</b> {FILE_TEXT[language].problems[problem]}
        </Message>
      ));
    case 'restored': {
      const { added, doubled, damaged, kept } = news;
      const parts = [
        (added > 0 || damaged + kept.length === 0) && text.restored(added),
        doubled > 0 && text.doubled(doubled),
        damaged > 0 && text.damaged(damaged),
        ...kept.map((each) => text.kept[each]),
      ];
      return <Message tone={damaged + kept.length > 0 ? 'warning' : 'good'}>{parts.filter(Boolean).join(' ')}</Message>;
    }
  }
}

export function GamesScreen(): ReactNode {
  const language = useLanguage();
  const text = GAMES_TEXT[language];
  const [news, setNews] = useState<News | null>(null);
  const list = useGameList();
  const [search, setSearch] = useState('');
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all');
  const [chosen, choose] = useState<string | null>(null);
  const [rows, setRows] = useState(ROWS_AT_ONCE);
  const [resuming, setResuming] = useState<string | null>(null);

  const games = useMemo(
    () =>
      [
        ...(list?.games ?? []).flatMap(({ summary, ...file }) =>
          summary.ok ? [{ ...file, game: summary.value }] : [],
        ),
        ...(list?.cardGames ?? []).map(({ summary, ...file }) => ({ ...file, game: summary })),
      ]
        .map((each) => ({
          ...each,
          at: each.game.startedAt === null ? each.changedAt : Date.parse(each.game.startedAt),
        }))
        .sort((a, b) => b.at - a.at),
    [list],
  );
  const searching = search !== '';
  const words = useMemo(
    () => (searching ? games.map(({ game }) => searchTextOf(game, language)) : []),
    [games, language, searching],
  );
  const matches = matcher(search);
  const found = games.filter((_, place) => !searching || matches(words[place]));
  const shown = found.filter(
    ({ game }) =>
      (filter === 'all' || (filter === 'finished') === (game.result !== null)) &&
      (chosen === null || [...sidesOf(game, language), ...playersOf(game, language)].some(({ key }) => key === chosen)),
  );

  const openFiles = async (files: readonly File[]): Promise<void> => {
    const refused: { name: string; problem: FileProblem }[] = [];
    for (const file of files) {
      const game = await importGame(file);
      if (!game.ok) refused.push({ name: file.name, problem: game.problem });
      else if (files.length === 1) goToReplay(game.value.id);
      if (game.ok && game.value.doubled) notify((shown) => FILE_TEXT[shown].bothKept, file.name);
    }
    setNews({ kind: 'refused', files: refused });
  };
  const restore = async ([file]: readonly File[]): Promise<void> => {
    setNews({ kind: 'busy' });
    const outcome = await restoreBackup(file);
    setNews(
      outcome.ok
        ? { kind: 'restored', ...outcome.value }
        : { kind: 'refused', files: [{ name: file.name, problem: outcome.problem }] },
    );
  };
  const setDeleted = (id: string, name: string | null): void =>
    void ask({ name: 'delete-game', id, deleted: name !== null }).then(
      (done) => done && setNews(name === null ? null : { kind: 'deleted', id, name }),
    );
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void openFiles([...event.dataTransfer.files]);
  };

  return (
    <div className="library" onDrop={onDrop} onDragOver={(event) => event.preventDefault()}>
      <header className="row">
        <Button iconOnly quiet icon={<House />} label={STAGE_TEXT[language].start} onClick={goToStart} />
        <h1 className="grow">{text.title}</h1>
        <Button
          icon={<FolderOpen />}
          label={text.openFile}
          onClick={() => chooseFiles({ multiple: true }, (files) => void openFiles(files))}
        />
        <Button icon={<Archive />} label={text.backUp} onClick={saveBackup} />
        <Button
          icon={<ArchiveRestore />}
          label={text.restore}
          onClick={() => chooseFiles({ accept: '.zip' }, (files) => void restore(files))}
        />
      </header>
      <div className="row">
        <SearchField
          label={text.search}
          value={search}
          onChange={(typed) => {
            setSearch(typed);
            choose(null);
          }}
        />
        <Choice
          label={text.which}
          options={FILTERS}
          value={filter}
          nameOf={(each) => text.filters[each]}
          onChoose={setFilter}
        />
      </div>
      {news && <NewsMessage news={news} onUndo={(id) => setDeleted(id, null)} />}
      {list && list.pending > 0 && <Message tone="busy">{text.reading(list.pending)}</Message>}
      <div className="columns">
        <main>
          <ul>
            {shown.slice(0, rows).map(({ id, game, changedAt }) => (
              <GameRow
                key={id}
                game={game}
                changedAt={changedAt}
                onWatch={() => goToReplay(id)}
                onResume={() => (isOfCardGame(game) ? void playCardGame({ id }) : setResuming(id))}
                onDelete={() => setDeleted(id, titleOf(game, language))}
              />
            ))}
            {shown.length > rows && (
              <li className="stack">
                <Button label={text.more} onClick={() => setRows(rows + ROWS_AT_ONCE)} />
              </li>
            )}
            {list?.games.map(
              ({ id, summary }) =>
                !summary.ok && (
                  <li key={id}>
                    <Message
                      tone="problem"
                      action={
                        <Button
                          iconOnly
                          quiet
                          icon={<Trash2 />}
                          label={text.remove}
                          onClick={() => setDeleted(id, id)}
                        />
                      }
                    >
                      <b>{`${id}${JOURNAL_EXTENSION}:`}</b> {FILE_TEXT[language].problems[summary.problem]}
                    </Message>
                  </li>
                ),
            )}
          </ul>
          {list && shown.length === 0 && <p className="muted hint">{games.length === 0 ? text.empty : text.noMatch}</p>}
        </main>
        <Records games={found.map(({ game }) => game)} chosen={chosen} onChoose={choose} />
      </div>
      {resuming !== null && <PlayOnDialog id={resuming} onClose={() => setResuming(null)} />}
    </div>
  );
}
