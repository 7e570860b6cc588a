import { useState, type ReactNode } from 'react';
import { EDITIONS, type Edition } from '../../../shared/geometry/base';
import { importProblemText } from '../../../shared/xwing/squads/text/imports';
import { EDITION_TEXT } from '../../../shared/xwing/text';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { chooseFiles } from '../../ui/choose-file';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { APP_TEXT } from '../../ui/text';
import type { ImportReport } from './importing';
import { SQUAD_TEXT } from './text';

interface Props {
  readonly report: ImportReport | null;
  readonly onImport: (inputs: readonly (File | string)[], edition?: Edition) => void;
  readonly onClose: () => void;
}

export function ImportDialog({ report, onImport, onClose }: Props): ReactNode {
  const language = useLanguage();
  const text = SQUAD_TEXT[language];
  const [pasted, setPasted] = useState('');
  const [edition, setEdition] = useState<Edition | 'detect'>('detect');
  const run = (inputs: readonly (File | string)[]): void =>
    onImport(inputs, edition === 'detect' ? undefined : edition);
  return (
    <Dialog title={text.importSquads} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      <textarea
        rows={report ? 6 : 12}
        aria-label={text.pasted}
        placeholder={text.pasteHint}
        spellCheck={false}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      {report && (
        <div className="stack import-report">
          {report.squads.length > 0 && <Message tone="good">{text.imported(report.squads.length)}</Message>}
          {report.failures.map(({ name, problem }, at) => (
            <Message key={at} tone="problem">
              <b>{name ?? text.pasted}:</b> {importProblemText(problem, language)}
            </Message>
          ))}
        </div>
      )}
      <div className="row">
        <span className="muted">{text.editions}</span>
        <Choice
          label={text.editions}
          options={['detect', ...EDITIONS] as const}
          value={edition}
          nameOf={(each) => (each === 'detect' ? text.detect : EDITION_TEXT[language][each])}
          onChoose={setEdition}
        />
        <span className="grow" />
        <Button label={text.chooseFiles} onClick={() => chooseFiles({ multiple: true }, run)} />
        <Button primary label={text.importSquads} disabled={pasted.trim() === ''} onClick={() => run([pasted])} />
      </div>
    </Dialog>
  );
}
