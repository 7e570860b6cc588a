import { ScanLine, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { boxOf, type Polygon } from '../../../shared/geometry/polygon';
import { MOST_SHAPES, shapeOf } from '../../../shared/obstacle-library';
import { Button } from '../../ui/Button';
import { useText } from '../../ui/language';
import { Message } from '../../ui/Message';
import type { Calibration } from '../../vision/calibrate/calibration';
import { isInLibrary } from '../../vision/obstacles/library-fit';
import type { ScanProblem } from '../../vision/obstacles/scan-paper';
import { loadObstacleLibrary, saveObstacleLibrary, useObstacleLibrary } from '../obstacle-library';
import { asSourceError, type Source, type SourceProblem } from '../sources/source';
import { SOURCE_TEXT } from '../sources/text';
import { askVision, frameOf } from '../vision';
import { SETUP_TEXT } from './text';

interface Props {
  readonly source: Source;
  readonly calibration: Calibration;
  /** With the outlines as they lie on the paper. */
  readonly onScanned: (outlines: readonly Polygon[]) => void;
}

type Outcome = { readonly found: number; readonly added: number } | ScanProblem | SourceProblem | 'full' | null;

/** All to one scale, unless one is larger than any printed obstacle. */
function Silhouette({ shape }: { shape: Polygon }): ReactNode {
  const reach = Math.max(45, ...Object.values(boxOf(shape)).map(Math.abs));
  return (
    <svg viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} aria-hidden>
      <polygon points={shape.map(({ x, y }) => `${x},${-y}`).join(' ')} />
    </svg>
  );
}

export function ObstaclesStep({ source, calibration, onScanned }: Props): ReactNode {
  const text = { ...useText(SOURCE_TEXT), ...useText(SETUP_TEXT).obstacles };
  const shapes = useObstacleLibrary((library) => library.shapes);
  const [outcome, setOutcome] = useState<Outcome | 'busy'>(null);
  useEffect(() => void loadObstacleLibrary(), []);

  const scan = async (known: readonly Polygon[]): Promise<Outcome> => {
    const found = await askVision((vision) => vision.scanPaper(frameOf(source), calibration));
    onScanned(found.ok ? found.value : []);
    if (!found.ok) return found.problem;
    const all = found.value.reduce(
      (each, outline) => (isInLibrary(each, outline) ? each : [...each, shapeOf(outline)]),
      known,
    );
    if (all.length > MOST_SHAPES) return 'full';
    return (await saveObstacleLibrary(known, all))
      ? { found: found.value.length, added: all.length - known.length }
      : null;
  };
  const start = (): void => {
    setOutcome('busy');
    scan(shapes ?? []).then(setOutcome, (error: unknown) => setOutcome(asSourceError(error).problem));
  };

  return (
    <>
      <p className="muted">{text.advice}</p>
      <Button icon={<ScanLine />} label={text.scan} disabled={!shapes || outcome === 'busy'} onClick={start} />
      {typeof outcome === 'string' && outcome !== 'busy' && <Message tone="warning">{text[outcome]}</Message>}
      {outcome && typeof outcome === 'object' && (
        <Message tone="good">{text.scanned(outcome.found, outcome.added)}</Message>
      )}
      <ul className="obstacle-library" aria-label={text.library}>
        {shapes?.map((shape, index) => (
          <li key={index}>
            <button
              type="button"
              title={text.forget(index + 1)}
              aria-label={text.forget(index + 1)}
              onClick={() =>
                void saveObstacleLibrary(
                  shapes,
                  shapes.filter((other) => other !== shape),
                )
              }
            >
              <Silhouette shape={shape} />
              <X />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
