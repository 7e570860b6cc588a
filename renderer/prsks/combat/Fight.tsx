import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatTally } from '../../../shared/language';
import { pileOf } from '../../../shared/prsks/engine/board';
import type { Combat } from '../../../shared/prsks/engine/combat/state';
import type { Command } from '../../../shared/prsks/engine/commands';
import { apply, promptOf } from '../../../shared/prsks/engine/referee';
import { logEntryOf } from '../../../shared/prsks/engine/view';
import { beginSkirmish, type Skirmish } from '../../../shared/prsks/skirmish';
import { Names } from '../../../shared/prsks/text/names';
import { ROLES } from '../../../shared/prsks/vocabulary';
import { STAGE_TEXT } from '../../table/text';
import { AnswerList } from '../../ui/AnswerList';
import { Button } from '../../ui/Button';
import { useLanguage } from '../../ui/language';
import { useShortcuts } from '../../ui/shortcuts';
import { Preview } from '../board/CardFace';
import { CardLog } from '../board/CardLog';
import { CombatView } from '../board/CombatView';
import { ShownContext, useShown } from '../board/context';
import { CombatPrompt } from './CombatPrompt';
import { Question } from './Question';
import { COMBAT_TEXT } from './text';

function Outcome({ combat, onAgain }: { combat: Combat; onAgain: () => void }): ReactNode {
  const { names } = useShown();
  const text = COMBAT_TEXT[names.language];
  return (
    <Question seat={null} title={text.over}>
      {ROLES.map((role) => {
        const fates = {
          left: combat.fighters[role],
          through: role === 'attacker' ? combat.through : [],
          lost: pileOf(names.table, combat.seats[role], 'discard').map(({ id }) => id),
        };
        return (
          <div key={role}>
            <h3>{names.terms[role]}</h3>
            {(['left', 'through', 'lost'] as const).map(
              (fate) =>
                fates[fate].length > 0 && (
                  <p key={fate}>{`${text.outcome[fate]}: ${formatTally(fates[fate].map((id) => names.piece(id)))}`}</p>
                ),
            )}
          </div>
        );
      })}
      <AnswerList answers={[{ key: 'again', label: text.again, act: onAgain }]} />
    </Question>
  );
}

/** The calculator's combat. It is played in the page, and nothing of it is stored. */
export function Fight({ skirmish, onLeave }: { skirmish: Skirmish; onLeave: () => void }): ReactNode {
  const language = useLanguage();
  const begin = (): ReturnType<typeof beginSkirmish>[] => [
    beginSkirmish(skirmish, Math.floor(Math.random() * 2 ** 31)),
  ];
  const [steps, setSteps] = useState(begin);
  const { state } = steps[steps.length - 1];
  const { table } = state;
  const prompt = promptOf(table);
  const play = (command: Command): void => {
    const outcome = apply(state, command);
    if (outcome.ok) setSteps([...steps, outcome.value]);
  };
  const undo = (): void => setSteps(steps.slice(0, Math.max(1, steps.length - 1)));
  useShortcuts({ 'mod+z': undo });
  return (
    table.combat && (
      <ShownContext value={{ names: new Names(table, language) }}>
        <div className="workspace card-game fight">
          <div className="card-scene">
            <CombatView combat={table.combat} />
          </div>
          <aside>
            <div className="row">
              <Button grow label={COMBAT_TEXT[language].change} onClick={onLeave} />
              <Button
                iconOnly
                repeats
                icon={<Undo2 />}
                label={STAGE_TEXT[language].undo}
                disabled={steps.length === 1}
                onClick={undo}
              />
            </div>
            {prompt.kind === 'over' && <Outcome combat={table.combat} onAgain={() => setSteps(begin())} />}
            <CombatPrompt prompt={prompt} play={play} revision={steps.length} />
            <CardLog entries={steps.map(({ events }) => logEntryOf({ command: null, events }))} />
            <Preview />
          </aside>
        </div>
      </ShownContext>
    )
  );
}
