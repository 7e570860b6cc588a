import { pick } from '../../../pick';
import { dequal } from 'dequal';
import type { Mat } from '../../../geometry/play-area';
import { rescaling } from '../../../geometry/rescale';
import { conditionKey } from '../abilities/conditions';
import { changedGame, changedShip } from './copy';
import type { EventOf, GameEvent } from './events';
import {
  deckOf,
  isOnTable,
  onCard,
  tokensOf,
  type AttackState,
  type DamageCard,
  type GameState,
  type ShipState,
} from './state';
import { term } from './vocabulary';

// Bookkeeping only: nothing here may consult a rule or a card.

const without = <T>(items: readonly T[], item: T): readonly T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : items;

const including = <T>(items: readonly T[], item: T, wanted = true): readonly T[] =>
  wanted ? [...without(items, item), item] : without(items, item);

export function shipIn(state: GameState, id: string): ShipState {
  const ship = state.ships.find((each) => each.id === id);
  if (!ship) throw new RangeError(`There is no ship ${id}`);
  return ship;
}

function changeShip(state: GameState, id: string, change: (ship: ShipState) => Partial<ShipState>): GameState {
  const ship = shipIn(state, id);
  return changedGame(state, { ships: state.ships.with(state.ships.indexOf(ship), changedShip(ship, change(ship))) });
}

function changeAttack(state: GameState, change: (attack: AttackState) => Partial<AttackState>): GameState {
  return changedGame(state, { attack: state.attack && Object.assign({ ...state.attack }, change(state.attack)) });
}

const forgetRulings = (state: GameState, id: string): GameState['rulings'] =>
  state.rulings.filter(({ question }) => question.ship !== id && question.other !== id);

function setTouching(state: GameState, id: string, touching: readonly string[]): GameState {
  const ships = state.ships.map((ship) => {
    if (ship.id === id) return { ...ship, touching };
    const touches = touching.includes(ship.id);
    return touches === ship.touching.includes(id) ? ship : { ...ship, touching: including(ship.touching, id, touches) };
  });
  return { ...state, ships, rulings: forgetRulings(state, id) };
}

function discard(state: GameState, ship: ShipState, cards: readonly DamageCard[]): GameState {
  const deck = deckOf(state, ship.seat);
  const discards = state.discards.with(deck, [...state.discards[deck], ...cards.flatMap(({ id }) => id ?? [])]);
  return changeShip({ ...state, discards }, ship.id, ({ damage }) => ({
    damage: damage.filter((card) => !cards.includes(card)),
  }));
}

const withoutLocksOn = ({ ships }: GameState, id: string): GameState['ships'] =>
  ships.map((ship) => (ship.locks.includes(id) ? { ...ship, locks: without(ship.locks, id) } : ship));

/** A ship that leaves the table loses its tokens and every lock on it, and unless it may come back, its cards. */
function changeStatus(state: GameState, { ship: id, status, carrier }: EventOf<'status-changed'>): GameState {
  if (isOnTable({ status })) return changeShip(state, id, () => ({ status, carrier: null }));
  const ship = shipIn(state, id);
  const mayReturn = status === 'reserve' || status === 'docked';
  const left = changeShip(setTouching(discard(state, ship, mayReturn ? [] : ship.damage), id, []), id, () => ({
    status,
    carrier: carrier ?? null,
    conditions: mayReturn ? ship.conditions : [],
    tokens: {},
    locks: [],
    belongs: null,
  }));
  return { ...left, ships: withoutLocksOn(left, id) };
}

/** Takes the place of the piece with its id, or comes last. */
function withPiece<Piece extends { id: string }>(pieces: readonly Piece[], piece: Piece): Piece[] {
  const index = pieces.findIndex(({ id }) => id === piece.id);
  return index === -1 ? [...pieces, piece] : pieces.with(index, piece);
}

function onMat(state: GameState, mat: Mat): GameState {
  const { place, outline, piece } = rescaling(state.setup.mat, mat);
  return {
    ...state,
    setup: { ...state.setup, mat },
    ships: state.ships.map((ship) => ({
      ...place(ship),
      belongs: ship.belongs && place(ship.belongs),
      path: ship.path && {
        ...ship.path,
        from: place(ship.path.from),
        template: ship.path.template && piece(ship.path.template),
      },
    })),
    obstacles: state.obstacles.map((each) => ({ ...each, outline: outline(each.outline) })),
    devices: state.devices.map((each) => ({ ...each, outline: piece(each.outline) })),
    markers: state.markers.map((each) => ({ ...each, outline: piece(each.outline) })),
  };
}

