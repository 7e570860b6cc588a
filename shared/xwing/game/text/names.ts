import { parseManeuver, TEMPLATE_SHAPE } from '../../../geometry/dial';
import type { Language } from '../../../language';
import { DIFFICULTY_TEXT, MANEUVER_TEXT } from '../../text';
import type { Reason } from '../prompt';
import type { CardFacts, Setup, ShipFacts } from '../setup';
import type { Seat, Word } from '../vocabulary';
import { CARD_TEXT, FACTION_TEXT } from './cards';
import { REASON_TEXT } from './reasons';
import { TERM_TEXT } from './terms';

const ownWords = (id: string, language: Language): readonly [string | null, string?] | undefined =>
  CARD_TEXT[language][id.slice(id.lastIndexOf('/') + 1)];

export const cardName = ({ id, name }: Pick<CardFacts, 'id' | 'name'>, language: Language): string =>
  ownWords(id, language)?.[0] ?? name;

export const cardText = ({ id, text }: Pick<CardFacts, 'id' | 'text'>, language: Language): string =>
  ownWords(id, language)?.[1] ?? text;

export const factionName = (faction: string, language: Language): string => FACTION_TEXT[language][faction] ?? faction;

/** A code without its colour, such as `1B`, names only the template. */
export function maneuverName(code: string, language: Language): string {
  const maneuver = parseManeuver(code.padEnd(3, 'W'));
  if (!maneuver) return code;
  const { kind, speed, side, difficulty } = maneuver;
  const shape = TEMPLATE_SHAPE[kind];
  const direction = shape && shape !== 'straight' && TERM_TEXT[language][side === -1 ? 'left' : 'right'];
  const name = [MANEUVER_TEXT[language][kind], shape && speed, direction].filter(Boolean).join(' ');
  return code.length < 3 ? name : `${name}, ${DIFFICULTY_TEXT[language][difficulty]}`;
}

const RANGE = { en: 'range', de: 'Reichweite' };

/** Puts the words of one game into one language. */
export class Names {
  private readonly ships: readonly ShipFacts[];
  private readonly players: Setup['players'];

  constructor(
    game: { readonly players: Setup['players']; readonly ships: readonly { readonly facts: ShipFacts }[] },
    readonly language: Language,
  ) {
    this.ships = game.ships.map(({ facts }) => facts);
    this.players = game.players;
  }

  /** Copies of one pilot are told apart by their numbers. */
  ship(id: string): string {
    const ship = this.ships.find((each) => each.id === id);
    if (!ship) return id;
    const hasTwin = this.ships.some((other) => other !== ship && other.pilot.name === ship.pilot.name);
    return `${cardName(ship.pilot, this.language)}${hasTwin ? ` ${ship.number}` : ''}`;
  }

  seat(seat: Seat): string {
    const [own, other] = [seat, 1 - seat].map((each) => {
      const { name, faction } = this.players[each];
      return name || factionName(faction, this.language);
    });
    return own === other ? `${own} ${seat + 1}` : own;
  }

  card(id: string): CardFacts {
    const card = this.ships.flatMap(({ pilot, upgrades }) => [pilot, ...upgrades]).find((each) => each.id === id) ?? {
      id,
      name: id,
      text: '',
    };
    return { id, name: cardName(card, this.language), text: cardText(card, this.language) };
  }

  word(word: Word): string {
    if ('term' in word) return (TERM_TEXT[this.language] as Partial<Record<string, string>>)[word.term] ?? word.term;
    if ('card' in word) return this.card(word.card).name;
    if ('ship' in word) return this.ship(word.ship);
    if ('seat' in word) return this.seat(word.seat);
    return 'range' in word ? `${RANGE[this.language]} ${word.range}` : maneuverName(word.maneuver, this.language);
  }

  words(words: readonly Word[], between = ', '): string {
    return words.map((word) => this.word(word)).join(between);
  }

  reason({ code, source }: Reason): string {
    return REASON_TEXT[this.language][code].replace('%', () => (source ? this.word(source) : ''));
  }
}
