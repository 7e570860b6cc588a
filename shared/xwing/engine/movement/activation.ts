import type { Maneuver } from '../../../geometry/dial';
import type { Holder, Way } from '../abilities/abilities';
import { ask, credited, excuseFor } from '../abilities/ask';
import { credit } from '../abilities/hooks';
import { UNCOLOURED, type Flying } from '../abilities/queries';
import { mark } from '../abilities/tokens';
import { announce, habitsFor, isDue, offerTrigger, openWindow, triggersOf } from '../abilities/windows';
import { actionStep } from '../actions/actions';
import type { Choice } from '../core/commands';
import { isOpen, type Inquiry, type Offer, type Reason } from '../core/prompt';
import { shipStep, type Referee, type ShipStep } from '../core/referee';
import { tokensOf, type ShipState } from '../core/state';
import { opponentOf, term, type Word } from '../core/vocabulary';
import { dialOf, dialReplacement, tooHardFor, withDifficulty, type DialEntry, type TooHard } from './dials';
import { executeManeuver, templateFor } from './movement';
import { maneuverOf } from './moves';

/** What a ship flies for a maneuver that is too hard for it. Nothing can alter it. */
const STRAIGHT_2 = '2FW';

function offerManeuver(game: Referee, ship: string, id: string, code: string, before?: () => void): Offer {
  return {
    id,
    label: [{ maneuver: code }],
    ...templateFor(game, game.ship(ship), code),
    take(choice: Choice) {
      before?.();
      game.next(executeManeuver({ ship, code, choice, withAction: true }));
    },
  };
}

function blockOf(game: Referee, ship: ShipState, { maneuver, forbidden }: DialEntry): Reason | undefined {
  const code = tooHardFor(game, ship, maneuver);
  return forbidden ?? (code && { code });
}

/** What cards make of a maneuver that has been revealed. */
function asFlown(game: Referee, ship: ShipState, entry: DialEntry): DialEntry & Flying & { readonly by?: Holder } {
  const maneuver = withDifficulty(game, ship, maneuverOf(entry.printed), true);
  const { value, changes } = ask(game, ship, 'flying', { maneuver }, { maneuver });
  return { ...entry, ...value, by: changes.at(-1)?.by };
}

/** What a ship would fly for that maneuver on its dial, as things stand. */
export function comesTo(game: Referee, ship: ShipState, entry: DialEntry): Maneuver {
  const [replaced, { maneuver }] = [
    dialReplacement(game, { ...ship, dial: entry.printed })?.codes[0],
    asFlown(game, ship, entry),
  ];
  if (replaced) return maneuverOf(replaced);
  return tooHardFor(game, ship, maneuver) ? maneuverOf(STRAIGHT_2) : maneuver;
}

const offerSkip = (game: Referee, ship: ShipState, way: Way, by: Holder, before?: () => void): Offer => ({
  id: `${by.key}/${way.id}`,
  intent: { kind: 'ability', source: by.source },
  label: [by.source, ...way.label],
  take() {
    before?.();
    credit(by);
    way.run?.();
    announce(game, { window: 'maneuverSkipped', ship: ship.id });
    game.next(actionStep({ ship: ship.id }));
  },
});

/** The log says which cards have changed a maneuver's colour, or allow it under stress. */
function creditFor(game: Referee, ship: ShipState, { printed, maneuver }: DialEntry): void {
  const plain = maneuverOf(printed);
  const excuse =
    maneuver.difficulty === 'red' &&
    tokensOf(ship, 'stress') > 0 &&
    excuseFor(game, ship, 'stressOnManeuver', { maneuver });
  if (excuse) credit(excuse);
  if (withDifficulty(game, ship, plain).difficulty === plain.difficulty) return;
  credited(ask(game, ship, 'colour.maneuver', UNCOLOURED, { maneuver: plain }));
}

function offerEntry(game: Referee, ship: ShipState, set: DialEntry, before?: () => void): Offer {
  const entry = asFlown(game, ship, set);
  if (entry.skip && entry.by) return offerSkip(game, ship, entry.skip, entry.by, before);
  return {
    ...offerManeuver(game, ship.id, entry.printed, entry.maneuver.code, () => {
      before?.();
      creditFor(game, ship, set);
    }),
    group: entry.by?.source,
    blocked: blockOf(game, ship, entry),
  };
}

