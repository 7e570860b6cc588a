import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { POOLS } from '../../../shared/xwing/engine/core/vocabulary';
import type { Step } from '../../../shared/xwing/replay/steps';
import { DieFace } from '../game/DieFace';
import { ShipBadge } from '../game/ShipBadge';

/** Each of the two ships with its dice as they lie. */
export function AttackDice({ step: { attack, scene } }: { step: Step }): ReactNode {
  if (!attack) return null;
  return (
    <div className="row attack-dice">
      {POOLS.map((pool) => {
        const ship = scene.ships.find(({ id }) => id === (pool === 'attack' ? attack.attacker : attack.defender));
        return (
          <div key={pool} className="dice-row">
            {pool === 'defense' && <ArrowRight />}
            {ship && <ShipBadge ship={ship} />}
            {attack.dice[pool]?.map(({ face }, place) => (
              <DieFace key={place} pool={pool} face={face} />
            ))}
          </div>
        );
      })}
    </div>
  );
}
