import type { ReactNode } from 'react';
import { TERMS, type Term } from '../../../shared/prsks/text/terms';

const ROWS = [
  ...new Map((Object.keys(TERMS.en) as Term[]).map((term) => [`${TERMS.de[term]} ${TERMS.en[term]}`, term])).values(),
]
  .filter((term) => TERMS.de[term] !== TERMS.en[term])
  .sort((a, b) => TERMS.de[a].localeCompare(TERMS.de[b], 'de'));

/** What the cards print, for players who read English. */
export function Glossary(): ReactNode {
  return (
    <dl className="glossary scrolling" tabIndex={0}>
      {ROWS.map((term) => (
        <div key={term}>
          <dt lang="de">{TERMS.de[term]}</dt>
          <dd className="muted" lang="en">
            {TERMS.en[term]}
          </dd>
        </div>
      ))}
    </dl>
  );
}
