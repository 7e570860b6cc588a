import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Paper } from '../../shared/inserts/pdf';
import { INSERT_TEXT } from '../../shared/inserts/text';
import type { Language } from '../../shared/language';
import { Button } from '../ui/Button';
import { useLanguage } from '../ui/language';
import { saveAs } from '../ui/save-file';
import { CAMERA_TEXT } from './text';

const PAPER_NAMES: Record<Paper, string> = { a4: 'A4', letter: 'Letter' };

async function savePdf(paper: Paper, language: Language): Promise<void> {
  // Loaded on demand, because few players need the PDF library.
  const { insertsPdf } = await import('../../shared/inserts/pdf');
  const pdf = new Blob([new Uint8Array(await insertsPdf(paper, language))], { type: 'application/pdf' });
  saveAs(`${INSERT_TEXT[language].title} ${PAPER_NAMES[paper]}.pdf`, pdf);
}

export function InsertButtons(): ReactNode {
  const language = useLanguage();
  return (
    <div className="row">
      {(['a4', 'letter'] as const).map((paper) => (
        <Button
          key={paper}
          grow
          icon={<Printer />}
          label={CAMERA_TEXT[language].pdf(PAPER_NAMES[paper])}
          onClick={() => void savePdf(paper, language)}
        />
      ))}
    </div>
  );
}
