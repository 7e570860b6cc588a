import type { Language } from '../../language';
import type { CardType, Colour } from '../vocabulary';
import type { Card } from './card';
import type { Collection } from './collection';
import type { Deck } from './deck';

// Invented for learning the rules. None of these is a real card.

const PREFIX = 'practice:';

export const isPractice = ({ id }: { readonly id: string }): boolean => id.startsWith(PREFIX);

const [COMMAND, YARD] = ['★', '◆'];

type Facts = Partial<Omit<Card, 'text'>> & { readonly needs?: string[]; readonly text?: readonly [string, string] };

function card(id: string, names: readonly [string, string], type: CardType, colour: Colour, facts: Facts = {}): Card {
  const { needs, text, ...rest } = facts;
  return {
    id: PREFIX + id,
    name: names[0],
    type,
    colour,
    ...(needs && colour !== 'anti' && { proPremises: needs }),
    ...(needs && colour !== 'pro' && { antiPremises: needs }),
    ...rest,
    ...(text && { text: text[0] }),
    german: { name: names[1], ...(text && { text: text[1] }) },
  };
}

const values = ([stealth, attack, defence]: string, capacity?: number): Facts => ({
  stealth,
  attack,
  defence,
  ...(capacity !== undefined && { capacity, range: String(1 + capacity) }),
});

const CARDS: readonly Card[] = [
  card('terra', ['Terra', 'Terra'], 'location', 'pro', { supplies: [COMMAND] }),
  card('dock', ['Ring Dock', 'Ringdock'], 'location', 'dual', { supplies: [YARD] }),
  card('moon', ['Cinder Moon', 'Aschemond'], 'location', 'anti', { supplies: [COMMAND] }),
  card('cutter', ['Survey Cutter', 'Messkutter'], 'spaceship', 'pro', {
    ...values('CCC', 2),
    needs: [COMMAND, COMMAND],
    marks: ['Kaulquappe'],
  }),
  card('picket', ['Picket', 'Wachboot'], 'spaceship', 'dual', values('BBC', 0)),
  card('courier', ['Courier', 'Kurier'], 'spaceship', 'dual', values('EBB', 1)),
  card('raider', ['Raider', 'Kaperschiff'], 'spaceship', 'anti', values('DDC', 2)),
  card('convoy', ['Home Guard Fleet', 'Heimatflotte'], 'fleet', 'pro', {
    ...values('AEE', 3),
    needs: [COMMAND, COMMAND, YARD],
    unique: true,
  }),
  card('swarm', ['Ash Fleet', 'Ascheflotte'], 'fleet', 'anti', { ...values('BFD', 4), needs: [COMMAND, YARD] }),
  card('scout', ['Scout', 'Späherin'], 'person', 'dual', values('EBB')),
  card('envoy', ['The Envoy', 'Der Gesandte'], 'person', 'dual', {
    ...values('DCC'),
    needs: [COMMAND],
    unique: true,
    text: [
      'Initiative: turn this card passive for one more mission.',
      'Initiative: Mach diese Karte passiv, um eine weitere Mission zu erhalten.',
    ],
  }),
  card('militia', ['Militia', 'Miliz'], 'troop', 'pro', values('ABD')),
  card('landers', ['Landing Party', 'Landetrupp'], 'troop', 'dual', { ...values('BCC'), needs: [COMMAND] }),
  card('wreckers', ['Wreckers', 'Sprengtrupp'], 'troop', 'anti', values('CDB')),
  card('slipway', ['Slipway', 'Helling'], 'accessory', 'dual', { fits: 'location', supplies: [YARD] }),
  card('bunker', ['Deep Bunker', 'Tiefbunker'], 'accessory', 'dual', {
    fits: 'location',
    permanent: true,
    text: ['Effect: +1 defence for one of your units here.', 'Effekt: +1 Verteidigung für eine deiner Einheiten hier.'],
  }),
  card('cloak', ['Mirror Cloak', 'Spiegelmantel'], 'accessory', 'dual', {
    fits: 'unit',
    text: ['Effect: +1 stealth for this unit.', 'Effekt: +1 Tarnwert für diese Einheit.'],
  }),
  card('gun', ['Spare Turret', 'Bordkanone'], 'accessory', 'dual', {
    fits: 'ship',
    needs: [YARD],
    text: ['Effect: +1 attack for this ship.', 'Effekt: +1 Angriff für dieses Schiff.'],
  }),
  card('supplies', ['Supply Run', 'Nachschub'], 'event', 'dual', { text: ['Draw two cards.', 'Ziehe zwei Karten.'] }),
  card('blackout', ['Blackout', 'Stromausfall'], 'event', 'anti', {
    text: ['Turn one enemy ship or unit passive.', 'Mach ein gegnerisches Schiff oder eine Einheit passiv.'],
  }),
  card('alert', ['High Alert', 'Alarmstufe'], 'status', 'dual', { supplies: [COMMAND], unique: true }),
];

const DECKS = {
  guard: {
    names: { en: 'Practice: Home Guard', de: 'Übung: Heimatwacht' },
    cards: {
      ...{ terra: 9, dock: 2, moon: 3, cutter: 5, picket: 3, courier: 2, raider: 2, convoy: 1, scout: 2 },
      ...{
        envoy: 1,
        militia: 4,
        landers: 3,
        wreckers: 2,
        slipway: 2,
        bunker: 2,
        cloak: 1,
        gun: 1,
        supplies: 3,
        alert: 1,
      },
    },
  },
  raiders: {
    names: { en: 'Practice: Raiders', de: 'Übung: Kaperfahrt' },
    cards: {
      ...{ terra: 9, dock: 1, moon: 5, cutter: 4, picket: 1, courier: 2, raider: 4, swarm: 2, scout: 2 },
      ...{ envoy: 2, militia: 1, landers: 2, wreckers: 4, slipway: 2, cloak: 2, gun: 1, supplies: 3, blackout: 2 },
    },
  },
};

const practiceDecks = (language: Language): Deck[] =>
  Object.entries(DECKS).map(([id, { names, cards }]) => ({
    id: `${PREFIX}${id}-deck`,
    name: names[language],
    cards: Object.entries(cards).map(([name, count]) => ({ card: PREFIX + name, count })),
  }));

/** The players' own come first. */
export const withPractice = ({ cards, decks }: Collection, language: Language): Collection => ({
  cards: [...cards, ...CARDS],
  decks: [...decks, ...practiceDecks(language)],
});
