import { times } from '../../../numbers';
import { Random } from '../../../random';
import { statOf } from '../../engine/abilities/stats';
import { shipIn } from '../../engine/core/fold';
import type { Referee } from '../../engine/core/referee';
import { stateSeenBy } from '../../engine/core/secrets';
import type { GameState, ShipState } from '../../engine/core/state';
import { SEATS } from '../../engine/core/vocabulary';
import { needsDial } from '../../engine/movement/planning';
import { lookAhead } from '../../odds/look-ahead';
import { refereeOf } from '../../xwing-game';
import { ActionStep } from './action-step';
import { Airspace, type Course } from './courses';
import { Gunnery } from './gunnery';
import { threatMap, type ThreatMap } from './threats';

export interface ManeuverAdvice {
  /** The chances to be blocked, to have a shot, and to be shot at. */
  readonly blocked: number;
  readonly shoots: number;
  readonly shotAt: number;
  /** The expected damage of its best shot, and of every shot that enemies have at it. */
  readonly dealt: number;
  readonly taken: number;
}

export interface DialAdvice {
  readonly ship: string;
  /** By the code that is printed on the dial. */
  readonly maneuvers: Partial<Record<string, ManeuverAdvice>>;
  readonly threats: ThreatMap;
  /** How many combinations of the other ships' maneuvers were flown, and whether those are all. */
  readonly cases: number;
  readonly exhaustive: boolean;
}

const MOST_CASES = 72;

/** One pick from each of so many choices: all combinations, or a sample in which each pick has its fair share. */
function casesOf(sizes: readonly number[], random: Random): number[][] {
  const all = sizes.reduce((product, size) => product * size, 1);
  if (all <= MOST_CASES)
    return sizes.reduce<number[][]>(
      (cases, size) => cases.flatMap((before) => times(size, (pick) => [...before, pick])),
      [[]],
    );
  const columns = sizes.map((size) => {
    const shift = random.integer(0, size - 1);
    return random.shuffled(times(MOST_CASES, (at) => (at + shift) % size));
  });
  return times(MOST_CASES, (at) => columns.map((column) => column[at]));
}

/** The places in `ships` in the order of activation, for each player who may go first. */
function ordersOf(game: Referee, ships: readonly ShipState[]): number[][] {
  const orders = (game.rules.rollsPlayerOrder ? SEATS : [game.state.initiative]).map((first) => {
    const ranks = ships.map((ship) => 2 * statOf(game, ship, 'skill') + Number(ship.seat !== first));
    return ships.map((_, at) => at).sort((a, b) => ranks[a] - ranks[b]);
  });
  return [...new Map(orders.map((order) => [order.join(), order])).values()];
}

/** What each maneuver on a ship's dial promises. Of the dials that are set, only its friends' are read. */
export function advise(state: GameState, id: string): DialAdvice | null {
  const game = lookAhead(refereeOf(state).rules, stateSeenBy(state, shipIn(state, id).seat));
  const [self, ships] = [game.ship(id), game.flying];
  if (state.options.assistance !== 'full' || state.phase !== 'planning' || !needsDial(game, self)) return null;

  const [airspace, gunnery] = [new Airspace(game), new Gunnery(game, new ActionStep(game))];
  const own = ships.indexOf(self);
  const starts = ships.map((ship) => airspace.startOf(ship));
  const choices = ships.map((ship) => {
    const set = ship.dial === null ? [] : airspace.coursesOf(ship).filter(({ printed }) => printed === ship.dial);
    return ship === self ? [] : set.length > 0 ? set : airspace.safeCoursesOf(ship);
  });
  const orders = ordersOf(game, ships);
  const sizes = [...choices.map(({ length }) => Math.max(1, length)), orders.length];
  const cases = casesOf(sizes, new Random(state.round));
  const enemies = ships.flatMap(({ seat }, at) => (seat === self.seat ? [] : [at]));

  function weigh(course: Course): ManeuverAdvice {
    const total = { blocked: 0, shoots: 0, shotAt: 0, dealt: 0, taken: 0 };
    for (const picks of cases) {
      const courseOf = (at: number): Course => (at === own ? course : choices[at][picks[at]]);
      const places = [...starts];
      for (const at of orders[picks[ships.length]]) places[at] = airspace.endAmong(ships[at], courseOf(at), places);
      let [dealt, taken]: (number | null)[] = [null, null];
      for (const enemy of enemies) {
        const out = gunnery.expectedDamage(places[own], places[enemy]);
        const back = gunnery.expectedDamage(places[enemy], places[own]);
        if (out !== null) dealt = Math.max(dealt ?? 0, out);
        if (back !== null) taken = (taken ?? 0) + back;
      }
      total.blocked += Number(places[own].bumped);
      total.shoots += Number(dealt !== null);
      total.shotAt += Number(taken !== null);
      total.dealt += dealt ?? 0;
      total.taken += taken ?? 0;
    }
    const share = (name: keyof ManeuverAdvice): number => total[name] / cases.length;
    return {
      blocked: share('blocked'),
      shoots: share('shoots'),
      shotAt: share('shotAt'),
      dealt: share('dealt'),
      taken: share('taken'),
    };
  }

  const threats = enemies.map((at) => ({
    weapons: gunnery
      .weaponsOf(ships[at])
      .filter(({ requires }) => !requires.includes('lock') || ships[at].locks.includes(id)),
    places: choices[at].map(({ end }) => end),
  }));
  return {
    ship: id,
    maneuvers: Object.fromEntries(airspace.coursesOf(self).map((course) => [course.printed, weigh(course)])),
    threats: threatMap(game.rules.edition, state.setup.mat, threats),
    cases: cases.length,
    exhaustive: sizes.reduce((product, size) => product * size, 1) === cases.length,
  };
}
