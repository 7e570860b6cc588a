import { MAT_EDGES } from '../../geometry/play-area';
import { sum } from '../../numbers';
import { oppositeEdge } from '../game/placement';
import { step, type Step } from '../game/referee';
import { askForRoll } from '../game/rolls';
import { opponentOf, SEATS, term, type Seat } from '../game/vocabulary';

const giveInitiative: Step<{ chooser: Seat | 'byRoll' }> = step('give-initiative', (game, { chooser }) => {
  const rollerWon = game.state.lastRoll.some((face) => face === 'hit' || face === 'crit');
  return {
    kind: 'initiative',
    seat: chooser === 'byRoll' ? (rollerWon ? 0 : 1) : chooser,
    ship: null,
    about: [term(chooser === 'byRoll' ? 'wonTheRoll' : 'cheaperSquad')],
    options: SEATS.map((seat) => ({
      id: String(seat),
      label: [{ seat }],
      take: () => game.emit({ kind: 'initiative-given', seat }),
    })),
  };
});

const rollForInitiative: Step = step('roll-for-initiative', (game) =>
  askForRoll(game, { seat: 0, ship: null }, 1, term('initiative')),
);

/** The cheaper squad decides who has it. On equal cost a roll says who decides. */
export const settleInitiative: Step = step('settle-initiative', (game) => {
  const [first, second] = SEATS.map((seat) =>
    sum(game.state.ships.filter((ship) => ship.seat === seat).map(({ facts }) => facts.cost)),
  );
  if (first === second) game.next(rollForInitiative({}), giveInitiative({ chooser: 'byRoll' }));
  else game.next(giveInitiative({ chooser: first < second ? 0 : 1 }));
  return undefined;
});

/** The player without initiative picks. */
export const chooseEdge: Step = step('choose-edge', (game) => {
  const seat = opponentOf(game.state.initiative);
  return {
    kind: 'edge',
    seat,
    ship: null,
    options: MAT_EDGES.map((edge) => ({
      id: edge,
      label: [term(edge)],
      take: () =>
        game.emit({ kind: 'edges-chosen', edges: SEATS.map((each) => (each === seat ? edge : oppositeEdge(edge))) }),
    })),
  };
});
