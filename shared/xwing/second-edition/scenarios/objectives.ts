import { dequal } from 'dequal';
import { distance } from '../../../geometry/point';
import { RANGE_BAND_MM } from '../../../geometry/range';
import { essentialStep, type Referee, type Step } from '../../engine/core/referee';
import type { Forecast, Mission } from '../../engine/core/rules';
import { award } from '../../engine/core/scoring';
import type { Marker } from '../../engine/core/state';
import { SEATS, term, type Seat } from '../../engine/core/vocabulary';
import { isAt, mayBeAt, rangeToPiece } from '../../engine/movement/measure';
import { deedsOf, FIRST_SCORING_ROUND, type Point, type Scenario } from './scenario';

// Who holds which marker, and what that scores.

interface Holding {
  readonly marker: string;
  readonly measured: readonly Point[];
  /** If every ship that is too close to call turned out as that seat would like. */
  readonly best: (seat: Seat) => readonly Point[];
  readonly settled: () => readonly Point[];
}

function holdingOf(game: Referee, { reach, countsShips, points }: Scenario, marker: Marker): Holding {
  const ships = (countsShips ? game.flying : [])
    .filter((ship) => distance(ship, marker.outline[0]) < (reach + 1.5) * RANGE_BAND_MM)
    .map((ship) => {
      const range = rangeToPiece(game, ship, marker);
      return { ship, range, answers: mayBeAt(range, 0, reach) };
    });
  const pointsIf = (isNear: (each: (typeof ships)[number]) => boolean): Point[] =>
    points(
      marker,
      ships.filter(isNear).map(({ ship }) => ship),
      game,
    );
  return {
    marker: marker.id,
    measured: pointsIf(({ answers }) => answers[0]),
    best: (seat) => pointsIf(({ ship, answers }) => (answers.length > 1 ? ship.seat === seat : answers[0])),
    settled: () => pointsIf(({ range }) => isAt(game, range, 0, reach)),
  };
}

/** A ship that is too close to call matters only if the best cases of the two players differ. */
const isOpen = (outcome: (seat: Seat) => unknown): boolean => !dequal(outcome(SEATS[0]), outcome(SEATS[1]));

/** From what each marker gives. */
const scoresOf = (game: Referee, { tally }: Scenario, points: readonly (readonly Point[])[]): Forecast['scores'] =>
  tally?.(points.flat(), game) ??
  game.state.markers.flatMap(({ id }, at) =>
    points[at].map(({ seat, why }) => ({ seat, points: 1, why: term(why), cause: { piece: id } })),
  );

function standingOf(game: Referee, scenario: Scenario, settle: boolean): ReturnType<Mission['standing']> {
  const { markers, options, round } = game.state;
  const { reach, countsShips } = scenario;
  const holdings = markers.map((marker) => holdingOf(game, scenario, marker));
  const scoresBy = (pointsOf: (holding: Holding) => readonly Point[]): Forecast['scores'] =>
    scoresOf(game, scenario, holdings.map(pointsOf));
  const doubtful = isOpen((seat) => scoresBy(({ best }) => best(seat)));
  const secret = countsShips && !settle && options.assistance === 'tournament';
  const scores = scoresBy(({ best, settled, measured }) => (settle && doubtful && isOpen(best) ? settled() : measured));
  return {
    objectives: holdings.map(({ marker, measured, best }) => ({
      marker,
      reach,
      byRange: countsShips,
      seats: SEATS.filter((seat) => !secret && measured.some((point) => point.seat === seat)),
      doubtful: !secret && isOpen(best),
    })),
    forecast: secret || markers.length === 0 || round < FIRST_SCORING_ROUND ? null : { scores, doubtful },
  };
}

export const missionOf = (scenario: Scenario): Mission => ({
  markerCount: scenario.setUp.length,
  reach: scenario.reach,
  standing: (game, settle) => standingOf(game, scenario, settle),
  scoresWith: (game, near) =>
    game.state.round < FIRST_SCORING_ROUND
      ? []
      : scoresOf(
          game,
          scenario,
          game.state.markers.map((marker) => scenario.points(marker, near(marker), game)),
        ),
  countsShips: scenario.countsShips,
  suits: (game, ship, marker) => scenario.action?.suits(game, ship, marker) ?? false,
  ...deedsOf(scenario),
});

export const scoreObjectives: Step = essentialStep('score-objectives', undefined, (game) => {
  if (game.state.round < FIRST_SCORING_ROUND) return undefined;
  for (const score of game.rules.mission?.standing(game, true).forecast?.scores ?? []) award(game, score);
  return undefined;
});

/** 2 points for holding anything, or 4 instead for holding more than the opponent. */
export const byMajority = (held: readonly Pick<Point, 'seat'>[]): Forecast['scores'] =>
  SEATS.flatMap((seat) => {
    const own = held.filter((each) => each.seat === seat).length;
    const leads = own > held.length - own;
    return own === 0
      ? []
      : [{ seat, points: leads ? 4 : 2, why: term(leads ? 'mostObjectives' : 'anObjective'), cause: null }];
  });
