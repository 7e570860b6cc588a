import { Printer, Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { writeTextList } from '../../../shared/xwing/squads/text-export';
import { writeXws } from '../../../shared/xwing/squads/xws';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { CopyButton } from '../../ui/CopyButton';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { saveAs } from '../../ui/save-file';
import { APP_TEXT } from '../../ui/text';
import { SQUAD_TEXT } from '../squads/text';
import type { Building } from './editing';
import { BUILDER_TEXT } from './text';

export function ExportDialog({
  building: { cards, squad },
  onClose,
}: {
  building: Building;
  onClose: () => void;
}): ReactNode {
  const language = useLanguage();
  const text = BUILDER_TEXT[language];
  const [format, setFormat] = useState<'xws' | 'text'>('xws');
  const content = format === 'xws' ? writeXws(cards, squad) : writeTextList(cards, squad, language);
  const fileName = `${squad.name.slice(0, 100) || SQUAD_TEXT[language].unnamed}.${format === 'xws' ? 'xws' : 'txt'}`;
  return (
    <Dialog title={text.exportSquad} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      <textarea rows={16} readOnly aria-label={text.formats[format]} value={content} />
      <div className="row">
        <Choice
          label={text.format}
          options={['xws', 'text'] as const}
          value={format}
          nameOf={(each) => text.formats[each]}
          onChoose={setFormat}
        />
        <CopyButton content={content} />
        <Button
          icon={<Save />}
          label={text.saveFile}
          onClick={() => saveAs(fileName, new Blob([content], { type: 'application/octet-stream' }))}
        />
        <span className="grow" />
        <Button icon={<Printer />} label={text.print} onClick={() => print()} />
      </div>
    </Dialog>
  );
}
