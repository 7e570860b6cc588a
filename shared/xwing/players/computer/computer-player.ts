import { basesOverlap } from '../../../geometry/base';
import type { Random } from '../../../random';
import type { Choice, Command } from '../../engine/core/commands';
import { isOpen, PASS, type Prompt } from '../../engine/core/prompt';
import type { GameState } from '../../engine/core/state';
import type { Seat } from '../../engine/core/vocabulary';
import { dialOf } from '../../engine/movement/dials';
import { needsDial } from '../../engine/movement/planning';
import type { Level } from '../../engine/setup/setup';
import { refereeOf } from '../../xwing-game';
import type { Player } from '../player';
import { planDials } from './dials';
import { modifyDice } from './dice';
import { WITS, type Wits } from './levels';
import { Outlook } from './outlook';
import { setUp } from './set-up';
import { TryOut, usualOffer } from './try-out';

/** Of friends with one initiative, one goes first that will not run into the others. */
function nextToMove(outlook: Outlook, { options }: Prompt): string | undefined {
  const ships = options.map(({ target = '' }) => outlook.game.ship(target));
  const isFree = ships.map((ship) => {
    const [{ end }] = outlook.sensibleCoursesOf(ship);
    return ships.every((other) => other === ship || !basesOverlap(end, other));
  });
  return options.find((_, at) => isFree[at])?.id;
}

function usualAction({ markers }: GameState, { options, likeliest }: Prompt): string | undefined {
  const onMarker = options.find((option) => isOpen(option) && markers.some(({ id }) => id === option.target));
  return onMarker?.id ?? (likeliest === PASS ? undefined : likeliest);
}

/** Its `random` is its own, and has nothing to do with the game's dice. */
export class ComputerPlayer implements Player {
  private readonly wits: Wits;
  /** All dials are planned together, and then set one by one. */
  private plan = { table: '', dials: new Map<string, string>() };

  constructor(
    level: Level,
    private readonly random: Random,
  ) {
    this.wits = WITS[level];
  }

  command(state: GameState, prompt: Prompt): Command {
    const seat = prompt.seat ?? 0;
    if (prompt.kind === 'plan') return this.setDial(state, seat);
    return this.choose(state, prompt, seat) ?? { kind: 'choose', option: usualOffer(prompt)?.id ?? '' };
  }

  private setDial(state: GameState, seat: Seat): Command {
    const game = refereeOf(state);
    const table = JSON.stringify([seat, state.round, game.flying.map(({ x, y, tokens }) => [x, y, tokens])]);
    if (this.plan.table !== table)
      this.plan = { table, dials: planDials(new Outlook(game.rules, state, seat), this.wits, this.random) };
    const [ship] = game.flying.filter((each) => each.seat === seat && each.dial === null && needsDial(game, each));
    const open = dialOf(game, ship).filter(({ forbidden }) => !forbidden);
    const { printed } = open.find((entry) => entry.printed === this.plan.dials.get(ship.id)) ?? open[0];
    return { kind: 'set-dial', ship: ship.id, code: printed };
  }

  private choose(state: GameState, prompt: Prompt, seat: Seat): Choice | undefined {
    const { wits, random } = this;
    const laid = setUp(state, prompt, seat, random);
    const open = prompt.options.filter(isOpen).map(({ id }) => id);
    if (laid ?? (open.length === 1 || prompt.kind === 'roll')) return laid;
    const habit = prompt.kind === 'action' && !wits.weighsActions ? usualAction(state, prompt) : undefined;
    if (habit !== undefined) return { kind: 'choose', option: habit };
    const outlook = new Outlook(refereeOf(state).rules, state, seat);
    if (prompt.kind === 'order') {
      const option = state.phase === 'activation' ? nextToMove(outlook, prompt) : undefined;
      return option === undefined ? undefined : { kind: 'choose', option };
    }
    if (prompt.kind === 'modify' && state.attack) return modifyDice(outlook, state, state.attack, prompt, random);
    return new TryOut(outlook, state, wits, random).best(open);
  }
}
