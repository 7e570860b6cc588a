import type { MeasuredOutline } from '../../geometry/doubt';
import type { Choice } from './commands';
import { deploymentFault, obstacleFault, suggestedObstacle, suggestedPose } from './placement';
import { passing, Refused, type Offer } from './prompt';
import { step, type Referee, type Step } from './referee';
import type { MeasuredPose, ShipState } from './state';
import { nextInOrder } from './stats';
import { OBSTACLE_KINDS, opponentOf, term, type ObstacleKind, type Word } from './vocabulary';

export const OBSTACLE_COUNT = 6;

export function addObstacle(game: Referee, kind: ObstacleKind, { outline, errorMm }: MeasuredOutline): void {
  game.emit({ kind: 'obstacle-placed', obstacle: { id: `obstacle${game.state.serial}`, kind, outline, errorMm } });
}

function scatter(game: Referee): boolean {
  const outline = suggestedObstacle(game.state, game.random());
  if (outline) addObstacle(game, 'asteroid', { outline, errorMm: 0 });
  return outline !== undefined;
}

/** The players take turns, the one with initiative first. */
export const placeObstacles: Step = step('place-obstacles', (game) => {
  const { obstacles, initiative } = game.state;
  if (obstacles.length >= OBSTACLE_COUNT) return undefined;
  const offers = OBSTACLE_KINDS.map((kind): Offer => ({
    id: kind,
    label: [term(kind)],
    take({ obstacle, anyway }: Choice) {
      if (!obstacle) throw new Refused('needsPlace');
      const fault = obstacleFault(game.state, obstacle);
      if (fault && !anyway) throw new Refused(fault);
      addObstacle(game, kind, obstacle);
      game.next(placeObstacles({}));
    },
  }));
  const rest: Offer = {
    id: 'scatter',
    label: [term('scatterRest')],
    take() {
      while (game.state.obstacles.length < OBSTACLE_COUNT && scatter(game));
    },
  };
  return {
    kind: 'obstacle',
    seat: obstacles.length % 2 === 0 ? initiative : opponentOf(initiative),
    ship: null,
    options: [...offers, rest, passing('enoughObstacles')],
  };
});

/** Sets a ship down with no template: at set-up, or by hand. */
export function putShip(
  game: Referee,
  ship: ShipState,
  pose: MeasuredPose,
  how: Word,
  touching: readonly string[] = [],
): void {
  const sighted = pose.errorMm > 0;
  game.emit({
    kind: 'moved',
    ship: ship.id,
    how: [how],
    pose,
    sighted,
    belongs: null,
    path: null,
    maneuver: null,
    touching,
  });
  if (ship.status === 'reserve') game.emit({ kind: 'status-changed', ship: ship.id, status: 'flying' });
}

const inReserve = (game: Referee): ShipState[] => game.state.ships.filter(({ status }) => status === 'reserve');

export function deployRest(game: Referee): void {
  for (const ship of inReserve(game)) putShip(game, ship, suggestedPose(game.state, ship), term('deployed'));
}

/** In rising skill. The option is the ship that is placed. */
export const deployShips: Step = step('deploy-ships', (game) => {
  const due = nextInOrder(game, inReserve(game), 'rising');
  if (due.length === 0) return undefined;
  const offers = due.map((ship): Offer => ({
    id: ship.id,
    label: [{ ship: ship.id }],
    target: ship.id,
    take({ pose, anyway }) {
      const fault = pose && deploymentFault(game.state, ship, pose);
      if (fault && !anyway) throw new Refused(fault);
      putShip(game, ship, pose ?? suggestedPose(game.state, ship), term('deployed'));
      game.next(deployShips({}));
    },
  }));
  const rest: Offer = { id: 'line-up', label: [term('lineUpRest')], take: () => deployRest(game) };
  return { kind: 'deploy', seat: due[0].seat, ship: due[0].id, options: [...offers, rest] };
});
