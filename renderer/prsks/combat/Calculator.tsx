import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { times } from '../../../shared/numbers';
import { inLanguage, letterOf, MOST_LETTERS, type Card } from '../../../shared/prsks/cards/card';
import { FIELD_NAMES } from '../../../shared/prsks/cards/text';
import { MOST_GROUND_LIMIT } from '../../../shared/prsks/house-rules';
import type { Skirmish } from '../../../shared/prsks/skirmish';
import { TERMS, withPrinted } from '../../../shared/prsks/text/terms';
import {
  byRole,
  LETTERS,
  ROLES,
  SHIP_TYPES,
  THEATRES,
  UNIT_TYPES,
  VALUES,
  type Role,
  type Theatre,
} from '../../../shared/prsks/vocabulary';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Labelled } from '../../ui/Labelled';
import { useLanguage } from '../../ui/language';
import { Select } from '../../ui/Select';
import { seatStyle } from '../board/palette';
import { useCollection } from '../collection/store';
import { HOME_TEXT } from '../home/text';
import { Fight } from './Fight';
import { COMBAT_TEXT } from './text';

const TYPES = { space: SHIP_TYPES, ground: UNIT_TYPES };
const MOST_FIGHTERS = 12;

type Fighter = Skirmish['fighters'][Role][number];

const blank = (theatre: Theatre): Fighter => ({
  card: { id: 'blank', name: '', type: TYPES[theatre][0], colour: 'dual', stealth: 'C', attack: 'C', defence: 'C' },
  passive: false,
});

/** It outlasts the screen, for the next fight of the evening. */
const useEntered = create<Omit<Skirmish, 'names' | 'fighters'> & Record<Theatre, Skirmish['fighters']>>(() => ({
  theatre: 'space',
  actionCards: 'real',
  modifiers: 'number',
  mostPairings: null,
  space: byRole(() => [blank('space')]),
  ground: byRole(() => [blank('ground')]),
}));

function Fighters({ role }: { role: Role }): ReactNode {
  const language = useLanguage();
  const [text, terms, fields] = [COMBAT_TEXT[language], TERMS[language], FIELD_NAMES[language]];
  const { theatre, ...entered } = useEntered();
  const types: readonly Card['type'][] = TYPES[theatre];
  const known = useCollection()
    .cards.filter(({ type }) => types.includes(type))
    .map((card) => ({ ...inLanguage(card, language), german: undefined }));
  const fighters = entered[theatre][role];
  const set = (changed: readonly Fighter[]): void =>
    useEntered.setState({ [theatre]: { ...entered[theatre], [role]: changed.slice(0, MOST_FIGHTERS) } });
  return (
    <section className="panel fighters" style={seatStyle(ROLES.indexOf(role))} aria-label={terms[role]}>
      <h2>{terms[role]}</h2>
      <div className="fighter muted" aria-hidden>
        {[fields.name, fields.type, terms.stealthStep, text.gives.attack, text.gives.defence, terms.passive].map(
          (label) => (
            <small key={label}>{label}</small>
          ),
        )}
      </div>
      {fighters.map(({ card, passive }, at) => {
        const change = (facts: Partial<Card>): void => set(fighters.with(at, { card: { ...card, ...facts }, passive }));
        return (
          <div key={at} className="fighter">
            <input
              type="text"
              aria-label={fields.name}
              placeholder={`${terms[card.type]} ${terms[role][0]}${at + 1}`}
              maxLength={MOST_LETTERS.name}
              value={card.name}
              onChange={({ target }) => change({ name: target.value })}
            />
            <Select
              label={fields.type}
              options={types}
              value={card.type}
              nameOf={(type) => terms[type]}
              onChoose={(type) => change({ type })}
            />
            {VALUES.map((value) => (
              <Select
                key={value}
                label={terms[value]}
                options={LETTERS.split('')}
                value={letterOf(card, value)}
                nameOf={String}
                onChoose={(letter) => change({ [value]: letter })}
              />
            ))}
            <input
              type="checkbox"
              aria-label={terms.passive}
              checked={passive}
              onChange={({ target }) => set(fighters.with(at, { card, passive: target.checked }))}
            />
            <Button
              iconOnly
              quiet
              icon={<Trash2 />}
              label={text.remove}
              onClick={() => set(fighters.toSpliced(at, 1))}
            />
          </div>
        );
      })}
      {fighters.length < MOST_FIGHTERS && (
        <div className="row">
          <Button icon={<Plus />} label={text.addBlank} onClick={() => set([...fighters, blank(theatre)])} />
          <Select
            grow
            label={text.addCard}
            options={[null, ...known]}
            value={null}
            nameOf={(card) => card?.name ?? text.addCard}
            onChoose={(card) => card && set([...fighters, { card, passive: false }])}
          />
        </div>
      )}
    </section>
  );
}

export function Calculator(): ReactNode {
  const language = useLanguage();
  const [text, home, terms] = [COMBAT_TEXT[language], HOME_TEXT[language], TERMS[language]];
  const entered = useEntered();
  const { theatre, actionCards, modifiers, mostPairings } = entered;
  const [skirmish, setSkirmish] = useState<Skirmish | null>(null);
  if (skirmish) return <Fight skirmish={skirmish} onLeave={() => setSkirmish(null)} />;

  const named = ({ card, passive }: Fighter, at: number, role: Role): Fighter => ({
    card: { ...card, id: `${role} ${at}`, name: card.name.trim() || `${terms[card.type]} ${terms[role][0]}${at + 1}` },
    passive,
  });
  const fight = (): void =>
    setSkirmish({
      ...{ theatre, actionCards, modifiers },
      mostPairings: theatre === 'ground' ? mostPairings : null,
      names: byRole((role) => terms[role]),
      fighters: byRole((role) => entered[theatre][role].map((fighter, at) => named(fighter, at, role))),
    });
  const ready = ROLES.every((role) => entered[theatre][role].length > 0);
  const set = useEntered.setState;
  return (
    <div className="card-page skirmish">
      <div className="row wrap options">
        <Labelled label={text.theatre}>
          <Choice
            label={text.theatre}
            options={THEATRES}
            value={theatre}
            nameOf={(each) => terms[each]}
            onChoose={(each) => set({ theatre: each })}
          />
        </Labelled>
        <Labelled label={home.actionCards}>
          <Choice
            label={home.actionCards}
            options={['real', 'app'] as const}
            value={actionCards}
            nameOf={(each) => home.drawing[each]}
            onChoose={(each) => set({ actionCards: each })}
          />
        </Labelled>
        <Labelled label={home.modifiers}>
          <Choice
            label={home.modifiers}
            options={['number', 'letter'] as const}
            value={modifiers}
            nameOf={(each) => home.shifts[each]}
            onChoose={(each) => set({ modifiers: each })}
          />
        </Labelled>
        {theatre === 'ground' && (
          <Labelled label={terms.groundLimit}>
            <Select
              label={withPrinted('groundLimit', language)}
              options={[null, ...times(MOST_GROUND_LIMIT, (at) => at + 1)]}
              value={mostPairings}
              nameOf={(most) => (most === null ? home.limits.none : String(most))}
              onChoose={(most) => set({ mostPairings: most })}
            />
          </Labelled>
        )}
      </div>
      {ROLES.map((role) => (
        <Fighters key={role} role={role} />
      ))}
      <footer className="row">
        <p className="grow muted">{ready ? text.calculatorNote : text.needsCards}</p>
        <Button primary label={text.fight} disabled={!ready} onClick={fight} />
      </footer>
    </div>
  );
}
