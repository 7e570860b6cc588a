import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Edition } from '../../../shared/geometry/base';
import { inLanguage } from '../../../shared/xwing/cards/card-set';
import type { Pool } from '../../../shared/xwing/engine/core/vocabulary';
import { FORCE } from '../../../shared/xwing/engine/setup/setup';
import { TERM_TEXT } from '../../../shared/xwing/engine/text/terms';
import type { DiceCard } from '../../../shared/xwing/odds/dice-cards';
import { VOLLEY_TOKENS, type Combatant, type VolleyToken } from '../../../shared/xwing/odds/volley';
import { Button } from '../../ui/Button';
import { GameSymbol } from '../../ui/GameSymbol';
import { useLanguage, useText } from '../../ui/language';
import { chargeSymbol, TOKEN_SYMBOLS } from '../ships/symbols';
import { ODDS_TEXT } from './text';

interface Props {
  readonly edition: Edition;
  readonly pool: Pool;
  readonly ship: Combatant;
  readonly offered: readonly DiceCard[];
  readonly onChange: (changes: Partial<Combatant>) => void;
}

const MOST_HELD: Partial<Record<VolleyToken, number>> = { focus: 2, evade: 2, calculate: 3, force: 3 };

const symbolOfToken = (token: VolleyToken): { character: string } =>
  token === 'force' ? chargeSymbol(FORCE) : TOKEN_SYMBOLS[token === 'reinforce' ? 'reinforceFore' : token];

export function TokenFields({ edition, pool, ship: { tokens }, onChange }: Props): ReactNode {
  const terms = useText(TERM_TEXT);
  const kinds: readonly VolleyToken[] = VOLLEY_TOKENS[edition][pool];
  return (
    <>
      {kinds.map((token) => {
        const count = tokens.filter((each) => each === token).length;
        const next = count < (MOST_HELD[token] ?? 1) ? [...tokens, token] : tokens.filter((each) => each !== token);
        return (
          <Button
            key={token}
            icon={<GameSymbol {...symbolOfToken(token)} />}
            label={`${terms[token]}${count > 1 ? ` × ${count}` : ''}`}
            repeats
            pressed={count > 0}
            onClick={() => onChange({ tokens: next })}
          />
        );
      })}
    </>
  );
}

/** A weapon brings its own dice, and takes the place of any other. */
export function CardFields({ ship: { cards, dice, primaryDice }, offered, onChange }: Props): ReactNode {
  const language = useLanguage();
  const text = ODDS_TEXT[language];
  const held = offered.filter(({ facts }) => cards.some(({ id }) => id === facts.id));
  const add = ({ facts }: DiceCard): void =>
    onChange({
      cards: [...cards.filter(({ weapon }) => !weapon || !facts.weapon), facts],
      ...(facts.weapon && { dice: facts.weapon.dice, primaryDice: primaryDice ?? dice }),
    });
  const remove = (facts: DiceCard['facts']): void =>
    onChange({
      cards: cards.filter(({ id }) => id !== facts.id),
      ...(facts.weapon && { dice: primaryDice ?? dice, primaryDice: undefined }),
    });
  return (
    <>
      {held.map(({ facts, name }) => (
        <button
          key={facts.id}
          type="button"
          className="button"
          aria-label={text.removeCard(inLanguage(name, language))}
          onClick={() => remove(facts)}
        >
          {inLanguage(name, language)} <X />
        </button>
      ))}
      <select aria-label={text.addCard} value="" onChange={({ target }) => add(offered[Number(target.value)])}>
        <option value="" disabled>
          {text.addCard}
        </option>
        {offered.map(
          (card, place) =>
            !held.includes(card) && (
              <option key={card.facts.id} value={place} title={inLanguage(card.text, language)}>
                {inLanguage(card.name, language)}
                {card.ship && ` (${inLanguage(card.ship, language)})`}
              </option>
            ),
        )}
      </select>
    </>
  );
}
