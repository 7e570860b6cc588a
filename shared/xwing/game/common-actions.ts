import { hooksOf, type Action, type Actor, type Holder } from './abilities';
import { freeAction, simply } from './actions';
import { dialOf } from './dials';
import { isAt, isFarOff, mayBeAt, rangeBetween, type Reach } from './measure';
import { executeManeuver, offerReposition } from './movement';
import { maneuverOf } from './moves';
import { Refused, type Offer, type Reason } from './prompt';
import type { Referee } from './referee';
import { tokensOf, type ShipState } from './state';
import { gain, receive } from './tokens';
import { QUADRANTS, term, type ActionId, type Quadrant, type Token, type Word } from './vocabulary';
import { turretWord } from './weapons';

// The actions that the editions share, and what each builds its others from.

export const gaining = (token: Token): Action => simply(({ game, self }) => gain(game, self.id, token, null));

type Bands = readonly [lowest: number, highest: number];

/** Open if the piece lies in those bands. A `reach` of null is far beyond them. */
export function offerAtRange(game: Referee, piece: string, reach: Reach | null, bands: Bands, act: () => void): Offer {
  const answers = reach ? mayBeAt(reach, ...bands) : [false];
  return {
    id: piece,
    label: [{ piece }],
    target: piece,
    blocked: answers.includes(true) ? undefined : { code: 'outOfRange', measured: true },
    doubtful: answers.length > 1,
    take() {
      if (!reach || !isAt(game, reach, ...bands)) throw new Refused('outOfRange');
      act();
    },
  };
}

export const offerShip = ({ game, self }: Holder, other: ShipState, bands: Bands, act: () => void): Offer =>
  offerAtRange(game, other.id, isFarOff(self, other) ? null : rangeBetween(game, self, other), bands, act);

export const enemiesOf = (game: Referee, { seat }: ShipState): ShipState[] =>
  game.flying.filter((other) => other.seat !== seat);

export const friendsOf = (game: Referee, ship: ShipState): ShipState[] =>
  game.flying.filter((other) => other.seat === ship.seat && other.id !== ship.id);

/** A move to each side, with a straight template of that speed. */
export const offerSideways = (
  game: Referee,
  ship: ShipState,
  speed: number,
  how: Word,
  overObstacles?: boolean,
): Offer[] =>
  ([-1, 1] as const).map((side) => {
    const name = side === -1 ? 'left' : 'right';
    const naming = { id: `${name}${speed}`, label: [term(name), ...(speed === 2 ? [term('longTemplate')] : [])], how };
    return offerReposition(game, ship, { kind: 'sideways', side, speed }, naming, overObstacles);
  });

export const offerForwards = (
  game: Referee,
  ship: ShipState,
  code: string,
  how: Word,
  overObstacles?: boolean,
): Offer =>
  offerReposition(
    game,
    ship,
    { kind: 'forwards', code },
    { id: code.slice(0, 2), label: [{ maneuver: code.slice(0, 2) }], how },
    overObstacles,
  );

/** The log says which card allowed an unusual template. */
const creditedTo =
  ({ game, self, source }: Holder) =>
  (offer: Offer): Offer => ({
    ...offer,
    take(choice) {
      game.note('abilityActs', { ship: self.id }, source);
      offer.take(choice);
    },
  });

export const slam =
  (blocked: (actor: Actor, code: string) => Reason | undefined): Action =>
  (actor) => {
    const { game, self } = actor;
    return dialOf(game, self)
      .filter(({ maneuver }) => self.flown !== null && maneuver.speed === maneuverOf(self.flown).speed)
      .map(({ printed, maneuver: { code } }) => ({
        id: printed,
        label: [{ maneuver: code }],
        move: { kind: 'maneuver', code },
        blocked: blocked(actor, code),
        take: (choice) =>
          game.next(
            executeManeuver({ ship: self.id, code, choice, withAction: false }),
            receive({ ship: self.id, token: 'weaponsDisabled', count: 1, cause: term('slam') }),
          ),
      }));
  };

/** Each way that a ship's turret indicator can point. A double one covers the opposite arc as well. */
export function offerTurretArcs(game: Referee, ship: ShipState): (Offer & { current: boolean })[] {
  const double = ship.facts.arcs.includes('doubleMobile');
  const allowed = hooksOf(game, ship, 'turretArcs').at(0)?.hook ?? QUADRANTS;
  const index = (arc: Quadrant): number => QUADRANTS.indexOf(arc) % (double ? 2 : 4);
  return allowed
    .filter((arc) => index(arc) === QUADRANTS.indexOf(arc))
    .map((arc) => ({
      id: arc,
      label: [turretWord(ship, arc)],
      current: index(arc) === index(ship.mobileArc),
      take: () => game.emit({ kind: 'arc-rotated', ship: ship.id, arc }),
    }));
}

export const COMMON_ACTIONS = {
  focus: gaining('focus'),
  evade: gaining('evade'),
  barrelRoll: ({ game, self, source }) => [
    ...offerSideways(game, self, 1, source),
    ...hooksOf(game, self, 'barrelRolls').flatMap(({ hook, holder }) =>
      hook.flatMap((speed) => offerSideways(game, self, speed, source)).map(creditedTo(holder)),
    ),
  ],
  boost: ({ game, self, source }) => [
    ...['1BW', '1FW', '1NW'].map((code) => offerForwards(game, self, code, source)),
    ...hooksOf(game, self, 'boosts').flatMap(({ hook, holder }) =>
      hook.map((code) => offerForwards(game, self, code, source)).map(creditedTo(holder)),
    ),
  ],
  cloak: simply(
    ({ game, self }) => gain(game, self.id, 'cloak', null),
    ({ self }) => (tokensOf(self, 'cloak') > 0 ? { code: 'alreadyCloaked' } : undefined),
  ),
  reinforce: ({ game, self }) =>
    (['reinforceFore', 'reinforceAft'] as const).map((token) => ({
      id: token,
      label: [term(token === 'reinforceFore' ? 'front' : 'rear')],
      take: () => gain(game, self.id, token, null),
    })),
  coordinate: (actor) =>
    friendsOf(actor.game, actor.self).map((friend) =>
      offerShip(actor, friend, [1, 2], () => actor.game.next(freeAction({ ship: friend.id, grantedBy: actor.source }))),
    ),
  rotate: ({ game, self }) => offerTurretArcs(game, self).filter(({ current }) => !current),
} satisfies Partial<Record<ActionId, Action>>;
