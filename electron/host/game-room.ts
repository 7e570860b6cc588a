import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { pick } from '../../shared/pick';
import { seatOf, type Caller } from '../../shared/protocol/callers';
import type { Broadcast } from '../../shared/protocol/games';
import type { Answer, OpenGame } from '../../shared/protocol/messages';
import { failure, success } from '../../shared/result';
import { hasRevealed, isSeatsOwn } from '../../shared/xwing/engine/core/authority';
import { clockOf, isTimeUp } from '../../shared/xwing/engine/core/clock';
import type { Command } from '../../shared/xwing/engine/core/commands';
import type { GameEvent } from '../../shared/xwing/engine/core/events';
import { isOpen, type Reason } from '../../shared/xwing/engine/core/prompt';
import { stateSeenBy } from '../../shared/xwing/engine/core/secrets';
import { isFlying, type GameState } from '../../shared/xwing/engine/core/state';
import { logOf, viewOf, type GameView } from '../../shared/xwing/engine/core/view';
import { SEATS, type Seat } from '../../shared/xwing/engine/core/vocabulary';
import { hasComputer, isComputer } from '../../shared/xwing/engine/core/ways';
import type { Catalogues } from '../../shared/xwing/engine/setup/catalogue';
import type { Setup } from '../../shared/xwing/engine/setup/setup';
import { errandOf, type Errand } from '../../shared/xwing/follow/errand';
import { CameraLink, type Advice } from '../../shared/xwing/follow/link';
import { lineFrom, recentLine, revisionOf, type Line, type Revision } from '../../shared/xwing/follow/line';
import type { OpenDoubt } from '../../shared/xwing/follow/offers';
import { setUpGame, type NewGame } from '../../shared/xwing/new-game';
import { targetOdds } from '../../shared/xwing/odds/target-odds';
import { advise } from '../../shared/xwing/players/advice/advise';
import { computerAsked, questionFor } from '../../shared/xwing/players/player';
import { broadcastOf } from '../../shared/xwing/replay/broadcast';
import { RULE_SETS } from '../../shared/xwing/rule-sets';
import { openPrompt, refereeOf, XWING } from '../../shared/xwing/xwing-game';
import type { GameFiles } from '../store/game-files';
import { awakeMs } from './clock';
import { pictureDue } from './game-pictures';
import { GameSlot, LOG_ENTRIES } from './game-slot';
import { DONE, telling, type Changes, type Handlers } from './handlers';
import type { Readiness } from './readiness';
import type { RunningGame } from './running-game';

type Game = RunningGame<Setup, GameState, Command, GameEvent, Reason>;

type GameCall = 'start-game' | 'play' | 'travel' | 'pause-clock' | 'read-position' | 'read-odds' | 'read-advice';
type ComputerCall = 'read-question' | 'answer-for-computer';
type CameraCall = 'use-camera' | 'see' | 'keep-picture' | 'table-ready' | 'answer-doubt';

const NOT_YOURS = failure({ code: 'notYours' } as const);

const owns = ({ ships }: GameState, seat: Seat, ship: string): boolean =>
  ships.some(({ id, seat: owner }) => id === ship && owner === seat);

/** An entry with a note is never told anew, since the note would go with it. */
const lineOf = ({ timeline, annotations }: Game): Line =>
  recentLine(timeline.moments, ({ serial }) => annotations.some((each) => 'note' in each && each.at === serial));

const viewFrom = (state: GameState, seat: Seat | null): GameView => viewOf(refereeOf(state), openPrompt(state), seat);

/** The X-Wing game that is being played, and the camera that follows it. */
export class GameRoom {
  readonly slot: GameSlot<Setup, GameState, Command, GameEvent, Reason>;
  private camera = new CameraLink(true);
  private advice: Advice | null = null;
  private answered: { line: Line; open: OpenDoubt; revision: number } | null = null;
  private asked: { command: Command; revision: number } | null = null;

