import { formatTally, type Language } from '../../language';
import type { CombatEvent } from '../engine/combat/events';
import type { Cause, PublicEvent } from '../engine/events';
import type { Agreement } from '../engine/setup';
import type { Place, Table } from '../engine/state';
import { LETTERS } from '../vocabulary';
import { LOG_WORDS } from './log-words';
import { playerName, signed, type Names } from './names';
import { COLUMN_TEXT, readingText } from './readings';
import { withPrinted } from './terms';

export interface LogLine {
  readonly text: string;
  readonly heading?: boolean;
}

export function resultText(
  { players }: Pick<Agreement, 'players'>,
  { winner }: NonNullable<Table['result']>,
  language: Language,
): string {
  const words = LOG_WORDS[language];
  return winner === null ? words.draw : words.wins(playerName({ players }, winner, language));
}

const tally = (pieces: readonly number[], names: Names): string =>
  formatTally(pieces.map((piece) => names.piece(piece)));

function combatLines(event: CombatEvent, names: Names): string[] {
  const { terms, language } = names;
  const words = LOG_WORDS[language];
  switch (event.kind) {
    case 'combat-began': {
      const { attacker, defender } = event.fighters;
      return [words.combat(withPrinted(event.theatre, language), tally(attacker, names), tally(defender, names))];
    }
    case 'combat-round-began':
      return [words.combatRound(event.round)];
    case 'placed': {
      const [card, pairing] = [names.piece(event.piece), event.pairing + 1];
      return [event.as === 'lead' ? words.leads(card, pairing) : words.escorts(card, pairing, terms[event.as])];
    }
    case 'modified': {
      const changes = event.modifiers.map(({ value, change }) => `${terms[value]} ${signed(change)}`).join(', ');
      return changes === '' ? [] : [words.modified(terms[event.of], event.pairing + 1, changes)];
    }
    case 'read':
      return event.readings.map(
        (reading) =>
          `${names.piece(reading.piece)}: ${terms[reading.value]} ${reading.total} (${readingText(reading, names)}).`,
      );
    case 'broke-through':
      return [words.brokeThrough(names.piece(event.piece))];
    case 'pairing-settled':
      return event.step === 'fire' && event.destroyed.length === 0 ? [words.unharmed(event.pairing + 1)] : [];
    case 'retreated':
      return [words.retreats(terms[event.role])];
    case 'combat-step-began':
    case 'yielded':
    case 'pairing-chosen':
      return [];
  }
}

function passedLines({ seat, from, to, count }: PublicEvent & { kind: 'passed' }, names: Names): string[] {
  const [words, who] = [LOG_WORDS[names.language], names.seat(seat)];
  if (from === null || to === 'aside') return [];
  if (from === 'aside') return [words.takesUp(who)];
  return [(to === null ? words.discardsUnnamed : to === 'hand' ? words.draws : words.putsBack)(who, count)];
}

function movedLines(card: string, place: Place, cause: Cause, names: Names): string[] {
  if (cause === 'travelled') return [];
  if (cause === 'manual' || cause === 'played') return [`${card} → ${names.place(place)}.`];
  return [`${card} ${LOG_WORDS[names.language].moves[cause]}.`];
}

function revealedLines(event: PublicEvent & { kind: 'revealed' }, names: Names): string[] {
  const { seat, from, place, cause } = event;
  const card = names.card(event.card);
  if (from === null) return [];
  if (cause !== 'played') return movedLines(card, place, cause, names);
  const { locations } = names.table;
  const where =
    place.zone === 'location'
      ? `${event.card.type === 'location' ? '' : `${names.location(place.location)}, `}${names.terms[locations[place.location].side]}`
      : place.zone === 'held'
        ? names.piece(place.holder)
        : 'side' in place
          ? `${names.terms[place.zone]}, ${names.terms[place.side]}`
          : null;
  return [LOG_WORDS[names.language].plays(names.seat(seat), card, where)];
}

function linesOf(event: PublicEvent, names: Names): string[] {
  const { terms, language, table } = names;
  const words = LOG_WORDS[language];
  switch (event.kind) {
    case 'passed':
      return passedLines(event, names);
    case 'revealed':
      return revealedLines(event, names);
    case 'moved':
      return movedLines(names.piece(event.piece), event.place, event.cause, names);
    case 'concealed':
      return [`${tally(event.pieces, names)} → ${words.piles[event.to]} (${names.seat(event.seat)}).`];
    case 'turned':
      return [words.turned(names.piece(event.piece), event.passive)];
    case 'redrew':
      return [words.redrew(names.seat(event.seat))];
    case 'drew-to-start':
      return [words.drewToStart(names.seat(event.seat), event.number)];
    case 'tied':
      return [words.tied(new Intl.ListFormat(language).format(event.seats.map((seat) => names.seat(seat))))];
    case 'turn-began':
      return [words.turn(event.round, names.seat(event.seat))];
    case 'initiative-used':
      return [words.initiative];
    case 'sacrificed':
      return [words.sacrificed(terms[event.side], event.piece === null ? null : names.piece(event.piece))];
    case 'mission-began': {
      const kind = terms[event.offensive ? 'offensive' : 'defensive'];
      const party = event.party.map(({ piece }) => piece);
      const to = names.place({ zone: 'location', location: event.to });
      return [words.flies(kind, names.location(event.from), to, tally(party, names))];
    }
    case 'goal-drawn':
      return [`${terms.goal}: ${withPrinted(event.goal, language)}.`];
    case 'target-named':
      return [words.target(names.piece(event.piece))];
    case 'stage-reached':
      return event.failure ? [words.failures[event.failure]] : [];
    case 'combat':
      return combatLines(event.event, names);
    case 'phase-changed':
      return [words.phaseChanged(names.seat(event.seat))];
    case 'scored':
      return [`${terms.points}, ${names.seat(event.seat)}: ${signed(event.points)}.`];
    case 'game-ended':
      return [resultText(table, event, language)];
    case 'house-changed':
      return [words.houseChanged];
    case 'looked':
      return [words.looked[event.at](names.seat(event.seat))];
    case 'noted':
      return [event.note];
    case 'action-card-shown': {
      const { red, green } = COLUMN_TEXT[language];
      const rows = event.rows.map((row, at) => `${LETTERS[at]} ${row.red}/${row.green}`).join(', ');
      return [`${terms.actionCard}, ${names.seat(event.seat)}: ${terms[event.goal]}; ${red}/${green}: ${rows}.`];
    }
    case 'founded':
    case 'hands-kept':
    case 'step-began':
    case 'built':
    case 'enemy-unit-destroyed':
      return [];
  }
}

/** `names` may be of any later table, since pieces and locations keep their ids. */
export const logLines = (events: readonly PublicEvent[], names: Names): LogLine[] =>
  events.flatMap((event) =>
    linesOf(event, names).map((text) => ({
      text,
      heading: event.kind === 'turn-began' || event.kind === 'game-ended',
    })),
  );
