import { ArrowRight, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PASS, type Prompt } from '../../../../shared/xwing/engine/core/prompt';
import { POOLS, term, type Pool } from '../../../../shared/xwing/engine/core/vocabulary';
import { capitalized } from '../../../../shared/xwing/engine/text/log';
import { Button } from '../../../ui/Button';
import { useText } from '../../../ui/language';
import { choose } from '../commands';
import { shipOf, useGame } from '../context';
import { DieFace } from '../DieFace';
import { ShipBadge } from '../ShipBadge';
import { setGameUi } from '../ui-state';
import { Answers, useAnswerFor, type Answer } from './Answers';
import { PROMPT_TEXT } from './text';

/** Who shoots at whom, and the dice so far. `children` stands in for one roll. */
export function AttackSummary({ instead, children }: { instead?: Pool; children?: ReactNode }): ReactNode {
  const { game, names, ownSeat } = useGame();
  const text = useText(PROMPT_TEXT);
  const { attack } = game;
  const [attacker, defender] = [shipOf(game, attack?.attacker), shipOf(game, attack?.defender)];
  if (!attack || !attacker || !defender) return null;
  const how = [
    ...(attack.upgrade === null && attacker.facts.primaries.length < 2 ? [] : [attack.weapon]),
    { range: attack.range },
    ...(attack.obstructed ? [term('obstructed')] : []),
  ];
  return (
    <div className="attack-summary">
      <div className="row">
        <ShipBadge ship={attacker} />
        <ArrowRight />
        <ShipBadge ship={defender} />
        <span className="grow small">{capitalized(names.words(how))}</span>
        {!attack.damage && ownSeat === null && (
          <Button
            iconOnly
            quiet
            icon={<Pencil />}
            label={text.correctAttack}
            onClick={() => setGameUi({ dialog: { name: 'attack' } })}
          />
        )}
      </div>
      {POOLS.map(
        (pool) =>
          attack.dice[pool] && (
            <div key={pool} className="dice-row">
              {pool === instead
                ? children
                : attack.dice[pool].map(({ face }, place) => <DieFace key={place} pool={pool} face={face} />)}
            </div>
          ),
      )}
    </div>
  );
}

export function ModifyDice({ prompt, pool }: { prompt: Prompt; pool: Pool }): ReactNode {
  const { game } = useGame();
  const text = useText(PROMPT_TEXT);
  const answerFor = useAnswerFor();
  const [picked, setPicked] = useState<readonly number[] | null>(null);
  const rerolls = prompt.options.flatMap(({ reroll }) => reroll ?? []);
  const marked = picked ?? rerolls.at(0)?.likely ?? [];
  const toggle = (place: number): void =>
    setPicked(marked.includes(place) ? marked.filter((each) => each !== place) : [...marked, place]);
  // A beginner takes the highlighted answer for advice.
  const usual = game.guided ? prompt.obvious : PASS;
  const answers = prompt.options.map((option): Answer => {
    const answer: Answer = { ...answerFor(option), ...(option.id === usual && { look: 'primary' }) };
    if (!option.reroll) return answer;
    const { allowed, likely } = option.reroll;
    const dice = picked?.filter((place) => allowed.includes(place)) ?? likely;
    return { ...answer, detail: text.rerolls(dice.length), act: () => choose(option.id, { dice }) };
  });
  return (
    <>
      <AttackSummary instead={pool}>
        {game.attack?.dice[pool]?.map(({ face }, place) =>
          rerolls.some(({ allowed }) => allowed.includes(place)) ? (
            <button
              key={place}
              type="button"
              className="pick-die"
              aria-pressed={marked.includes(place)}
              onClick={() => toggle(place)}
            >
              <DieFace pool={pool} face={face} />
            </button>
          ) : (
            <DieFace key={place} pool={pool} face={face} />
          ),
        )}
      </AttackSummary>
      {rerolls.length > 0 && <p className="muted small">{text.pickDice}</p>}
      <Answers answers={answers} />
    </>
  );
}
