import type { Choice } from './commands';
import { dialOf, dialReplacement, tooStressedFor, type DialEntry } from './dials';
import { executeManeuver } from './movement';
import type { Inquiry, Offer, Reason } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import type { ShipState } from './state';
import { opponentOf, term, type Word } from './vocabulary';
import { isDue, offerTrigger, openWindow, triggersOf } from './windows';

/** What a stressed ship flies for a red maneuver. Nothing can alter it. */
const STRAIGHT_2 = '2FW';

function offerManeuver(game: Referee, ship: string, id: string, code: string, before?: () => void): Offer {
  return {
    id,
    label: [{ maneuver: code }],
    move: { kind: 'maneuver', code },
    take(choice: Choice) {
      before?.();
      game.next(executeManeuver({ ship, code, choice, withAction: true }));
    },
  };
}

const blockOf = (ship: ShipState, { maneuver, forbidden }: DialEntry): Reason | undefined =>
  forbidden ?? (tooStressedFor(ship, maneuver) ? { code: 'redWhileStressed' } : undefined);

const askToFly = (ship: ShipState, options: Offer[], ...about: Word[]): Inquiry => ({
  kind: 'maneuver',
  seat: ship.seat,
  ship: ship.id,
  about,
  options,
});

/** With a real dial, what acts before the move is offered beside the maneuvers. `used` names what has acted. */
const flyRealDial: ShipStep<{ used: readonly string[] }> = shipStep('fly-real-dial', (game, ship, { used }) => {
  const early = [...triggersOf(game, ship, 'beforeReveal'), ...triggersOf(game, ship, 'dialRevealed')].filter(
    ({ trigger }) => trigger.optional,
  );
  const promised = early.filter(({ id }) => used.includes(id));
  const reveal = (code: string) => (): void => {
    game.emit({ kind: 'dial-revealed', ship: ship.id, code });
    game.next(openWindow({ window: 'dialRevealed', ship: ship.id, compulsoryOnly: true }));
  };
  const dial = dialOf(game, ship).map((entry) => {
    const broken = promised.find(({ trigger }) => trigger.onDial?.(entry.maneuver) === false);
    const promise: Reason | undefined = broken && { code: 'promised', source: broken.occasion.source };
    return { ...entry, blocked: promise ?? blockOf(ship, entry) };
  });
  const maneuvers = dial.map(({ printed, maneuver, blocked }) => ({
    ...offerManeuver(game, ship.id, printed, maneuver.code, reveal(printed)),
    blocked,
  }));
  const instead: Offer = {
    ...offerManeuver(game, ship.id, 'stressed', STRAIGHT_2, () => {
      game.note('redWhileStressed', { ship: ship.id });
      reveal(STRAIGHT_2)();
    }),
    label: [term('revealedRed')],
    rare: true,
  };
  const mayHaveSetRed = dial.some(({ blocked }) => blocked?.code === 'redWhileStressed');
  const abilities = early
    .filter((triggered) => !used.includes(triggered.id) && isDue(triggered))
    .filter(({ trigger }) => dial.some(({ maneuver, blocked }) => !blocked && trigger.onDial?.(maneuver) !== false))
    .map((triggered) =>
      offerTrigger(triggered, () => game.next(flyRealDial({ ship: ship.id, used: [...used, triggered.id] }))),
    );
  return askToFly(ship, [...maneuvers, ...(mayHaveSetRed ? [instead] : []), ...abilities]);
});

const flyRevealedDial: ShipStep = shipStep('fly-revealed-dial', (game, ship) => {
  const entry = dialOf(game, ship).find(({ printed }) => printed === ship.dial);
  if (entry && !tooStressedFor(ship, entry.maneuver))
    return askToFly(ship, [offerManeuver(game, ship.id, entry.printed, entry.maneuver.code)]);
  const explain = (): void => game.note('redWhileStressed', { ship: ship.id });
  return askToFly(ship, [offerManeuver(game, ship.id, 'stressed', STRAIGHT_2, explain)], term('revealedRed'));
});

const revealDial: ShipStep = shipStep('reveal-dial', (game, ship) => {
  const reveal = (code: string): void => {
    game.emit({ kind: 'dial-revealed', ship: ship.id, code });
    game.next(openWindow({ window: 'dialRevealed', ship: ship.id }), flyRevealedDial({ ship: ship.id }));
  };
  const dial = dialOf(game, ship);
  const set = dial.find(({ printed }) => printed === ship.dial) ?? dial[0];
  if (!set.forbidden?.source) {
    reveal(set.printed);
    return undefined;
  }
  return {
    kind: 'pick',
    seat: opponentOf(ship.seat),
    ship: ship.id,
    about: [set.forbidden.source, term('opponentPicks')],
    options: dial
      .filter((entry) => !blockOf(ship, entry))
      .map(({ printed, maneuver }) => ({
        id: printed,
        label: [{ maneuver: maneuver.code }],
        take: () => reveal(printed),
      })),
  };
});

export const activate: ShipStep = shipStep('activate', (game, ship) => {
  const replacement = dialReplacement(game, ship);
  if (replacement)
    return askToFly(ship, [offerManeuver(game, ship.id, replacement.code, replacement.code)], replacement.source);
  if (ship.dial === null) game.next(flyRealDial({ ship: ship.id, used: [] }));
  else game.next(openWindow({ window: 'beforeReveal', ship: ship.id }), revealDial({ ship: ship.id }));
  return undefined;
});
