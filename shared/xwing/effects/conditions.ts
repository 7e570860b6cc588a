import type { Ability, Effect, Test } from '../engine/abilities/abilities';
import { assignCondition, conditionOf, removeCondition } from '../engine/abilities/conditions';
import type { Referee } from '../engine/core/referee';
import { type Condition } from '../engine/core/state';
import { cardsInDeck, traitOf } from '../engine/damage/damage-cards';
import { answers } from './answers';
import { has } from './checks';
import { type Who } from './who';
import { does, named } from './words';

// Condition cards.

export function withdrawCondition(game: Referee, test: (condition: Condition) => boolean): void {
  for (const { id, conditions } of game.state.ships)
    for (const condition of conditions.filter(test))
      game.emit({ kind: 'condition-changed', ship: id, condition, held: false });
}

/** A pilot ability that is only borrowed assigns no condition. */
const mayAssign: Test = ({ key }) => !key.startsWith('pilot@');

/** A unique condition leaves the ship that had it. */
export const assigns = (id: string, who: Who, unique = false, more: Pick<Condition, 'allied'> = {}): Effect => ({
  word: named('assigns', id, who),
  assigns: id,
  possible: has((ship, occasion) => ship.status !== 'destroyed' && ship.status !== 'fled' && mayAssign(occasion), who),
  run(occasion) {
    const { game, self } = occasion;
    if (unique) withdrawCondition(game, (each) => each.id === id && game.ship(each.from).seat === self.seat);
    assignCondition(game, who(occasion), { id, from: self.id, ...more });
  },
});

/** For a condition card's own hooks. */
export const endsCondition = does('endsCondition', removeCondition);

/** For a condition card's own hooks: it goes on to that ship. */
export const passesCondition = (who: Who): Effect =>
  does(named('passesCondition', who), (occasion) => {
    const condition = conditionOf(occasion);
    removeCondition(occasion);
    if (condition) assignCondition(occasion.game, who(occasion), condition);
  });

/** From every ship that this one has assigned it to. */
export const withdraws = (id: string): Effect =>
  does('withdraws', ({ game, self }) => withdrawCondition(game, (each) => each.id === id && each.from === self.id));

/** That ship has the condition, and from this one. */
export const afflicted = (id: string, who: Who): Test =>
  has(({ conditions }, { self }) => conditions.some((each) => each.id === id && each.from === self.id), who);

/** The condition takes its damage card along to another ship. */
export const showsDarkSide = (id: string, who: Who): Effect => ({
  word: 'showsDarkSide',
  possible: mayAssign,
  ways(occasion) {
    const [{ game, self }, victim] = [occasion, who(occasion)];
    const isOurs = (each: Condition): boolean => each.id === id && game.ship(each.from).seat === self.seat;
    const waiting = game.state.ships.flatMap(({ conditions }) => conditions).find(isOurs)?.card;
    const pilotCards = cardsInDeck(game, victim.seat).filter((card) => traitOf(game, victim, card) === 'pilot');
    return (waiting === undefined ? [...new Set(pilotCards)] : [waiting]).map((card) => ({
      id: card,
      label: [{ card }],
      run() {
        withdrawCondition(game, isOurs);
        assignCondition(game, game.ship(victim.id), { id, from: self.id, card });
      },
    }));
  },
});

/** For that condition's own entry. */
export const dealsItsCard = (...when: Test[]): Ability =>
  answers(
    'damage.point',
    (blow, holder) => (blow.critical ? { ...blow, card: conditionOf(holder)?.card } : blow),
    ...when,
  );
