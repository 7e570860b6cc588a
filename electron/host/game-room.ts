import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { journalText, type Annotation } from '../../shared/game/journal';
import { gameIdSchema, type Broadcast } from '../../shared/protocol/games';
import type { Answer, FileTrouble, GameCall, OpenGame } from '../../shared/protocol/messages';
import { failure, success, type Result } from '../../shared/result';
import { CameraLink, type Advice } from '../../shared/xwing/camera/link';
import type { Proposal } from '../../shared/xwing/camera/matching';
import type { Catalogues } from '../../shared/xwing/catalogue';
import type { Command } from '../../shared/xwing/game/commands';
import type { GameEvent } from '../../shared/xwing/game/events';
import type { Reason } from '../../shared/xwing/game/prompt';
import { stateSeenBy } from '../../shared/xwing/game/secrets';
import type { Setup } from '../../shared/xwing/game/setup';
import type { GameState } from '../../shared/xwing/game/state';
import { logOf, viewOf } from '../../shared/xwing/game/view';
import type { Seat } from '../../shared/xwing/game/vocabulary';
import { setUpGame, type NewGame } from '../../shared/xwing/new-game';
import { broadcastOf } from '../../shared/xwing/replay/recording';
import { openPrompt, refereeOf, XWING } from '../../shared/xwing/xwing-game';
import type { GameFiles } from '../store/game-files';
import { StoredFile } from '../store/stored-file';
import { pictureDue } from './game-pictures';
import { RunningGame } from './running-game';

type Game = RunningGame<Setup, GameState, Command, GameEvent, Reason>;

/** A player's command has no origin. */
type Play = Pick<Proposal, 'command'> & Partial<Proposal>;

/** How many entries of the log go out with each view. */
const LOG_ENTRIES = 40;

const currentSchema = z.object({ id: gameIdSchema.nullable(), camera: z.boolean() });

/** A game from elsewhere may replay well and still wait for a step that makes no sense. It must not take the app down. */
function openToPlay(path: string): Result<Game, FileTrouble> {
  const game = RunningGame.open(XWING, path);
  try {
    if (game.ok) viewOf(refereeOf(game.value.state), openPrompt(game.value.state), null);
    return game;
  } catch {
    return failure({ code: 'unreadable', path });
  }
}

/** The X-Wing game that is being played, and the camera that follows it. */
export class GameRoom {
  private readonly current: StoredFile<z.infer<typeof currentSchema>>;
  private game: Game | null = null;
  private trouble: FileTrouble | null = null;
  private camera = new CameraLink(true);
  private advice: Advice | null = null;
  /** Counts the changes that can put another question to the players. */
  private revision = 0;

  constructor(
    folder: string,
    private readonly files: GameFiles,
    private readonly catalogues: Catalogues,
  ) {
    const initial = { id: null, camera: false };
    this.current = new StoredFile(join(folder, 'current-game.json'), { version: 1, schema: currentSchema, initial });
    const { id } = this.current.value;
    const game = id === null ? success(null) : openToPlay(files.pathOf(id));
    if (game.ok) this.game = game.value;
    else this.trouble = game.problem;
  }

  get troubles(): (FileTrouble | null)[] {
    return [this.current.trouble, this.trouble, this.game?.trouble ?? null];
  }

  get broadcast(): Broadcast['game'] {
    return this.game && { id: this.current.value.id ?? '', ...broadcastOf(this.game.timeline.moments) };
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
      puttingBack: camera && this.camera.puttingBack && !state.result,
      pictureDue: this.pictureDue(this.game),
    };
  }

  position(seat: Seat | null): Answer {
    return this.game ? success(stateSeenBy(this.game.state, seat)) : failure({ code: 'noGame' });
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
        this.camera = new CameraLink(true);
        break;
      case 'table-ready':
        this.camera.puttingBack = false;
        break;
      case 'keep-picture': {
        const jpeg = Buffer.from(call.jpeg, 'base64');
        if (call.at === pictureDue(game))
          game.annotate({ at: call.at, picture: this.files.addPicture(jpeg), bytes: jpeg.length });
        return success(null);
      }
      case 'see':
        if (this.current.value.camera) this.camera.see(call);
    }
    this.followCamera(game);
    return success(null);
  }

  /** Makes a stored game the one that is being played. */
  enter(id: string, camera: boolean, puttingBack: boolean): Answer {
    const game = openToPlay(this.files.pathOf(id));
    if (!game.ok) return failure({ code: 'gameUnreadable', detail: game.problem.path });
    this.current.save({ id, camera });
    [this.game, this.trouble, this.advice, this.camera] = [game.value, null, null, new CameraLink(puttingBack)];
    this.revision++;
    return success(null);
  }

  /** If it is the game that is being played, none is afterwards. */
  leave(id: string): void {
    if (id !== this.current.value.id) return;
    this.current.save({ ...this.current.value, id: null });
    [this.game, this.trouble, this.advice] = [null, null, null];
  }

  /** Any stored game. The one that is being played must not get a second writer. */
  annotate(id: string, annotation: Annotation): Answer {
    const game =
      id === this.current.value.id && this.game ? success(this.game) : RunningGame.open(XWING, this.files.pathOf(id));
    if (!game.ok) return failure({ code: 'gameUnreadable', detail: game.problem.path });
    game.value.annotate(annotation);
    if (game.value !== this.game) this.trouble = game.value.trouble ?? this.trouble;
    return success(null);
  }

  private start(agreed: NewGame, camera: boolean): Answer {
    const setup = setUpGame(this.catalogues, agreed, randomInt(2 ** 31));
    if (!setup.ok) return failure({ code: 'unknownCard', detail: setup.problem });
    const startedAt = new Date().toISOString();
    const { events } = XWING.begin(XWING.initial(setup.value));
    const journal = journalText(XWING.id, { startedAt, setup: setup.value }, [{ command: null, events }]);
    return this.enter(this.files.add(Buffer.from(journal), startedAt), camera, false);
  }

  /** Not before the ship stands where the game has it. */
  private pictureDue(game: Game): number | null {
    const notes = this.advice?.notes;
    const waiting = !notes || notes.choices.length > 0 || notes.misplaced.some(({ how }) => how === 'notThereYet');
    return waiting || this.camera.puttingBack ? null : pictureDue(game);
  }

  private play(game: Game, steps: readonly Play[]): Answer {
    const answer = this.commit(game, steps);
    if (!answer.ok) return answer;
    this.camera.puttingBack = false;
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