/** What cards let it fly instead of that maneuver. */
function offerOthers(game: Referee, ship: ShipState, set: DialEntry, before?: () => void): Offer[] {
  const { others = [], by, ...entry } = asFlown(game, ship, set);
  return others.map((maneuver) => ({
    ...offerManeuver(game, ship.id, `${entry.printed}/${maneuver.code}`, maneuver.code, () => {
      before?.();
      if (by) credit(by);
    }),
    group: by?.source,
    blocked: blockOf(game, ship, entry) ?? blockOf(game, ship, { ...entry, maneuver }),
  }));
}

const REVEALED = { redWhileStressed: term('revealedRed'), purpleWithoutForce: term('revealedPurple') };

const offerStraight2 = (game: Referee, ship: string, why: TooHard, then?: () => void): Offer =>
  offerManeuver(game, ship, why === 'redWhileStressed' ? 'stressed' : 'forceless', STRAIGHT_2, () => {
    game.note(why, { ship });
    if (why === 'redWhileStressed') mark(game, ship, 'revealed-red');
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
  const remember = (): void => mark(game, ship.id, `replaced/${replacement.key}`);
  return askToFly(
    ship,
    replacement.codes.map((code) => offerManeuver(game, ship.id, code, code, remember)),
    replacement.source,
  );
}

const BEFORE_THE_MOVE = ['beforeActivating', 'beforeReveal', 'dialRevealed'] as const;

/** Maneuvers that cards turn into the same move are one option. */
function oneOfEachKind(offers: readonly Offer[]): Offer[] {
  const outcomes = offers.map(({ id, move, label, blocked }) => (blocked ? null : move ? JSON.stringify(label) : id));
  return offers.filter((_, at) => outcomes[at] === null || outcomes.indexOf(outcomes[at]) === at);
}

/** A step before the move. A ship that the players have flown by hand goes on to its action instead. */
const untilFlown = <Details>(name: string, run: Parameters<typeof shipStep<Details>>[1]): ShipStep<Details> =>
  shipStep<Details>(name, (game, ship, details) => {
    if (!ship.marks.includes('flown-by-hand')) return run(game, ship, details);
    game.next(actionStep({ ship: ship.id }));
    return undefined;
  });

/** With a real dial, what acts before the move is offered beside the maneuvers. `used` names what has acted. */
const flyRealDial: ShipStep<{ used: readonly string[] }> = untilFlown('fly-real-dial', (game, ship, { used }) => {
  const replaced = askForReplacement(game, ship);
  if (replaced) return replaced;
  const early = BEFORE_THE_MOVE.flatMap((window) => triggersOf(game, ship, window)).filter(
    ({ optional, always, window }) => optional && (!always || window === 'dialRevealed'),
  );
  const promised = early.filter(({ id }) => used.includes(id));
  const reveal = (code: string) => (): void => {
    game.emit({ kind: 'dial-revealed', ship: ship.id, code });
    game.next(openWindow({ window: 'dialRevealed', ship: ship.id, compulsoryOnly: true }));
  };
  const dial = dialOf(game, ship).map((entry) => {
    const maneuver = withDifficulty(game, ship, maneuverOf(entry.printed), true);
    const broken = promised.find(({ trigger }) => trigger.onDial?.(maneuver) === false);
    const offer = offerEntry(game, ship, entry, reveal(entry.printed));
    const blocked: Reason | undefined = broken ? { code: 'promised', source: broken.occasion.source } : offer.blocked;
    return { entry, maneuver, offer: { ...offer, blocked }, mayBeSet: !broken && !entry.forbidden };
  });
  const tooHard = dial.map(({ offer }) => offer.blocked?.code);
  const instead = (['redWhileStressed', 'purpleWithoutForce'] as const)
    .filter((why) => tooHard.includes(why))
    .map((why): Offer => ({
      ...offerStraight2(game, ship.id, why, reveal(STRAIGHT_2)),
      label: [REVEALED[why]],
      rare: true,
    }));
  const due = early
    .filter((triggered) => !used.includes(triggered.id) && isDue(triggered))
    .filter(({ trigger }) => dial.some(({ maneuver, mayBeSet }) => mayBeSet && trigger.onDial?.(maneuver) !== false));
  const abilities = due.map((triggered) =>
    offerTrigger(triggered, () => game.next(flyRealDial({ ship: ship.id, used: [...used, triggered.id] }))),
  );
  const others = dial.flatMap(({ entry, mayBeSet }) =>
    mayBeSet ? offerOthers(game, ship, entry, reveal(entry.printed)) : [],
  );
  const maneuvers = oneOfEachKind([...dial.map(({ offer }) => offer), ...others.filter(isOpen)]);
  const habits = due.flatMap((each) => habitsFor([each], each.window !== 'dialRevealed'));
  return { ...askToFly(ship, [...maneuvers, ...instead, ...abilities]), habits };
});

const flyRevealedDial: ShipStep = untilFlown('fly-revealed-dial', (game, ship) => {
  const dial = dialOf(game, ship);
  const set = dial.find((entry) => entry.printed === ship.dial) ?? dial[0];
  const offer = offerEntry(game, ship, { ...set, forbidden: undefined });
  const why = offer.blocked?.code;
  return why === 'redWhileStressed' || why === 'purpleWithoutForce'
    ? askToFly(ship, [offerStraight2(game, ship.id, why)], REVEALED[why])
    : askToFly(ship, [offer, ...offerOthers(game, ship, { ...set, forbidden: undefined }).filter(isOpen)]);
});

const revealDial: ShipStep = shipStep('reveal-dial', (game, ship) => {
  // The game has come from another computer, which kept the dial.
  if (ship.dial === null) {
    game.next(flyRealDial({ ship: ship.id, used: [] }));
    return undefined;
  }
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
      .filter((entry) => !blockOf(game, ship, entry))
      .map(({ printed, maneuver }) => ({
        id: printed,
        label: [{ maneuver: maneuver.code }],
        take: () => reveal(printed),
      })),
  };
});

