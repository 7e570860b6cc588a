import { baseRadius, footprint } from '../../../geometry/base';
import { type MeasuredOutline } from '../../../geometry/doubt';
import { againstOutline } from '../../../geometry/margins';
import { callOverlap } from '../../../geometry/overlap-doubt';
import { boxesMeet, boxOf, grown, intersects } from '../../../geometry/polygon';
import { type Referee } from '../core/referee';
import { decide, either, narrow, withMargin, type Possible } from '../core/rulings';
import type { Question, ShipState } from '../core/state';

type Encounter = 'clear' | 'through' | 'on';

/** False where the base is surely not on the piece. */
export const isNear = (ship: ShipState, { outline, errorMm }: MeasuredOutline): boolean =>
  boxesMeet(grown(boxOf([ship]), baseRadius(ship.size) + Math.hypot(ship.errorMm, errorMm)), boxOf(outline));

/** Whether a ship's last move went through a piece, or ended on it. */
export function encounter(
  game: Referee,
  ship: ShipState,
  piece: MeasuredOutline & { id: string },
  topic: 'obstacle' | 'mine' | 'crossed',
): { question: Question; answers: Possible<Encounter> } {
  const slack = Math.hypot(ship.errorMm, piece.errorMm);
  const meets = (parts: ReturnType<typeof footprint>): Possible<boolean> => {
    const call = callOverlap(parts, piece.outline, slack);
    return call === null
      ? either(
          parts.some((part) => intersects(part, piece.outline)),
          false,
        )
      : [call];
  };
  const track = ship.path?.template ? [ship.path.template] : [];
  const passed = meets(track);
  const answers = meets(isNear(ship, piece) ? footprint(ship) : []).flatMap((on) =>
    passed.map((through): Encounter => (on ? 'on' : through ? 'through' : 'clear')),
  );
  const question: Question = { topic, ship: ship.id, other: piece.id, detail: '' };
  const left = narrow(game, question, [...new Set(answers)]);
  const margin = (): number => againstOutline(left.includes('on') ? footprint(ship) : track, piece.outline).margin();
  return { question: withMargin(question, left, margin), answers: left };
}

/** Asks the players only when the doubt matters to the outcomes that `count`. */
export function hasMet(
  game: Referee,
  { question, answers }: ReturnType<typeof encounter>,
  ...count: Encounter[]
): boolean {
  const settled = answers.every((answer) => count.includes(answer) === count.includes(answers[0]));
  return count.includes(settled ? answers[0] : decide(game, question, answers));
}
