import { mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import * as z from 'zod';
import type { Calibration } from '../../renderer/vision/calibrate/calibration';
import { inFrameOf } from '../../renderer/vision/calibrate/reframe';
import { cornerProblem, runClockwise, type Corners, type PictureSize } from '../../renderer/vision/calibrate/corners';
import { findMat } from '../../renderer/vision/calibrate/find-mat';
import { survey } from '../../renderer/vision/calibrate/survey';
import { CORNER_PROBLEM_TEXT } from '../../renderer/vision/calibrate/text';
import { Detector, type Knowledge } from '../../renderer/vision/detector';
import { Lookout } from '../../renderer/vision/follow/lookout';
import type { Picture } from '../../shared/camera/picture';
import type { Edition } from '../../shared/geometry/base';
import { matOutline, type Mat } from '../../shared/geometry/play-area';
import type { Polygon } from '../../shared/geometry/polygon';
import { editionSchema, MAT_LIMITS_MM, parseMat } from '../../shared/geometry/schemas';
import { times } from '../../shared/numbers';
import { obstacleLibrarySchema } from '../../shared/obstacle-library';
import { messageOf } from '../../shared/result';
import { track, type TrackedShip } from '../../shared/xwing/follow/track';
import { parseJson } from '../store/stored-file';
import { parseOptions, readInput, reportOnEach, UsageError, type Command } from './command';
import { describeDetection, detectionReport, type DetectionReport } from './detection-report';
import { readPicture, writeOverlay } from './picture-files';
import { LANGUAGE, text } from './text';
import { loadVisionRuntime, type VisionRuntime } from './vision-runtime';

interface Job {
  readonly corners: Corners | undefined;
  readonly mat: Mat | undefined;
  readonly edition: Edition;
  readonly empty: string | undefined;
  readonly obstacles: string | undefined;
  readonly track: boolean;
  readonly overlay: string | undefined;
}

function parseCorners(given: string): Corners {
  const numbers = given.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.length !== 8 || !numbers.every(Number.isFinite))
    throw new UsageError(text.badValue('corners', text.eightNumbers));
  return times(4, (corner) => ({ x: numbers[2 * corner], y: numbers[2 * corner + 1] }));
}

function matOption(given: string): Mat {
  const mat = parseMat(given);
  if (mat === undefined)
    throw new UsageError(text.badValue('mat', text.matSizes(MAT_LIMITS_MM.least, MAT_LIMITS_MM.most)));
  return mat;
}

function requireSameSize(picture: PictureSize, other: PictureSize): void {
  const [size, otherSize] = [picture, other].map(({ width, height }) => `${width}×${height}`);
  if (size !== otherSize) throw new Error(text.otherSize(size, otherSize));
}

function readLibrary(file: string): readonly Polygon[] {
  try {
    const stored = obstacleLibrarySchema
      .extend({ version: z.literal(1) })
      .safeParse(parseJson(String(readInput(file))));
    if (stored.success) return stored.data.shapes;
    throw new Error(text.notLibrary);
  } catch (error) {
    const reason = error instanceof SyntaxError ? text.notJson(error.message) : messageOf(error);
    throw new Error(text.libraryUnreadable(file, reason), { cause: error });
  }
}

/** A camera that is being followed, and what it was shown. */
interface Post {
  readonly calibration: Calibration;
  readonly knowledge: Knowledge;
  readonly lookout: Lookout;
}

const postOf = ({ cv, nets }: VisionRuntime, calibration: Calibration, knowledge: Knowledge): Post => ({
  calibration,
  knowledge,
  lookout: new Lookout(new Detector(cv, nets, calibration, knowledge)),
});

/** One run over pictures, which share the runtime, the empty mat and, when tracking, the camera and the ships. */
class Run {
  private runtime: Promise<VisionRuntime> | undefined;
  private empty: Promise<Picture> | undefined;
  private post: Post | undefined;
  private ships: readonly TrackedShip[] = [];
  private reported: DetectionReport['ships'] = [];
  private readonly overlayNames = new Set<string>();

  constructor(private readonly job: Job) {}

  async examine(file: string): Promise<DetectionReport> {
    const picture = await readPicture(file);
    const runtime = await (this.runtime ??= loadVisionRuntime());
    let post = (this.job.track ? this.post : undefined) ?? (await this.setUp(runtime, picture));
    requireSameSize(picture, post.calibration.camera);
    const started = performance.now();
    // The first picture's bases have been measured already.
    let seen = post.lookout.examine(picture, 'all', { gauge: post === this.post });
    if (seen.kind === 'moved' && seen.calibration) {
      const { emptyMat, library } = post.knowledge;
      const camera =
        emptyMat &&
        (seen.why === 'bumped' ? emptyMat.camera : inFrameOf(seen.calibration, post.calibration, emptyMat.camera));
      post = postOf(runtime, seen.calibration, { emptyMat: camera && { ...emptyMat, camera }, library });
      seen = post.lookout.examine(picture);
    }
    if (seen.kind !== 'seen') throw new Error(text.matLost);
    const ms = performance.now() - started;
    this.post = post;
    const { calibration } = post.lookout;
    const { ships, obstacles } = seen.sightings;
    this.ships = track(this.job.track ? this.ships : [], ships);
    if (this.job.overlay !== undefined) {
      const findings = {
        camera: calibration.camera,
        mat: matOutline(calibration.mat),
        ships: this.ships,
        obstacles: obstacles.map(({ outline }) => outline),
      };
      await writeOverlay(this.overlayFile(this.job.overlay, file), picture, findings);
    }
    const report = detectionReport({ calibration, edition: this.job.edition, ships: this.ships, obstacles, ms });
    // What has been learnt of the mat since does not make the place of a hidden ship any surer.
    this.reported = report.ships.map((ship) =>
      ship.hidden ? { ...(this.reported.find(({ id }) => id === ship.id) ?? ship), hidden: true } : ship,
    );
    return { ...report, ships: this.reported };
  }

  private async setUp(runtime: VisionRuntime, picture: Picture): Promise<Post> {
    const { cv, nets } = runtime;
    const library = this.job.obstacles === undefined ? [] : readLibrary(this.job.obstacles);
    const empty = await this.emptyMat();
    if (empty) requireSameSize(picture, empty);
    const { corners, mat } = this.job;
    if (corners && runClockwise(corners) && !cornerProblem(corners, picture)) throw new Error(text.clockwise);
    let fit = survey(cv, nets, picture, { corners, mat });
    const ofEmpty = !fit.ok && fit.problem === 'noMat' && empty && findMat(cv, empty, mat);
    if (ofEmpty) fit = survey(cv, nets, picture, { corners: ofEmpty, mat });
    if (!fit.ok) throw new Error(fit.problem === 'noMat' ? text.noMat : CORNER_PROBLEM_TEXT[LANGUAGE][fit.problem]);
    const { calibration } = fit.value;
    return postOf(runtime, calibration, { emptyMat: empty && { picture: empty, camera: calibration.camera }, library });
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
    obstacles: word,
    edition: word,
    overlay: word,
    track: { type: 'boolean' },
  });
  const edition = editionSchema.safeParse(values.edition ?? 'first');
  if (!edition.success) throw new UsageError(text.badValue('edition', text.editions));
  const run = new Run({
    corners: values.corners === undefined ? undefined : parseCorners(values.corners),
    mat: values.mat === undefined ? undefined : matOption(values.mat),
    edition: edition.data,
    empty: values.empty,
    obstacles: values.obstacles,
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