function foldShipEvent(ship: ShipState, event: Extract<GameEvent, { ship: string }>): Partial<ShipState> {
  switch (event.kind) {
    case 'dial-set':
      return { dial: event.code };
    case 'dial-revealed':
      return { dial: event.code, revealed: true };
    case 'moved': {
      const { pose, sighted, belongs, path, maneuver } = event;
      return { ...pose, sighted, belongs, path, flown: maneuver ?? ship.flown };
    }
    case 'measured':
      return { ...event.pose, sighted: true, belongs: event.belongs };
    case 'tokens-changed':
      return { tokens: { ...ship.tokens, [event.token]: tokensOf(ship, event.token) + event.change } };
    case 'lock-changed': {
      const { target, held, second } = event;
      if (held) return { locks: second ? [...ship.locks, target] : including(ship.locks, target) };
      return { locks: ship.locks.filter((_, at) => at !== ship.locks.indexOf(target)) };
    }
    case 'refitted':
      return { facts: event.facts, charges: { ...ship.charges, ...event.charges } };
    case 'charges-changed':
      return { charges: { ...ship.charges, [event.pool]: (ship.charges[event.pool] ?? 0) + event.change } };
    case 'shields-changed':
      return { shields: ship.shields + event.change };
    case 'stat-adjusted':
      return { adjustments: { ...ship.adjustments, [event.stat]: (ship.adjustments[event.stat] ?? 0) + event.change } };
    case 'upgrade-flipped':
      return { discarded: including(ship.discarded, event.upgrade, event.discarded) };
    case 'upgrade-turned':
      return { flipped: including(ship.flipped, event.upgrade, event.back) };
    case 'card-tokens-changed': {
      const { key, token, change } = event;
      return { onCards: { ...ship.onCards, [`${key}/${token}`]: onCard(ship, key, token) + change } };
    }
    case 'card-hidden':
      return { hidden: { ...ship.hidden, [event.key]: event.choice ?? undefined } };
    case 'condition-changed': {
      const { condition, held } = event;
      const others = ship.conditions.filter((each) => conditionKey(each) !== conditionKey(condition));
      return { conditions: held ? [...others, condition] : others };
    }
    case 'habit-set': {
      const { id, source, answer } = event;
      return { habits: [...ship.habits.filter((each) => each.id !== id), ...(answer ? [{ id, source, answer }] : [])] };
    }
    case 'arc-rotated':
      return { mobileArc: event.arc };
    case 'marked':
      return { marks: including(ship.marks, event.mark, !event.off) };
    case 'effect-lasts':
      return { lasting: [...ship.lasting.filter((each) => !dequal(each, event.lasting)), event.lasting] };
    case 'action-taken':
      return { marks: including(ship.marks, `action/${event.action}` as const) };
    case 'card-dealt':
      return { damage: [...ship.damage, event.card] };
    case 'card-flipped':
      return { damage: ship.damage.map((card) => (card.serial === event.card.serial ? event.card : card)) };
    default:
      return {};
  }
}

