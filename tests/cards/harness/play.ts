import { DIE_FACES } from '../../../shared/xwing/engine/attack/dice';
import type { Token } from '../../../shared/xwing/engine/core/vocabulary';
import { at, rock } from '../../support/game';
import { setUpScene, type Name, type Scene } from './scene';

/** A step of a case that the game does not allow. */
class NotOpen extends Error {}

/** With the card, where it must act or must not; or without it, where steps that need it are left out. */
export type Mode = 'acts' | 'doesNotAct' | 'withoutCard';

const MOST_ANSWERS = 300;

/** Plays a case. Between its steps it takes the tested card whenever that is offered, and declines all else. */
export class Play {
  readonly match;
  /** How many prompts have offered the card. */
  offers = 0;
  private readonly ships;
  private readonly rolls: string[];
  private answers = 0;

  /** `cards` is the tested card, and then the one that brings it into the game, if any. */
  constructor(
    private readonly cards: readonly string[],
    private readonly scene: Scene,
    private readonly mode: Mode,
  ) {
    const { match, ships } = setUpScene(cards[0], scene, mode === 'withoutCard' ? cards.at(-1) : undefined);
    Object.assign(this, { match, ships, rolls: [...(scene.rolls ?? [])] });
  }

  // Playing. Each step first answers what comes before it.

  /** On to the ship's maneuver, which it flies. `2F` is enough for `2FB`. */
  fly(name: Name, code: string): this {
    return this.step(`${name} flies ${code}`, () => {
      if (!this.toPrompt(name, 'maneuver')) return false;
      // With a real dial, what acts before the move is offered beside the maneuvers.
      const early = this.match.prompt.options.find(({ id }) => id === this.offer && id.startsWith('ship'));
      if (early) this.answer(early.id);
      if (
        early &&
        !this.until(
          () => this.match.asking === `${name} maneuver` && this.isIdle,
          () => this.isIdle,
        )
      )
        return false;
      const forced = this.match.open.filter((id) => /^\d/.test(id));
      return this.answer(this.optionLike(code) ?? (forced.length === 1 ? forced[0] : undefined));
    });
  }

  /** `weapon` ends the option's id: `0` for the first upgrade, `primary1` for the second primary weapon. */
  attack(name: Name, target: Name, weapon?: string): this {
    const id = this.match.expand(`{${target}}${weapon === undefined ? '' : `/${weapon}`}`);
    const open = () => this.match.open.find((each) => each === id);
    return this.step(`${name} attacks ${target}`, () => this.toPrompt(name, 'target') && this.answer(open()));
  }

  /** Each of these in turn, by the start of its id, in which `{blue}` is that ship. It may follow an idle prompt no further. */
  choose(...options: string[]): this {
    for (const option of options)
      this.step(`choose ${option}`, () => this.answerWhenOpen(() => this.optionLike(option)));
    return this;
  }

  /** On to where the ship, or with null a card's piece, is to be set down. It goes there only if the rules allow it. */
  place(name: Name | null, [x, y, heading = 0]: readonly number[]): this {
    const { match } = this;
    return this.step(`place ${name}`, () => {
      const isAsked = () =>
        name ? match.prompt.kind === 'deploy' && match.open.includes(match.ids[name]) : match.prompt.kind === 'marker';
      const command = { kind: 'choose', option: name ? match.ids[name] : 'place', pose: at(x, y, heading) };
      return (
        this.until(isAsked, () => this.isIdle) &&
        !match.refusal(command) &&
        this.answer(command.option, { pose: command.pose })
      );
    });
  }

  /** Enters the next roll of an attack as its final result, with the ids of what was spent, such as `attacking/focus`. */
  final(faces: string, ...spent: string[]): this {
    return this.step(
      `enter ${faces}`,
      () =>
        this.until(
          () => this.match.open.includes('final'),
          () => this.isIdle,
        ) && this.answer('final', { faces: faces.split(' ').filter(Boolean), spent }),
    );
  }

  /** Modifies the dice with a token, or with the ability of that key. */
  spend(what: string): this {
    const ids = [`attacking/${what}`, `defending/${what}`];
    return this.step(`spend ${what}`, () => this.answerWhenOpen(() => this.match.open.find((id) => ids.includes(id))));
  }

  /** The tested card, before anything else that its prompt offers. */
  useCard(): this {
    return this.step('use the card', () => this.answerWhenOpen(() => this.offer));
  }

