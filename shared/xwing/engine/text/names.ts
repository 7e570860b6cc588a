import { parseManeuver, TEMPLATE_SHAPE } from '../../../geometry/dial';
import type { Language } from '../../../language';
import { DIFFICULTY_TEXT, MANEUVER_TEXT } from '../../text';
import type { Reason } from '../core/prompt';
import { markerLetter } from '../core/state';
import type { GameView } from '../core/view';
import { MARKER_KINDS, term, type Seat, type Word } from '../core/vocabulary';
import { cardsOf, type CardFacts, type ShipFacts } from '../setup/setup';
import { CARD_TEXT } from './cards';
import { REASON_TEXT } from './reasons';
import { seatNames } from './seats';
import { TERM_TEXT } from './terms';

const ownWords = (id: string, language: Language): readonly [string | null, string?] | undefined =>
  CARD_TEXT[language][id.replace(/^(pilot|upgrade|damage|condition)\/(.*\/)?/, '')];

function inLanguage({ id, name, text, german }: CardFacts, language: Language): CardFacts {
  const [own, translated] = [ownWords(id, language), language === 'de' ? german : undefined];
  return { id, name: own?.[0] ?? translated?.name ?? name, text: own?.[1] ?? translated?.text ?? text };
}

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

type Named = Pick<GameView, 'players' | 'renames' | 'obstacles' | 'devices'> & {
  readonly ships: readonly { readonly facts: ShipFacts }[];
};

/** A remote has the number of the ship that brought it, and a letter. */
export const tagOf = ({ id, number, remote }: ShipFacts): string =>
  `${number}${remote ? String.fromCharCode(96 + Number(id.split('remote').at(-1))) : ''}`;

/** Puts the words of one game into one language. */
export class Names {
  private readonly ships: readonly ShipFacts[];

  constructor(
    private readonly game: Named,
    readonly language: Language,
  ) {
    this.ships = game.ships.map(({ facts }) => facts);
  }

  /** Copies of one pilot or remote are told apart by their tags. */
  ship(id: string): string {
    const ship = this.ships.find((each) => each.id === id);
    if (!ship) return id;
    const twins = this.ships.filter((other) => other.pilot.name === ship.pilot.name);
    return `${inLanguage(ship.pilot, this.language).name}${twins.length > 1 ? ` ${tagOf(ship)}` : ''}`;
  }

  /** A ship, obstacle, device or marker. */
  piece(id: string): string {
    const { obstacles, devices } = this.game;
    const kind = MARKER_KINDS.find((each) => id.startsWith(each));
    if (kind) return `${this.word(term(kind))} ${markerLetter(id)}`;
    const place = obstacles.findIndex((each) => each.id === id);
    if (place !== -1) return `${this.word(term(obstacles[place].kind))} ${place + 1}`;
    const device = devices.find((each) => each.id === id);
    if (device) return this.card(device.card).name;
    return this.ships.some((ship) => ship.id === id)
      ? this.ship(id)
      : this.word(term(id.startsWith('obstacle') ? 'obstacle' : 'device'));
  }

  seat(seat: Seat): string {
    return seatNames(this.game.players, this.language)[seat];
  }

  card(id: string): CardFacts {
    return inLanguage(
      this.ships
        .flatMap((facts) => [...cardsOf(facts), ...(facts.stock ?? [])])
        .flatMap((card) => [card, ...(card.conditions ?? [])])
        .find((each) => each.id === id) ?? { id, name: id, text: '' },
      this.language,
    );
  }

  /** With `back`, of a card with two sides, that side. */
  upgrade(ship: string, place: number, back?: boolean): string {
    const card = this.ships.find(({ id }) => id === ship)?.upgrades.at(place);
    return (back === undefined ? undefined : card?.sides?.[Number(back)]) ?? this.card(card?.id ?? '').name;
  }

  word(word: Word): string {
    if ('term' in word)
      return (
        (TERM_TEXT[this.language] as Partial<Record<string, string>>)[this.game.renames[word.term] ?? word.term] ??
        word.term
      );
    if ('piece' in word) return this.piece(word.piece);
    if ('card' in word) return this.card(word.card).name;
    if ('ship' in word) return this.ship(word.ship);
    if ('seat' in word) return this.seat(word.seat);
    if ('number' in word) return String(word.number);
    if ('count' in word) return `${word.count} ×`;
    return 'range' in word ? `${RANGE[this.language]} ${word.range}` : maneuverName(word.maneuver, this.language);
  }

  words(words: readonly Word[], between = ', '): string {
    return words.map((word) => this.word(word)).join(between);
  }

  reason({ code, source }: Reason): string {
    return REASON_TEXT[this.language][code].replace('%', () => (source ? this.word(source) : ''));
  }
}

/** For a game of which no more is known. */
export const namesOfPlayers = (players: Named['players'], language: Language): Names =>
  new Names({ players, renames: {}, obstacles: [], devices: [], ships: [] }, language);
