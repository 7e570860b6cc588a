import { create } from 'zustand';
import { languageOf, type Language, type Texts } from '../../shared/language';

/** Null follows the system. It is apart from the host's view, since an exported page has no host. */
export const useChosenLanguage = create<{ language: Language | null }>(() => ({ language: null }));

export const useLanguage = (): Language => useChosenLanguage().language ?? languageOf(navigator.language);

export const useText = <T>(words: Texts<T>): T => words[useLanguage()];
