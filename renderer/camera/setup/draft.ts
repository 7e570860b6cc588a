import { createStore, type StoreApi } from 'zustand';
import { isSameMat, MAT_MM, type Mat } from '../../../shared/geometry/play-area';
import type { Result } from '../../../shared/result';
import { sizeOf } from '../../table/shown';
import type { Calibration } from '../../vision/calibrate/calibration';
import {
  cornerProblem,
  inViewingOrder,
  type CornerProblem,
  type Corners,
  type PictureSize,
} from '../../vision/calibrate/corners';
import { sameSize, type CameraSetup } from '../camera-setup';
import { asSourceError, type Source, type SourceError } from '../sources/source';
import { askVision, frameOf } from '../vision';

/** A set-up while it is being made. */
export interface Draft {
  readonly corners: Corners;
  readonly mat: Mat;
  readonly snap: boolean;
  readonly search: 'none' | 'searching' | 'found' | 'failed';
  /** The latest answer, which lags a moment behind the corners while `fitting`. */
  readonly fit: Result<Calibration, CornerProblem> | null;
  readonly fitting: boolean;
  readonly failure: SourceError | null;
  /** The picture of the empty mat, with the calibration that it was taken under. */
  readonly photographed: CameraSetup | null;

  readonly findMat: () => Promise<void>;
  /** While a corner is held, nothing snaps. */
  readonly moveCorners: (corners: Corners, held: boolean) => void;
  readonly change: (changes: Partial<Pick<Draft, 'mat' | 'snap'>>) => void;
  readonly setEmptyMat: (photographed: CameraSetup | null) => void;
}

/** How a mat usually lies in the picture of a tilted camera. */
const guessCorners = ({ width, height }: PictureSize): Corners =>
  [
    [0.15, 0.88],
    [0.85, 0.88],
    [0.72, 0.12],
    [0.28, 0.12],
  ].map(([x, y]) => ({ x: x * width, y: y * height }));

export function createDraft(source: Source, before: CameraSetup | null): StoreApi<Draft> {
  const size = sizeOf(source);
  const usable = before && sameSize(before.calibration.camera, size) ? before.calibration : null;
  let latest = 0;

  return createStore<Draft>((set, get) => {
    /** Only the answer to the latest request counts. */
    const refit = async (held = false): Promise<void> => {
      const mine = ++latest;
      const { corners, mat, snap } = get();
      set({ fitting: true });
      try {
        const fit = await askVision((vision) =>
          snap && !held
            ? vision.calibrate(frameOf(source), corners, mat)
            : vision.calibrateAsPlaced(size, corners, mat),
        );
        if (mine === latest)
          set({
            fit,
            fitting: false,
            failure: null,
            corners: fit.ok ? fit.value.corners : corners,
          });
      } catch (error) {
        if (mine === latest) set({ fitting: false, failure: asSourceError(error) });
      }
    };
    return {
      corners: usable?.corners ?? guessCorners(size),
      mat: before?.calibration.mat ?? MAT_MM,
      snap: usable?.edgesFitted !== 0,
      search: 'none',
      fit: usable && { ok: true, value: usable },
      fitting: false,
      failure: null,
      photographed: before,

      async findMat() {
        const mine = ++latest;
        set({ search: 'searching', fitting: true });
        const chosen = isSameMat(get().mat, MAT_MM) ? undefined : get().mat;
        const fit = await askVision((vision) => vision.survey(frameOf(source), chosen)).catch(() => null);
        if (mine !== latest) return;
        if (fit?.ok) {
          const { corners, mat } = fit.value;
          set({ corners, mat, fit, snap: true, search: 'found', fitting: false, failure: null });
          return;
        }
        set({ search: 'failed' });
        await refit();
      },
      moveCorners(corners, held) {
        // The player is not asked to know which way round the corners go.
        const mirrored = !held && cornerProblem(corners, size) === 'mirrored';
        set({ corners: mirrored ? inViewingOrder(corners) : corners, search: 'none' });
        void refit(held);
      },
      change(changes) {
        set(changes);
        void refit();
      },
      setEmptyMat(photographed) {
        set({ photographed });
      },
    };
  });
}
