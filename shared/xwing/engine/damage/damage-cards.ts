import { waysOf } from '../core/ways';
import { times } from '../../../numbers';
import { ask } from '../abilities/ask';
import { announce, isHeeded, openWindow } from '../abilities/windows';
import type { Inquiry, Offer } from '../core/prompt';
import { shipStep, type Referee, type ShipStep, type Waiting } from '../core/referee';
import type { DamageKind } from '../core/rules';
import { deckOf, type AttackState, type DamageCard, type Pending, type ShipState } from '../core/state';
import { term, type Seat, type Word } from '../core/vocabulary';
import { clearWrecks } from './wrecks';

/** What the deck holds that a player draws from. */
export function damageKindsOf({ state, rules }: Referee, seat: Seat): readonly DamageKind[] {
  const original = state.setup.originalDeck?.some((each) => each === deckOf(state, seat));
  return (original ? rules.originalDamageDeck : undefined) ?? rules.damageDeck;
}

export const traitOf = (game: Referee, { seat }: ShipState, card: string | null): DamageKind['trait'] | undefined =>
  damageKindsOf(game, seat).find(({ id }) => id === card)?.trait;

/** What is left in a player's virtual deck. It has no order: each draw is made at random. */
export function cardsInDeck(game: Referee, seat: Seat): string[] {
  const { state } = game;
  const deck = deckOf(state, seat);
  const drawn = state.ships
    .filter((ship) => deckOf(state, ship.seat) === deck)
    .flatMap(({ damage, conditions }) => [...damage.map(({ id }) => id), ...conditions.map(({ card }) => card)]);
  const gone = [...state.discards[deck], ...drawn];
  return damageKindsOf(game, seat).flatMap(({ id, count }) =>
    times(Math.max(0, count - gone.filter((each) => each === id).length), () => id),
  );
}

/** Null when every card lies on a ship. */
function draw(game: Referee, ship: ShipState): string | null {
  const deck = deckOf(game.state, ship.seat);
  if (cardsInDeck(game, ship.seat).length === 0 && game.state.discards[deck].length > 0)
    game.emit({ kind: 'deck-rebuilt', deck });
  const left = cardsInDeck(game, ship.seat);
  return left.length > 0 ? game.random().pick(left) : null;
}

export const isDeckVirtual = ({ state }: Referee, { seat }: ShipState): boolean =>
  waysOf(state, seat).damageCards === 'virtual' && !state.assisted;

/** Gives `known` the card's id: drawn, or for a real faceup card asked of the players. */
function identify(
  game: Referee,
  ship: ShipState,
  faceup: boolean,
  known: (id: string | null) => void,
  about?: Word[],
): Inquiry | undefined {
  if (isDeckVirtual(game, ship)) {
    known(draw(game, ship));
    return undefined;
  }
  if (!faceup) {
    known(null);
    return undefined;
  }
  const options: Offer[] = damageKindsOf(game, ship.seat).map(({ id }) => ({
    id,
    label: [{ card: id }],
    take: () => known(id),
  }));
  return {
    kind: 'damageCard',
    seat: ship.seat,
    ship: ship.id,
    about,
    options: [...options, { id: 'unknown', label: [term('unknownCard')], take: () => known(null) }],
    likeliest: 'unknown',
  };
}

function damageCard(
  game: Referee,
  { seat }: ShipState,
  serial: number,
  id: string | null,
  faceup: boolean,
): DamageCard {
  const weight = damageKindsOf(game, seat).find((kind) => kind.id === id)?.weight ?? 1;
  return { serial, id, faceup: faceup && id !== null, weight, round: game.state.round };
}

/** Only a card that is faceup by then has hooks to answer it. */
const resolve = (ship: string, serial: number): Pending =>
  openWindow({ window: 'dealtFaceup', ship, only: `damage${serial}` });

/** Marks an attack whose defender has been dealt a faceup card. */
export const DEALT_FACEUP = 'dealt-faceup';

/** Marks an attack with each card that its defender has kept, and with which it was if it came faceup. */
const DEALT = 'dealt/';

export const dealtIn = ({ used }: AttackState): { serial: number; faceup?: string }[] =>
  used.flatMap((use) => {
    const [serial, faceup] = use.slice(DEALT.length).split(' ');
    return use.startsWith(DEALT) ? [{ serial: Number(serial), faceup }] : [];
  });

const keepCard: ShipStep<{ serial: number }> = shipStep('keep-card', (game, { id: ship, damage }, { serial }) => {
  const card = damage.find((each) => each.serial === serial);
  if (!card) return undefined;
  if (game.state.attack?.defender === ship)
    game.emit({ kind: 'attack-marked', use: `${DEALT}${serial}${card.faceup ? ` ${card.id}` : ''}` });
  game.next(resolve(ship, serial));
  announce(game, { window: 'cardDealt', ship, serial });
  return undefined;
});

interface Dealing {
  readonly faceup: boolean;
  readonly cause: Word | null;
  readonly card?: string;
  /** The cards that act before one is drawn have had their turn. */
  readonly settled?: true;
}

/** A card that has so many `more` drawn, and whose player picks one. */
interface Drawer {
  readonly seat: Seat;
  readonly by: Word;
  readonly more: number;
}

interface Picking extends Pick<Dealing, 'cause'>, Omit<Drawer, 'more'> {
  readonly cards: readonly string[];
  /** Each of these then draws beside the card that was picked. */
  readonly later?: readonly Drawer[];
}

