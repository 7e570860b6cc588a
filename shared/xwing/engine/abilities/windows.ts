import type { Window } from './moments';
import { parseManeuver } from '../../../geometry/dial';
import { PASS, passing, type HabitOffer, type Offer } from '../core/prompt';
import { step, type Referee, type Step } from '../core/referee';
import { isOnTable, type ShipState } from '../core/state';
import { withDifficulty } from '../movement/dials';
import type { Occasion, Trigger } from './abilities';
import { isViable, perform } from './clauses';
import { habitOf, habitOffer } from './habits';
import { credit, isLent, listenersOf, numbered } from './hooks';
import type { Circumstances } from './moments';
import { nextInOrder } from './stats';

export interface Triggered {
  /** Unique in the window. */
  readonly id: string;
  readonly window: Window;
  /** Its place among the card's triggers for that window. */
  readonly index: number;
  readonly trigger: Trigger;
  readonly occasion: Occasion;
  readonly optional: boolean;
  /** Its player has answered "always". */
  readonly always: boolean;
}

export interface Opening extends Circumstances {
  readonly window: Window;
  readonly ship?: string;
  /** Only the ability with this key. */
  readonly only?: string;
  /** The optional ones are offered beside a real dial's maneuvers. */
  readonly compulsoryOnly?: true;
  /** Each ability works once for each opportunity. */
  readonly done?: readonly string[];
}

/** Without those to which their player has answered "never". */
export function triggersOf(game: Referee, ship: ShipState, window: Window, circumstances?: Circumstances): Triggered[] {
  const found: Triggered[] = [];
  for (const { hook: triggers, holder } of listenersOf(game, ship, window)) {
    const occasion = Object.assign(holder, circumstances);
    triggers.forEach((trigger, index) => {
      const optional = trigger.optional === true || (trigger.optional?.(occasion) ?? false);
      const guess = game.guesses === true ? (trigger.sensible ? 'always' : 'never') : undefined;
      const habit = optional ? (habitOf(holder, numbered(window, index)) ?? guess) : undefined;
      const id = numbered(`${holder.self.id}/${holder.key}${isLent(holder) ? `/${ship.id}` : ''}`, index);
      if (habit !== 'never') found.push({ id, window, index, trigger, occasion, optional, always: habit === 'always' });
    });
  }
  return found;
}

export function isDue({ trigger, occasion }: Triggered): boolean {
  const { game, self, other, code } = occasion;
  if (trigger.onDial) {
    const ship = isLent(occasion) && other ? game.ship(other) : self;
    const dial = parseManeuver(code ?? (ship.revealed ? ship.dial : null) ?? '');
    if (dial && !trigger.onDial(code ? dial : withDifficulty(game, ship, dial, true))) return false;
  }
  return isViable(trigger.clauses, occasion);
}

function fire({ trigger, occasion, window, index }: Triggered): void {
  credit(occasion);
  perform(trigger.clauses, occasion, [window, index]);
}

/** For a window that cannot wait, since the ship is about to go. */
export function resolveAtOnce(game: Referee, ship: ShipState, window: Window, circumstances: Circumstances): void {
  for (const { trigger, occasion, index } of triggersOf(game, ship, window, circumstances).filter(isDue))
    perform(trigger.clauses, occasion, [window, index]);
}

export const offerTrigger = (triggered: Triggered, then: () => void): Offer => ({
  id: triggered.id,
  intent: { kind: 'ability', source: triggered.occasion.source },
  label: [triggered.occasion.source],
  rare: triggered.trigger.rare,
  leadsToMove: triggered.trigger.leadsToMove ? true : undefined,
  take() {
    fire(triggered);
    then();
  },
});

export const habitsFor = (batch: readonly Triggered[], mayAlways = true): HabitOffer[] =>
  batch
    .filter(({ optional, occasion }) => optional && 'card' in occasion.source)
    .map(({ occasion, window, index }) => habitOffer(occasion, numbered(window, index), mayAlways));

/** Most windows are for the ships on the table alone. */
const HEARD_BY: Partial<Record<Window, readonly ShipState['status'][]>> = {
  beforeDeploying: ['reserve', 'docked'],
  inReserve: ['reserve'],
  gameStart: ['flying', 'placed', 'docked'],
};

const concerned = (game: Referee, { window, ship }: Opening): ShipState[] =>
  (ship === undefined ? game.state.ships : [game.ship(ship)]).filter(
    (each) => HEARD_BY[window]?.includes(each.status) ?? isOnTable(each),
  );

export const isHeeded = (game: Referee, opening: Opening): boolean =>
  concerned(game, opening).some((ship) => triggersOf(game, ship, opening.window).length > 0);

/** Opens a window next, if anything listens to it. */
export function announce(game: Referee, opening: Opening): void {
  if (isHeeded(game, opening)) game.next(openWindow(opening));
}

/** Resolves what triggers at one moment: the game's own effects by rising skill, then each player's cards. */
export const openWindow: Step<Opening> = step('window', (game, opening) => {
  const { window, ship, only, compulsoryOnly, done = [], ...circumstances } = opening;
  // Whether "always" applies to a real dial is known only once it has been flown, which is too late.
  const isAsked = ({ optional, always }: Triggered): boolean =>
    optional && !(always && !(compulsoryOnly && window === 'dialRevealed'));
  const due = concerned(game, { window, ship })
    .flatMap((each) => triggersOf(game, each, window, circumstances))
    .filter(({ id, occasion }) => !done.includes(id) && (only === undefined || occasion.key === only))
    .filter((triggered) => !(compulsoryOnly && isAsked(triggered)) && isDue(triggered));
  if (due.length === 0) return undefined;
  const goOn = (...settled: Triggered[]): void =>
    game.next(openWindow({ ...opening, done: [...done, ...settled.map(({ id }) => id)] }));

  const standing = due.filter(({ occasion }) => 'term' in occasion.source);
  const [lowest] = nextInOrder(
    game,
    standing.map(({ occasion }) => occasion.self),
    'rising',
  );
  const leading = due.filter(({ occasion }) => occasion.self.seat === game.state.initiative);
  const batch =
    standing.length > 0
      ? standing.filter(({ occasion }) => occasion.self === lowest).slice(0, 1)
      : leading.length > 0
        ? leading
        : due;
  const [first] = batch;
  const compulsory = batch.filter(({ optional }) => !optional);
  const alike = compulsory.length === batch.length && batch.every(({ trigger }) => trigger === first.trigger);
  const settled = batch.find(({ always }) => always) ?? (alike ? first : undefined);
  if (settled) {
    fire(settled);
    goOn(settled);
    return undefined;
  }
  const severalShips = batch.some(({ occasion }) => occasion.self !== first.occasion.self);
  const offers = batch.map((triggered) => {
    const offer = offerTrigger(triggered, () => goOn(triggered));
    return severalShips ? { ...offer, label: [{ ship: triggered.occasion.self.id }, ...offer.label] } : offer;
  });
  return {
    kind: 'ability',
    seat: first.occasion.self.seat,
    ship: severalShips ? null : first.occasion.self.id,
    about: ship !== undefined && isLent(first.occasion) && ship !== first.occasion.self.id ? [{ ship }] : undefined,
    options: compulsory.length > 0 ? offers : [...offers, passing('notNow', () => goOn(...batch))],
    habits: habitsFor(batch),
    likeliest: compulsory.at(0)?.id ?? PASS,
  };
});
