import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { View } from '../../../shared/protocol/messages';
import type { Result } from '../../../shared/result';
import type { PackProblem } from '../../../shared/xwing/cards/pack';
import { STARTER_SET } from '../../../shared/xwing/second-edition/starter-set';
import { packProblemText } from '../../../shared/xwing/squads/text/imports';
import { ask } from '../../host/host';
import { Button } from '../../ui/Button';
import { chooseFiles } from '../../ui/choose-file';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { APP_TEXT } from '../../ui/text';
import { installFolder, installZip } from './install-pack';
import { SQUAD_TEXT } from './text';

export function PacksDialog({ view: { packs, download }, onClose }: { view: View; onClose: () => void }): ReactNode {
  const language = useLanguage();
  const text = SQUAD_TEXT[language];
  /** Undefined shows how the last download went. */
  const [opened, setOpened] = useState<PackProblem | null>();
  const install = (work: Promise<Result<string, PackProblem>>): void =>
    void work.then((outcome) => setOpened(outcome.ok ? null : outcome.problem));
  const startDownload = (): void => {
    setOpened(undefined);
    void ask({ name: 'download-pack', rules: 'second' });
  };
  const [deleted, setLastDeleted] = useState<{ id: string; name: string } | null>(null);
  const setDeleted = (id: string, name: string | null): void =>
    void ask({ name: 'delete-pack', pack: id, deleted: name !== null }).then(
      (done) => done && setLastDeleted(name === null ? null : { id, name }),
    );
  const running = download?.problem === null ? download : null;
  const problem = opened === undefined ? download?.problem : opened;
  return (
    <Dialog narrow title={text.packs} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      <p className="muted">{text.packsHint}</p>
      <ul className="stack packs">
        {packs.map(({ id, version, pilots, upgrades }) => (
          <li key={id} className="row">
            <b className="grow">{text.packName(version)}</b>
            <span className="muted">{text.packCounts(pilots, upgrades)}</span>
            <Button
              iconOnly
              quiet
              icon={<Trash2 />}
              label={text.removePack(text.packName(version))}
              onClick={() => setDeleted(id, text.packName(version))}
            />
          </li>
        ))}
        <li className="row">
          <b className="grow">{text.starter}</b>
          <span className="muted">{text.packCounts(STARTER_SET.pilots.length, STARTER_SET.upgrades.length)}</span>
        </li>
      </ul>
      {deleted && !packs.some(({ id }) => id === deleted.id) && (
        <Message tone="hint" action={<Button label={text.undo} onClick={() => setDeleted(deleted.id, null)} />}>
          {text.deleted(deleted.name)}
        </Message>
      )}
      {problem && <Message tone="problem">{packProblemText(problem, language)}</Message>}
      {running ? (
        <Message
          tone="busy"
          action={<Button label={text.cancel} onClick={() => void ask({ name: 'cancel-download' })} />}
        >
          {text.downloading(Math.round(running.bytes / 1000))}
          <progress
            aria-label={text.download}
            max={running.total ?? undefined}
            value={running.total === null ? undefined : running.bytes}
          />
        </Message>
      ) : (
        <Button primary icon={<Download />} label={text.download} onClick={startDownload} />
      )}
      <p className="muted small">{text.downloadHint}</p>
      <div className="row">
        <Button
          grow
          label={text.openZip}
          onClick={() => chooseFiles({ accept: '.zip' }, ([zip]) => install(installZip(zip)))}
        />
        <Button
          grow
          label={text.openFolder}
          onClick={() => chooseFiles({ webkitdirectory: true }, (files) => install(installFolder(files)))}
        />
      </div>
    </Dialog>
  );
}
