import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { inLanguage, isFighter, isShip, MOST_LETTERS, TEXT_PARTS, type Card } from '../../../shared/prsks/cards/card';
import { readCard, typedOf, type Field, type Typed } from '../../../shared/prsks/cards/fields';
import { isPractice } from '../../../shared/prsks/cards/practice-set';
import { FIELD_NAMES, fieldProblemText } from '../../../shared/prsks/cards/text';
import { TERMS, withPrinted, type Term } from '../../../shared/prsks/text/terms';
import { CARD_TYPES, COLOURS, FITS, VALUES, type CardType } from '../../../shared/prsks/vocabulary';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { useLanguage } from '../../ui/language';
import { Message } from '../../ui/Message';
import { Select } from '../../ui/Select';
import { APP_TEXT } from '../../ui/text';
import { Tick } from '../../ui/Tick';
import { changeCollection, newId } from './store';
import { COLLECTION_TEXT } from './text';
import './collection.css';

const EXAMPLES: Typed = { proPremises: '2 × Terra, Werft', supplies: 'Werft', marks: 'Kaulquappe' };
const RARE_FIELDS = [
  'loyalties',
  'mutantAbilities',
  'abilities',
  'quote',
  'number',
  'limit',
  'illustrator',
  'copyright',
] as const;

/** The fields that were typed in and not saved, by the card's id. A click beside the dialog must not lose it. */
const useUnsaved = create<Partial<Record<string, Typed>>>(() => ({}));

/** The fields that only some types have. */
function fieldsOf(type: CardType): Field[] {
  if (type === 'accessory') return ['fits', 'permanent'];
  return [...(isFighter({ type }) ? VALUES : []), ...(isShip({ type }) ? (['range', 'capacity'] as const) : [])];
}

interface Props {
  /** With none, a new card is entered. */
  readonly card?: Card;
  readonly name?: string;
  readonly onSaved?: (card: Card) => void;
  readonly onDelete?: () => void;
  readonly onClose: () => void;
}

export function CardEditor({ card, name = '', onSaved, onDelete, onClose }: Props): ReactNode {
  const language = useLanguage();
  const [text, labels] = [COLLECTION_TEXT[language], FIELD_NAMES[language]];
  const key = card?.id ?? `new ${name}`;
  const stored: Typed = card
    ? {
        ...typedOf(inLanguage(card, language), language),
        type: card.type,
        colour: card.colour,
        fits: card.fits ?? 'location',
      }
    : { name, type: 'spaceship', colour: 'pro', fits: 'location' };
  const unsaved = useUnsaved((all) => all[key]);
  const typed = { ...stored, ...unsaved };
  const [tried, setTried] = useState(false);
  const [lastSaved, setLastSaved] = useState<string | null>(null);
  const set = (field: Field, value: string): void => useUnsaved.setState({ [key]: { ...unsaved, [field]: value } });
  const read = readCard(typed);
  const problems = tried && !read.ok ? read.problem : [];

  const save = async (another: boolean): Promise<void> => {
    setTried(!read.ok);
    if (!read.ok) return;
    const saved = { id: card && !isPractice(card) ? card.id : newId(), ...read.value };
    if (!(await changeCollection({ cards: [saved] }))) return;
    useUnsaved.setState({ [key]: another ? { type: typed.type, colour: typed.colour } : undefined });
    setLastSaved(saved.name);
    if (another) return document.querySelector<HTMLElement>('.card-form input')?.focus();
    onClose();
    onSaved?.(saved);
  };
  const input = (field: Field): ReactNode => {
    const value = typed[field] ?? '';
    if (field === 'unique' || field === 'permanent')
      return (
        <Tick
          key={field}
          label={withPrinted(field, language)}
          checked={value !== ''}
          onChange={(on) => set(field, on ? 'yes' : '')}
        />
      );
    const options = ({ type: CARD_TYPES, colour: COLOURS, fits: FITS } as Partial<Record<Field, readonly Term[]>>)[
      field
    ];
    const isText = TEXT_PARTS.some((part) => part === field);
    const example = EXAMPLES[field];
    const typing = {
      value,
      placeholder: example && text.example(example),
      'aria-invalid': problems.some((problem) => problem.field === field),
    };
    return (
      <label key={field} className={`labelled field-${isText ? 'paragraph' : field}`}>
        <span className="muted small">{field in TERMS.de ? withPrinted(field as Term, language) : labels[field]}</span>
        {options ? (
          <Select
            label={labels[field]}
            options={options}
            value={value as Term}
            nameOf={(term) => withPrinted(term, language)}
            onChoose={(term) => set(field, term)}
          />
        ) : isText ? (
          <textarea
            {...typing}
            rows={2}
            maxLength={MOST_LETTERS.text}
            onChange={({ target }) => set(field, target.value)}
          />
        ) : (
          <input
            {...typing}
            type="text"
            onChange={({ target }) => set(field, target.value)}
            onKeyDown={(event) => event.key === 'Enter' && void save(false)}
          />
        )}
      </label>
    );
  };
  // An imported card may have a value that its type does not call for.
  const own = fieldsOf(typed.type as CardType);
  const stray = (['permanent', ...VALUES, 'range', 'capacity'] as const).filter(
    (field) => !own.includes(field) && typed[field],
  );
  return (
    <Dialog title={card ? text.editCard : text.newCard} closeLabel={APP_TEXT[language].close} onClose={onClose}>
      <div className="card-form">
        <div className="fields">{(['name', 'type', 'colour', 'unique'] as const).map(input)}</div>
        <div className="fields">{[...own, ...stray].map(input)}</div>
        <div className="fields">{(['proPremises', 'antiPremises', 'supplies', 'marks'] as const).map(input)}</div>
        {input('text')}
        <details open={RARE_FIELDS.some((field) => stored[field])}>
          <summary>{text.moreFields}</summary>
          <div className="fields">{RARE_FIELDS.map(input)}</div>
        </details>
      </div>
      {problems.length > 0 && (
        <Message tone="problem">{problems.map((problem) => fieldProblemText(problem, language)).join(' ')}</Message>
      )}
      <div className="row">
        {onDelete && <Button icon={<Trash2 />} label={text.remove} onClick={onDelete} />}
        <p className="grow muted small" role="status">
          {card && isPractice(card) ? text.copyOfPractice : lastSaved !== null && text.saved(lastSaved)}
        </p>
        {!card && !onSaved && <Button label={text.saveAndNext} onClick={() => void save(true)} />}
        <Button primary label={text.save} onClick={() => void save(false)} />
      </div>
    </Dialog>
  );
}
