import { sum, times } from '../../numbers';
import { firstThat, hooksOf, type Leaving } from './abilities';
import type { Inquiry, Offer } from './prompt';
import { shipStep, step, type Referee, type ShipStep, type Step } from './referee';
import { rollFor } from './rolls';
import { award, scoresFor } from './scoring';
import { deckOf, type DamageCard, type Pending, type ShipState } from './state';
import { isWrecked } from './stats';
import { opponentOf, term, type Face, type Word } from './vocabulary';
import { openWindow } from './windows';

/** What is left in a virtual deck. It has no order: each draw is made at random. */
export function cardsInDeck({ state, rules }: Referee, deck: number): string[] {
  const dealt = state.ships.flatMap((ship) => (deckOf(state, ship.seat) === deck ? ship.damage : []));
  const gone = [...state.discards[deck], ...dealt.map(({ id }) => id)];
  return rules.damageDeck.flatMap(({ id, count }) =>
    times(Math.max(0, count - gone.filter((each) => each === id).length), () => id),
  );
}

/** Null when every card lies on a ship. */
function draw(game: Referee, ship: ShipState): string | null {
  const deck = deckOf(game.state, ship.seat);
  if (cardsInDeck(game, deck).length === 0 && game.state.discards[deck].length > 0)
    game.emit({ kind: 'deck-rebuilt', deck });
  const left = cardsInDeck(game, deck);
  return left.length > 0 ? game.random().pick(left) : null;
}

/** Gives `known` the card's id: drawn, or for a real faceup card asked of the players. */
function identify(
  game: Referee,
  ship: ShipState,
  faceup: boolean,
  known: (id: string | null) => void,
): Inquiry | undefined {
  if (game.state.options.damageCards === 'virtual') {
    known(draw(game, ship));
    return undefined;
  }
  if (!faceup) {
    known(null);
    return undefined;
  }
  const options: Offer[] = game.rules.damageDeck.map(({ id }) => ({
    id,
    label: [{ card: id }],
    take: () => known(id),
  }));
  return {
    kind: 'damageCard',
    seat: ship.seat,
    ship: ship.id,
    options: [...options, { id: 'unknown', label: [term('unknownCard')], take: () => known(null) }],
    likeliest: 'unknown',
  };
}

function cardOf(game: Referee, serial: number, id: string | null, faceup: boolean): DamageCard {
  const weight = game.rules.damageDeck.find((kind) => kind.id === id)?.weight ?? 1;
  return { serial, id, faceup: faceup && id !== null, weight, round: game.state.round };
}

function resolve(game: Referee, ship: string, { serial, faceup }: DamageCard): void {
  if (faceup) game.next(openWindow({ window: 'dealtFaceup', ship, only: `damage${serial}` }));
}

/** Deals one card, whatever shields are left. */
export const dealCard: ShipStep<{ faceup: boolean; cause: Word | null; card?: string }> = shipStep(
  'deal-card',
  (game, ship, { faceup: critical, cause, card: named }) => {
    const faceup = !ship.facts.remote && (critical || firstThat(game, ship, 'dealsFaceup') !== undefined);
    const deal = (id: string | null): void => {
      const card = cardOf(game, game.state.serial, id, faceup);
      game.emit({ kind: 'card-dealt', ship: ship.id, card, cause });
      resolve(game, ship.id, card);
    };
    if (named === undefined) return identify(game, ship, faceup, deal);
    deal(named);
    return undefined;
  },
);

export const turnFaceup: ShipStep<{ serial: number }> = shipStep('turn-faceup', (game, ship, { serial }) => {
  const flip = (id: string | null): void => {
    const card = cardOf(game, serial, id, true);
    game.emit({ kind: 'card-flipped', ship: ship.id, card });
    resolve(game, ship.id, card);
  };
  const known = ship.damage.find((card) => card.serial === serial)?.id;
  if (!known) return identify(game, ship, true, flip);
  flip(known);
  return undefined;
});

/** Turns up a facedown card at random. Of real cards the players draw one, and say which it is. */
export const expose: ShipStep = shipStep('expose', (game, ship) => {
  const facedown = ship.facts.remote ? [] : ship.damage.filter(({ faceup }) => !faceup);
  if (facedown.length === 0) return undefined;
  const { serial } = facedown.find(({ id }) => id === null) ?? game.random().pick(facedown);
  game.next(turnFaceup({ ship: ship.id, serial }), clearWrecks({}));
  return undefined;
});

export function turnFacedown(game: Referee, ship: string, serial: number | undefined): void {
  const card = game.ship(ship).damage.find((each) => each.serial === serial && each.faceup);
  if (card) game.emit({ kind: 'card-flipped', ship, card: { ...card, faceup: false } });
}

const sufferOne: ShipStep<{ critical: boolean; cause: Word | null }> = shipStep(
  'suffer',
  (game, ship, { critical: rolled, cause }) => {
    const critical = rolled || firstThat(game, ship, 'makesDamageCritical') !== undefined;
    if (ship.shields > 0) game.emit({ kind: 'shields-changed', ship: ship.id, change: -1, cause });
    else game.next(dealCard({ ship: ship.id, faceup: critical && game.rules.critsAreFaceup, cause }));
    if (critical) game.next(openWindow({ window: 'critSuffered', ship: ship.id, serial: game.state.serial }));
    return undefined;
  },
);

/** A ship that is gone for good yields whatever of its cost it has not yielded yet. */
export function leaveTable(game: Referee, ship: ShipState, status: Leaving): void {
  for (const { hook, holder } of hooksOf(game, ship, 'leavesTable')) hook(holder, status);
  game.emit({ kind: 'status-changed', ship: ship.id, status });
  if (status === 'reserve' || ship.facts.remote) return;
  const points = ship.facts.cost - sum(scoresFor(game.state, ship).map((score) => score.points));
  award(game, { seat: opponentOf(ship.seat), points, why: term(status), cause: { ship: ship.id } });
}

/** Removes the ships whose cards have reached their hull. During an attack that waits until its end. */
export const clearWrecks: Step = step('clear-wrecks', (game) => {
  game.rules.afterDamage?.(game);
  if (game.state.attack) return undefined;
  for (const ship of game.onTable)
    if (isWrecked(game, ship) && !game.rules.staysToFire(game, ship)) leaveTable(game, ship, 'destroyed');
  return undefined;
});

/** One point at a time, hits before crits. */
export const suffer = (ship: string, hits: number, crits: number, cause: Word | null): Pending[] => [
  ...times(hits + crits, (index) => sufferOne({ ship, critical: index >= hits, cause })),
  ...(hits + crits > 0 ? [openWindow({ window: 'damageSuffered', ship })] : []),
  clearWrecks({}),
];

/** Which faces of a roll do harm, and which kind. */
export type Harm = Readonly<Partial<Record<Face, 'hit' | 'crit'>>>;

/** `more` is ordinary damage on top of the roll. */
export const sufferRoll: ShipStep<{ harm: Harm; more?: number; cause: Word }> = shipStep(
  'suffer-roll',
  (game, ship, { harm, more = 0, cause }) => {
    const count = (kind: string): number => game.state.lastRoll.filter((face) => harm[face] === kind).length;
    game.next(...suffer(ship.id, more + count('hit'), count('crit'), cause));
    return undefined;
  },
);

export const rollForDamage = (ship: string, count: number, harm: Harm, cause: Word): Pending[] => [
  rollFor({ ship, count, cause }),
  sufferRoll({ ship, harm, cause }),
];
