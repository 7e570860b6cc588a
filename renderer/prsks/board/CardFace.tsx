import type { ReactNode } from 'react';
import {
  inLanguage,
  isFighter,
  letterOf,
  premisesOf,
  TEXT_COLOURS,
  TEXT_PARTS,
  type Card,
} from '../../../shared/prsks/cards/card';
import { formatWords } from '../../../shared/prsks/cards/fields';
import { isPractice } from '../../../shared/prsks/cards/practice-set';
import { FIELD_NAMES } from '../../../shared/prsks/cards/text';
import { typeName } from '../../../shared/prsks/text/names';
import { TERMS } from '../../../shared/prsks/text/terms';
import { SIDES, VALUES } from '../../../shared/prsks/vocabulary';
import { useLanguage } from '../../ui/language';
import { usePreview } from './context';
import { BOARD_TEXT } from './text';
import { TypeIcon } from './TypeIcon';
import './cards.css';

/** All that a card prints. It has only spans, so that it may be inside a button. */
export function CardFace({ card: given }: { card: Card }): ReactNode {
  const language = useLanguage();
  const [terms, fields] = [TERMS[language], FIELD_NAMES[language]];
  const card = inLanguage(given, language);
  const [type, printed] = [typeName(card, language), typeName(card, 'de')];
  const kinds = [
    type === printed ? type : `${type} (${printed})`,
    terms[card.colour],
    card.unique && terms.unique,
    card.permanent && terms.permanent,
  ];
  const facts = [
    ...(isFighter(card) ? VALUES.map((value) => [fields[value], letterOf(card, value)]) : []),
    [fields.range, card.range ?? ''],
    [fields.capacity, String(card.capacity ?? '')],
    ...SIDES.map((side) => [fields[`${side}Premises`], formatWords(premisesOf(card, side))]),
    [fields.supplies, formatWords(card.supplies ?? [])],
    [fields.marks, formatWords(card.marks ?? [])],
  ].filter(([, value]) => value !== '');
  const credits = [isPractice(card) && BOARD_TEXT[language].practice, card.number, card.illustrator, card.copyright];
  return (
    <span className={`card-face ${card.colour}`}>
      <b className="row">
        <TypeIcon type={card.type} />
        <span className="grow">{card.name}</span>
      </b>
      <span className="muted small">{kinds.filter(Boolean).join(' · ')}</span>
      <span className="facts small">
        {facts.map(([label, value]) => (
          <span key={label}>
            <span className="muted">{label}</span> <b>{value}</b>
          </span>
        ))}
      </span>
      {TEXT_PARTS.map(
        (part) =>
          card[part] && (
            <span key={part} className={`small printed ${TEXT_COLOURS[part]}`}>
              {card[part]}
            </span>
          ),
      )}
      <span className="muted credits">{credits.filter(Boolean).join(' · ')}</span>
    </span>
  );
}

/** It lies over the log. */
export function Preview(): ReactNode {
  const { card } = usePreview();
  return (
    card && (
      <div className="card-preview">
        <CardFace card={card} />
      </div>
    )
  );
}
