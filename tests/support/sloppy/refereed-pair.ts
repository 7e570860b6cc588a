import { dequal } from 'dequal';
import { minBy, sum } from '../../../shared/numbers';
import { isOpen } from '../../../shared/xwing/engine/core/prompt';
import { measuredPoseOf } from '../../../shared/xwing/engine/core/state';
import { answerIn, endOf, moverOf } from '../../../shared/xwing/follow/line';
import { asItStands, tryOut } from '../../../shared/xwing/follow/matching';
import { withRoutine } from '../../../shared/xwing/follow/routine';
import { openPrompt } from '../../../shared/xwing/xwing-game';
import { differences } from './differences';
import { Hands } from './hands';
import { isSeen, shipIn } from './script';

export class RefereedPair extends Hands {
  /** They answer each prompt as the true game did. */
  answer(entry) {
    const { prompt, option } = answerIn(entry) ?? {};
    if (entry.origin || !prompt) return;
    const isSame = (state) => {
      const asked = openPrompt(state);
      return (
        asked?.kind === prompt.kind && asked.ship === prompt.ship && asked.options.some(({ id }) => id === option.id)
      );
    };
    while (this.game.prompt?.kind === 'ruling' && !isSame(this.game.state)) this.rule();
    if (prompt.kind === 'ruling') return isSame(this.game.state) && this.rule(option.id);
    if (prompt.kind === 'plan' || prompt.kind === 'order' || prompt.kind === 'playerOrder')
      return isSame(this.game.state) && this.tap(entry.command);
    while (!isSame(this.game.state) && this.hasPassed(this.game.prompt)) this.choose('pass');
    if (isSame(this.game.state)) return this.tap(entry.command);
    const outcome = endOf(withRoutine({ start: entry.state, played: [] }));
    this.mend((state) => (isSame(state) ? [] : differences(state, outcome)));
    const turn = { kind: 'choose', option: prompt.ship };
    if (this.game.prompt?.kind === 'order' && tryOut(this.game.state, [{ command: turn }])) this.tap(turn);
    return isSame(this.game.state) && this.tap(entry.command);
  }

  /** Whether the players have declined that in this round, while the app was not asking. */
  hasPassed(asked) {
    const at = this.untold.findIndex((entry) => {
      const { prompt, option } = answerIn(entry) ?? {};
      return (
        option?.id === 'pass' &&
        entry.before.round === this.game.state.round &&
        prompt.kind === asked?.kind &&
        prompt.ship === asked.ship &&
        dequal(prompt.about, asked.about)
      );
    });
    return at !== -1 && this.untold.splice(at, 1).length > 0;
  }

  /** The players know whether a ship has bumped. For the rest, the ruler says what the camera leans to. */
  rule(said) {
    const { question, likeliest } = this.game.prompt;
    const option =
      said ?? (question.topic === 'bump' ? String(shipIn(this.truth, question.ship).path.bumped) : likeliest);
    this.tally.rulings++;
    this.choose(option);
  }

  /** Where several maneuvers are offered, they know which they have flown. */
  recognise(truth) {
    const flight = (state, id) =>
      [shipIn(state, id).path?.bumped, shipIn(state, id).marks.filter((mark) => /boost|barrel/.test(mark))].join();
    const isRed = (state, id) => shipIn(state, id).flown?.endsWith('R') ?? false;
    const asks = (state) =>
      ['kind', 'ship', 'about'].map((part) => JSON.stringify(openPrompt(asItStands(state))?.[part])).join();
    const errorsOf = (state) =>
      truth.ships.filter(({ id }) => flight(state, id) !== flight(truth, id)).length +
      Number(asks(state) !== asks(truth)) +
      truth.ships.filter(({ id }) => isRed(state, id) !== isRed(truth, id)).length / 2 +
      sum(differences(state, truth).map((fault) => (/place|round/.test(fault) ? 9 : 0.3)));
    for (;;) {
      const better = this.remedies().filter(
        ({ isMove, after }) => isMove && errorsOf(after) < errorsOf(this.game.state),
      );
      if (better.length === 0) return;
      this.tally.mended++;
      minBy(better, ({ after }) => errorsOf(after)).take();
    }
  }

  /** A ship that stays, or leaves the mat, takes a tap. */
  flyByTap(entry) {
    const [mover, { kind }] = [moverOf(entry), answerIn(entry).prompt];
    for (let tries = 0; tries < 9 && (this.game.prompt.kind !== kind || this.game.prompt.ship !== mover); tries++) {
      const { prompt } = this.game;
      const takesTurn =
        prompt.kind === 'order'
          ? prompt.options.some(({ id }) => id === mover) && { kind: 'choose', option: mover }
          : undefined;
      if (takesTurn) this.tap(takesTurn);
      else if (['order', 'maneuver'].includes(prompt.kind)) this.tap({ kind: 'take-turn', ship: mover });
      else if (prompt.likeliest) this.choose(prompt.likeliest);
    }
    this.answer({
      ...entry,
      command: { ...entry.command, pose: entry.command.pose && measuredPoseOf(entry.command.pose) },
    });
  }

  prepare(entry) {
    this.answer(entry);
  }

  say(entry) {
    if (moverOf(entry) === undefined) this.answer(entry);
    else this.flyByTap(entry);
  }

  move(at) {
    while (this.game.prompt?.kind === 'ruling') this.rule();
    return super.move(at);
  }

  settle(entry, last) {
    const { state } = last;
    if (isSeen(entry)) {
      this.recognise(state);
      // The app does not ask what has only one answer.
      const isForced = openPrompt(state)?.options.filter(isOpen).length === 1;
      return this.compare(isForced ? endOf(withRoutine({ start: state, played: [] })) : state);
    }
    if (this.act(entry)) this.look();
    const [asked, { prompt }] = [openPrompt(state), this.game];
    if (last === entry && asked && asked.kind === prompt?.kind && asked.ship === prompt.ship) this.compare(state);
  }

  finish(end) {
    this.compare(end);
  }
}
