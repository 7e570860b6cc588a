import { DIE_FACES } from '../../shared/xwing/engine/attack/dice';
import { rock } from './game';

const FACE_LETTERS = { h: 'hit', c: 'crit', f: 'focus', e: 'evade', b: 'blank' };

const MOST_ANSWERS = 300;

/** Plays a row's script. It takes the tested card whenever that is offered, and declines all else. */
export class Autopilot {
  answers = 0;

  constructor(game, tested, script, { blank, strict }) {
    Object.assign(this, { game, tested, blank, strict });
    const words = script.split(/\s+/).filter(Boolean);
    this.words = words.filter((word) => !word.startsWith('['));
    this.rolls = words.filter((word) => word.startsWith('[')).flatMap((word) => word.slice(1, -1).split('/'));
  }

  run() {
    for (const word of this.words) {
      if (this.game.prompt && this.obey(word.replace(/\?$/, '')) !== false) continue;
      if (this.strict && !word.endsWith('?'))
        throw new Error(`"${word}" is not open at "${this.game.asking}": ${this.game.open.join(' ')}`);
    }
    this.settle();
  }

  /** At a prompt that nothing has set off. */
  get isIdle() {
    const { kind, about = [] } = this.game.prompt;
    return ['plan', 'order', 'maneuver', 'action', 'target'].includes(kind) && about.length === 0;
  }

  /** Gives whether `wanted` came before `ends`. */
  until(wanted, ends = () => false) {
    while (this.game.prompt && !wanted()) {
      if (ends()) return false;
      if (++this.answers > MOST_ANSWERS) throw new Error(`The script goes round in a circle at "${this.game.asking}"`);
      this.answer();
    }
    return this.game.prompt !== null;
  }

  settle() {
    return this.until(() => this.isIdle);
  }

  /** In this round. */
  toPrompt(name, kind) {
    const round = Math.max(1, this.game.state.round);
    const due = () => this.game.asking === `${name} ${kind}` && this.isIdle;
    return this.until(due, () => this.game.state.round > round);
  }

  optionLike(start) {
    return (
      this.game.open.find((id) => id === this.game.expand(start)) ??
      this.game.open.find((id) => id.startsWith(this.game.expand(start)))
    );
  }

  get offer() {
    const isTested = (word) => word && this.tested.includes(word.card);
    return this.game.prompt.options.find(
      ({ label, blocked, reroll, move }) => !blocked && !move && label.some(isTested) && reroll?.likely.length !== 0,
    )?.id;
  }

  /** Where a reroll did not happen, its faces may not suit the next roll, which is then blank. */
  nextRoll({ pool, count }) {
    const faces = [...(this.rolls.shift() ?? '').padEnd(count, 'b').slice(0, count)].map(
      (letter) => FACE_LETTERS[letter],
    );
    return faces.every((face) => DIE_FACES[pool].includes(face)) ? faces : faces.map(() => 'blank');
  }

  answer() {
    const { game } = this;
    const { kind, roll, likeliest, ship, about = [] } = game.prompt;
    const ours = about.some(({ card }) => this.tested.includes(card));
    if (kind === 'roll' && game.state.phase === 'setup') return game.roll('hit');
    if (kind === 'roll') return game.roll(...this.nextRoll(roll));
    if (kind === 'deploy') return game.choose(ship, { pose: game.poses[game.nameOf(ship)], anyway: true });
    if (kind === 'edge') return game.choose('north');
    if (kind === 'maneuver' && this.isIdle) return game.skip('turn');
    if (kind === 'maneuver' || (kind === 'reposition' && ours))
      return game.choose(this.optionLike('1F') ?? game.open[0]);
    if (kind === 'pick' && ours && this.optionLike('0')) return game.choose('0');
    if (kind === 'pick' && (ours || game.state.phase === 'setup')) return game.choose(game.open[0]);
    const offer = ['ability', 'modify'].includes(kind) ? this.offer : undefined;
    return game.choose(offer ?? this.optionLike('pass') ?? likeliest ?? game.open[0]);
  }

