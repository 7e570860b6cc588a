import { hooksOf, type Circumstances, type Occasion, type Trigger, type Window } from './abilities';
import { parseManeuver } from '../../geometry/dial';
import { withDifficulty } from './dials';
import { passing, PASS, type Offer } from './prompt';
import { step, type Referee, type Step } from './referee';
import { isFlying, type ShipState } from './state';
import { nextInOrder } from './stats';

export interface Triggered {
  /** Unique in the game. */
  readonly id: string;
  readonly trigger: Trigger;
  readonly occasion: Occasion;
  readonly optional: boolean;
}

export interface Opening extends Circumstances {
  readonly window: Window;
  readonly ship?: string;
  /** Only the ability with this key. */
  readonly only?: string;
  /** The optional ones were offered beforehand. */
  readonly compulsoryOnly?: true;
  /** Each ability works once for each opportunity. */
  readonly done?: readonly string[];
}

export const triggersOf = (
  game: Referee,
  ship: ShipState,
  window: Window,
  circumstances?: Circumstances,
): Triggered[] =>
  hooksOf(game, ship, 'on', (on) => on[window]).map(({ hook: trigger, holder }) => {
    const occasion = { ...circumstances, ...holder };
    const optional = trigger.optional === true || (trigger.optional?.(occasion) ?? false);
    return { id: `${ship.id}/${holder.key}`, trigger, occasion, optional };
  });

export function isDue({ trigger, occasion }: Triggered): boolean {
  const { game, self } = occasion;
  const dial = self.revealed && self.dial ? parseManeuver(self.dial) : null;
  if (dial && trigger.onDial?.(withDifficulty(game, self, dial)) === false) return false;
  return trigger.when?.(occasion) ?? true;
}

export function fire({ trigger, occasion }: Triggered): void {
  const { game, self, source } = occasion;
  if ('card' in source) game.note('abilityActs', { ship: self.id }, source);
  trigger.run(occasion);
}

export const offerTrigger = (triggered: Triggered, then: () => void): Offer => ({
  id: triggered.id,
  label: [triggered.occasion.source],
  rare: triggered.trigger.rare,
  leadsToMove: triggered.trigger.leadsToMove,
  take() {
    fire(triggered);
    then();
  },
});

/** Resolves what triggers at one moment: the game's own effects by rising skill, then each player's cards. */
export const openWindow: Step<Opening> = step('window', (game, opening) => {
  const { window, ship, only, compulsoryOnly, done = [], ...circumstances } = opening;
  const due = (ship === undefined ? game.state.ships : [game.ship(ship)])
    .filter(isFlying)
    .flatMap((each) => triggersOf(game, each, window, circumstances))
    .filter(({ id, occasion }) => !done.includes(id) && (only === undefined || occasion.key === only))
    .filter((triggered) => !(compulsoryOnly && triggered.optional) && isDue(triggered));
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
  if (compulsory.length === batch.length && batch.every(({ trigger }) => trigger === first.trigger)) {
    fire(first);
    goOn(first);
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
    options: compulsory.length > 0 ? offers : [...offers, passing('notNow', () => goOn(...batch))],
    likeliest: compulsory.at(0)?.id ?? PASS,
  };
});
