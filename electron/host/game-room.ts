import { randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { JOURNAL_EXTENSION } from '../../shared/game/journal';
import type { Answer, FileTrouble, GameCall, OpenGame } from '../../shared/protocol/messages';
import { failure, success } from '../../shared/result';
import { CameraLink, type Advice } from '../../shared/xwing/camera/link';
import type { Proposal } from '../../shared/xwing/camera/matching';
import type { Catalogues } from '../../shared/xwing/catalogue';
import type { Command } from '../../shared/xwing/game/commands';
import type { GameEvent } from '../../shared/xwing/game/events';
import type { Reason } from '../../shared/xwing/game/prompt';
import type { Setup } from '../../shared/xwing/game/setup';
import type { GameState } from '../../shared/xwing/game/state';
import { logOf, viewOf } from '../../shared/xwing/game/view';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { setUpGame, type NewGame } from '../../shared/xwing/new-game';
import { openPrompt, refereeOf, XWING } from '../../shared/xwing/xwing-game';
import { StoredFile } from '../store/stored-file';
import { RunningGame } from './running-game';

type Game = RunningGame<Setup, GameState, Command, GameEvent, Reason>;

/** A player's command has no origin. */
type Play = Pick<Proposal, 'command'> & Partial<Proposal>;

/** How many entries of the log go out with each view. */
const LOG_ENTRIES = 40;

const currentSchema = z.object({
  id: z
    .string()
    .regex(/^[\w-]+$/)
    .nullable(),
  camera: z.boolean(),
});

/** The X-Wing game that is being played, and the camera that follows it. */
export class GameRoom {
  private readonly current: StoredFile<z.infer<typeof currentSchema>>;
  private game: Game | null = null;
  private trouble: FileTrouble | null = null;
  private camera = new CameraLink();
  private advice: Advice | null = null;
  /** Counts the changes that can put another question to the players. */
  private revision = 0;

  constructor(
    private readonly folder: string,
    private readonly catalogues: Catalogues,
  ) {
    const initial = { id: null, camera: false };
    this.current = new StoredFile(join(folder, 'current-game.json'), { version: 1, schema: currentSchema, initial });
    const { id } = this.current.value;
    if (id !== null) ({ game: this.game, trouble: this.trouble } = RunningGame.open(XWING, this.pathOf(id)));
  }

  get troubles(): (FileTrouble | null)[] {
    return [this.current.trouble, this.trouble];
  }

  view(seat: Seat | null): OpenGame | null {
    if (!this.game) return null;
    const { state, timeline, playedMs } = this.game;
    const { id, camera } = this.current.value;
    return {
      ...viewOf(refereeOf(state), openPrompt(state), seat),
      id: id ?? '',
      revision: this.revision,
      canUndo: timeline.canUndo,
      canRedo: timeline.canRedo,
      playedMs,
      log: logOf(timeline.moments, Math.max(0, timeline.moments.length - LOG_ENTRIES)),
      byCamera: camera,
      camera: this.advice?.notes ?? null,
    };
  }

  /** Throws when the disk refuses. */
  handle(call: GameCall): Answer {
    if (call.name === 'start-game') return this.start(call.game, call.camera);
    const { game } = this;
    if (!game) return failure({ code: 'noGame' });
    // The camera may have moved the game on just as a player answered the prompt before.
    if ('revision' in call && call.revision !== undefined && call.revision !== this.revision)
      return failure({ code: 'stale' });
    switch (call.name) {
      case 'play':
        return this.play(game, [{ command: call.command }]);
      case 'accept-move': {
        const steps = this.advice?.choices.at(call.choice);
        return steps ? this.play(game, steps) : failure({ code: 'stale' });
      }
      case 'travel':
        if (!game.travel(call.way)) return failure({ code: 'nothingToUndo' });
        this.revision++;
        this.camera.hold(true);
        break;
      case 'use-camera':
        this.current.save({ ...this.current.value, camera: call.camera });
        this.camera = new CameraLink();
        break;
      case 'see':
        if (this.current.value.camera) this.camera.see(call);
    }
    this.followCamera(game);
    return success(null);
  }

  private pathOf(id: string): string {
    return join(this.folder, 'games', `${id}${JOURNAL_EXTENSION}`);
  }

  private start(agreed: NewGame, camera: boolean): Answer {
    const setup = setUpGame(this.catalogues, agreed, randomInt(2 ** 31));
    if (!setup.ok) return failure({ code: 'unknownCard', detail: setup.problem });
    const id = `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}`;
    const game = RunningGame.create(XWING, this.pathOf(id), setup.value);
    this.current.save({ id, camera });
    [this.game, this.trouble, this.advice, this.camera] = [game, null, null, new CameraLink()];
    this.revision++;
    return success(null);
  }

  private play(game: Game, steps: readonly Play[]): Answer {
    const answer = this.commit(game, steps);
    if (!answer.ok) return answer;
    this.camera.hold(false);
    this.followCamera(game);
    return answer;
  }

  private commit(game: Game, steps: readonly Play[]): Answer {
    for (const { command, origin } of steps) {
      const { options, lastRound, result } = game.state;
      if (lastRound === null && !result && game.playedMs >= (options.minutes ?? Infinity) * 60_000)
        game.play({ kind: 'call-time' });
      const outcome = game.play(command, origin);
      if (!outcome.ok) return failure({ code: 'againstRules', reason: outcome.problem });
      if (origin !== 'upkeep' && command.kind !== 'set-dial') this.revision++;
    }
    return success(null);
  }

  private followCamera(game: Game): void {
    this.advice = null;
    const advice = this.camera.advise(game.state);
    if (advice && this.commit(game, advice.steps).ok) this.advice = advice;
  }
}
