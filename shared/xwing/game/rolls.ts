import { times } from '../../numbers';
import { DIE_FACES, rollFaces } from './dice';
import { Refused, type Inquiry, type Offer, type RollRequest } from './prompt';
import { shipStep, type Referee, type ShipStep } from './referee';
import { term, type Face, type Pool, type Word } from './vocabulary';

export function checkFaces(pool: Pool, faces: readonly Face[]): void {
  if (faces.some((face) => !DIE_FACES[pool].includes(face))) throw new Refused('noSuchFace');
}

/** The app rolls, or the players enter each die. Both are always open: the setting only picks what is shown first. */
export function rollOffers(game: Referee, { pool, count }: RollRequest, rolled: (faces: Face[]) => void): Offer[] {
  return [
    { id: 'roll', label: [term('rollDice')], take: () => rolled(rollFaces(game.random(), pool, count)) },
    {
      id: 'enter',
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
  const nothing: Offer = { id: 'nothing', label: [term('noEffect')], take: () => rolled(times(count, () => 'blank')) };
  return {
    kind: 'roll',
    ...who,
    about: [cause],
    roll,
    options: [...rollOffers(game, roll, rolled), nothing],
    likeliest: game.state.options.dice === 'virtual' ? 'roll' : 'nothing',
  };
}

export const rollFor: ShipStep<{ count: number; cause: Word }> = shipStep('roll', (game, ship, { count, cause }) =>
  askForRoll(game, { seat: ship.seat, ship: ship.id }, count, cause),
);