export function fold(state: GameState, event: GameEvent): GameState {
  switch (event.kind) {
    case 'round-began': {
      const ships = state.ships.map((ship) => ({
        ...ship,
        dial: null,
        revealed: false,
        flown: null,
        marks: [],
        lasting: [],
      }));
      return { ...state, round: event.round, ships };
    }
    case 'phase-began':
      return { ...state, phase: event.phase, turn: null };
    case 'turn-began':
      return { ...state, turn: { ship: event.ship, skill: event.skill } };
    case 'initiative-given':
      return { ...state, initiative: event.seat };
    case 'edges-chosen':
      return { ...state, edges: event.edges };
    case 'options-changed':
      return { ...state, options: event.options };
    case 'mode-changed':
      // Assist follows no token but a scenario's, so those that the referee knew of would soon be wrong.
      return {
        ...state,
        assisted: event.assisted,
        ships: state.ships.map((ship) => ({
          ...ship,
          tokens: pick(ship.tokens, ship.tokens.knowledge ? ['knowledge'] : []),
          locks: [],
          dial: null,
        })),
      };
    case 'time-called':
      return { ...state, lastRound: Math.max(1, state.round) };
    case 'mat-measured':
      return onMat(state, event.mat);
    case 'scored': {
      const { seat, points, why, cause } = event;
      const ledger = [...state.ledger, { round: state.round, seat, points, why, cause }];
      return { ...state, ledger, score: state.score.with(seat, state.score[seat] + points) };
    }
    case 'game-ended': {
      const conceded = dequal(event.cause, term('conceded')) || undefined;
      return { ...state, result: { winner: event.winner, ...(conceded && { conceded }) }, turn: null };
    }
    case 'obstacle-placed': {
      const { obstacle } = event;
      const obstacles = withPiece(state.obstacles, obstacle);
      return { ...state, obstacles, serial: state.serial + 1, rulings: forgetRulings(state, obstacle.id) };
    }
    case 'marker-charged':
      return {
        ...state,
        markers: state.markers.map((each) => (each.id === event.marker ? { ...each, spent: event.spent } : each)),
      };
    case 'marker-set': {
      const { marker } = event;
      const before = state.markers.find(({ id }) => id === marker.id);
      const moved = JSON.stringify(before?.outline) !== JSON.stringify(marker.outline);
      return {
        ...state,
        markers: withPiece(state.markers, marker),
        rulings: moved ? forgetRulings(state, marker.id) : state.rulings,
      };
    }
    case 'fuses-changed': {
      const devices = state.devices.map((each) =>
        each.id === event.device ? { ...each, fuses: each.fuses + event.change } : each,
      );
      const obstacles = state.obstacles.map((each) =>
        each.id === event.device ? { ...each, fuses: (each.fuses ?? 1) + event.change } : each,
      );
      return { ...state, devices, obstacles };
    }
    case 'device-placed':
      return { ...state, devices: [...state.devices, event.device], serial: state.serial + 1 };
    case 'piece-removed':
      return {
        ...state,
        obstacles: state.obstacles.filter(({ id }) => id !== event.id),
        devices: state.devices.filter(({ id }) => id !== event.id),
        markers: state.markers.filter(({ id }) => id !== event.id),
        ships: withoutLocksOn(state, event.id),
      };
    case 'moved':
      return changeShip(setTouching(state, event.ship, event.touching), event.ship, (ship) =>
        foldShipEvent(ship, event),
      );
    case 'status-changed':
      return changeStatus(state, event);
    case 'ruled':
      return { ...state, rulings: [{ question: event.question, answer: event.answer }, ...state.rulings] };
    case 'card-dealt':
      return changeShip({ ...state, serial: state.serial + 1 }, event.ship, (ship) => foldShipEvent(ship, event));
    case 'card-discarded': {
      const ship = shipIn(state, event.ship);
      return discard(
        state,
        ship,
        ship.damage.filter(({ serial }) => serial === event.serial),
      );
    }
    case 'cards-passed-over':
      return { ...state, discards: state.discards.with(event.deck, [...state.discards[event.deck], ...event.cards]) };
    case 'deck-rebuilt':
      return { ...state, discards: state.discards.with(event.deck, []) };
    case 'attack-declared':
      // Declared again when the players measure differently, which leaves any dice as they are.
      return {
        ...state,
        attack: {
          dice: { attack: null, defense: null },
          used: [],
          damage: null,
          hit: false,
          ...state.attack,
          ...event.attack,
        },
      };
    case 'dice-added':
      return changeAttack(state, ({ extra }) => ({
        extra: { ...extra, [event.pool]: (extra?.[event.pool] ?? 0) + event.change },
      }));
    case 'dice-rolled':
      return changeAttack(state, ({ dice }) => ({ dice: { ...dice, [event.pool]: event.dice } }));
    case 'dice-modified':
      return changeAttack(state, ({ dice, used }) => ({
        dice: { ...dice, [event.pool]: event.dice },
        used: event.use === null ? used : including(used, event.use),
      }));
    case 'attack-marked':
      return changeAttack(state, ({ used }) => ({ used: including(used, event.use) }));
    case 'attack-resolved':
      return changeAttack(state, ({ hit }) => ({
        damage: { hits: event.hits, crits: event.crits },
        hit: hit || (event.hit ?? event.hits + event.crits > 0),
      }));
    case 'attack-ended':
      return { ...state, attack: null };
    case 'rolled':
      return { ...state, lastRoll: event.faces };
    case 'noted':
      return state;
    case 'waiting':
      return changedGame(state, { agenda: event.agenda, draws: event.draws });
    default:
      return changeShip(state, event.ship, (ship) => foldShipEvent(ship, event));
  }
}