  choose(find) {
    if (!this.until(find, () => this.isIdle)) return false;
    return this.game.choose(find());
  }

  fly(name, code) {
    const { game } = this;
    if (!this.toPrompt(name, 'maneuver')) return false;
    const like = () => game.prompt.options.find(({ id, blocked }) => !blocked && id.startsWith(code))?.id;
    const early = game.prompt.options.find(({ id }) => id === this.offer && id.startsWith('ship'));
    if (early) game.choose(early.id);
    if (
      early &&
      !this.until(
        () => game.asking === `${name} maneuver` && this.isIdle,
        () => this.isIdle,
      )
    )
      return false;
    const option = like() ?? (game.open.filter((id) => /^\d/.test(id)).length === 1 ? game.open[0] : undefined);
    return option ? game.choose(option) : false;
  }

  obey(word) {
    const { game } = this;
    const [, name, sign, rest] = /^([adefg])([:→])(.*)$/.exec(word) ?? [];
    if (sign === ':' && rest === 'turn') return this.toPrompt(name, 'maneuver');
    if (sign === ':') return this.fly(name, rest);
    if (sign === '→') {
      const id = `{${rest[0]}}${rest.slice(1)}`;
      return this.toPrompt(name, 'target') && game.open.includes(game.expand(id)) && game.choose(id);
    }
    if (word === '=done') return this.settle() && game.choose('done');
    if (word.startsWith('=')) return this.choose(() => this.optionLike(word.slice(1)));
    if (word.startsWith('$'))
      return this.choose(() => game.open.find((id) => new RegExp(`^(attack|defend)ing/${word.slice(1)}$`).test(id)));
    if (word === '*') return this.choose(() => this.offer);
    if (word === 'start' || word === 'combat')
      return this.until(() => this.isIdle && game.state.phase === (word === 'start' ? 'activation' : 'combat'));
    if (word === 'end') {
      const round = Math.max(1, game.state.round);
      return this.until(() => this.isIdle && game.state.round > round);
    }
    return this.settle() && this.correct(word);
  }

  correct(word) {
    const { game } = this;
    if (word.startsWith('rock@') || word.startsWith('debris@')) {
      const [x, y] = word.split('@')[1].split(',').map(Number);
      const obstacle = rock(x - 30, y - 8, x + 30, y + 8, word.startsWith('rock') ? 'asteroid' : 'debris');
      return game.correct('obstacle', null, { id: null, obstacle });
    }
    const [, name, sign, rest] = /^([adefg])([-+!>#^.])(.*)$/.exec(word);
    if (sign === '+') return game.give(name, rest);
    if (sign === '!') return game.correct('gain', name, { token: rest });
    if (sign === '>') return game.lock(name, rest);
    if (sign === '^') return game.correct('arc', name, { arc: rest });
    if (sign === '#')
      return this.blank && this.tested[0].endsWith(`/${rest}`)
        ? game.correct('deal', name, { faceup: false })
        : game.crit(name, rest);
    const deeds = {
      '-shield': () => game.correct('shields', name, { change: -1 }),
      '-shields': () => game.batter(name),
      '-card': () => game.correct('deal', name, { faceup: false }),
      '-force': () => game.correct('charges', name, { pool: 'force', change: -1 }),
      '-charge': () =>
        game.correct('charges', name, {
          pool: game.ship(name).charges.upgrade0 === undefined ? 'pilot' : 'upgrade0',
          change: -1,
        }),
      '-second': () => game.correct('upgrade', name, { upgrade: 1, discarded: true }),
      '.flip': () => game.correct('side', name, { upgrade: 0, back: true }),
      '.hit': () => game.correct('suffer', name, { critical: false }),
      '.dies': () =>
        game
          .correct('stat', name, { stat: 'hull', change: 1 - game.ship(name).stats.hull })
          .correct('deal', name, { faceup: false }),
    };
    return deeds[sign + rest]();
  }
}
