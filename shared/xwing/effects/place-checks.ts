import { partInArc, type Arc } from '../../geometry/arcs';
import { MAX_RANGE } from '../../geometry/range';
import type { Holder, Test } from '../engine/abilities/abilities';
import { standInRange } from '../engine/abilities/ask';
import { firingArcsOf, turretArcsOf } from '../engine/attack/weapons';
import type { Referee } from '../engine/core/referee';
import { type Device, type ShipState } from '../engine/core/state';
import { OBSTACLE_KINDS, type ObstacleKind } from '../engine/core/vocabulary';
import {
  arcsFor,
  isAt,
  isFarOff,
  isInArc,
  mayBeAt,
  rangeBetween,
  rangeToPiece,
  shotInArc,
} from '../engine/movement/measure';
import { standsOn } from '../engine/movement/obstacles';
import { has, isShip } from './checks';
import { FOE, OTHER, SELF, TARGET } from './who';

// Conditions on where things are.

/** A ship is at the closest range of itself. */
export const within =
  (lowest: number, highest: number, who = TARGET, from = SELF): Test =>
  (occasion) => {
    const [{ game }, one, other] = [occasion, from(occasion), who(occasion)];
    if (one.id === other.id) return lowest <= game.rules.closestRange;
    if (!isFarOff(one, other) && isAt(game, rangeBetween(game, one, other), lowest, highest)) return true;
    const about = { target: other.id, purpose: occasion.source };
    return standInRange(game, one, about, (range) => range >= lowest && range <= highest) !== undefined;
  };

/** The `target`, a ship or any other piece. */
export const objectWithin =
  (lowest: number, highest: number, from = SELF): Test =>
  (occasion) => {
    const { game, target } = occasion;
    const piece = [...game.state.obstacles, ...game.state.devices].find(({ id }) => id === target);
    return piece
      ? isAt(game, rangeToPiece(game, from(occasion), piece), lowest, highest)
      : within(lowest, highest, TARGET, from)(occasion);
  };

/** The `target`, a ship or any other piece. */
export const objectInArc =
  (arc: Arc, lowest: number, highest: number): Test =>
  (occasion) => {
    const { game, self, target } = occasion;
    const piece = [...game.state.obstacles, ...game.state.devices].find(({ id }) => id === target);
    if (!piece) return inArcAt(arc, lowest, highest)(occasion);
    const outline = partInArc(self, arc, game.rules.edition, piece.outline);
    return outline.length > 0 && isAt(game, rangeToPiece(game, self, { ...piece, outline }), lowest, highest);
  };

export const onObstacle = (who = SELF, kinds: readonly ObstacleKind[] = OBSTACLE_KINDS): Test =>
  has(
    (ship, { game }) => game.state.obstacles.some((each) => kinds.includes(each.kind) && standsOn(game, ship, each)),
    who,
  );

export type CardArc = Arc | 'firing' | 'turret' | 'side';

function arcsMeant(game: Referee, ship: ShipState, to: ShipState, arc: CardArc): readonly Arc[] {
  if (arc === 'firing') return firingArcsOf(game, ship);
  return arc === 'turret' ? turretArcsOf(ship) : arc === 'side' ? ['left', 'right'] : arcsFor(game, ship, to, arc);
}

/** Second Edition's arcs end with the ruler. */
function hasInArc(game: Referee, from: ShipState, to: ShipState, arc: Arc): boolean {
  if (game.rules.edition === 'first') return isInArc(game, from, to, arc);
  return isInArcAt(game, from, to, arc, 0, MAX_RANGE);
}

function isInArcAt(game: Referee, from: ShipState, to: ShipState, arc: Arc, lowest: number, highest: number): boolean {
  const shot = !isFarOff(from, to) && shotInArc(game, from, to, arc, true);
  if (!shot || !mayBeAt(shot, lowest, highest).includes(true)) return false;
  return isInArc(game, from, to, arc) && isAt(game, shot, lowest, highest);
}

/** A ship is in none of its own arcs. */
export const inArc =
  (arc: CardArc, who = FOE, of = SELF): Test =>
  (occasion) => {
    const [{ game }, from, to] = [occasion, of(occasion), who(occasion)];
    return from.id !== to.id && arcsMeant(game, from, to, arc).some((each) => hasInArc(game, from, to, each));
  };

/** The range is measured to the part of the ship that is in the arc. */
export const inArcAt =
  (arc: CardArc, lowest: number, highest: number, who = TARGET, of = SELF): Test =>
  (occasion) => {
    const [{ game }, from, to] = [occasion, of(occasion), who(occasion)];
    return (
      from.id !== to.id &&
      arcsMeant(game, from, to, arc).some((each) => isInArcAt(game, from, to, each, lowest, highest))
    );
  };

export const inBullseye = inArc('bullseye');

export const touching = (who = TARGET): Test => has((ship, { self }) => ship.touching.includes(self.id), who);

export const nearObstacle: Test = ({ game, self }) =>
  game.state.obstacles.some((obstacle) => isAt(game, rangeToPiece(game, self, obstacle), 0, 1));

export const friendlyDevices = ({ game, self }: Holder): Device[] =>
  game.state.devices.filter(({ seat }) => seat === self.seat);

/** The test holds, and that one is a ship and no remote. */
export const asShip =
  (test: Test, who = OTHER): Test =>
  (occasion) =>
    isShip(who)(occasion) && test(occasion);

export const shipWithin = (lowest: number, highest: number, who = OTHER): Test =>
  asShip(within(lowest, highest, who), who);
