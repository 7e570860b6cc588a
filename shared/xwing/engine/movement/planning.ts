import { waysOf } from '../core/ways';
import { banOn } from '../abilities/ask';
import type { CommandOf } from '../core/commands';
import { Refused } from '../core/prompt';
import { step, type Referee, type Step } from '../core/referee';
import { isFlying, type ShipState } from '../core/state';
import { term } from '../core/vocabulary';
import { dialOf } from './dials';

export const needsDial = (game: Referee, ship: ShipState): boolean => isFlying(ship) && !banOn(game, ship, 'dial');

/** The app is waiting for its dial to be set. */
export const lacksDial = (game: Referee, ship: ShipState): boolean =>
  waysOf(game.state, ship.seat).dials === 'app' && ship.dial === null && needsDial(game, ship);

/** Real dials stay on the table, and the app learns each maneuver when it is flown. */
export const plan: Step = step('plan', (game) => {
  const missing = !game.state.assisted && game.flying.some((ship) => lacksDial(game, ship));
  return {
    kind: 'plan',
    seat: null,
    ship: null,
    options: [
      {
        id: 'done',
        label: [term('dialsAreSet')],
        blocked: missing ? { code: 'dialsMissing' } : undefined,
        take: () => undefined,
      },
    ],
    likeliest: missing ? undefined : 'done',
  };
});

export function setDial(game: Referee, { ship: id, code }: CommandOf<'set-dial'>): void {
  const ship = game.ship(id);
  if (game.state.phase !== 'planning') throw new Refused('notPlanning');
  if (!needsDial(game, ship)) throw new Refused('getsNoDial');
  const entry = dialOf(game, ship).find(({ printed }) => printed === code);
  if (!entry) throw new Refused('notOnDial');
  if (entry.forbidden) throw new Refused(entry.forbidden);
  game.emit({ kind: 'dial-set', ship: id, code });
}
