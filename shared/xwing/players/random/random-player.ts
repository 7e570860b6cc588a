import { endPose } from '../../../geometry/maneuver';
import { clearance } from '../../../geometry/play-area';
import { distance } from '../../../geometry/point';
import { bearing, polar, toTable, turnBetween } from '../../../geometry/pose';
import { minBy } from '../../../numbers';
import type { Random } from '../../../random';
import { rollFaces } from '../../engine/attack/dice';
import type { Choice, Command } from '../../engine/core/commands';
import { idFor, isOpen, meaning, type Option, type Prompt, type RollRequest } from '../../engine/core/prompt';
import type { Referee } from '../../engine/core/referee';
import { looseMarkers, tokensOf, type GameState, type ShipState } from '../../engine/core/state';
import { term } from '../../engine/core/vocabulary';
import { dialOf } from '../../engine/movement/dials';
import { ghostOf, maneuverOf } from '../../engine/movement/moves';
import { lacksDial } from '../../engine/movement/planning';
import { suggestedObstacle } from '../../engine/setup/placement';
import { refereeOf } from '../../xwing-game';
import type { Player } from '../player';

/** Players who cannot finish each other off agree to stop. */
const PATIENCE_ROUNDS = 30;

export const isOutOfPatience = ({ round, lastRound }: GameState): boolean =>
  round >= PATIENCE_ROUNDS && lastRound === null;

/** Lower is better: on the mat, with room ahead, and pointing at a near enemy or close to an objective. */
function appeal(game: Referee, ship: ShipState, code: string, random: Random): number {
  const end = endPose(ship, maneuverOf(code));
  const { mat } = game.state.setup;
  const chase = game.flying
    .filter(({ seat }) => seat !== ship.seat)
    .map((enemy) => Math.abs(distance(end, enemy) - 180) / 3 + Math.abs(turnBetween(end.heading, bearing(end, enemy))));
  const { markers } = game.state;
  // Every other ship minds the objectives, until it has one.
  const wanted =
    ship.facts.number % 2 === 0 || markers.some(({ carrier }) => carrier === ship.id)
      ? []
      : looseMarkers(game.state).filter(({ owner, spent }) => owner !== ship.seat && !spent);
  const seek = wanted.map(({ outline: [corner] }) => distance(end, corner) / 2);
  const danger = (clearance(end, mat) < 60 ? 1000 : 0) + (clearance(toTable(end, polar(0, 130)), mat) < 0 ? 300 : 0);
  return Math.min(1000, ...(seek.length > 0 ? seek : chase)) + danger + random.between(0, 90);
}

/** A legal player who flies at the enemy, shoots when it can, and otherwise picks at random. */
export class RandomPlayer implements Player {
  /** With `jitter`, ships are set down a little off and carry error bounds, as under a camera. */
  constructor(
    private readonly random: Random,
    private readonly jitter: boolean,
  ) {}

  command(state: GameState, prompt: Prompt): Command {
    const game = refereeOf(state);
    if (isOutOfPatience(state)) return { kind: 'call-time' };
    const unset =
      prompt.kind === 'plan' &&
      game.flying.find((ship) => (prompt.seat ?? ship.seat) === ship.seat && lacksDial(game, ship));
    if (!unset) return { kind: 'choose', ...this.choose(game, prompt) };
    const allowed = dialOf(game, unset).filter(({ forbidden }) => !forbidden);
    const best = minBy(allowed, ({ printed }) => appeal(game, unset, printed, this.random)) ?? allowed[0];
    return { kind: 'set-dial', ship: unset.id, code: best.printed };
  }

