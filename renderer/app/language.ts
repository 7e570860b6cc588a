import { languageOf, type Language, type Texts } from '../../shared/language';
import { useHost } from './host';

export const useLanguage = (): Language =>
  useHost(({ view }) => view?.settings.language) ?? languageOf(navigator.language);

export const useText = <T>(words: Texts<T>): T => words[useLanguage()];
