import { hooksOf, type Action, type Holder } from '../game/abilities';
import { freeAction, simply } from '../game/actions';
import { dialOf } from '../game/dials';
import { isAt, isFarOff, mayBeAt, rangeBetween } from '../game/measure';
import { executeManeuver, offerReposition } from '../game/movement';
import { maneuverOf } from '../game/moves';
import { Refused, type Offer } from '../game/prompt';
import type { Referee } from '../game/referee';
import { tokensOf, type ShipState } from '../game/state';
import { acquireLock, gain, receive } from '../game/tokens';
import { QUADRANTS, term, type ActionId, type Token, type Word } from '../game/vocabulary';

const gaining = (token: Token): Action => simply(({ game, self }) => gain(game, self.id, token, null));

/** One option for each other ship of a side, open up to a range in any direction. */
const onShip =
  (side: 'enemy' | 'friend', range: number, act: (holder: Holder, other: ShipState) => void): Action =>
  (holder) => {
    const { game, self } = holder;
    return game.flying
      .filter((other) => other !== self && (other.seat === self.seat) === (side === 'friend'))
      .map((other): Offer => {
        const answers = isFarOff(self, other) ? [false] : mayBeAt(rangeBetween(game, self, other), 1, range);
        return {
          id: other.id,
          label: [{ ship: other.id }],
          target: other.id,
          blocked: answers.includes(true) ? undefined : { code: 'outOfRange', measured: true },
          doubtful: answers.length > 1,
          take() {
            if (!isAt(game, rangeBetween(game, self, other), 1, range)) throw new Refused('outOfRange');
            act(holder, other);
          },
        };
      });
  };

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

const slam: Action = ({ game, self }) =>
  dialOf(game, self)
    .filter(({ maneuver }) => self.flown !== null && maneuver.speed === maneuverOf(self.flown).speed)
    .map(({ printed, maneuver: { code } }) => ({
      id: printed,
      label: [{ maneuver: code }],
      move: { kind: 'maneuver', code },
      take: (choice) =>
        game.next(
          executeManeuver({ ship: self.id, code, choice, withAction: false }),
          receive({ ship: self.id, token: 'weaponsDisabled', count: 1, cause: term('slam') }),
        ),
    }));

function reload({ game, self }: Holder): void {
  for (const upgrade of self.discarded)
    if (['Torpedo', 'Missile'].includes(self.facts.upgrades[upgrade].slot))
      game.emit({ kind: 'upgrade-flipped', ship: self.id, upgrade, discarded: false });
  gain(game, self.id, 'weaponsDisabled', term('reload'));
}

export const FIRST_EDITION_ACTIONS: Record<ActionId, Action> = {
  focus: gaining('focus'),
  evade: gaining('evade'),
  lock: onShip('enemy', 3, ({ game, self }, enemy) => acquireLock(game, self.id, enemy.id, null)),
  barrelRoll: ({ game, self, source }) => [
    ...offerSideways(game, self, 1, source),
    ...hooksOf(game, self, ({ barrelRolls }) => barrelRolls).flatMap(({ hook, holder }) =>
      hook.flatMap((speed) => offerSideways(game, self, speed, source)).map(creditedTo(holder)),
    ),
  ],
  boost: ({ game, self, source }) => [
    ...['1BW', '1FW', '1NW'].map((code) => offerForwards(game, self, code, source)),
    ...hooksOf(game, self, ({ boosts }) => boosts).flatMap(({ hook, holder }) =>
      hook.map((code) => offerForwards(game, self, code, source)).map(creditedTo(holder)),
    ),
  ],
  cloak: simply(
    ({ game, self }) => gain(game, self.id, 'cloak', null),
    ({ self }) => (tokensOf(self, 'cloak') > 0 ? { code: 'alreadyCloaked' } : undefined),
  ),
  slam,
  reinforce: ({ game, self }) =>
    (['reinforceFore', 'reinforceAft'] as const).map((token) => ({
      id: token,
      label: [term(token === 'reinforceFore' ? 'front' : 'rear')],
      take: () => gain(game, self.id, token, null),
    })),
  coordinate: onShip('friend', 2, ({ game, source }, friend) =>
    game.next(freeAction({ ship: friend.id, grantedBy: source })),
  ),
  reload: simply(reload),
  jam: onShip('enemy', 2, ({ game, source }, enemy) => gain(game, enemy.id, 'jam', source)),
  rotate: ({ game, self }) =>
    QUADRANTS.filter((arc) => arc !== self.mobileArc).map((arc) => ({
      id: arc,
      label: [term(arc)],
      take: () => game.emit({ kind: 'arc-rotated', ship: self.id, arc }),
    })),
};
