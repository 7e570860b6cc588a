import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { seatOf, type Caller } from '../../shared/protocol/callers';
import type { Broadcast } from '../../shared/protocol/games';
import type { Answer, OpenGame } from '../../shared/protocol/messages';
import { failure, success } from '../../shared/result';
import { isSeatsOwn } from '../../shared/xwing/engine/core/authority';
import type { Command } from '../../shared/xwing/engine/core/commands';
import type { GameEvent } from '../../shared/xwing/engine/core/events';
import type { Reason } from '../../shared/xwing/engine/core/prompt';
import { stateSeenBy } from '../../shared/xwing/engine/core/secrets';
import type { GameState } from '../../shared/xwing/engine/core/state';
import { logOf, viewOf, type GameView } from '../../shared/xwing/engine/core/view';
import { SEATS, type Seat } from '../../shared/xwing/engine/core/vocabulary';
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
import { DONE, telling, type Changes, type Handlers } from './handlers';
import type { RunningGame } from './running-game';

type Game = RunningGame<Setup, GameState, Command, GameEvent, Reason>;

/** A player's command has no origin. */
type Play = Pick<Proposal, 'command'> & Partial<Proposal>;

type GameCall = 'start-game' | 'play' | 'travel' | 'read-position';
type CameraCall = 'use-camera' | 'see' | 'keep-picture' | 'table-ready' | 'accept-move';

/** The card game has more seats than X-Wing. */
const xwingSeat = (seat: number | null): Seat | null => SEATS.find((each) => each === seat) ?? null;

function mayGive(caller: Caller, { state }: Game, command: Command): boolean {
  const seat = xwingSeat(seatOf(caller, 'xwing'));
  return caller.role === 'table' || (seat !== null && isSeatsOwn(state, openPrompt(state), seat, command));
}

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
    private readonly changes: Changes,
  ) {
    this.slot = new GameSlot(XWING, (state) => viewFrom(state, null), files, join(folder, 'current-game.json'));
  }

  get broadcast(): Broadcast['game'] {
    const { game, id } = this.slot;
    return game && { id, ...broadcastOf(game.timeline.moments) };
  }

  view(seat: number | null): OpenGame | null {
    const { game, id, revision, current } = this.slot;
    if (!game) return null;
    const { state, timeline, playedMs } = game;
    const { camera } = current.value;
    return {
      ...viewFrom(state, xwingSeat(seat)),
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

  readonly handlers: Handlers<GameCall | CameraCall> = {
    'start-game': ({ game, camera }) => telling(this.changes.shown, () => this.start(game, camera)),
    play: ({ command, revision }, caller) =>
      this.inGame(
        (game) => (mayGive(caller, game, command) ? this.play(game, [{ command }]) : failure({ code: 'notYours' })),
        revision,
      ),
    travel: ({ way }) =>
      this.inGame((game) => {
        const answer = this.slot.travel(way);
        if (!answer.ok) return answer;
        this.camera.hold(true);
        return this.followCamera(game);
      }),
    'read-position': (_, caller) => {
      const { game } = this.slot;
      return game ? success(stateSeenBy(game.state, xwingSeat(seatOf(caller, 'xwing')))) : failure({ code: 'noGame' });
    },
    'use-camera': ({ camera }) =>
      this.inGame((game) => {
        this.slot.current.save({ ...this.slot.current.value, camera });
        this.camera = new CameraLink(true);
        return this.followCamera(game);
      }),
    see: (sighting) =>
      this.inGame((game) => {
        if (this.slot.current.value.camera) this.camera.see(sighting);
        return this.followCamera(game);
      }),
    'keep-picture': ({ at, jpeg }) =>
      this.inGame((game) => {
        const picture = Buffer.from(jpeg, 'base64');
        if (at === pictureDue(game))
          game.annotate({ at, picture: this.files.addPicture(picture), bytes: picture.length });
        return DONE;
      }),
    'table-ready': () =>
      this.inGame((game) => {
        this.camera.puttingBack = false;
        return this.followCamera(game);
      }),
    'accept-move': ({ choice, revision }) =>
      this.inGame((game) => {
        const steps = this.advice?.choices.at(choice);
        return steps ? this.play(game, steps) : failure({ code: 'stale' });
      }, revision),
  };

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

  private inGame(work: (game: Game) => Answer, revision?: number): Answer {
    return telling(this.changes.shown, () => {
      this.catchUp();
      if (!this.slot.game) return failure({ code: 'noGame' });
      return this.slot.isStale(revision) ? failure({ code: 'stale' }) : work(this.slot.game);
    });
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
    return this.followCamera(game);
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
    return DONE;
  }

  private followCamera(game: Game): Answer {
    this.advice = null;
    const advice = this.camera.advise(game.state);
    if (advice && this.commit(game, advice.steps).ok) this.advice = advice;
    return DONE;
  }
}
