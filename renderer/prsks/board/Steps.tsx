import type { ReactNode } from 'react';
import { TERMS, type Term } from '../../../shared/prsks/text/terms';
import { useLanguage } from '../../ui/language';
import '../../ui/referee.css';

/** The steps of a turn or a combat round. */
export function Steps({ terms, current }: { terms: readonly Term[]; current: Term | null }): ReactNode {
  const language = useLanguage();
  return (
    <ol className="phases">
      {terms.map((term) => (
        <li key={term} title={TERMS.de[term]} aria-current={term === current ? 'step' : undefined}>
          {TERMS[language][term]}
        </li>
      ))}
    </ol>
  );
}
