import { useRef, useState, type PointerEvent, type ReactNode } from 'react';
import type { Point } from '../../../../shared/geometry/point';
import { clamp, times } from '../../../../shared/numbers';
import { DIE_FACES } from '../../../../shared/xwing/engine/attack/dice';
import type { RollRequest } from '../../../../shared/xwing/engine/core/prompt';
import type { Face } from '../../../../shared/xwing/engine/core/vocabulary';
import { FACE_TEXT } from '../../../../shared/xwing/engine/text/log';
import { useDigitsAsDigits } from '../../../ui/answer-keys';
import { isEcho } from '../../../ui/double-click';
import { useText } from '../../../ui/language';
import { useShortcuts } from '../../../ui/shortcuts';
import { chooseTo } from '../commands';
import { DieFace } from '../DieFace';
import { PROMPT_TEXT } from './text';

type Entered = readonly (Face | undefined)[];

/** A quick stroke would count as a fling, and the browser would take the next tap for stopping it. */
const withoutFlings = (pad: HTMLElement | null): void =>
  pad?.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });

/** A column for each die, and a row for each face. One stroke across them enters the roll; so do taps, or digits. */
export function DicePad({ request: { pool, count } }: { request: RollRequest }): ReactNode {
  const text = useText(PROMPT_TEXT);
  const names = useText(FACE_TEXT);
  const kinds = [...new Set(DIE_FACES[pool])];
  const [entered, setEntered] = useState<Entered>(() => times(count, () => undefined));
  const stroke = useRef<{ at: Point; entered: Entered } | null>(null);

  const finish = (dice: Entered): void => {
    const faces = dice.filter((face) => face !== undefined);
    setEntered(dice);
    if (faces.length === count) void chooseTo({ kind: 'roll', how: 'each' }, { faces });
  };
  const type = (face: Face): void => finish(entered.with(entered.indexOf(undefined), face));
  useDigitsAsDigits();
  useShortcuts({
    ...Object.fromEntries(kinds.map((face, row) => [row + 1, () => type(face)])),
    backspace: () => setEntered(entered.with(entered.findLastIndex(Boolean), undefined)),
  });

  /** In columns and rows. */
  const placeOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return { x: ((clientX - left) / width) * count, y: ((clientY - top) / height) * kinds.length };
  };
  const faceAt = (y: number): Face => kinds[clamp(Math.floor(y), 0, kinds.length - 1)];
  const withPlace = (dice: Entered, { x, y }: Point): Entered =>
    dice.with(clamp(Math.floor(x), 0, count - 1), faceAt(y));
  const onPointerDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { at: placeOf(event), entered: withPlace(entered, placeOf(event)) };
  };
  // A die has the face at which the stroke has crossed the middle of its column, however quickly.
  const onPointerMove = (event: PointerEvent): void => {
    if (!stroke.current) return;
    const [from, to] = [stroke.current.at, placeOf(event)];
    const dice = stroke.current.entered.map((face, column) => {
      const share = (column + 0.5 - from.x) / (to.x - from.x);
      if (Math.abs(to.x - column - 0.5) < 0.2) return faceAt(to.y);
      return share >= 0 && share <= 1 ? faceAt(from.y + share * (to.y - from.y)) : face;
    });
    stroke.current = { at: to, entered: dice };
    setEntered(dice);
  };
  const onPointerUp = (event: PointerEvent): void => {
    const [drawn, at] = [stroke.current?.entered, placeOf(event)];
    stroke.current = null;
    if (drawn && !isEcho())
      finish(at.x >= 0 && at.x < count && drawn[Math.floor(at.x)] === undefined ? withPlace(drawn, at) : drawn);
  };
  return (
    <>
      <p className="muted small">{matchMedia('(pointer: coarse)').matches ? text.swipeDice : text.tapDice}</p>
      <div className="row dice-pad">
        <div className="keys" aria-hidden>
          {kinds.map((face, row) => (
            <kbd key={face}>{row + 1}</kbd>
          ))}
        </div>
        <div
          className="faces"
          ref={withoutFlings}
          style={{ gridTemplateRows: `repeat(${kinds.length}, 1fr)`, maxWidth: `${5 * count}rem` }}
          onPointerDown={onPointerDown}
          onPointerMove={onPointerMove}
          onPointerUp={onPointerUp}
          onPointerCancel={() => (stroke.current = null)}
        >
          {entered.map((chosen, die) =>
            kinds.map((face) => (
              <button
                key={`${die}/${face}`}
                type="button"
                className="button"
                aria-label={text.dieAs(die + 1, names[face])}
                aria-pressed={chosen === face}
                // The pointer is the pad's business; this is for the keyboard.
                onClick={({ detail }) => detail === 0 && finish(entered.with(die, face))}
              >
                <DieFace pool={pool} face={face} />
              </button>
            )),
          )}
        </div>
      </div>
    </>
  );
}
