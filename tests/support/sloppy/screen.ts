import { isFlying } from '../../../shared/xwing/engine/core/state';
import { endOf, recentLine } from '../../../shared/xwing/follow/line';
import { asItStands, tryOut } from '../../../shared/xwing/follow/matching';
import { withRoutine } from '../../../shared/xwing/follow/routine';
import { openPrompt } from '../../../shared/xwing/xwing-game';
import { Watched } from '../watched';
import { differences, isElsewhere } from './differences';
import { shipIn } from './script';

export class Lapse extends Error {}

/** The app as two players meet it. They mend what it has wrong only with the one-tap answers that it shows. */
export class Screen {
  tally = { moves: 0, questions: 0, rulings: 0, offers: 0, mended: 0 };
  story = [];
  /** Until which move each hidden base stays so. */
  hidden = new Map();
  counted = new WeakSet();
  /** The true game, as far as it has been acted out. */
  truth;

  constructor(game) {
    [this.game, this.table, this.assisted] = [game, new Watched(game), game.state.options.mode === 'assist'];
  }

  /** Whatever the app has otherwise than the table shows must be flagged. */
  look(seconds = 4) {
    const { table, game } = this;
    for (const [id, until] of this.hidden) if (until < this.tally.moves) this.hidden.delete(id);
    const done = table.wait(seconds).look(...this.hidden.keys());
    this.story.push(
      `  sees ${done.join(', ')} ${JSON.stringify(table.notes?.misplaced.map(({ ship, how }) => [ship, how]))} ${table.notes?.unseen} -> ${game.prompt?.ship} ${game.prompt?.kind}`,
    );
    for (const { doubt, about } of table.advice.doubts.filter((each) => each.about && !this.counted.has(each.about))) {
      this.counted.add(about);
      if (doubt.kind !== 'answer' || doubt.urgent) this.tally[doubt.urgent ? 'questions' : 'offers']++;
      if (doubt.kind === 'move') this.story.push(`  doubt ${JSON.stringify(doubt.answers)}`);
    }
    if (game.state.result) return;
    for (const ship of asItStands(game.state).ships.filter(isFlying))
      if (table.bases[ship.id] && isElsewhere(ship, table.bases[ship.id]) && !this.isFlagged(ship.id))
        throw new Lapse(`silent: ${ship.id} is elsewhere`);
  }

  /** Whether a question is open, or a flag or an offer is about that ship. */
  isFlagged(id) {
    const { notes, doubts } = this.table;
    return (
      doubts.some(
        ({ urgent, ship, answers }) => urgent || ship === id || answers.flat().some((told) => told.ship === id),
      ) ||
      notes?.misplaced.some(({ ship }) => ship === id) ||
      notes?.unseen.includes(id) ||
      notes?.rejected.length > 0
    );
  }

  tap(command) {
    if (!tryOut(this.game.state, [{ command }])) throw new Lapse(`undo: ${JSON.stringify(command)} is refused`);
    this.game.play(command);
    this.table.follow();
    this.story.push(
      `  taps ${JSON.stringify(command).slice(0, 110)} -> ${this.game.prompt?.ship} ${this.game.prompt?.kind}`,
    );
  }

  choose(option, more) {
    this.tap({ kind: 'choose', option, ...more });
  }

  correct(correction) {
    this.tap({ kind: 'correct', correction });
  }

  /** Everything on the screen that one tap takes, with the game after it. */
  remedies() {
    const { table, game } = this;
    const line = recentLine(game.moments);
    const answers = table.advice.doubts.flatMap((open, doubt) =>
      open.doubt.answers.map((_, place) => ({
        after: place > 0 && open.answer(line, place),
        isMove: open.doubt.kind === 'move',
        take: () => table.answer(doubt, place),
      })),
    );
    const commands = [
      ...(table.notes?.misplaced ?? []).flatMap(({ ship, seen: pose }) =>
        [false, true].map((flown) => ({ tool: 'position', ship, pose, flown })),
      ),
      ...(this.assisted ? (table.notes?.unseen ?? []) : []).map((ship) => ({
        tool: 'status',
        ship,
        status: 'destroyed',
      })),
    ].map((correction) => ({ kind: 'correct', correction }));
    const asked = this.assisted ? [] : (game.prompt?.options ?? []).map(({ id }) => ({ kind: 'choose', option: id }));
    return [
      ...answers.map(({ after, ...rest }) => ({ after: after && endOf(withRoutine(after)), ...rest })),
      ...commands.map((command) => ({
        after: tryOut(game.state, [{ command }]),
        take: () => (this.tally.questions++, this.tap(command)),
      })),
      ...asked.map((command) => ({ after: tryOut(game.state, [{ command }]), take: () => this.tap(command) })),
    ].filter(({ after }) => after);
  }

  /** Taps until `faultsOf` finds nothing wrong with the game. */
  mend(faultsOf) {
    for (let faults = faultsOf(this.game.state); faults.length > 0; faults = faultsOf(this.game.state)) {
      const [best] = this.remedies()
        .map((remedy) => ({ ...remedy, left: faultsOf(remedy.after).length }))
        .filter(({ left }) => left < faults.length)
        .sort(
          (a, b) =>
            a.left - b.left || differences(a.after, this.truth).length - differences(b.after, this.truth).length,
        );
      if (!best)
        throw new Lapse(
          `${faults.every((fault) => this.isFlagged(fault.split(' ')[0])) ? 'undo' : 'silent'}: ${faults.join('; ')}`,
        );
      this.story.push(`  mends ${faults.join('; ')}`);
      this.tally.mended++;
      best.take();
    }
  }

  /** A ship that has been lifted off may be flagged as out of sight for a while, and then the score is not due yet. */
  compare(truth) {
    const lifted = this.assisted ? (this.table.notes?.unseen ?? []).filter((id) => !isFlying(shipIn(truth, id))) : [];
    // Of two ships under one hand, the app may have taken the other for the last. Their actions are settled with the next tap.
    const acting = (state) => {
      const asked = [truth, state].map(openPrompt);
      return asked[0]?.ship === asked[1]?.ship && asked[1]?.kind !== 'target'
        ? []
        : asked.flatMap((prompt) => (['action', 'ruling'].includes(prompt?.kind) ? [prompt.ship] : []));
    };
    // The next move tells the app that a nudged ship is left where it is.
    const nudged = (this.table.notes?.misplaced ?? []).flatMap(({ ship, how }) => (how === 'nudged' ? [ship] : []));
    const isDue = (fault, state) => {
      const [id, what] = fault.split(' ');
      return (
        !lifted.includes(id) &&
        !(what === 'place' && (this.hidden.has(id) || nudged.includes(id))) &&
        !(/tokens|actions/.test(what) && acting(state).includes(id))
      );
    };
    this.mend((state) => differences(state, truth, lifted.length === 0).filter((fault) => isDue(fault, state)));
  }
}
