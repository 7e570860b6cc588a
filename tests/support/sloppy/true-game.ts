import { fromEdge, matCentre } from '../../../shared/geometry/play-area';
import { basesOverlap } from '../../../shared/geometry/base';
import { distance } from '../../../shared/geometry/point';
import { compose, poseOf } from '../../../shared/geometry/pose';
import { Cards } from '../../../shared/xwing/cards/lookup';
import { isFlying } from '../../../shared/xwing/engine/core/state';
import { ghostOf } from '../../../shared/xwing/engine/movement/moves';
import { deploymentFault, INWARDS } from '../../../shared/xwing/engine/setup/placement';
import { answerIn, endOf, extend, moverOf } from '../../../shared/xwing/follow/line';
import { asItStands } from '../../../shared/xwing/follow/matching';
import { withRoutine } from '../../../shared/xwing/follow/routine';
import { randomGame } from '../../../shared/xwing/players/random/random-game';
import { RandomPlayer } from '../../../shared/xwing/players/random/random-player';
import { secondEditionCatalogue } from '../../../shared/xwing/second-edition/catalogue';
import { STARTER_SET } from '../../../shared/xwing/second-edition/starter-set';
import { openPrompt, refereeOf } from '../../../shared/xwing/xwing-game';
import { CATALOGUE, FIRST_CARDS } from '../catalogue';

// What really happens at the table: a game of random players under the full rules, with hands that are a little off.

const SECOND_CARDS = new Cards(STARTER_SET);
const ROUNDS = 6;
/** Random players mind no other ship, so most maneuvers that would get nowhere are chosen again. */
const CHANCE = { outOfTurn: 0.08, nudgeLeft: 0.02, staying: 0.1 };

export const BOTH_CATALOGUES = (edition) => (edition === 'first' ? CATALOGUE : secondEditionCatalogue(STARTER_SET));

/** Either edition and every scenario, with real dials, dice and cards. */
export function agreedGame(random) {
  const agreed = randomGame({ cards: random.pick([FIRST_CARDS, SECOND_CARDS]) }, random);
  const real = { dials: 'real', damageCards: 'real', dice: random.pick(['each', 'final']), roundLimit: ROUNDS };
  return { ...agreed, options: { ...agreed.options, ...real } };
}

export const byHand = ({ x, y, heading }, random) => ({
  x: x + random.spread(1.5),
  y: y + random.spread(1.5),
  heading: heading + random.spread(1),
  errorMm: 1,
  errorDeg: 0.5,
});

export const isFree = (ships, id, base) => ships.every((other) => other.id === id || !basesOverlap({ ...base }, other));

/** Beside a friend as often as not, since formations are what confuses a camera. */
export function placeInZone(state, ship, random) {
  const centre = { ...matCentre(state.setup.mat), heading: INWARDS[state.edges[ship.seat]] };
  const depth = fromEdge(centre, state.edges[ship.seat], state.setup.mat);
  const friends = state.ships.filter((other) => isFlying(other) && other.seat === ship.seat);
  for (;;) {
    const beside = friends.length > 0 && random.chance(0.6);
    const place = beside
      ? compose(random.pick(friends), { x: random.pick([-60, 60, -80, 80]), y: 0, heading: 0 })
      : compose(centre, { x: random.spread(350), y: random.between(25, 78) - depth, heading: 0 });
    const pose = byHand(place, random);
    if (!deploymentFault(state, ship, { ...pose, errorMm: 0 })) return pose;
  }
}

/** Somewhere near that is free, or undefined. */
export function nudgeOf(ships, ship, random) {
  const [mm, way] = [random.between(7, 16), random.between(0, 2 * Math.PI)];
  const pose = {
    x: ship.x + mm * Math.cos(way),
    y: ship.y + mm * Math.sin(way),
    heading: ship.heading + random.spread(10),
  };
  return isFree(ships, ship.id, { ...ship, ...pose }) ? { ...pose, errorMm: 1, errorDeg: 0.5 } : undefined;
}

function nextCommand(line, player, random) {
  const state = endOf(line);
  const [game, prompt] = [refereeOf(state), openPrompt(state)];
  if (prompt.kind === 'ruling') return { kind: 'choose', option: prompt.likeliest };
  if (prompt.kind === 'deploy')
    return { kind: 'choose', option: prompt.ship, pose: placeInZone(state, game.ship(prompt.ship), random) };
  const isFresh = line.played.at(-1)?.command.kind === 'choose' && !line.played.at(-1).state.attack;
  if (state.phase === 'activation' && prompt.kind === 'maneuver' && isFresh && game.ship(prompt.ship).flown === null) {
    const waiting = game.flying.filter(({ marks }) => !marks.includes('turn/activation'));
    const early = waiting.length > 0 && { kind: 'take-turn', ship: random.pick(waiting).id };
    const answered = answerIn(line.played.at(-1));
    const isUntouched = answered?.prompt.ship !== prompt.ship && answered?.prompt.kind !== 'order';
    if (early && isUntouched && random.chance(CHANCE.outOfTurn) && extend(line, [{ command: early }])) return early;
    const nudged = random.pick(game.flying);
    const pose = random.chance(CHANCE.nudgeLeft) && nudgeOf(game.flying, nudged, random);
    if (pose && nudged.id !== prompt.ship && nudged.touching.length === 0)
      return { kind: 'measure', ship: nudged.id, pose, nudged: true };
  }
  for (;;) {
    const command = player.command(game.state, prompt);
    const tried = extend(line, [{ command }]).played.at(-1);
    const mover = moverOf(tried);
    // Players who use a card before the move have looked at the screen, and know whose turn it is.
    const isEarly = prompt.kind === 'maneuver' && game.ship(prompt.ship).marks.includes('early');
    if (mover === undefined && isEarly && prompt.options.some((option) => option.move && !option.blocked)) continue;
    if (mover === undefined) return command;
    const [before, arrived] = [game.ship(mover), asItStands(tried.state).ships.find(({ id }) => id === mover)];
    if (distance(before, arrived) > 9) return { ...command, pose: byHand(arrived, random) };
    // A card may have something to say before it moves.
    if (arrived.path === before.path)
      return { ...command, pose: byHand(ghostOf(game.table, before, answerIn(tried).option.move).pose, random) };
    if (random.chance(CHANCE.staying)) return { ...command, pose: { ...poseOf(before), errorMm: 1, errorDeg: 0.5 } };
  }
}

/** Every entry of the game. Those with an origin are the ones that the app answers by itself. */
export function trueGame(start, random) {
  const player = new RandomPlayer(random, false);
  let line = withRoutine({ start, played: [] });
  while (openPrompt(endOf(line))) line = withRoutine(extend(line, [{ command: nextCommand(line, player, random) }]));
  return line.played;
}
