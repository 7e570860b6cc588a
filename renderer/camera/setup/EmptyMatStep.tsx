import { Camera, Image, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/Button';
import { chooseFiles } from '../../ui/choose-file';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import { sameSize, type CameraSetup } from '../camera-setup';
import { drawPhoto } from '../sources/file';
import { asSourceError, grabFrom, type Source, type SourceProblem } from '../sources/source';
import { SOURCE_TEXT } from '../sources/text';
import { askVision, frameOf } from '../vision';
import { SETUP_TEXT } from './text';

interface Props {
  readonly source: Source;
  readonly setup: CameraSetup;
  readonly onChange: (photographed: CameraSetup | null) => void;
}

type Problem = SourceProblem | 'otherSize';

export function EmptyMatStep({ source, setup: { calibration, emptyMat }, onChange }: Props): ReactNode {
  const text = { ...useText(SOURCE_TEXT), ...useText(SETUP_TEXT).empty };
  const [problem, setProblem] = useState<Problem | null>(null);
  // The mat's own artwork can pass for a ship, and then the picture is needed most: so the player has the last word.
  const [doubted, setDoubted] = useState<Blob | null>(null);
  const [busy, setBusy] = useState(false);

  const keep = async (from: Pick<Source, 'grab'>): Promise<Problem | null> => {
    const { ships, photo } = await askVision((vision) => vision.photographEmptyMat(frameOf(from), calibration));
    setDoubted(ships > 0 ? photo : null);
    if (ships > 0) return null;
    onChange({ calibration, emptyMat: photo });
    return null;
  };
  const keepFile = async (file: File): Promise<Problem | null> => {
    const canvas = await drawPhoto(file);
    return sameSize(canvas, calibration.camera) ? keep({ grab: () => grabFrom(canvas) }) : 'otherSize';
  };
  const attempt = async (work: Promise<Problem | null>): Promise<void> => {
    setBusy(true);
    setProblem(await work.catch((error: unknown) => asSourceError(error).problem));
    setBusy(false);
  };

  return (
    <>
      <p className="muted">{text.advice}</p>
      {source.element instanceof HTMLVideoElement && (
        <Button icon={<Camera />} label={text.take} disabled={busy} onClick={() => void attempt(keep(source))} />
      )}
      {source.kind === 'file' && (
        <Button
          icon={<Image />}
          label={text.open}
          disabled={busy}
          onClick={() => chooseFiles({ accept: 'image/*' }, ([file]) => void attempt(keepFile(file)))}
        />
      )}
      {problem && <Message tone="warning">{text[problem]}</Message>}
      {doubted && (
        <>
          <Message tone="warning">{text.notEmpty}</Message>
          <Button
            label={text.useAnyway}
            onClick={() => {
              onChange({ calibration, emptyMat: doubted });
              setDoubted(null);
            }}
          />
        </>
      )}
      {emptyMat && (
        <Message
          tone="good"
          action={<Button iconOnly quiet icon={<Trash2 />} label={text.discard} onClick={() => onChange(null)} />}
        >
          {text.taken}
        </Message>
      )}
    </>
  );
}