const beginManeuver: ShipStep = untilFlown('begin-maneuver', (game, ship) => {
  const replaced = askForReplacement(game, ship);
  if (replaced) return replaced;
  if (ship.dial === null) {
    announce(game, { window: 'beforeReveal', ship: ship.id, compulsoryOnly: true });
    game.next(flyRealDial({ ship: ship.id, used: [] }));
  } else game.next(openWindow({ window: 'beforeReveal', ship: ship.id }), revealDial({ ship: ship.id }));
  return undefined;
});

export const activate: ShipStep = shipStep('activate', (game, ship) => {
  const besideDial = ship.dial === null && !dialReplacement(game, ship);
  announce(game, { window: 'beforeActivating', ship: ship.id, ...(besideDial && { compulsoryOnly: true }) });
  game.next(beginManeuver({ ship: ship.id }));
  return undefined;
});

/** Where the players have flown a ship by hand, that includes what its cards make it fly before its dial. */
const isFlownAlready = (game: Referee, ship: ShipState): boolean =>
  ship.marks.includes('flown-by-hand') &&
  [flyRealDial({ ship: ship.id, used: [] }), flyRevealedDial({ ship: ship.id }), beginManeuver({ ship: ship.id })].some(
    ({ step }) => game.state.agenda.some((task) => task.step === step),
  );

/** A maneuver that a card makes a ship fly beside the one on its dial. */
export const flyExtra: ShipStep<{ codes: readonly string[]; along?: string; cause: Word }> = shipStep(
  'fly-extra',
  (game, ship, { codes, along, cause }) =>
    isFlownAlready(game, ship)
      ? undefined
      : askToFly(
          ship,
          codes.map((code): Offer => ({
            id: code,
            label: [{ maneuver: code }],
            ...templateFor(game, ship, along ?? code),
            take: (choice) =>
              game.next(executeManeuver({ ship: ship.id, code, along, choice, withAction: false, cause })),
          })),
          cause,
        ),
);
