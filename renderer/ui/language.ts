import { useEffect } from 'react';
import { create } from 'zustand';
import { languageOf, type Language, type Texts } from '../../shared/language';

/** Null follows the system. It is apart from the host's view, since an exported page has no host. */
export const useChosenLanguage = create<{ language: Language | null }>(() => ({ language: null }));

export const useLanguage = (): Language => useChosenLanguage().language ?? languageOf(navigator.language);

export const useText = <T>(words: Texts<T>): T => words[useLanguage()];

/** For the root of a page, which tells the browser its language. */
export function usePageLanguage(): Language {
  const language = useLanguage();
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  return language;
}
