import type { ReactNode } from 'react';
import { DIE_FACES } from '../../../../shared/xwing/engine/attack/dice';
import type { AttackState } from '../../../../shared/xwing/engine/core/state';
import { POOLS, term, type Face, type Pool } from '../../../../shared/xwing/engine/core/vocabulary';
import { capitalized } from '../../../../shared/xwing/engine/text/log';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { Dialog } from '../../../ui/Dialog';
import { useText } from '../../../ui/language';
import { Stepper } from '../../../ui/Stepper';
import { APP_TEXT } from '../../../ui/text';
import { correct } from '../commands';
import { useGame } from '../context';
import { DieFace } from '../DieFace';
import { closeDialog } from '../ui-state';
import { TOOL_TEXT } from './text';

export interface ShotFacts {
  readonly range: number;
  readonly obstructed: boolean;
}

export function ShotChoice({
  range,
  obstructed,
  onChange,
}: ShotFacts & { onChange: (shot: ShotFacts) => unknown }): ReactNode {
  const { game, names } = useGame();
  const text = useText(TOOL_TEXT);
  return (
    <div className="row">
      <span>{text.range}</span>
      <Choice
        label={text.range}
        options={[0, 1, 2, 3].slice(game.closestRange)}
        value={range}
        nameOf={String}
        onChoose={(band) => void onChange({ range: band, obstructed })}
      />
      <Button
        label={capitalized(names.word(term('obstructed')))}
        pressed={obstructed}
        onClick={() => void onChange({ range, obstructed: !obstructed })}
      />
    </div>
  );
}

function DiceEditor({ pool, faces }: { pool: Pool; faces: readonly Face[] }): ReactNode {
  const text = useText(TOOL_TEXT);
  const kinds = [...new Set(DIE_FACES[pool])];
  const set = (changed: readonly Face[]): Promise<boolean> => correct({ tool: 'dice', pool, faces: changed });
  return (
    <>
      <Stepper
        label={text.diceOf[pool]}
        value={faces.length}
        onStep={(change) => set(change > 0 ? [...faces, 'blank'] : faces.slice(0, -1))}
      />
      <div className="dice-row">
        {faces.map((face, place) => (
          <button
            key={place}
            type="button"
            className="pick-die"
            onClick={() => void set(faces.with(place, kinds[(kinds.indexOf(face) + 1) % kinds.length]))}
          >
            <DieFace pool={pool} face={face} />
          </button>
        ))}
      </div>
    </>
  );
}

export function AttackTools({ attack }: { attack: AttackState }): ReactNode {
  const text = useText(TOOL_TEXT);
  const { close } = useText(APP_TEXT);
  return (
    <Dialog narrow title={text.correctAttack} closeLabel={close} onClose={closeDialog}>
      <ShotChoice
        range={attack.range}
        obstructed={attack.obstructed}
        onChange={(shot) => correct({ tool: 'shot', ...shot })}
      />
      {POOLS.map(
        (pool) =>
          attack.dice[pool] && <DiceEditor key={pool} pool={pool} faces={attack.dice[pool].map(({ face }) => face)} />,
      )}
      <p className="muted small">
        {attack.dice.attack && text.tapToChange} {text.logged}
      </p>
    </Dialog>
  );
}
