import type { Polygon } from '../../../geometry/polygon';
import type { Entry, Moment, Origin } from '../../../journal/timeline';
import { pick } from '../../../pick';
import { remindersOf, type Reminder } from '../abilities/reminders';
import { isWrecked, manualCardsOf, nextInOrder, statOf } from '../abilities/stats';
import { isDeciding, volleysOf, type Volley } from '../assist/attacks';
import { mayBeOver } from '../assist/moves';
import { damageKindsOf } from '../damage/damage-cards';
import { comesTo } from '../movement/activation';
import { dialOf } from '../movement/dials';
import { needsDial } from '../movement/planning';
import type { Setup } from '../setup/setup';
import type { GameEvent } from './events';
import type { Option, Prompt, Reason } from './prompt';
import type { Referee } from './referee';
import { hasHadTurn, turnIsOver } from './round';
import type { Forecast, Mission, Objective, Rules } from './rules';
import { OPEN_OF_GAME, OPEN_OF_SHIP, withoutSecret } from './secrets';
import { isFlying, publicCard, type DamageCard, type GameState, type ShipState } from './state';
import { SEATS, type Phase, type Seat, type Stat } from './vocabulary';

// A view lists what may be seen, so a secret is absent unless it is put in here.

const SHOWN_OF_RULES = ['edition', 'renames', 'tokens', 'closestRange'] as const;

export interface ShipView extends Pick<ShipState, (typeof OPEN_OF_SHIP)[number]> {
  readonly stats: Readonly<Record<Stat, number>>;
  /** Facedown cards have no id. */
  readonly damage: readonly DamageCard[];
  /** Destroyed, but still on the table for a simultaneous attack. */
  readonly wrecked: boolean;
  readonly hadTurn: boolean;
  /** The template that it has just flown, during its turn. */
  readonly template: Polygon | null;
  /** The ids of its cards that the players resolve themselves. */
  readonly manual: readonly string[];
  /** What it has done in this round that the rules do not explain, as long as that can still be put right. */
  readonly breach: 'early' | 'flouted' | 'noTemplate' | null;
  /** While planning: whether its dial is set. Null for a ship that gets none. */
  readonly hasDial: boolean | null;
  /** For its own player only, while planning. */
  readonly planning: {
    readonly dial: string | null;
    readonly maneuvers: readonly {
      readonly printed: string;
      readonly code: string;
      /** What it would fly: a stressed ship flies no red maneuver. */
      readonly flown: string;
      readonly blocked?: Reason;
    }[];
  } | null;
}

export interface GameView
  extends
    Pick<GameState, (typeof OPEN_OF_GAME)[number]>,
    Pick<Setup, 'rules' | 'scenario' | 'mat' | 'players'>,
    Pick<Rules, (typeof SHOWN_OF_RULES)[number]> {
  readonly phases: readonly Phase[];
  readonly obstacleKinds: Rules['obstacles'];
  readonly objectives: readonly Objective[];
  readonly forecast: Forecast | null;
  readonly deeds: Readonly<ReturnType<Mission['deeds']>>;
  readonly ships: readonly ShipView[];
  readonly prompt: Prompt | null;
  readonly reminders: readonly Reminder[];
  /** In Assist, once all may have moved: each ship that has a shot, in the order in which they fire. */
  readonly volleys: readonly Volley[];
  /** In Assist: the game is over when this round is. */
  readonly deciding: boolean;
  /** Of those that the scenario has. */
  readonly missingMarkers: number;
  /** The kinds of card in the first seat's deck, and in each seat's. */
  readonly damageDeck: readonly string[];
  readonly damageDecks: readonly (readonly string[])[];
}

function breachOf(game: Referee, ship: ShipState): ShipView['breach'] {
  const { marks } = ship;
  if (marks.includes('no-template')) return 'noTemplate';
  if (game.state.phase !== 'activation') return null;
  if (marks.includes('flouted')) return 'flouted';
  const waiting = game.flying.filter((other) => other.flown === null && !turnIsOver(game.state, other));
  return marks.includes('early') && !nextInOrder(game, [ship, ...waiting], 'rising').includes(ship) ? 'early' : null;
}

