import { times } from '../../../numbers';
import { announce, openWindow } from '../abilities/windows';
import { Refused, type Inquiry, type Offer, type RollRequest } from '../core/prompt';
import { shipStep, step, type Referee, type ShipStep, type Step } from '../core/referee';
import { term, type Face, type Pool, type Word } from '../core/vocabulary';
import { DIE_FACES, rollFaces } from './dice';

export function checkFaces(pool: Pool, faces: readonly Face[]): void {
  if (faces.some((face) => !DIE_FACES[pool].includes(face))) throw new Refused('noSuchFace');
}

/** The app rolls, or the players enter each die. Both are always open: the setting only picks what is shown first. */
export function rollOffers(game: Referee, { pool, count }: RollRequest, rolled: (faces: Face[]) => void): Offer[] {
  return [
    {
      id: 'roll',
      intent: { kind: 'roll', how: 'byApp' },
      label: [term('rollDice')],
      take: () => rolled(rollFaces(game.random(), pool, count)),
    },
    {
      id: 'enter',
      intent: { kind: 'roll', how: 'each' },
      label: [term('enterDice')],
      take({ faces = [] }) {
        if (faces.length !== count) throw new Refused('wrongDiceCount');
        checkFaces(pool, faces);
        rolled([...faces]);
      },
    },
  ];
}

/** A roll of attack dice outside an attack. The next step finds it in `lastRoll`. */
export function askForRoll(game: Referee, who: Pick<Inquiry, 'seat' | 'ship'>, count: number, cause: Word): Inquiry {
  const roll: RollRequest = { pool: 'attack', count };
  const rolled = (faces: Face[]): void => game.emit({ kind: 'rolled', ship: who.ship, faces, cause });
  // Players who fly on without entering a real roll most likely had nothing to enter.
  const nothing: Offer = {
    id: 'nothing',
    intent: { kind: 'roll', how: 'blanks' },
    label: [term('noEffect')],
    take: () => rolled(times(count, () => 'blank')),
  };
  return {
    kind: 'roll',
    ...who,
    about: [cause],
    roll,
    options: [...rollOffers(game, roll, rolled), nothing],
    likeliest: game.state.options.dice === 'virtual' ? 'roll' : 'nothing',
  };
}

const rollOnce: ShipStep<{ count: number; cause: Word }> = shipStep('roll', (game, ship, { count, cause }) =>
  askForRoll(game, { seat: ship.seat, ship: ship.id }, count, cause),
);

/** With the windows in which cards may meddle. */
export const rollFor: ShipStep<{ count: number; cause: Word }> = shipStep(
  'roll-for',
  (game, { id: ship }, { count, cause }) => {
    announce(game, { window: 'beforeOtherRoll', ship });
    game.next(rollOnce({ ship, count, cause }), openWindow({ window: 'afterOtherRoll', ship }));
    return undefined;
  },
);

const keepRest: Step<{ ship: string; kept: readonly Face[]; cause: Word }> = step(
  'keep-rest',
  (game, { ship, kept, cause }) => {
    game.emit({ kind: 'rolled', ship, faces: [...kept, ...game.state.lastRoll], cause });
    return undefined;
  },
);

/** Rolls some faces of the last roll again. */
export function rerollLast(game: Referee, ship: string, faces: readonly Face[], cause: Word): void {
  const kept = game.state.lastRoll.filter((face) => !faces.includes(face));
  game.next(rollOnce({ ship, count: game.state.lastRoll.length - kept.length, cause }));
  if (kept.length > 0) game.next(keepRest({ ship, kept, cause }));
}
