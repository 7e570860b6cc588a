import { create } from 'zustand';
import type { Sightings } from '../../shared/xwing/sightings';
import type { Height } from './detect/token-height';
import type { PictureQuality } from './follow/picture-quality';
import type { BackEnd } from './gpu-trial';

/** The latest that the camera has measured. */
export interface Readings {
  readonly sightings: Sightings;
  readonly quality: PictureQuality;
  readonly height: Height;
  /** Whether focus or exposure is locked. */
  readonly locked: boolean;
  readonly backEnd: BackEnd;
}

/** A store of its own, so that only the quality panel is drawn anew with each look. */
export const useReadings = create<{ readings: Readings | null }>(() => ({ readings: null }));