  constructor(
    folder: string,
    private readonly files: GameFiles,
    private readonly catalogues: Catalogues,
    private readonly changes: Changes,
    private readonly readiness: Readiness,
  ) {
    this.slot = new GameSlot(XWING, (state) => viewFrom(state, null), files, join(folder, 'current-game.json'));
  }

  get broadcast(): Broadcast['game'] {
    const { game, id } = this.slot;
    if (!game) return null;
    const clock = clockOf(game.state, game.playedMs, this.slot.isPaused);
    return { id, clock, ...broadcastOf(game.timeline.moments) };
  }

  view(seat: number | null): OpenGame | null {
    const { game, id, revision, current } = this.slot;
    if (!game) return null;
    const { state, timeline, playedMs } = game;
    const { camera } = current.value;
    const [{ guide, missions }, { scenario }] = [RULE_SETS[state.setup.rules], state.setup];
    const summaries = scenario && missions?.summaries;
    return {
      ...viewFrom(state, this.humanSeat(seat)),
      id,
      revision,
      canUndo: timeline.canUndo && SEATS.some((each) => !isComputer(state.setup, each)),
      canRedo: timeline.canRedo,
      clock: clockOf(state, playedMs, this.slot.isPaused),
      timeUp: isTimeUp(state, playedMs),
      log: logOf(timeline.moments, Math.max(0, timeline.moments.length - LOG_ENTRIES)),
      guided: guide !== null,
      summary: summaries ? { en: summaries.en[scenario] ?? '', de: summaries.de[scenario] ?? '' } : null,
      ready: this.readiness.at(revision),
      computer: computerAsked(state) ?? null,
      errand: this.errandIn(game) ?? null,
      byCamera: camera,
      camera: this.advice?.notes ?? null,
      doubts: this.advice?.doubts.map(({ doubt }) => doubt) ?? [],
      puttingBack: camera && this.camera.puttingBack && !state.result && state.ships.some(isFlying),
      pictureDue: this.pictureDue(game),
    };
  }

  /** Of the other's prompt, a phone learns only whom the game is waiting for. */
  seatView(seat: number): OpenGame | null {
    const view = this.view(seat);
    if (!view) return null;
    const { prompt } = view;
    const isOthers = prompt !== null && (prompt.seat ?? seat) !== seat;
    return {
      ...view,
      prompt: isOthers ? { ...pick(prompt, ['kind', 'seat', 'ship']), options: [] } : prompt,
      canUndo: this.mayTakeBack(seat),
      canRedo: false,
    };
  }

