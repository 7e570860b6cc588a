import type { Language, Texts } from '../../../language';
import { CARD_TERMS } from '../../card-terms';
import type { Level, Setup } from '../setup/setup';

/** From its English name. */
export function factionName(faction: string, language: Language): string {
  const id = Object.entries(CARD_TERMS.en.factions).find(([, name]) => name === faction)?.[0];
  return CARD_TERMS[language].factions[id ?? ''] ?? faction;
}

export const LEVEL_NAMES: Texts<Record<Level, string>> = {
  en: { easy: 'Computer (easy)', normal: 'Computer (normal)', hard: 'Computer (hard)' },
  de: { easy: 'Computer (leicht)', normal: 'Computer (mittel)', hard: 'Computer (schwer)' },
};

/** A person with no name goes by their faction. */
export function seatNames(players: Setup['players'], language: Language): string[] {
  const names = players.map(({ name, faction, computer }) =>
    computer ? LEVEL_NAMES[language][computer] : name || factionName(faction, language),
  );
  return names[0].toLowerCase() === names[1].toLowerCase() ? names.map((name, seat) => `${name} ${seat + 1}`) : names;
}
