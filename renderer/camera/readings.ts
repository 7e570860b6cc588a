import { create } from 'zustand';
import type { Sightings } from '../../shared/xwing/follow/sightings';
import type { Height } from '../vision/bases/token-height';
import type { PictureQuality } from '../vision/follow/picture-quality';
import type { BackEnd } from './worker/gpu-trial';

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