  readonly handlers: Handlers<GameCall | ComputerCall | CameraCall> = {
    'start-game': ({ game, camera }) => telling(this.changes.shown, () => this.start(game, camera)),
    play: ({ command, revision }, caller) =>
      this.inGame((game) => {
        if (!this.may(caller, (seat) => isSeatsOwn(game.state, openPrompt(game.state), seat, command)))
          return NOT_YOURS;
        const seat = caller.role === 'seat' ? this.humanSeat(caller.seat) : null;
        if (seat !== null && this.mustWait(game, seat, command)) return DONE;
        this.callTime(game, true);
        return this.play(game, { undos: 0, steps: [{ command }] }, seat);
      }, revision),
    travel: ({ way }, caller) =>
      this.inGame((game) => {
        if (!this.may(caller, (seat) => way === 'undo' && this.mayTakeBack(seat))) return NOT_YOURS;
        const back = way === 'undo' ? this.unanswer(game) : undefined;
        if (back) return back;
        const answer = this.slot.travel(way);
        if (!answer.ok) return answer;
        // The computer would only do the same again.
        while (computerAsked(game.state) !== undefined && this.slot.travel(way).ok);
        this.camera.hold(true);
        return this.followCamera(game);
      }),
    'pause-clock': ({ paused }) =>
      this.inGame(() => {
        this.slot.pauseClock(paused);
        return DONE;
      }),
    'read-position': (_, caller) => this.reading(caller, (state) => state),
    'read-odds': (_, caller) =>
      this.reading(caller, (state, seat) => (openPrompt(state)?.seat === seat ? targetOdds(state) : {})),
    'read-advice': ({ ship }, caller) =>
      this.reading(caller, (state, seat) => (seat !== null && owns(state, seat, ship) ? advise(state, ship) : null)),
    'read-question': () => {
      const state = this.slot.game?.state;
      const seat = state && computerAsked(state);
      return success((state && seat !== undefined ? questionFor(state, [seat]) : undefined) ?? null);
    },
    'answer-for-computer': ({ command, revision, onRealTable }) =>
      this.inGame((game) => {
        if (this.slot.isStale(revision) || computerAsked(game.state) === undefined) return DONE;
        const waits = onRealTable && errandOf(game.state, command) !== undefined;
        this.asked = waits ? { command, revision } : null;
        return this.play(game, { undos: 0, steps: waits ? [] : [{ command }] });
      }),
    'use-camera': ({ camera }) =>
      this.inGame((game) => {
        const goesOn = camera && this.slot.current.value.camera && this.camera.isFresh(awakeMs());
        this.slot.current.save({ ...this.slot.current.value, camera });
        if (!camera) this.asked = null;
        if (!goesOn) this.camera = new CameraLink(true);
        return this.followCamera(game);
      }),
    see: (sighting) =>
      this.inGame((game) => {
        if (this.slot.current.value.camera) this.camera.see(sighting, awakeMs());
        return this.followCamera(game);
      }),
    'keep-picture': ({ at, jpeg }) =>
      this.inGame((game) => {
        const picture = Buffer.from(jpeg, 'base64');
        if (at === pictureDue(game))
          game.annotate({ at, picture: this.files.addPicture(picture), bytes: picture.length });
        return DONE;
      }),
    'table-ready': (_, caller) =>
      this.inGame((game) => {
        if (!this.may(caller, () => true)) return NOT_YOURS;
        this.camera.puttingBack = false;
        return this.followCamera(game);
      }),
    'answer-doubt': ({ doubt, answer, revision }, caller) =>
      this.inGame((game) => {
        const open = this.advice?.doubts.at(doubt);
        if (!open || answer >= open.doubt.answers.length) return failure({ code: 'stale' });
        const { ship } = open.doubt;
        if (!this.may(caller, (seat) => ship === null || owns(game.state, seat, ship))) return NOT_YOURS;
        const line = lineOf(game);
        const answered = this.camera.answer(line, open, answer);
        if (!answered) return failure({ code: 'againstRules', reason: { code: 'tooLate' } });
        // Its place in the list is another doubt's from now on.
        this.slot.revision++;
        const outcome = this.play(game, revisionOf(line, answered));
        this.answered = outcome.ok ? { line, open, revision: this.slot.revision } : null;
        return outcome;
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

  /** The card game has more seats than X-Wing, and nobody sits in the computer's. */
  private humanSeat(seat: number | null): Seat | null {
    const setup = this.slot.game?.state.setup;
    return SEATS.find((each) => each === seat && !(setup && isComputer(setup, each))) ?? null;
  }

  /** Whether the caller is the table, or a seat for which the test holds. */
  private may(caller: Caller, test: (seat: Seat) => boolean): boolean {
    const seat = this.humanSeat(seatOf(caller, 'xwing'));
    return caller.role === 'table' || (seat !== null && test(seat));
  }

  private errandIn({ state }: Game): Errand | undefined {
    return this.asked?.revision === this.slot.revision ? errandOf(state, this.asked.command) : undefined;
  }

  private inGame(work: (game: Game) => Answer, revision?: number): Answer {
    return telling(this.changes.shown, () => {
      this.catchUp();
      if (!this.slot.game) return failure({ code: 'noGame' });
      return this.slot.isStale(revision) ? failure({ code: 'stale' }) : work(this.slot.game);
    });
  }

  /** From the game as that caller may know it. */
  private reading<Value>(caller: Caller, read: (state: GameState, seat: Seat | null) => Value): Answer<Value> {
    const [{ game }, seat] = [this.slot, this.humanSeat(seatOf(caller, 'xwing'))];
    if (!this.may(caller, () => true)) return NOT_YOURS;
    return game ? success(read(stateSeenBy(game.state, seat), seat)) : failure({ code: 'noGame' });
  }

  private mayTakeBack(seat: number): boolean {
    const [before, now] = [this.slot.beforeStepOf(seat), this.slot.game?.state];
    return before !== undefined && now !== undefined && !hasRevealed(before, now);
  }

  /** A phone that ends the planning speaks only for its own player, until it changes a dial. */
  private mustWait({ state }: Game, seat: Seat, { kind }: Command): boolean {
    const [prompt, isAlone] = [openPrompt(state), state.assisted || hasComputer(state.setup)];
    if (prompt?.kind !== 'plan' || isAlone || (kind !== 'choose' && kind !== 'set-dial')) return false;
    const areAllReady = this.readiness.set(this.slot.revision, seat, kind === 'choose');
    return kind === 'choose' && !(areAllReady && prompt.options.every(isOpen));
  }

  /** An answer to a doubt changes the middle of the game, so a plain undo would take back something else. */
  private unanswer(game: Game): Answer | undefined {
    const [answered, { moments }] = [this.answered, game.timeline];
    const at = moments.findLastIndex(({ state }) => state === answered?.line.start);
    if (answered?.revision !== this.slot.revision || at === -1) return undefined;
    const revision = revisionOf(lineFrom(moments, at + 1), answered.line);
    this.camera.reopen(answered.open);
    this.slot.revision++;
    return this.play(game, revision);
  }

  private start(agreed: NewGame, camera: boolean): Answer {
    const setup = setUpGame(this.catalogues, agreed, randomInt(2 ** 31));
    if (!setup.ok) return failure({ code: 'unknownCard', detail: setup.problem });
    return this.enter(this.slot.create(setup.value), camera, false);
  }

  /** Not before the ship stands where the game has it. */
  private pictureDue(game: Game): number | null {
    const notes = this.advice?.notes;
    const offered = this.advice?.doubts.some(({ about }) => !about) ?? false;
    const waiting = !notes || offered || notes.misplaced.some(({ how }) => how === 'notThereYet');
    return waiting || this.camera.puttingBack ? null : pictureDue(game);
  }

  private play(game: Game, revision: Revision, byPhone: Seat | null = null): Answer {
    const answer = this.commit(game, revision);
    if (!answer.ok) return answer;
    if (byPhone !== null) this.slot.credit(byPhone);
    this.camera.puttingBack = false;
    this.camera.hold(false);
    return this.followCamera(game);
  }

  /** Assist cannot tell the end of an engagement from the planning after it, so there a move comes before the clock. */
  private callTime(game: Game, byPlayer: boolean): void {
    const { lastRound, result, assisted, phase } = game.state;
    const isUp = lastRound === null && !result && isTimeUp(game.state, game.playedMs);
    if (isUp && (byPlayer || !assisted || phase !== 'combat')) game.play({ kind: 'call-time' });
  }

  private commit(game: Game, { undos, steps }: Revision): Answer {
    if (undos === 0 && steps.length === 0) return DONE;
    const outcome = game.revise(undos, steps);
    if (!outcome.ok) return failure({ code: 'againstRules', reason: outcome.problem });
    const isNoticed = ({ command, origin }: Revision['steps'][number]): boolean =>
      origin === 'upkeep' ? command.kind === 'choose' : command.kind !== 'set-dial';
    if (undos > 0 || steps.some(isNoticed)) this.slot.revision++;
    return DONE;
  }

  private followCamera(game: Game): Answer {
    this.advice = null;
    if (!this.camera.isHeld) this.callTime(game, false);
    const line = lineOf(game);
    const advice = this.camera.advise(line, this.errandIn(game));
    if (this.commit(game, revisionOf(line, advice.line)).ok) this.advice = advice;
    return DONE;
  }
}
