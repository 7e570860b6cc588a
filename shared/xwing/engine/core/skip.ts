import { changeFuses, timedDevices } from '../movement/devices';
import { deployRest } from '../setup/deployment';
import type { CommandOf } from './commands';
import { knownShip, reposition } from './corrections';
import { isEssential, settleUnasked, type Referee } from './referee';
import { afterPhase, beginPhase, endTurn } from './round';
import { term } from './vocabulary';

/** For when the players have run on without the app. What they did meanwhile is theirs to correct. */
export function skip(game: Referee, { rest, placements, realMarkers }: CommandOf<'skip'>): void {
  game.note('skipped', term(({ turn: 'restOfTurn', phase: 'restOfPhase', round: 'restOfRound' } as const)[rest]));
  for (const { ship: id, pose } of placements) {
    const ship = knownShip(game, id);
    if (ship.status === 'flying' || ship.status === 'reserve') reposition(game, ship, pose);
  }
  if (game.state.phase === 'setup') deployRest(game);
  if (game.state.attack) game.emit({ kind: 'attack-ended' });

  const kept = game.agenda.filter(isEssential).map((pending) => (realMarkers ? pending : settleUnasked(pending)));
  const { phase, turn } = game.state;
  const { phases } = game.rules;
  const body = phases.find((rule) => rule.phase === phase)?.body;
  if (rest === 'turn' && turn && body) return game.startOver(...kept, endTurn({}), ...body, ...afterPhase(game, phase));

  // They have set off their bombs themselves.
  if (rest === 'round' || phase === 'activation')
    for (const { id, fuses } of timedDevices(game)) {
      if (fuses > 0) changeFuses(game, id, -1);
      else game.emit({ kind: 'piece-removed', id });
    }
  // The last phase still runs, to clear the round's tokens.
  const last = phases[phases.length - 1].phase;
  const toLast = rest === 'round' && phase !== 'setup' && phase !== last;
  game.startOver(...kept, ...(toLast ? [beginPhase({ phase: last })] : afterPhase(game, phase)));
}
