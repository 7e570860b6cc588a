import { overlapDepth, square } from '../../geometry/base';
import { callLeavesMat } from '../../geometry/overlap-doubt';
import { gap } from '../../geometry/polygon';
import { sum } from '../../numbers';
import { isOpen, type Prompt } from '../game/prompt';
import type { Referee } from '../game/referee';
import { deckOf, isFlying, tokensOf, type GameState, type ShipState } from '../game/state';
import { isWrecked, statOf } from '../game/stats';
import { SEATS } from '../game/vocabulary';

/** How far poses that a camera has measured may be off, when the players say that a move fits. */
const MEASURED_MM = 12;

function shipFaults(game: Referee, ship: ShipState, prompt: Prompt | null, moved: boolean): Record<string, boolean> {
  const others = game.flying.filter((other) => other !== ship);
  const slack = game.flying.some(({ errorMm }) => errorMm > 0) ? MEASURED_MM : 0;
  const betweenTurns = prompt?.kind === 'plan' || prompt?.kind === 'maneuver';
  return {
    'has a negative number of tokens': Object.values(ship.tokens).some((count) => count < 0),
    'has impossible shields': ship.shields < 0 || ship.shields > statOf(game, ship, 'shields'),
    'has more than one lock': ship.locks.length > 1,
    'locks a ship that is gone': ship.locks.some((id) => !isFlying(game.ship(id))),
    'touches a ship that does not touch it': ship.touching.some((id) => !game.ship(id).touching.includes(ship.id)),
    'touches a ship far away':
      moved && ship.touching.some((id) => gap(square(ship), square(game.ship(id))) > 4 + slack),
    'overlaps a ship': moved && others.some((other) => overlapDepth(ship, other) > slack + 0.01),
    'is off the mat': prompt?.kind !== 'ruling' && moved && callLeavesMat(ship, game.state.setup.mat, slack) === true,
    'is destroyed but flies on': betweenTurns && isWrecked(game, ship),
    'keeps a token from the last round':
      prompt?.kind === 'plan' && tokensOf(ship, 'focus') + tokensOf(ship, 'evade') > 0,
  };
}

function deckIsWhole({ state, rules }: Referee, deck: number): boolean {
  const dealt = state.ships.flatMap((ship) =>
    deckOf(state, ship.seat) === deck ? ship.damage.map(({ id }) => id) : [],
  );
  const out = [...dealt, ...state.discards[deck]];
  return rules.damageDeck.every(({ id, count }) => out.filter((each) => each === id).length <= count);
}

/** What must hold after every command of a legal game. Gives the first thing that does not. */
export function brokenInvariant(game: Referee, prompt: Prompt | null, before: GameState): string | undefined {
  const { state } = game;
  const lost = (seat: number): number =>
    sum(
      state.ships
        .filter((ship) => ship.seat !== seat && !isFlying(ship) && ship.status !== 'reserve')
        .map(({ facts }) => facts.cost),
    );
  const faults: Record<string, boolean> = {
    'The game waits for nothing': (prompt === null) !== (state.result !== null),
    'No option is open': prompt !== null && prompt.kind !== 'plan' && !prompt.options.some(isOpen),
    'Two options share an id': new Set(prompt?.options.map(({ id }) => id)).size !== (prompt?.options.length ?? 0),
    'The score is not the cost of the ships lost': SEATS.some((seat) => state.score[seat] !== lost(seat)),
    'A damage card exists too often':
      state.options.damageCards === 'virtual' && !SEATS.every((deck) => deckIsWhole(game, deck)),
    'The round has gone back': state.round < before.round,
  };
  state.ships.forEach((ship, index) => {
    const { x, y } = before.ships[index];
    if (!isFlying(ship)) return;
    for (const [fault, holds] of Object.entries(shipFaults(game, ship, prompt, ship.x !== x || ship.y !== y)))
      if (holds) faults[`${ship.id} ${fault}`] = true;
  });
  return Object.keys(faults).find((fault) => faults[fault]);
}
