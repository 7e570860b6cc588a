import { useState, type ReactNode } from 'react';
import { sum } from '../../../shared/numbers';
import { MOST_COUNT } from '../../../shared/prsks/cards/card';
import { halvesOf, type Combat } from '../../../shared/prsks/engine/combat/state';
import { COMBAT_STEP_TERMS, withPrinted } from '../../../shared/prsks/text/terms';
import { FIRE_VALUES, opponentOf, ROLES } from '../../../shared/prsks/vocabulary';
import { AnswerList } from '../../ui/AnswerList';
import { Button } from '../../ui/Button';
import { Choice } from '../../ui/Choice';
import { Stepper } from '../../ui/Stepper';
import { useShown } from '../board/context';
import { Question, type Asking } from './Question';
import { COMBAT_TEXT } from './text';

type Props = Asking<'pairing'> & { readonly combat: Combat };

function Effects({ prompt: { step, pairings, effectsBy }, play, combat }: Props): ReactNode {
  const { names } = useShown();
  const text = COMBAT_TEXT[names.language];
  const [wanted, setWanted] = useState(pairings[0]);
  const pairing = pairings.includes(wanted) ? wanted : pairings[0];
  const halves = halvesOf(combat, pairing);
  return (
    <details className="effects">
      <summary>{text.effects}</summary>
      <div className="stack">
        <p className="muted small">{text.effectsBy(names.seat(combat.seats[effectsBy]))}</p>
        {pairings.length > 1 && (
          <Choice
            label={names.terms.pairing}
            options={pairings}
            value={pairing}
            nameOf={(at) => String(at + 1)}
            onChoose={setWanted}
          />
        )}
        {halves &&
          ROLES.flatMap((of) =>
            (step === 'stealth' ? [step] : FIRE_VALUES).map((value) => {
              const effects = halves[of].modifiers.filter((each) => each.cause === 'effect' && each.value === value);
              return (
                <Stepper
                  key={`${of} ${value}`}
                  label={`${names.piece(halves[of].lead)} (${names.terms[of]}): ${names.terms[value]}`}
                  value={sum(effects.map(({ change }) => change))}
                  least={-MOST_COUNT}
                  onStep={(change) => play({ kind: 'use-effect', pairing, of, value, change })}
                />
              );
            }),
          )}
        <Button
          label={text.noEffect(names.seat(combat.seats[opponentOf(effectsBy)]))}
          onClick={() => void play({ kind: 'pass' })}
        />
      </div>
    </details>
  );
}

/** Which pairing is settled next, once nobody has an effect for it. */
export function Pairings(props: Props): ReactNode {
  const { prompt, play, combat } = props;
  const { names } = useShown();
  return (
    <Question seat={prompt.seat} title={withPrinted(COMBAT_STEP_TERMS[prompt.step], names.language)}>
      <AnswerList
        answers={prompt.pairings.map((pairing, place) => ({
          key: String(pairing),
          label: COMBAT_TEXT[names.language].settle(pairing + 1),
          detail: Object.values(halvesOf(combat, pairing) ?? {})
            .map(({ lead }) => names.piece(lead))
            .join(' – '),
          look: place === 0 ? 'primary' : undefined,
          act: () => play({ kind: 'settle', pairing }),
        }))}
      />
      <Effects {...props} />
    </Question>
  );
}
