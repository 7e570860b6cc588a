import { PASS, passing } from '../core/prompt';
import { step, type Referee, type Step } from '../core/referee';
import type { ShipState } from '../core/state';
import { SEATS, type Phase, type Seat } from '../core/vocabulary';
import type { CardFacts } from '../setup/setup';
import type { Holder } from './abilities';
import { habitOf, habitOffer } from './habits';
import { manualCardsOf } from './stats';

// A card that is not automated has only its English text to say when it matters.

/** The card names the phase, and may act with no prompt of its ship's to stand beside. */
const NAMED: Record<Phase, RegExp> = {
  setup: /\bsetup\b|plac(e|ing) forces|start of the first round/i,
  planning: /planning phase|start of (the|each) round/i,
  system: /system phase/i,
  activation: /(start|end) of the activation phase/i,
  combat: /(start|end) of (the|each) (combat|engagement) phase/i,
  end: /end phase|(at|during) the end of the round/i,
};

const IMPLIED: Partial<Record<Phase, RegExp>> = {
  activation: /activat|maneuver|\bdial\b|\baction|boost|barrel roll|overlap|\bmov(e|ing)\b|\bdrop|obstacle/i,
  combat: /attack|defend|combat phase|engage|damage|destroyed|weapon/i,
};

/** One whose text gives no hint matters in both of the phases in which ships act. */
function mattersIn({ text }: CardFacts, phase: Phase): boolean {
  const hinted = [...Object.values(NAMED), ...Object.values(IMPLIED)].some((words) => words.test(text));
  return hinted ? NAMED[phase].test(text) || (IMPLIED[phase]?.test(text) ?? false) : phase in IMPLIED;
}

/** The ids of the manual cards that bear on the phase, of a ship and of any that is docked with it. */
export const remindersOf = (game: Referee, ship: ShipState): string[] =>
  game.state.ships
    .flatMap((each) => (each.id === ship.id || each.carrier === ship.id ? manualCardsOf(game, each) : []))
    .filter((card) => mattersIn(card, game.state.phase))
    .map(({ id }) => id);

const remindPlayer: Step<{ seat: Seat }> = step('remind-player', (game, { seat }) => {
  const { phase } = game.state;
  const due = game.flying
    .filter((ship) => ship.seat === seat)
    .flatMap((self) =>
      manualCardsOf(game, self)
        .filter(({ text }) => NAMED[phase].test(text))
        .map(({ id }): Holder => ({ game, self, key: id, source: { card: id } })),
    )
    .filter((holder) => habitOf(holder, phase) !== 'never');
  if (due.length === 0) return undefined;
  const habits = due.map((holder) => habitOffer(holder, phase, false));
  return { kind: 'reminder', seat, ship: null, options: [passing('goOn')], habits, likeliest: PASS };
});

/** Waits for each player who has a manual card that names this phase. */
export const remind: Step = step('remind', (game) => {
  const seats = game.state.initiative === 0 ? SEATS : SEATS.toReversed();
  game.next(...seats.map((seat) => remindPlayer({ seat })));
  return undefined;
});
