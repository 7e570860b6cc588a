import { sum } from '../../numbers';
import { pick } from '../../pick';
import { damageOf, publicCard, type GameState, type ShipState } from '../engine/core/state';
import type { GameView, ShipView } from '../engine/core/view';

/** How the rules name and draw a game. Nothing in it bears on what happened. */
export interface Backdrop extends Pick<GameView, 'edition' | 'renames'> {
  /** The range of the scenario's objectives. */
  readonly reach: number;
}

const SHOWN_OF_SHIP = [
  ...(['id', 'seat', 'size', 'facts', 'status', 'x', 'y', 'heading', 'errorMm', 'errorDeg', 'scaleError'] as const),
  ...(['shields', 'tokens', 'charges', 'locks', 'mobileArc', 'conditions', 'onCards', 'flipped', 'discarded'] as const),
];

const SHOWN_OF_GAME = ['round', 'phase', 'assisted', 'obstacles', 'devices', 'markers', 'score', 'result'] as const;

export interface SceneShip extends Pick<ShipView, (typeof SHOWN_OF_SHIP)[number] | 'damage'> {
  readonly stats: Pick<ShipView['stats'], 'hull' | 'shields'>;
}

/** The table at one moment, as anybody may see it. A live game's view is one too. */
export interface Scene extends Pick<
  GameView,
  'edition' | 'renames' | 'scenario' | 'mat' | 'players' | (typeof SHOWN_OF_GAME)[number]
> {
  readonly ships: readonly SceneShip[];
}

/** From the cards' own numbers. */
function printedStat({ facts, discarded, adjustments }: ShipState, stat: keyof SceneShip['stats']): number {
  const added = facts.upgrades.map(({ stats }, place) => (discarded.includes(place) ? 0 : (stats[stat] ?? 0)));
  return Math.max(0, facts.stats[stat] + sum(added) + (adjustments[stat] ?? 0));
}

const sceneShip = (ship: ShipState): SceneShip => ({
  ...pick(ship, SHOWN_OF_SHIP),
  stats: { hull: printedStat(ship, 'hull'), shields: printedStat(ship, 'shields') },
  damage: ship.damage.map(publicCard),
});

export const sceneOf = (state: GameState, backdrop: Backdrop): Scene => ({
  ...pick(backdrop, ['edition', 'renames']),
  ...pick(state.setup, ['scenario', 'mat', 'players']),
  ...pick(state, SHOWN_OF_GAME),
  ships: state.ships.map(sceneShip),
});

export const hullLeft = (ship: SceneShip): number => Math.max(0, ship.stats.hull - damageOf(ship));

/** Hull and shields that are left. */
export const healthOf = (ship: SceneShip): number =>
  ship.status === 'destroyed' || ship.status === 'fled' ? 0 : hullLeft(ship) + ship.shields;