  private choose(game: Referee, prompt: Prompt): Omit<Choice, 'kind'> {
    const { random } = this;
    const open = prompt.options.filter(isOpen);
    if (prompt.kind === 'roll' && prompt.roll) return this.roll(game, prompt, prompt.roll);
    if (prompt.kind === 'marker') return { option: idFor(prompt, { kind: 'place', piece: 'marker', byApp: true }) };
    if (prompt.kind === 'obstacle') {
      const outline = suggestedObstacle(game.state, random);
      return outline
        ? {
            option: idFor(prompt, { kind: 'place', piece: random.pick(game.rules.obstacles.placed) }),
            obstacle: { outline, errorMm: this.jitter ? 2 : 0 },
          }
        : { option: idFor(prompt, { kind: 'pass' }) };
    }
    const ship = prompt.ship === null ? undefined : game.ship(prompt.ship);
    const option = prompt.kind === 'maneuver' && ship ? this.pickManeuver(game, ship, open) : this.pickAny(open, ship);
    if (!this.jitter || !ship || option.move?.kind !== 'maneuver') return { option: option.id };
    const { x, y, heading } = ghostOf(game.table, ship, option.move).pose;
    const pose = {
      x: x + random.spread(1),
      y: y + random.spread(1),
      heading: heading + random.spread(0.5),
      errorMm: 1,
      errorDeg: 0.5,
    };
    return { option: option.id, pose };
  }

  private pickManeuver(game: Referee, ship: ShipState, open: readonly Option[]): Option {
    const cost = ({ move, rare }: Option): number =>
      move && move.kind !== 'sideways'
        ? appeal(game, ship, move.code, this.random)
        : this.random.chance(rare ? 0.01 : 0.3)
          ? -1
          : Infinity;
    return minBy(open, cost) ?? open[0];
  }

  /** Each action is as likely as any other, however many ways there are to do it. */
  private pickAny(open: readonly Option[], ship: ShipState | undefined): Option {
    const objective =
      meaning(open, { kind: 'action', action: 'tow' }) ?? meaning(open, { kind: 'action', action: 'scramble' });
    if (objective && this.random.chance(0.8)) return objective;
    if (meaning(open, { kind: 'ability', source: term('jettison') }) && this.random.chance(0.9))
      return open[open.length - 1];
    // Mostly it does what players do: a lock, a focus, a shot at the locked ship, and a card before a token.
    const build = ship?.locks.length ? 'focus' : 'lock';
    const sensible = open.find(
      ({ intent, shot, target = '' }) =>
        (intent.kind === 'action' && intent.action === build) ||
        (shot !== undefined && ship?.locks.includes(target) === true) ||
        (intent.kind === 'modify' && 'card' in intent.source),
    );
    // Ships with cards try their other actions more often, since many cards follow those.
    const habit =
      ship && ship.facts.upgrades.length > 0 && meaning(open, { kind: 'action', action: 'focus' }) ? 0.45 : 0.7;
    if (sensible && this.random.chance(habit)) return sensible;
    // A lock is mostly kept for a round with a focus, which some cards need beside it.
    if (
      ship &&
      !tokensOf(ship, 'focus') &&
      meaning(open, { kind: 'modify', source: term('lock') }) &&
      this.random.chance(0.9)
    )
      return open[open.length - 1];
    const active = open.filter(({ intent, rare }) => intent.kind !== 'pass' && (!rare || this.random.chance(0.1)));
    if (active.length === 0 || (active.length < open.length && this.random.chance(0.05))) return open[open.length - 1];
    const groupOf = ({ group, id }: Option): string => JSON.stringify(group ?? id);
    const group = this.random.pick([...new Set(active.map(groupOf))]);
    return this.random.pick(active.filter((option) => groupOf(option) === group));
  }

  private roll(game: Referee, prompt: Prompt, { pool, count, final }: RollRequest): Omit<Choice, 'kind'> {
    const { dice } = game.state.options;
    if (dice === 'virtual') return { option: idFor(prompt, { kind: 'roll', how: 'byApp' }) };
    const faces = rollFaces(this.random, pool, count);
    if (dice === 'each' || !final) return { option: idFor(prompt, { kind: 'roll', how: 'each' }), faces };
    const spent = final.spendable
      .filter(({ source, likely }) => likely && 'term' in source && source.term === 'focus')
      .map(({ id }) => id);
    const success = pool === 'attack' ? 'hit' : 'evade';
    const modified = faces.map((face) => (face === 'focus' && spent.length > 0 ? success : face));
    return {
      option: idFor(prompt, { kind: 'roll', how: 'final' }),
      faces: modified.filter((face) => face !== 'focus' && face !== 'blank'),
      spent,
    };
  }
}
