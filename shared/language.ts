import { groupBy } from './numbers';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Texts<T> = Readonly<Record<Language, T>>;

/** A part's words in both languages. The English decides the shape, so a missing translation does not compile. */
export const texts = <T>(en: T, de: NoInfer<T>): Texts<T> => ({ en, de });

/** From a locale such as `de-AT` or `de_DE.UTF-8`. */
export const languageOf = (locale: string | undefined): Language => (/^de(?![a-z])/i.test(locale ?? '') ? 'de' : 'en');

export const formatNumber = (language: Language, value: number, decimals = 0): string =>
  value.toLocaleString(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    useGrouping: false,
  });

export const formatClock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Such as `Poe, 2 × Rookie`. */
export const formatTally = (names: readonly string[]): string =>
  [...groupBy(names, (name) => name)]
    .map(([name, { length }]) => (length > 1 ? `${length} × ${name}` : name))
    .join(', ');