function shipView(game: Referee, ship: ShipState, viewer: Seat | null): ShipView {
  const value = (stat: Stat): number => statOf(game, ship, stat);
  const plans = game.state.phase === 'planning' && needsDial(game, ship);
  const maneuvers = (): NonNullable<ShipView['planning']>['maneuvers'] =>
    dialOf(game, ship).map((entry) => ({
      printed: entry.printed,
      code: entry.maneuver.code,
      flown: comesTo(game, ship, entry).code,
      blocked: entry.forbidden,
    }));
  return Object.assign(pick(ship, OPEN_OF_SHIP), {
    stats: {
      skill: value('skill'),
      attack: value('attack'),
      agility: value('agility'),
      hull: value('hull'),
      shields: value('shields'),
    },
    damage: ship.damage.map(publicCard),
    wrecked: isFlying(ship) && isWrecked(game, ship),
    hadTurn: hasHadTurn(game.state, ship),
    template: game.state.turn?.ship === ship.id && ship.flown !== null ? (ship.path?.template ?? null) : null,
    manual: manualCardsOf(game, ship).map(({ id }) => id),
    breach: breachOf(game, ship),
    hasDial: plans ? ship.dial !== null : null,
    planning: plans && viewer === ship.seat ? { dial: ship.dial, maneuvers: maneuvers() } : null,
  });
}

/** In tournament play a lock, boost or barrel roll is declared first, and only then measured. */
const unmeasured = (option: Option): Option => ({
  ...option,
  blocked: option.blocked?.measured ? undefined : option.blocked,
  doubtful: option.shot ? option.doubtful : undefined,
});

/** `viewer` is null for the shared table. */
export function viewOf(game: Referee, prompt: Prompt | null, viewer: Seat | null): GameView {
  const [{ setup, options }, { mission }] = [game.state, game.rules];
  const isShooting =
    game.state.assisted && (prompt?.kind === 'engage' || (prompt?.kind === 'maneuver' && mayBeOver(game)));
  const damageDecks = SEATS.map((seat) => damageKindsOf(game, seat).map(({ id }) => id));
  return {
    ...pick(setup, ['rules', 'scenario', 'mat', 'players']),
    ...pick(game.state, OPEN_OF_GAME),
    ...pick(game.rules, SHOWN_OF_RULES),
    phases: game.rules.phases.map(({ phase }) => phase),
    obstacleKinds: game.rules.obstacles,
    ...(mission?.standing(game, false) ?? { objectives: [], forecast: null }),
    deeds: mission && game.state.assisted ? mission.deeds(game) : [],
    ships: game.state.ships.map((ship) => shipView(game, ship, viewer)),
    prompt:
      prompt && options.assistance === 'tournament' ? { ...prompt, options: prompt.options.map(unmeasured) } : prompt,
    reminders: remindersOf(game, prompt),
    volleys: isShooting && options.assistance === 'full' ? volleysOf(game) : [],
    deciding: prompt?.kind === 'engage' && isDeciding(game),
    missingMarkers: Math.max(0, (mission?.markerCount ?? 0) - game.state.markers.length),
    damageDeck: damageDecks[0],
    damageDecks,
  };
}

export interface LogEntry {
  /** Its place in the game. */
  readonly index: number;
  readonly origin?: Origin;
  readonly correction: boolean;
  readonly events: readonly GameEvent[];
}

/** Without the secrets and the referee's own bookkeeping. They fold into all that an onlooker sees. */
export const publicEvents = (events: readonly GameEvent[]): GameEvent[] =>
  events
    .filter(
      ({ kind }) =>
        !['waiting', 'dial-set', 'card-hidden', 'marked', 'effect-lasts', 'attack-marked', 'habit-set'].includes(kind),
    )
    .map(withoutSecret);

/** The log draws nothing. */
const withoutTemplate = (event: GameEvent): GameEvent =>
  event.kind === 'moved' ? { ...event, path: event.path && { ...event.path, template: null } } : event;

export const isCorrection = (command: unknown): boolean =>
  typeof command === 'object' && command !== null && 'kind' in command && command.kind === 'correct';

/** Each view repeats the last entries, which never change. */
const published = new WeakMap<Entry<GameEvent>, Omit<LogEntry, 'index'>>();

function publish({ entry, state }: Moment<GameState, GameEvent>): Omit<LogEntry, 'index'> {
  const { command, origin, events } = entry;
  const shown = published.get(entry) ?? {
    origin,
    correction: isCorrection(command) && !state.assisted,
    events: origin === 'upkeep' ? [] : publicEvents(events).map(withoutTemplate),
  };
  published.set(entry, shown);
  return shown;
}

/** What everybody may know of the entries from `first` on. */
export const logOf = (moments: readonly Moment<GameState, GameEvent>[], first: number): LogEntry[] =>
  moments
    .slice(first)
    .map((moment, offset) => ({ index: first + offset, ...publish(moment) }))
    .filter(({ events }) => events.length > 0);
