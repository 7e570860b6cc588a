import { hooksOf, type Action, type Holder } from './abilities';
import { PASS, passing, type Inquiry, type Offer, type Reason } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import { tokensOf, type ShipState } from './state';
import { actionBarOf } from './stats';
import { term, type ActionId, type Word } from './vocabulary';

interface Available {
  /** The same action never happens twice in a round. */
  readonly id: string;
  readonly action: Action;
  readonly holder: Holder;
}

/** A card can grant an action that is not on the ship's bar. */
function actionsOf(game: Referee, self: ShipState, only: readonly ActionId[] | undefined): Available[] {
  const bar = (only ?? actionBarOf(self)).flatMap((id) => {
    const action = game.rules.actions[id];
    return action ? [{ id, action, holder: { game, self, key: id, source: term(id) } }] : [];
  });
  // Two copies of a damage card are two actions.
  const cards = hooksOf(game, self, ({ action }) => action).map(({ hook, holder }) => ({
    id: holder.damageCard || !('card' in holder.source) ? holder.key : holder.source.card,
    action: hook,
    holder,
  }));
  return only ? bar : [...bar, ...cards];
}

export function actionBlock({ id, holder }: Pick<Available, 'id' | 'holder'>, free: boolean): Reason | undefined {
  const { game, self } = holder;
  if (tokensOf(self, 'stress') > 0) return { code: 'stressed' };
  if (self.marks.includes(`action/${id}`)) return { code: 'doneThisRound' };
  if (free && id === 'slam') return { code: 'neverFree' };
  const ban = hooksOf(game, self, ({ forbidsAction }) => forbidsAction).find(({ hook, holder: by }) =>
    hook(by, holder),
  );
  return ban && { code: 'forbidden', source: ban.holder.source };
}

export const mayActFreely = ({ game, self }: Holder, id: ActionId): boolean =>
  actionBlock({ id, holder: { game, self, key: id, source: term(id) } }, true) === undefined;

function askForAction(
  game: Referee,
  ship: ShipState,
  grantedBy: Word | null,
  only?: readonly ActionId[],
): Inquiry | undefined {
  if (tokensOf(ship, 'stress') > 0) {
    game.note('noAction', { ship: ship.id }, term('stress'));
    return undefined;
  }
  const free = grantedBy !== null;
  const options = actionsOf(game, ship, only).flatMap((available) => {
    const { id, action, holder } = available;
    const blocked = actionBlock(available, free);
    return action(holder).map((offer): Offer => ({
      ...offer,
      id: offer.id === '' ? holder.key : `${holder.key}/${offer.id}`,
      group: holder.source,
      blocked: blocked ?? offer.blocked,
      take(choice) {
        game.emit({ kind: 'action-taken', ship: ship.id, action: id, name: holder.source, free });
        offer.take(choice);
      },
    }));
  });
  return {
    kind: 'action',
    seat: ship.seat,
    ship: ship.id,
    about: grantedBy ? [grantedBy] : [],
    options: [...options, passing('noAction')],
    // A ship that moved and did nothing that the camera can see has most likely taken a focus.
    likeliest: options.find(({ id, blocked }) => id === 'focus' && !blocked)?.id ?? PASS,
  };
}

export const takeAction: ShipStep = shipStep('take-action', (game, ship) => askForAction(game, ship, null));

export const freeAction: ShipStep<{ grantedBy: Word; only?: readonly ActionId[] }> = shipStep(
  'free-action',
  (game, ship, { grantedBy, only }) => askForAction(game, ship, grantedBy, only),
);

/** An action that can be done in one way only. */
export const simply =
  (perform: (holder: Holder) => void, blocked?: (holder: Holder) => Reason | undefined): Action =>
  (holder) => [{ id: '', label: [], blocked: blocked?.(holder), take: () => perform(holder) }];
