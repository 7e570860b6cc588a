import type { Inquiry } from '../core/prompt';
import { step, type Referee, type Step } from '../core/referee';
import { isOnTable, type AttackState } from '../core/state';

type Run<Details> = (game: Referee, attack: AttackState, details: Details) => Inquiry | undefined;

/** A step of the attack that is under way. It is dropped if the attack, or one of its ships, has been taken away. */
export const attackStep = <Details>(name: string, run: Run<Details>): Step<Details> =>
  step(name, (game, details: Details) => {
    const { attack } = game.state;
    const goesOn = attack && isOnTable(game.ship(attack.attacker)) && isOnTable(game.ship(attack.defender));
    return goesOn ? run(game, attack, details) : undefined;
  });

/** It is dropped too once a card has settled the attack without the dice. */
export const diceStep = <Details>(name: string, run: Run<Details>): Step<Details> =>
  attackStep(name, (game, attack, details: Details) => (attack.damage ? undefined : run(game, attack, details)));
