import type { ReactNode } from 'react';
import { LANGUAGES } from '../../shared/language';
import { Choice } from '../ui/Choice';
import { useLanguage } from '../ui/language';
import { APP_TEXT } from '../ui/text';
import { ask } from './host';

/** Each in its own language, so that it is found by someone who cannot read the other. */
const NAMES = { en: 'English', de: 'Deutsch' };

export function LanguageSwitch(): ReactNode {
  const current = useLanguage();
  return (
    <Choice
      label={APP_TEXT[current].language}
      options={LANGUAGES}
      value={current}
      nameOf={(language) => NAMES[language]}
      onChoose={(language) => void ask({ name: 'change-settings', settings: { language } })}
    />
  );
}
