import { Magnet, ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../../ui/language';
import { Button } from '../../ui/Button';
import { Message } from '../../ui/Message';
import type { Draft } from './draft';
import { FitReport } from './FitReport';
import { SETUP_TEXT } from './text';

export function CornersStep({ draft }: { draft: Draft }): ReactNode {
  const text = useText(SETUP_TEXT).corners;
  return (
    <>
      <p className="muted">{text.advice}</p>
      <Button icon={<ScanSearch />} label={text.findAgain} onClick={() => void draft.findMat()} />
      <Button
        icon={<Magnet />}
        label={text.snap}
        pressed={draft.snap}
        onClick={() => draft.change({ snap: !draft.snap })}
      />
      <FitReport draft={draft} notFound={<Message tone="warning">{text.notFound}</Message>} />
    </>
  );
}
