import { Plus, RotateCcw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { times } from '../../../shared/numbers';
import { MOST_LETTERS } from '../../../shared/prsks/cards/card';
import {
  DEFAULT_HOUSE_RULES,
  hasDefenderBonus,
  MOST_GROUND_LIMIT,
  MOST_REQUIREMENTS,
  type HouseRules,
  type Requirement,
} from '../../../shared/prsks/house-rules';
import { TERMS, withPrinted } from '../../../shared/prsks/text/terms';
import { SIDES } from '../../../shared/prsks/vocabulary';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Labelled } from '../../ui/Labelled';
import { useLanguage } from '../../ui/language';
import { Select } from '../../ui/Select';
import { Tick } from '../../ui/Tick';
import { HOME_TEXT, RULINGS } from './text';
import './home.css';

const upTo = (most: number): number[] => times(most, (at) => at + 1);
const COUNTS = upTo(20);
const GROUND_LIMITS = ['location' as const, 'none' as const, ...upTo(MOST_GROUND_LIMIT)];

export const isComplete = ({ victory }: HouseRules): boolean => victory.every(({ name }) => name.trim() !== '');

export function HouseRulesForm({
  house,
  onChange,
}: {
  house: HouseRules;
  onChange: (house: HouseRules) => void;
}): ReactNode {
  const language = useLanguage();
  const [text, terms] = [HOME_TEXT[language], TERMS[language]];
  const set = (changes: Partial<HouseRules>): void => onChange({ ...house, ...changes });
  const { victory } = house;
  return (
    <div className="stack house-rules">
      <div className="row">
        <p className="grow muted small">{text.houseNote}</p>
        <Button quiet icon={<RotateCcw />} label={text.defaults} onClick={() => onChange(DEFAULT_HOUSE_RULES)} />
      </div>
      <Labelled label={withPrinted('victory', language)}>
        {victory.map((requirement, at) => {
          const change = (changes: Partial<Requirement>): void =>
            set({ victory: victory.with(at, { ...requirement, ...changes }) });
          return (
            <div key={at} className="row">
              <Select
                label={text.howMany}
                options={COUNTS}
                value={requirement.count}
                nameOf={(count) => `${count} ×`}
                onChoose={(count) => change({ count })}
              />
              <input
                className="grow"
                type="text"
                aria-label={text.nameOrMark}
                placeholder={text.nameOrMark}
                maxLength={MOST_LETTERS.name}
                value={requirement.name}
                onChange={({ target }) => change({ name: target.value })}
              />
              <Choice
                label={text.onSide}
                options={SIDES}
                value={requirement.side}
                nameOf={(side) => terms[side]}
                onChoose={(side) => change({ side })}
              />
              <Button
                iconOnly
                quiet
                icon={<X />}
                label={text.removeRequirement}
                disabled={victory.length === 1}
                onClick={() => set({ victory: victory.toSpliced(at, 1) })}
              />
              <Button
                iconOnly
                quiet
                icon={<Plus />}
                label={text.addRequirement}
                disabled={victory.length === MOST_REQUIREMENTS}
                onClick={() => set({ victory: victory.toSpliced(at + 1, 0, { count: 1, name: '', side: 'pro' }) })}
              />
            </div>
          );
        })}
      </Labelled>
      <div className="pairs">
        <Labelled label={terms.groundLimit}>
          <Select
            label={terms.groundLimit}
            options={GROUND_LIMITS}
            value={house.groundLimit}
            nameOf={(limit) => (typeof limit === 'number' ? String(limit) : text.limits[limit])}
            onChoose={(groundLimit) => set({ groundLimit })}
          />
        </Labelled>
        <Labelled label={text.modifiers}>
          <Choice
            label={text.modifiers}
            options={['number', 'letter'] as const}
            value={house.modifiers}
            nameOf={(each) => text.shifts[each]}
            onChoose={(modifiers) => set({ modifiers })}
          />
        </Labelled>
      </div>
      <div className="pairs small">
        {(Object.keys(text.switches) as (keyof typeof text.switches)[]).map((rule) => (
          <Tick
            key={rule}
            label={text.switches[rule]}
            checked={house[rule] ?? hasDefenderBonus(house)}
            onChange={(on) => set({ [rule]: on })}
          />
        ))}
      </div>
      <details>
        <summary>{RULINGS[language].title}</summary>
        <ul className="small">
          {RULINGS[language].list.map((ruling) => (
            <li key={ruling}>{ruling}</li>
          ))}
        </ul>
      </details>
    </div>
  );
}