  /** Steps that only the card makes possible. Where it must not act, the first of them must not be open. */
  byCard(steps: (game: this) => unknown): this {
    if (this.mode !== 'doesNotAct') steps(this);
    else {
      const done = this.stepsDone;
      try {
        steps(this);
      } catch (error) {
        if (!(error instanceof NotOpen) || this.stepsDone > done) throw error;
        return this;
      }
      throw new Error('What only the card allows was open');
    }
    return this;
  }

  /** Steps that the card rules out: they are taken as far as the game allows. */
  ifOpen(steps: (game: this) => unknown): this {
    try {
      steps(this);
    } catch (error) {
      if (!(error instanceof NotOpen)) throw error;
    }
    return this;
  }

  /** Up to the ship's maneuver. */
  toTurnOf(name: Name): this {
    return this.step(`to the turn of ${name}`, () => this.toPrompt(name, 'maneuver'));
  }

  /** In the app, a slow straight for each ship that has none. It then ends the Planning phase. */
  setDials(): this {
    this.settle();
    for (const { name, setDial } of this.ships) if (!setDial) this.match.dials({ [name]: '1FB' });
    return this.endPlanning();
  }

  /** Ends the Planning phase, and stops at whatever is asked next. */
  endPlanning(): this {
    return this.step('end planning', () => this.settle() && this.answer(this.optionLike('done')));
  }

  toPhase(phase: 'activation' | 'combat'): this {
    return this.step(`to ${phase}`, () => this.until(() => this.isIdle && this.match.state.phase === phase));
  }

  toNextRound(): this {
    const round = Math.max(1, this.match.state.round);
    return this.step('to the next round', () => this.until(() => this.isIdle && this.match.state.round > round));
  }

  // The manual tools.

  /** By the rules, with all that it sets off. */
  gain(name: Name, token: Token): this {
    return this.correct('gain', name, { token });
  }

  /** Only the token. */
  put(name: Name, token: Token, change = 1): this {
    return this.correct('token', name, { token, change });
  }

  lock(name: Name, target: Name): this {
    return this.correct('lock', name, { target: this.match.ids[target], held: true });
  }

  /** One damage, shields first. */
  hurt(name: Name, critical = false): this {
    return this.correct('suffer', name, { critical });
  }

  /** One card past the shields: facedown, or faceup if it is named. */
  deal(name: Name, faceup?: string): this {
    const card = this.match.view().damageDeck.find((id) => id.endsWith(`/${faceup}`));
    if (faceup && !card) throw new Error(`The deck has no ${faceup}`);
    const leftOut = this.mode === 'withoutCard' && card === this.cards[0];
    return this.correct('deal', name, card && !leftOut ? { faceup: true, card } : { faceup: false });
  }

  destroy(name: Name): this {
    return this.correct('stat', name, { stat: 'hull', change: 1 - this.match.ship(name).stats.hull }).deal(name);
  }

  /** Any tool of `correctionSchema`. */
  correct(tool: string, name: Name | null, details: object = {}): this {
    return this.step(`${tool} for ${name}`, () => this.settle() && Boolean(this.match.correct(tool, name, details)));
  }

  /** Up to a prompt that nothing has set off. */
  settle(): boolean {
    return this.until(() => this.isIdle);
  }

  private stepsDone = 0;

  private step(what: string, act: () => boolean): this {
    if (this.match.prompt && act()) this.stepsDone++;
    else if (this.mode !== 'withoutCard')
      throw new NotOpen(
        `Cannot ${what} at "${this.match.asking}", which offers: ${this.match.prompt && this.match.open.join(' ')}`,
      );
    return this;
  }

  private get isIdle(): boolean {
    const { kind, about = [] } = this.match.prompt;
    return ['plan', 'order', 'maneuver', 'action', 'target'].includes(kind) && about.length === 0;
  }

  private arranged = false;

  /** Gives whether `wanted` came before `ends`. */
  private until(wanted: () => unknown, ends = () => false): boolean {
    while (this.match.prompt) {
      if (!this.arranged && this.match.prompt.kind === 'plan') this.arrange();
      else if (wanted()) return true;
      else if (ends()) return false;
      else if (++this.answers > MOST_ANSWERS)
        throw new Error(`The case goes round in a circle at "${this.match.asking}"`);
      else this.answerUnasked();
    }
    return false;
  }

