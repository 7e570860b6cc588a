import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import type { Broadcast } from '../../shared/protocol/games';
import type { Answer, GameCall, OpenGame } from '../../shared/protocol/messages';
import { failure, success } from '../../shared/result';
import type { Command } from '../../shared/xwing/engine/core/commands';
import type { GameEvent } from '../../shared/xwing/engine/core/events';
import type { Reason } from '../../shared/xwing/engine/core/prompt';
import { stateSeenBy } from '../../shared/xwing/engine/core/secrets';
import type { GameState } from '../../shared/xwing/engine/core/state';
import { logOf, viewOf, type GameView } from '../../shared/xwing/engine/core/view';
import type { Seat } from '../../shared/xwing/engine/core/vocabulary';
import type { Catalogues } from '../../shared/xwing/engine/setup/catalogue';
import type { Setup } from '../../shared/xwing/engine/setup/setup';
import { CameraLink, type Advice } from '../../shared/xwing/follow/link';
import type { Proposal } from '../../shared/xwing/follow/matching';
import { setUpGame, type NewGame } from '../../shared/xwing/new-game';
import { broadcastOf } from '../../shared/xwing/replay/recording';
import { openPrompt, refereeOf, XWING } from '../../shared/xwing/xwing-game';
import type { GameFiles } from '../store/game-files';
import { pictureDue } from './game-pictures';
import { GameSlot, LOG_ENTRIES } from './game-slot';
import type { RunningGame } from './running-game';

type Game = RunningGame<Setup, GameState, Command, GameEvent, Reason>;

/** A player's command has no origin. */
type Play = Pick<Proposal, 'command'> & Partial<Proposal>;

const viewFrom = (state: GameState, seat: Seat | null): GameView => viewOf(refereeOf(state), openPrompt(state), seat);

/** The X-Wing game that is being played, and the camera that follows it. */
export class GameRoom {
  readonly slot: GameSlot<Setup, GameState, Command, GameEvent, Reason>;
  private camera = new CameraLink(true);
  private advice: Advice | null = null;

  constructor(
    folder: string,
    private readonly files: GameFiles,
    private readonly catalogues: Catalogues,
  ) {
    this.slot = new GameSlot(XWING, (state) => viewFrom(state, null), files, join(folder, 'current-game.json'));
  }

  get broadcast(): Broadcast['game'] {
    const { game, id } = this.slot;
    return game && { id, ...broadcastOf(game.timeline.moments) };
  }

  view(seat: Seat | null): OpenGame | null {
    const { game, id, revision, current } = this.slot;
    if (!game) return null;
    const { state, timeline, playedMs } = game;
    const { camera } = current.value;
    return {
      ...viewFrom(state, seat),
      id,
      revision,
      canUndo: timeline.canUndo,
      canRedo: timeline.canRedo,
      playedMs,
      log: logOf(timeline.moments, Math.max(0, timeline.moments.length - LOG_ENTRIES)),
      byCamera: camera,
      camera: this.advice?.notes ?? null,
      puttingBack: camera && this.camera.puttingBack && !state.result,
      pictureDue: this.pictureDue(game),
    };
  }

  position(seat: Seat | null): Answer {
    const { game } = this.slot;
    return game ? success(stateSeenBy(game.state, seat)) : failure({ code: 'noGame' });
  }

  /** Throws when the disk refuses. */
  handle(call: GameCall): Answer {
    if (call.name === 'start-game') return this.start(call.game, call.camera);
    this.catchUp();
    const { game, current } = this.slot;
    if (!game) return failure({ code: 'noGame' });
    if (this.slot.isStale(call)) return failure({ code: 'stale' });
    switch (call.name) {
      case 'play':
        return this.play(game, [{ command: call.command }]);
      case 'accept-move': {
        const steps = this.advice?.choices.at(call.choice);
        return steps ? this.play(game, steps) : failure({ code: 'stale' });
      }
      case 'travel': {
        const answer = this.slot.travel(call.way);
        if (!answer.ok) return answer;
        this.camera.hold(true);
        break;
      }
      case 'use-camera':
        current.save({ ...current.value, camera: call.camera });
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
        if (current.value.camera) this.camera.see(call);
    }
    this.followCamera(game);
    return success(null);
  }

  /** A game that has gone on elsewhere no longer matches the table. */
  catchUp(): void {
    if (this.slot.catchUp()) [this.advice, this.camera] = [null, new CameraLink(true)];
  }

  /** Makes a stored game the one that is being played. */
  enter(id: string, camera: boolean, puttingBack: boolean): Answer {
    const answer = this.slot.enter(id, camera);
    if (answer.ok) [this.advice, this.camera] = [null, new CameraLink(puttingBack)];
    return answer;
  }

  private start(agreed: NewGame, camera: boolean): Answer {
    const setup = setUpGame(this.catalogues, agreed, randomInt(2 ** 31));
    if (!setup.ok) return failure({ code: 'unknownCard', detail: setup.problem });
    return this.enter(this.slot.create(setup.value), camera, false);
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
      if (origin !== 'upkeep' && command.kind !== 'set-dial') this.slot.revision++;
    }
    return success(null);
  }

  private followCamera(game: Game): void {
    this.advice = null;
    const advice = this.camera.advise(game.state);
    if (advice && this.commit(game, advice.steps).ok) this.advice = advice;
  }
}
