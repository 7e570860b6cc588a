import type { Pile, Seat } from '../vocabulary';
import { foldCombat, withoutFighter } from './combat/fold';
import { isPublic, type GameEvent, type PublicEvent, type SecretEvent } from './events';
import type { GameState, Mission, Place, Player, Secrets, Table, Turn } from './state';

// No rule is consulted here, so that a game still opens after one has been corrected.

const withPlayer = (table: Table, seat: Seat, change: (player: Player) => Partial<Player>): Table => ({
  ...table,
  seats: table.seats.with(seat, { ...table.seats[seat], ...change(table.seats[seat]) }),
});

function withTurn(table: Table, change: (turn: Turn) => Partial<Turn>): Table {
  if (!table.turn) throw new Error('No turn has begun');
  return { ...table, turn: { ...table.turn, ...change(table.turn) } };
}

function withMission(table: Table, change: Partial<Mission>): Table {
  if (!table.mission) throw new Error('There is no mission');
  return { ...table, mission: { ...table.mission, ...change } };
}

const counted = (table: Table, seat: Seat, pile: Pile | null, change: number): Table =>
  pile === null || (pile === 'deck' && table.hands === 'real')
    ? table
    : withPlayer(table, seat, ({ piles }) => ({ piles: { ...piles, [pile]: piles[pile] + change } }));

/** A place that is not there would only fail later, on screen. */
function checked(table: Table, place: Place): Place {
  const known =
    place.zone === 'location'
      ? place.location < table.locations.length
      : place.zone !== 'held' || (table.pieces.at(place.holder)?.place.zone ?? 'held') !== 'held';
  if (!known) throw new Error('There is no such place');
  return place;
}

/** A card that is moved leaves its mission and its combat. */
function moved(table: Table, id: number, place: Place): Table {
  const { pieces, mission, combat } = table;
  const stays = (piece: number): boolean => piece !== id;
  const passive = pieces[id].passive && ['location', 'held', 'status'].includes(place.zone);
  return {
    ...table,
    pieces: pieces.with(id, { ...pieces[id], place: checked(table, place), passive }),
    mission: mission && {
      ...mission,
      party: mission.party.filter(({ piece }) => stays(piece)),
      onTheSpot: mission.onTheSpot.filter(stays),
    },
    combat: combat && { ...withoutFighter(combat, id), through: combat.through.filter(stays) },
  };
}

const newTurn = (seat: Seat): Turn => ({
  seat,
  step: 'start',
  missionSide: null,
  missionsUsed: 0,
  initiatives: 0,
  sacrificed: false,
  buildSide: null,
  locationPlayed: false,
  quotaUsed: [],
});

function missionBegan(table: Table, { offensive, from, to, party }: PublicEvent & { kind: 'mission-began' }): Table {
  const missionSide = table.locations[from].side;
  const unsettled = { goal: null, target: null, onTheSpot: [], enemyUnitDestroyed: false };
  return {
    ...withTurn(table, ({ missionsUsed }) => ({ missionSide, missionsUsed: missionsUsed + 1 })),
    mission: offensive ? { from, to: table.locations[to].id, party, stage: 'goal', ...unsettled } : null,
    combat: null,
  };
}

export function foldTable(table: Table, event: PublicEvent): Table {
  const { pieces, locations, opening } = table;
  switch (event.kind) {
    case 'passed':
      return counted(counted(table, event.seat, event.from, -event.count), event.seat, event.to, event.count);
    case 'revealed': {
      const { seat, card, place } = event;
      const piece = { id: pieces.length, owner: seat, card, place: checked(table, place), passive: false };
      return { ...counted(table, seat, event.from, -1), pieces: [...pieces, piece] };
    }
    case 'moved':
      return moved(table, event.piece, event.place);
    case 'concealed':
      return event.pieces.reduce(
        (sofar, piece) => moved(sofar, piece, { zone: 'concealed' }),
        counted(table, event.seat, event.to, event.pieces.length),
      );
    case 'turned':
      return { ...table, pieces: pieces.with(event.piece, { ...pieces[event.piece], passive: event.passive }) };
    case 'founded': {
      const { seat, side, name } = event;
      return { ...table, locations: [...locations, { id: locations.length, seat, side, name }] };
    }
    case 'redrew':
      return withPlayer(table, event.seat, () => ({ redrew: true }));
    case 'hands-kept':
      return { ...table, opening: { ...opening, kept: event.count } };
    case 'drew-to-start': {
      const { seat, number } = event;
      const contest = opening.contest.map((each) => (each.seat === seat ? { seat, number } : each));
      return { ...table, opening: { ...opening, contest } };
    }
    case 'tied':
      return { ...table, opening: { ...opening, contest: event.seats.map((seat) => ({ seat, number: null })) } };
    case 'turn-began':
      return { ...table, round: event.round, starter: table.starter ?? event.seat, turn: newTurn(event.seat) };
    case 'step-began':
      return { ...withTurn(table, () => ({ step: event.step })), mission: null, combat: null };
    case 'built':
      return withTurn(table, ({ locationPlayed, quotaUsed }) => ({
        buildSide: event.side,
        locationPlayed: locationPlayed || event.locationCard,
        quotaUsed: event.quota === null ? quotaUsed : [...quotaUsed, event.quota],
      }));
    case 'initiative-used':
      return withTurn(table, ({ initiatives }) => ({ initiatives: initiatives + 1 }));
    case 'sacrificed':
      return withTurn(table, ({ missionsUsed }) => ({
        missionSide: event.side,
        missionsUsed: missionsUsed + 1,
        ...(event.piece === null && { sacrificed: true, buildSide: event.side }),
      }));
    case 'mission-began':
      return missionBegan(table, event);
    case 'goal-drawn':
      return withMission(table, { goal: event.goal });
    case 'target-named':
      return withMission(table, { target: pieces[event.piece].id });
    case 'stage-reached':
      return withMission(table, { stage: event.stage, ...(event.onTheSpot && { onTheSpot: event.onTheSpot }) });
    case 'enemy-unit-destroyed':
      return withMission(table, { enemyUnitDestroyed: true });
    case 'combat':
      return { ...table, combat: foldCombat(table.combat, event.event) };
    case 'phase-changed':
      return withPlayer(table, event.seat, () => ({ changedPhase: true }));
    case 'scored':
      return withPlayer(table, event.seat, ({ points }) => ({ points: points + event.points }));
    case 'game-ended':
      return { ...table, result: { winner: event.winner } };
    case 'house-changed':
      return { ...table, house: event.house };
    case 'looked':
    case 'noted':
    case 'action-card-shown':
      return table;
  }
}

function foldSecrets(secrets: Secrets, event: SecretEvent): Secrets {
  if (event.kind === 'secret-action-card') return { ...secrets, actionCardsDrawn: secrets.actionCardsDrawn + 1 };
  const { card, from, to } = event;
  let now = from ? { ...secrets, [from.pile]: secrets[from.pile].toSpliced(from.at, 1) } : secrets;
  if (from?.pile === 'deck')
    now = { ...now, drawn: now.drawn + 1, stacked: now.stacked - Number(from.at < now.stacked) };
  if (to === 'top') return { ...now, deck: [card, ...now.deck], stacked: now.stacked + 1 };
  return to ? { ...now, [to]: [...now[to], card], ...(to === 'deck' && { stacked: 0 }) } : now;
}

export const fold = (state: GameState, event: GameEvent): GameState =>
  isPublic(event)
    ? { ...state, table: foldTable(state.table, event) }
    : { ...state, secrets: state.secrets.with(event.seat, foldSecrets(state.secrets[event.seat], event)) };