  private arrange(): void {
    const { match } = this;
    this.arranged = true;
    for (const {
      kind,
      at: [x, y],
    } of this.scene.obstacles ?? [])
      match.correct('obstacle', null, { id: null, obstacle: rock(x - 30, y - 8, x + 30, y + 8, kind) });
    for (const { name, tokens = {}, locks = [], flipped = [], discarded = [], ...ship } of this.ships) {
      for (const [token, count] of Object.entries(tokens)) if (count) match.give(name, token, count);
      for (const target of locks) match.lock(name, target);
      for (const upgrade of flipped) match.correct('side', name, { upgrade, back: true });
      for (const upgrade of discarded) match.correct('upgrade', name, { upgrade, discarded: true });
      if (ship.setDial) match.dials({ [name]: ship.setDial });
      if (ship.turret) match.correct('arc', name, { arc: ship.turret });
      if (ship.shieldsLost) match.correct('shields', name, { change: -ship.shieldsLost });
      if (ship.forceSpent) match.correct('charges', name, { pool: 'force', change: -ship.forceSpent });
      const pool = ship.chargesSpent && (match.ship(name).charges.upgrade0 === undefined ? 'pilot' : 'upgrade0');
      if (pool) match.correct('charges', name, { pool, change: -ship.chargesSpent });
    }
  }

  /** In this round. */
  private toPrompt(name: Name, kind: string): boolean {
    const round = Math.max(1, this.match.state.round);
    return this.until(
      () => this.match.asking === `${name} ${kind}` && this.isIdle,
      () => this.match.state.round > round,
    );
  }

  private optionLike(start: string): string | undefined {
    const [{ open }, wanted] = [this.match, this.match.expand(start)];
    return open.find((id) => id === wanted) ?? open.find((id) => id.startsWith(wanted));
  }

  private answerWhenOpen(find: () => string | undefined): boolean {
    return this.until(find, () => this.isIdle) && this.answer(find());
  }

  private get offer(): string | undefined {
    const isTested = (word) => this.cards.includes(word.card);
    return this.match.prompt.options.find(
      ({ label, blocked, reroll, move }) => !blocked && !move && label.some(isTested) && reroll?.likely.length !== 0,
    )?.id;
  }

  /** Whether the open prompt offers something that is the tested card's. */
  get isOffered(): boolean {
    const [card, prompt] = [this.cards[0], this.match.prompt];
    const isIts = ({ intent, by }) => [intent.source?.card, intent.action, by?.card].includes(card);
    const grantsAction = prompt?.kind === 'action' && prompt.about?.some((word) => word.card === card);
    return Boolean(grantsAction || prompt?.options.some((option) => !option.blocked && isIts(option)));
  }

  private answer(option: string | undefined, details?: object): boolean {
    if (option === undefined) return false;
    if (this.isOffered) this.offers++;
    this.match.choose(option, details);
    return true;
  }

  /** Where a reroll did not happen, its faces may not suit the next roll, which is then blank. */
  private nextRoll({ pool, count }) {
    const stated = (this.rolls.shift() ?? '').split(' ').filter(Boolean);
    const faces = Array.from({ length: count }, (_, at) => stated[at] ?? 'blank');
    return faces.every((face) => DIE_FACES[pool].includes(face)) ? faces : faces.map(() => 'blank');
  }

  private answerUnasked(): unknown {
    const { match } = this;
    const { kind, roll, likeliest, ship, about = [] } = match.prompt;
    const ours = about.some(({ card }) => this.cards.includes(card));
    if (kind === 'roll')
      return this.answer('enter', { faces: match.state.phase === 'setup' ? ['hit'] : this.nextRoll(roll) });
    if (kind === 'deploy')
      return this.answer(ship, { pose: this.ships.find(({ name }) => name === match.nameOf(ship)).pose, anyway: true });
    if (kind === 'damageCard') match.hasUnnamedCard = true;
    if (kind === 'marker') return this.answer('anywhere');
    if (kind === 'edge') return this.answer('north');
    if (kind === 'maneuver' && this.isIdle) {
      if (this.isOffered) this.offers++;
      return match.skip('turn');
    }
    if (kind === 'maneuver' || (kind === 'reposition' && ours))
      return this.answer(this.optionLike('1F') ?? match.open[0]);
    if (kind === 'pick' && ours && this.optionLike('0')) return this.answer(this.optionLike('0'));
    if (kind === 'pick' && (ours || match.state.phase === 'setup')) return this.answer(match.open[0]);
    const offer = ['ability', 'modify'].includes(kind) ? this.offer : undefined;
    return this.answer(offer ?? this.optionLike('pass') ?? likeliest ?? match.open[0]);
  }
}
