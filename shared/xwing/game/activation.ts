import type { Choice } from './commands';
import { dialOf, dialReplacement, replacedMark, tooHardFor, type DialEntry, type TooHard } from './dials';
import { executeManeuver } from './movement';
import type { Inquiry, Offer, Reason } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import type { ShipState } from './state';
import { mark } from './tokens';
import { opponentOf, term, type Word } from './vocabulary';
import { isDue, offerTrigger, openWindow, triggersOf } from './windows';

/** What a ship flies for a maneuver that is too hard for it. Nothing can alter it. */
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

function blockOf(ship: ShipState, { maneuver, forbidden }: DialEntry): Reason | undefined {
  const code = tooHardFor(ship, maneuver);
  return forbidden ?? (code && { code });
}

const REVEALED = { redWhileStressed: term('revealedRed'), purpleWithoutForce: term('revealedPurple') };

const offerStraight2 = (game: Referee, ship: string, why: TooHard, then?: () => void): Offer =>
  offerManeuver(game, ship, why === 'redWhileStressed' ? 'stressed' : 'forceless', STRAIGHT_2, () => {
    game.note(why, { ship });
    then?.();
  });

const askToFly = (ship: ShipState, options: Offer[], ...about: Word[]): Inquiry => ({
  kind: 'maneuver',
  seat: ship.seat,
  ship: ship.id,
  about,
  options,
});

function askForReplacement(game: Referee, ship: ShipState): Inquiry | undefined {
  const replacement = dialReplacement(game, ship);
  if (!replacement) return undefined;
  const remember = (): void => mark(game, ship.id, replacedMark(replacement.key));
  return askToFly(
    ship,
    replacement.codes.map((code) => offerManeuver(game, ship.id, code, code, remember)),
    replacement.source,
  );
}

/** With a real dial, what acts before the move is offered beside the maneuvers. `used` names what has acted. */
const flyRealDial: ShipStep<{ used: readonly string[] }> = shipStep('fly-real-dial', (game, ship, { used }) => {
  const replaced = askForReplacement(game, ship);
  if (replaced) return replaced;
  const early = [...triggersOf(game, ship, 'beforeReveal'), ...triggersOf(game, ship, 'dialRevealed')].filter(
    ({ optional }) => optional,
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
  const instead = [
    ...new Set(dial.flatMap(({ maneuver, forbidden }) => (forbidden ? [] : (tooHardFor(ship, maneuver) ?? [])))),
  ].map((why): Offer => ({
    ...offerStraight2(game, ship.id, why, reveal(STRAIGHT_2)),
    label: [REVEALED[why]],
    rare: true,
  }));
  const abilities = early
    .filter((triggered) => !used.includes(triggered.id) && isDue(triggered))
    .filter(({ trigger }) => dial.some(({ maneuver, blocked }) => !blocked && trigger.onDial?.(maneuver) !== false))
    .map((triggered) =>
      offerTrigger(triggered, () => game.next(flyRealDial({ ship: ship.id, used: [...used, triggered.id] }))),
    );
  return askToFly(ship, [...maneuvers, ...instead, ...abilities]);
});

const flyRevealedDial: ShipStep = shipStep('fly-revealed-dial', (game, ship) => {
  const dial = dialOf(game, ship);
  const { printed, maneuver } = dial.find((entry) => entry.printed === ship.dial) ?? dial[0];
  const why = tooHardFor(ship, maneuver);
  return why
    ? askToFly(ship, [offerStraight2(game, ship.id, why)], REVEALED[why])
    : askToFly(ship, [offerManeuver(game, ship.id, printed, maneuver.code)]);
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
  const replaced = askForReplacement(game, ship);
  if (replaced) return replaced;
  if (ship.dial === null) game.next(flyRealDial({ ship: ship.id, used: [] }));
  else game.next(openWindow({ window: 'beforeReveal', ship: ship.id }), revealDial({ ship: ship.id }));
  return undefined;
});
