import { Ruler } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { project } from '../../../shared/camera/camera-model';
import { CARDBOARD_MM } from '../../../shared/geometry/pieces';
import { MAT_MM, matCentre, sidesOf, type Mat } from '../../../shared/geometry/play-area';
import type { Point } from '../../../shared/geometry/point';
import { RULER_MM } from '../../../shared/geometry/range';
import { MAT_LIMITS_MM, matSchema, parseMat } from '../../../shared/geometry/schemas';
import { formatNumber } from '../../../shared/language';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { checkRuler, overrules, type Calibration } from '../../vision/calibrate/calibration';
import { matText } from '../text';
import type { Draft } from './draft';
import { SETUP_TEXT } from './text';

const USUAL_SIZES = [MAT_MM, 910, 900].map(String);
const MEASURED = 'measured';
/** Placing two points is no more exact than this. */
const RULER_TOLERANCE_MM = 1;

interface Props {
  readonly draft: Draft;
  /** The pixels of the ruler's ends, while it is being checked. */
  readonly ruler: readonly Point[] | null;
  readonly onRuler: (ends: readonly Point[] | null) => void;
}

/** Deliberately short of a ruler's length, so that points which were never moved do not pass the check. */
const startingEnds = ({ camera, mat }: Calibration): Point[] =>
  [-1, 1].map((side) =>
    project(camera, { x: matCentre(mat).x + side * 0.3 * RULER_MM, y: sidesOf(mat)[1] * 0.35 }, CARDBOARD_MM),
  );

export function SizeStep({ draft, ruler, onRuler }: Props): ReactNode {
  const language = useLanguage();
  const text = SETUP_TEXT[language].size;
  const show = (mat: Mat): string => matText(language, mat);
  const [typed, setTyped] = useState<string | null>(null);
  const [untouched, setUntouched] = useState<Props['ruler']>(null);
  const choose = (mat: Mat | undefined): void => {
    setTyped(null);
    draft.change({ given: mat });
  };
  const type = (entry: string): void => {
    setTyped(entry);
    const mat = parseMat(entry);
    if (mat !== undefined) draft.change({ given: mat });
  };
  const calibration = draft.fit?.ok ? draft.fit.value : null;
  const toggleRuler = (): void => {
    const ends = ruler || !calibration ? null : startingEnds(calibration);
    setUntouched(ends);
    onRuler(ends);
  };

  const verdict = (): ReactNode => {
    if (!calibration || !ruler || ruler.some((end) => untouched?.includes(end))) return null;
    const { rulerMm, impliedMat: mat } = checkRuler(calibration, [ruler[0], ruler[1]]);
    const measured = formatNumber(language, rulerMm, 1);
    if (Math.abs(rulerMm - RULER_MM) <= RULER_TOLERANCE_MM)
      return <Message tone="good">{text.agrees(measured)}</Message>;
    if (!matSchema.safeParse(mat).success) return <Message tone="warning">{text.implausible(measured)}</Message>;
    return (
      <>
        <Message tone="warning">{text.differs(measured)}</Message>
        <Button label={text.adopt(show(mat))} onClick={() => choose(mat)} />
      </>
    );
  };

  return (
    <>
      <p className="muted">{text.advice}</p>
      <Choice
        label={text.usual}
        options={[MEASURED, ...USUAL_SIZES]}
        value={draft.given === undefined ? MEASURED : String(draft.given)}
        nameOf={(size) =>
          size === MEASURED ? text.measure : formatNumber(language, Number(size), size.includes('.') ? 1 : 0)
        }
        onChoose={(size) => choose(size === MEASURED ? undefined : Number(size))}
      />
      <label className="row">
        <span className="grow">{text.edge}</span>
        <input
          type="text"
          size={13}
          value={typed ?? show(draft.given ?? calibration?.mat ?? MAT_MM)}
          onChange={(event) => type(event.target.value)}
          onBlur={() => setTyped(null)}
        />
      </label>
      {typed !== null && parseMat(typed) === undefined && (
        <Message tone="problem">{text.outOfRange(MAT_LIMITS_MM.least, MAT_LIMITS_MM.most)}</Message>
      )}
      {calibration && overrules(calibration) && (
        <Message tone="warning">{SETUP_TEXT[language].fit.overruled(show(calibration.mat))}</Message>
      )}
      <Button icon={<Ruler />} label={text.check} pressed={ruler !== null} onClick={toggleRuler} />
      {ruler && <p className="muted">{text.checkAdvice}</p>}
      {verdict()}
    </>
  );
}
