import * as z from 'zod';
import type { Language } from '../../language';
import { CARD_TYPES, COLOURS, FITS, letterSchema, type Fit, type Side, type Value } from '../vocabulary';

export const MOST_LETTERS = { name: 80, word: 40, text: 1000 };
export const MOST_WORDS = 30;
export const MOST_COUNT = 99;

export const idSchema = z.string().min(1).max(64);
export const nameSchema = z.string().trim().min(1).max(MOST_LETTERS.name);
const line = z.string().max(MOST_LETTERS.name).optional();
const paragraph = z.string().max(MOST_LETTERS.text).optional();
const count = z.int().min(0).max(MOST_COUNT).optional();
const words = z.array(z.string().min(1).max(MOST_LETTERS.word)).max(MOST_WORDS).readonly().optional();

/** The parts of the text box, each with the colour that it is printed in (2.3). */
export const TEXT_COLOURS = {
  loyalties: 'red',
  mutantAbilities: 'red',
  abilities: 'green',
  text: 'yellow',
  quote: 'white',
} as const;

export const TEXT_PARTS = Object.keys(TEXT_COLOURS) as (keyof typeof TEXT_COLOURS)[];

/** A resource card. */
export const cardSchema = z.object({
  id: idSchema,
  name: nameSchema,
  type: z.enum(CARD_TYPES),
  colour: z.enum(COLOURS),
  unique: z.boolean().optional(),
  fits: z.enum(FITS).optional(),
  /** A permanently assigned accessory cannot be sabotaged. */
  permanent: z.boolean().optional(),
  /** A symbol stands once for each that is needed, or supplied. */
  proPremises: words,
  antiPremises: words,
  supplies: words,
  /** What it counts as for the victory condition, besides its name. */
  marks: words,
  range: line,
  capacity: count,
  stealth: letterSchema.optional(),
  attack: letterSchema.optional(),
  defence: letterSchema.optional(),
  /** How many a deck may have, where the card's own text says so. */
  limit: count,
  loyalties: paragraph,
  mutantAbilities: paragraph,
  abilities: paragraph,
  text: paragraph,
  quote: paragraph,
  number: line,
  illustrator: line,
  copyright: line,
  /** Only the practice set has both languages. */
  german: z.object({ name: nameSchema, text: paragraph }).optional(),
});

export type Card = Readonly<z.infer<typeof cardSchema>>;

export const inLanguage = (card: Card, language: Language): Card =>
  language === 'de' && card.german ? { ...card, ...card.german } : card;

/** Names and symbols are typed by hand, so their letter case and spacing do not count. */
export const wordKey = (word: string): string => word.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

export const sameWord = (a: string, b: string): boolean => a === b || wordKey(a) === wordKey(b);

export const isUnit = ({ type }: Pick<Card, 'type'>): boolean => type === 'person' || type === 'troop';
export const isShip = ({ type }: Pick<Card, 'type'>): boolean => type === 'spaceship' || type === 'fleet';
export const isFighter = (card: Pick<Card, 'type'>): boolean => isUnit(card) || isShip(card);

export const fitOf = ({ fits }: Card): Fit => fits ?? 'location';

export function fitsOn(accessory: Card, holder: Card): boolean {
  const fit = fitOf(accessory);
  return fit === 'unit' ? isUnit(holder) : fit === 'ship' ? isShip(holder) : fit === holder.type;
}

/** A value that a card does not print counts as the lowest. */
export const letterOf = (card: Card, value: Value): string => card[value] ?? 'A';

export const premisesOf = (card: Card, side: Side): readonly string[] => card[`${side}Premises`] ?? [];
