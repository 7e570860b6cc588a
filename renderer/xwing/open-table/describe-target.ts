import type { Call } from '../../../shared/geometry/doubt';
import { MAX_RANGE, RANGE_BAND_MM, type Measurement } from '../../../shared/geometry/range';
import type { Language } from '../../../shared/language';
import { mayReach, type Target } from '../../../shared/xwing/open-table/targets';
import { ARC_TEXT } from '../../../shared/xwing/text';
import { describeMargins } from '../../table/margins';
import { STAGE_TEXT } from '../../table/text';
import { TABLE_TEXT } from './text';

export interface TargetDescription {
  /** Of the attack line where there is one, and otherwise the plain range. */
  readonly range: string;
  readonly distance: number;
  readonly facts: string;
  /** The margins of the calls that are close. */
  readonly margins: string;
  readonly doubt: string | null;
  readonly canShoot: boolean;
}

/** The two bands that a distance lies between; null when both are out of range. */
function bandsInDoubt({ distance }: Measurement): string | null {
  const nearer = Math.round(distance / RANGE_BAND_MM);
  return nearer > MAX_RANGE ? null : nearer === MAX_RANGE ? `${MAX_RANGE}?` : `${nearer}–${nearer + 1}`;
}

export function describeTarget({ plain, shots, margins }: Target, language: Language): TargetDescription {
  const text = TABLE_TEXT[language];
  const { calls } = STAGE_TEXT[language];
  const shot = shots.find(mayReach) ?? shots.at(0);
  const { measured, range }: { measured: Measurement; range: Call<number> } = shot ?? plain;
  const band = range === null ? bandsInDoubt(measured) : range <= MAX_RANGE ? String(range) : null;
  const sureArcs = shots.filter(({ inArc }) => inArc).map(({ arc }) => ARC_TEXT[language][arc]);
  const facts = [
    shots.length === 0 && text.notInArc,
    sureArcs.length > 0 && text.inArc(sureArcs.join(', ')),
    band !== null && shot?.obstructed && text.obstructed,
  ];
  const doubts = [
    shots.some(({ inArc }) => inArc === null) && calls.arc,
    range === null && calls.range,
    shot?.obstructed === null && calls.obstruction,
  ];
  const open = band === null ? [] : doubts.filter(Boolean);
  return {
    margins: band === null ? '' : describeMargins(margins, language),
    range: band === null ? text.beyondRange : text.range(band),
    distance: measured.distance,
    facts: facts.filter(Boolean).join(' · '),
    doubt: open.length > 0 ? text.tooClose(open.join(', ')) : null,
    canShoot: shot !== undefined && band !== null,
  };
}
