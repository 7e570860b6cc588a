import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { calibrate } from '../../renderer/vision/calibrate/calibration';
import type { Corners, PictureSize } from '../../renderer/vision/calibrate/corners';
import { findMat } from '../../renderer/vision/calibrate/find-mat';
import { CORNER_PROBLEM_TEXT } from '../../renderer/vision/calibrate/text';
import { Detector } from '../../renderer/vision/detect/detector';
import type { Picture } from '../../shared/camera/picture';
import type { Edition } from '../../shared/geometry/base';
import { MAT_MM, matOutline } from '../../shared/geometry/play-area';
import { editionSchema, MAT_LIMITS_MM } from '../../shared/geometry/schemas';
import { times } from '../../shared/numbers';
import { messageOf } from '../../shared/result';
import { track, type TrackedShip } from '../../shared/xwing/track';
import { numberOption, parseOptions, reportOnEach, UsageError, type Command } from './command';
import { describeDetection, detectionReport, type DetectionReport } from './detection-report';
import { readPicture, writeOverlay } from './picture-files';
import { LANGUAGE, text } from './text';
import { loadVisionRuntime, type VisionRuntime } from './vision-runtime';

interface Job {
  readonly corners: Corners | undefined;
  readonly mat: number;
  readonly edition: Edition;
  readonly empty: string | undefined;
  readonly track: boolean;
  readonly overlay: string | undefined;
}

function parseCorners(given: string): Corners {
  const numbers = given.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length !== 8 || !numbers.every(Number.isFinite))
    throw new UsageError(text.badValue('corners', text.eightNumbers));
  return times(4, (corner) => ({ x: numbers[2 * corner], y: numbers[2 * corner + 1] }));
}

function requireSameSize(picture: PictureSize, other: PictureSize): void {
  const [size, otherSize] = [picture, other].map(({ width, height }) => `${width}×${height}`);
  if (size !== otherSize) throw new Error(text.otherSize(size, otherSize));
}

/** One run over pictures, which share the runtime, the empty mat and, when tracking, the camera and the ships. */
class Run {
  private runtime: Promise<VisionRuntime> | undefined;
  private empty: Promise<Picture> | undefined;
  private detector: Detector | undefined;
  private ships: readonly TrackedShip[] = [];
  private readonly overlayNames = new Set<string>();

  constructor(private readonly job: Job) {}

  async examine(file: string): Promise<DetectionReport> {
    const picture = await readPicture(file);
    const detector = await this.detectorFor(picture);
    const started = performance.now();
    const { ships, obstacles } = detector.detect(picture);
    const ms = performance.now() - started;
    this.ships = track(this.job.track ? this.ships : [], ships);
    if (this.job.overlay !== undefined) {
      const findings = {
        camera: detector.calibration.camera,
        mat: matOutline(this.job.mat),
        ships: this.ships,
        obstacles: obstacles.map(({ outline }) => outline),
      };
      await writeOverlay(this.overlayFile(this.job.overlay, file), picture, findings);
    }
    return detectionReport({
      calibration: detector.calibration,
      edition: this.job.edition,
      ships: this.ships,
      obstacles,
      ms,
    });
  }

  private async detectorFor(picture: Picture): Promise<Detector> {
    if (this.job.track && this.detector) {
      requireSameSize(picture, this.detector.calibration.camera);
      return this.detector;
    }
    const empty = await this.emptyMat();
    if (empty) requireSameSize(picture, empty);
    const { cv, nets } = await (this.runtime ??= loadVisionRuntime());
    const corners = this.job.corners ?? findMat(cv, picture) ?? (empty && findMat(cv, empty));
    if (!corners) throw new Error(text.noMat);
    const calibration = calibrate(cv, picture, corners, this.job.mat);
    if (!calibration.ok) throw new Error(CORNER_PROBLEM_TEXT[LANGUAGE][calibration.problem]);
    return (this.detector = new Detector(cv, nets, calibration.value, empty));
  }

  private async emptyMat(): Promise<Picture | null> {
    const file = this.job.empty;
    if (file === undefined) return null;
    return (this.empty ??= readPicture(file).catch((error: unknown) => {
      throw new Error(text.emptyUnreadable(file, messageOf(error)));
    }));
  }

  /** Never an input's own name, and never one name for two inputs. */
  private overlayFile(folder: string, input: string): string {
    mkdirSync(folder, { recursive: true });
    let name = `${parse(input).name}.overlay.png`;
    for (let copy = 2; this.overlayNames.has(name); copy++) name = `${parse(input).name}-${copy}.overlay.png`;
    this.overlayNames.add(name);
    return join(folder, name);
  }
}

export const detect: Command = (args) => {
  const word = { type: 'string' } as const;
  const { values, positionals } = parseOptions(args, {
    corners: word,
    mat: word,
    empty: word,
    edition: word,
    overlay: word,
    track: { type: 'boolean' },
  });
  const edition = editionSchema.safeParse(values.edition ?? 'first');
  if (!edition.success) throw new UsageError(text.badValue('edition', text.editions));
  const run = new Run({
    corners: values.corners === undefined ? undefined : parseCorners(values.corners),
    mat: values.mat === undefined ? MAT_MM : numberOption('mat', values.mat, MAT_LIMITS_MM.least, MAT_LIMITS_MM.most),
    edition: edition.data,
    empty: values.empty,
    track: values.track ?? false,
    overlay: values.overlay,
  });
  return reportOnEach({
    files: positionals,
    json: values.json,
    examine: (file) => run.examine(file),
    describe: describeDetection,
  });
};