const pickCard: ShipStep<Picking> = shipStep('pick-card', (game, ship, { cards, seat, by, cause, later = [] }) => ({
  kind: 'pick',
  seat,
  ship: ship.id,
  about: [by],
  options: [...new Set(cards)].map((card) => ({
    id: card,
    label: [{ card }],
    take() {
      game.emit({
        kind: 'cards-passed-over',
        deck: deckOf(game.state, ship.seat),
        cards: cards.toSpliced(cards.indexOf(card), 1),
      });
      if (later.length > 0) drawBeside(game, ship, card, later, cause);
      else game.next(dealCard({ ship: ship.id, faceup: true, cause, card, settled: true }));
    },
  })),
  likeliest: cards[0],
}));

function drawBeside(
  game: Referee,
  ship: ShipState,
  card: string,
  drawers: readonly Drawer[],
  cause: Word | null,
): void {
  const [[{ seat, by, more }, ...later], deck, random] = [drawers, cardsInDeck(game, ship.seat), game.random()];
  const left = deck.toSpliced(deck.indexOf(card), 1);
  const drawn = times(Math.min(more, left.length), () => left.splice(random.integer(0, left.length - 1), 1)[0]);
  game.next(pickCard({ ship: ship.id, cards: [card, ...drawn], seat, by, cause, later }));
}

/** Deals one card, whatever shields are left. */
export const dealCard: ShipStep<Dealing> = shipStep('deal-card', (game, ship, details) => {
  const { faceup: critical, cause, card: named, settled } = details;
  const faceup = settled
    ? critical
    : !ship.facts.remote && ask(game, ship, 'damage.card', { critical }, { critical }).value.critical;
  if (!settled && isHeeded(game, { window: 'dealing', ship: ship.id })) {
    game.next(
      openWindow({ window: 'dealing', ship: ship.id }),
      dealCard({ ...details, ship: ship.id, faceup, settled: true }),
    );
    return undefined;
  }
  const deal = (id: string | null): void => {
    const card = damageCard(game, ship, game.state.serial, id, faceup);
    game.emit({ kind: 'card-dealt', ship: ship.id, card, cause });
    if (faceup && game.state.attack?.defender === ship.id) game.emit({ kind: 'attack-marked', use: DEALT_FACEUP });
    announce(game, { window: 'cardComing', ship: ship.id, serial: card.serial });
    game.next(keepCard({ ship: ship.id, serial: card.serial }));
  };
  if (named !== undefined) {
    deal(named);
    return undefined;
  }
  // The attacker's card decides what is dealt, and the ship's own then what is resolved.
  const drawers = (faceup ? ask(game, ship, 'draws', 1, cause ? { cause } : {}).changes : [])
    .map(({ by, before, after }): Drawer => ({ seat: by.self.seat, by: by.source, more: after - before }))
    .toReversed();
  if (drawers.length === 0) return identify(game, ship, faceup, deal);
  const drawOthers = (id: string | null): void =>
    id !== null && isDeckVirtual(game, ship) ? drawBeside(game, ship, id, drawers, cause) : deal(id);
  return identify(
    game,
    ship,
    faceup,
    drawOthers,
    drawers.map(({ by }) => by),
  );
});

/** In `dealing`: the step that deals the card, unless a card has called it off. */
export const dealingTo = (game: Referee, { id }: ShipState): Waiting<Dealing & { ship: string }> | undefined =>
  game.waiting(dealCard).find((each) => each.with.ship === id && each.with.settled);

/** With `coming`, the card is still being dealt, and is resolved with that. */
export const turnFaceup: ShipStep<{ serial: number; coming?: true; exposed?: true }> = shipStep(
  'turn-faceup',
  (game, ship, { serial, coming, exposed }) => {
    const flip = (id: string | null): void => {
      const card = damageCard(game, ship, serial, id, true);
      game.emit({ kind: 'card-flipped', ship: ship.id, card });
      if (exposed) announce(game, { window: 'exposed', ship: ship.id, serial });
      if (!coming) game.next(resolve(ship.id, serial));
    };
    const known = ship.damage.find((card) => card.serial === serial)?.id;
    if (!known) return identify(game, ship, true, flip);
    flip(known);
    return undefined;
  },
);

/** Turns up a facedown card at random. Of real cards the players draw one, and say which it is. */
export const expose: ShipStep<{ settled?: true; serial?: number }> = shipStep('expose', (game, ship, details) => {
  const facedown = ship.facts.remote ? [] : ship.damage.filter(({ faceup }) => !faceup);
  if (facedown.length === 0) return undefined;
  if (!details.settled && isHeeded(game, { window: 'exposing', ship: ship.id })) {
    game.next(openWindow({ window: 'exposing', ship: ship.id }), expose({ ship: ship.id, settled: true }));
    return undefined;
  }
  const serial = details.serial ?? (facedown.find(({ id }) => id === null) ?? game.random().pick(facedown)).serial;
  game.next(turnFaceup({ ship: ship.id, serial, exposed: true }), clearWrecks({}));
  return undefined;
});

export function turnFacedown(game: Referee, ship: string, serial: number | undefined): void {
  const card = game.ship(ship).damage.find((each) => each.serial === serial && each.faceup);
  if (card) game.emit({ kind: 'card-flipped', ship, card: { ...card, faceup: false } });
}

/** A faceup card is turned facedown, and a facedown one discarded. */
export function repair(game: Referee, ship: string, { serial, id, faceup }: DamageCard): void {
  if (faceup) turnFacedown(game, ship, serial);
  else game.emit({ kind: 'card-discarded', ship, serial });
  announce(game, { window: 'repaired', ship, serial, ...(faceup && id !== null && { card: id }) });
}
