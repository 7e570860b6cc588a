import { appRollsForBoth } from '../engine/core/ways';
import { rollFaces } from '../engine/attack/dice';
import { rollOffers } from '../engine/attack/rolls';
import type { Offer } from '../engine/core/prompt';
import { step, type Referee, type Step } from '../engine/core/referee';
import { SEATS, term, type Face, type Seat } from '../engine/core/vocabulary';
import { offerInitiative } from '../engine/setup/deployment';

const DICE = 3;

/** More crits, then more focus, then more hits. Null has both roll again. */
function firstPlayer(rolls: readonly (readonly Face[])[]): Seat | null {
  const leads = (['crit', 'focus', 'hit'] as const).map((face) => {
    const [own, other] = rolls.map((faces) => faces.filter((each) => each === face).length);
    return own - other;
  });
  const lead = leads.find((each) => each !== 0);
  return lead === undefined ? null : lead > 0 ? 0 : 1;
}

function settle(game: Referee, rolls: readonly (readonly Face[])[]): boolean {
  for (const seat of SEATS) game.emit({ kind: 'rolled', ship: null, faces: rolls[seat], cause: { seat } });
  const seat = firstPlayer(rolls);
  if (seat !== null) game.emit({ kind: 'initiative-given', seat });
  return seat !== null;
}

function rollForBoth(game: Referee): void {
  while (
    !settle(
      game,
      SEATS.map(() => rollFaces(game.random(), 'attack', DICE)),
    )
  );
}

/** `first` is the first seat's roll, once it has been entered. */
const enterRolls: Step<{ first: readonly Face[] | null }> = step('enter-player-order', (game, { first }) => {
  const roll = { pool: 'attack', count: DICE } as const;
  const rolled = (faces: Face[]): void => {
    if (!first || !settle(game, [first, faces])) game.next(enterRolls({ first: first ? null : faces }));
  };
  return {
    kind: 'roll',
    seat: first ? 1 : 0,
    ship: null,
    about: [term('playerOrder')],
    roll,
    options: rollOffers(game, roll, rolled),
  };
});

/** With real dice, one tap on the winner is quicker than entering six. */
export const rollPlayerOrder: Step = step('roll-player-order', (game) => {
  if (appRollsForBoth(game.state)) {
    rollForBoth(game);
    return undefined;
  }
  const others: Offer[] = [
    { id: 'roll', label: [term('appRolls')], rare: true, take: () => rollForBoth(game) },
    { id: 'enter', label: [term('enterDice')], rare: true, take: () => game.next(enterRolls({ first: null })) },
  ];
  return { kind: 'playerOrder', seat: null, ship: null, options: [...offerInitiative(game), ...others] };
});
