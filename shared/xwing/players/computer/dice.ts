import { cached } from '../../../cached';
import type { Random } from '../../../random';
import { resultsOf } from '../../engine/attack/dice';
import { modify } from '../../engine/attack/modify-dice';
import type { Choice } from '../../engine/core/commands';
import { isOpen, PASS, type Prompt } from '../../engine/core/prompt';
import type { AttackState, Die, GameState } from '../../engine/core/state';
import { Plays, type Ending } from '../../odds/best-play';
import { Defense, Defenses } from '../../odds/defense';
import { Purse } from '../../odds/purse';
import { rollOf } from '../../odds/rolls';
import { Standing } from '../../odds/standing';
import { refereeOf } from '../../xwing-game';
import type { Outlook } from './outlook';

/** The places among the dice that lie there, of those of the search's sorted roll. */
function placesAmong(dice: readonly Die[], wanted: readonly Die[]): number[] {
  const places: number[] = [];
  for (const { face, rerolled, sealed } of wanted)
    places.push(
      dice.findIndex(
        (die, at) => !places.includes(at) && die.face === face && die.rerolled === rerolled && die.sealed === sealed,
      ),
    );
  return places;
}

/** The first step of the best play for the dice as they lie. What a token is worth later in the round counts against it. */
export function modifyDice(
  outlook: Outlook,
  state: GameState,
  attack: AttackState,
  prompt: Prompt,
  random: Random,
): Choice {
  const { game } = outlook;
  const [{ with: stage }] = refereeOf(state).waiting(modify);
  const { pool, side } = stage;
  const dice = attack.dice[pool] ?? [];
  const guesses = outlook.plainGuesses(outlook.positionOf(), 1, random);
  const sign = game.ship(attack.attacker).seat === outlook.seat ? 1 : -1;
  const valueWith = outlook.valuerOf(game.state, guesses);
  const perDamage = Math.max(
    ...[1, 2, 3].map((damage) => (sign * (valueWith(attack.defender, damage) - valueWith())) / damage),
    0.01,
  );

  const defense = pool === 'defense' ? new Defense(game, attack) : undefined;
  const defenses = new Defenses(game, attack);
  const rolled = resultsOf(attack.dice.attack ?? []);
  const damageOf = (ending: Ending): number =>
    defense?.worthWith(rolled, ending.roll.evades) ?? defenses.worthOf(ending);
  const kept = new Map<Purse, number>();
  const roll = rollOf(pool, dice);
  const plays = new Plays(Standing.first(Purse.of(game, pool), { side, stage: stage.stage }), [
    { chance: 1, outcome: roll },
  ]);
  const { move, rerolled = [] } =
    plays
      .best((ending) => {
        const left = cached(
          kept,
          ending.purse,
          () => outlook.valuerOf(ending.purse.game.state, guesses)() - valueWith(),
        );
        return damageOf(ending) + (sign * left) / perDamage;
      })
      .opening() ?? {};
  const option = prompt.options.find((each) => each.id === move?.usable.id && isOpen(each));
  if (!option) return { kind: 'choose', option: PASS };
  return {
    kind: 'choose',
    option: option.id,
    ...(option.reroll && {
      dice: placesAmong(
        dice,
        rerolled.map((at) => roll.dice[at]),
      ),
    }),
  };
}
