import { waysOf } from '../core/ways';
import { times } from '../../../numbers';
import { effectsOf, isViable } from '../abilities/clauses';
import { abilityOf } from '../abilities/hooks';
import { spendable } from '../abilities/tokens';
import { announce } from '../abilities/windows';
import { Refused, type Offer, type RollRequest } from '../core/prompt';
import type { Referee, Step } from '../core/referee';
import type { AttackState } from '../core/state';
import { term, type Face, type Pool, type Word } from '../core/vocabulary';
import { diceStep } from './attack-step';
import { freshDice, isSuccess } from './dice';
import {
  diceCount,
  finalMark,
  modifiedMark,
  modsOf,
  OPPONENT,
  payFor,
  ROLLER,
  shipOn,
  tokensFor,
  type Usable,
} from './dice-rules';
import { modify, partOf } from './modify-dice';
import { checkFaces, rollOffers } from './rolls';

/** How often a modification can be paid for, in a roll of so many dice. */
function usesOf({ mod, effect, fighter, costly }: Usable, count: number): number {
  if (mod.perDie) return effect.kind === 'reroll' ? Math.min(count, effect.most ?? count) : 0;
  const cost = tokensFor(mod).at(0);
  if (!cost || !mod.repeatable)
    return Number(costly || abilityOf(fighter.game.rules, fighter)?.on?.rerolled !== undefined);
  return spendable(fighter.game, cost.payer(fighter), cost.what, fighter.attack.defender, fighter.source);
}

/** For players who modify their dice on the table: the successes that were left, and what was spent on them. */
function offerFinalResult(
  game: Referee,
  attack: AttackState,
  { pool, count }: RollRequest,
  rolled: (faces: Face[]) => void,
): { offer: Offer; final: RollRequest['final'] } {
  const mods = [ROLLER[pool], OPPONENT[pool]]
    .flatMap((side) => modsOf(game, attack, pool, side, ({ stage }) => stage !== 'modified'))
    .filter(({ blocked }) => !blocked);
  // What can be spent several times is listed as often.
  const paid = mods.flatMap((usable) =>
    times(usesOf(usable, count), (copy) => ({
      ...usable,
      id: copy === 0 ? usable.id : `${usable.id}/${copy + 1}`,
      usual: copy === 0 && !tokensFor(usable.mod).some(({ what }) => what === 'force' || what === 'knowledge'),
    })),
  );
  const threatened = pool === 'attack' || (attack.dice.attack ?? []).some(isSuccess);
  const offer: Offer = {
    id: 'final',
    intent: { kind: 'roll', how: 'final' },
    label: [term('finalResult')],
    take({ faces = [], spent = [] }) {
      checkFaces(pool, faces);
      game.emit({ kind: 'attack-marked', use: finalMark(pool) });
      if (mods.some(({ costly, side }) => !costly && side === ROLLER[pool]))
        game.emit({ kind: 'attack-marked', use: modifiedMark(ROLLER[pool], false) });
      const compelled = paid.filter(({ compelledBy }) => compelledBy).map(({ id }) => id);
      for (const id of new Set([...compelled, ...spent])) {
        const usable = paid.find((each) => each.id === id);
        const now = usable && { ...usable.fighter, self: game.ship(usable.fighter.self.id) };
        if (!now || (!usable.mod.perDie && !isViable(effectsOf(usable.mod.clauses), now)))
          throw new Refused('tooFewTokens');
        payFor(game, usable, 1);
        game.emit({ kind: 'attack-marked', use: id });
        if (usable.effect.kind === 'reroll') announce(game, { window: 'rerolled', ship: now.self.id, only: now.key });
      }
      rolled([...faces, ...times(Math.max(0, count - faces.length), (): Face => 'blank')]);
    },
  };
  const isLikely = (usable: (typeof paid)[number]): boolean =>
    usable.compelledBy !== undefined ||
    (usable.usual && 'term' in usable.fighter.source && threatened && (count > 0 || usable.effect.kind === 'add'));
  // Of two tokens that each give a success, one success is put down to the one that is sure to give it.
  const giving = ['add', 'change'].flatMap((kind) =>
    paid.filter((each) => isLikely(each) && each.effect.kind === kind),
  );
  const listed = paid.map((usable) => ({
    id: usable.id,
    source: usable.fighter.source,
    part: partOf(usable).at(0),
    likely: isLikely(usable),
    needs: usable.compelledBy ? 0 : giving.indexOf(usable) + 1,
  }));
  const added = mods.filter(({ effect }) => effect.kind === 'add').length;
  const replaced = mods.map(({ effect }) => (effect.kind === 'replace' ? effect.faces.length : 0));
  return { offer, final: { most: Math.max(count + added, ...replaced), spendable: listed } };
}

/** The computer cannot modify dice on the table, so it must be told how they fell. */
function isMeddledWith(game: Referee, attack: AttackState, pool: Pool): boolean {
  const { computer } = game.state.setup.players[shipOn(game, attack, OPPONENT[pool]).seat];
  return computer !== undefined && modsOf(game, attack, pool, OPPONENT[pool]).some(({ blocked }) => !blocked);
}

/** The opponent modifies a roll first, and then the ship that made it. The defense roll follows the attack roll. */
const rollDice: Step<{ pool: Pool; seen?: boolean }> = diceStep('roll-dice', (game, attack, { pool, seen }) => {
  const { count, reasons } = diceCount(game, attack, pool);
  const ship = shipOn(game, attack, ROLLER[pool]);
  const rolled =
    (final: boolean) =>
    (faces: Face[]): void => {
      const dice = freshDice(faces);
      game.emit({ kind: 'dice-rolled', pool, count, dice, reasons, final });
      if (!final) game.next(modify({ pool, side: ROLLER[pool], stage: 'rolled' }));
      if (!seen) announce(game, { window: 'afterRoll', ship: ship.id, pool });
      if (!final) game.next(modify({ pool, side: OPPONENT[pool] }), modify({ pool, side: ROLLER[pool] }));
      game.next(modify({ pool, side: 'attacking', stage: 'modified' }));
      // With nothing to cancel, a defender who modifies on the table has nothing to enter.
      if (pool === 'attack' && (!final || dice.some(isSuccess))) game.next(prepareRoll({ pool: 'defense' }));
    };
  if (count === 0) {
    rolled(false)([]);
    return undefined;
  }
  const whole = isMeddledWith(game, attack, pool)
    ? undefined
    : offerFinalResult(game, attack, { pool, count }, rolled(true));
  return {
    kind: 'roll',
    seat: ship.seat,
    ship: ship.id,
    about: reasons,
    roll: { pool, count, final: whole?.final },
    options: [...rollOffers(game, { pool, count }, rolled(false)), ...(whole ? [whole.offer] : [])],
    likeliest: waysOf(game.state, ship.seat).dice === 'virtual' ? 'roll' : undefined,
  };
});

export const prepareRoll: Step<{ pool: Pool }> = diceStep('prepare-roll', (game, attack, { pool }) => {
  const { id: ship, seat } = shipOn(game, attack, ROLLER[pool]);
  announce(game, { window: 'beforeRoll', ship, pool });
  // Dice that are modified on the table have been seen before they are entered.
  const seen = waysOf(game.state, seat).dice === 'final' && !isMeddledWith(game, attack, pool);
  if (seen) announce(game, { window: 'afterRoll', ship, pool });
  game.next(rollDice({ pool, seen }));
  return undefined;
});

/** A die that a card adds to a roll that has been made. */
export const rollAnother: Step<{ pool: Pool; cause: Word }> = diceStep(
  'roll-another',
  (game, attack, { pool, cause }) => {
    const [ship, roll] = [shipOn(game, attack, ROLLER[pool]), { pool, count: 1 }];
    const options = rollOffers(game, roll, (faces) =>
      game.emit({
        kind: 'dice-modified',
        pool,
        dice: [...(attack.dice[pool] ?? []), ...freshDice(faces)],
        use: null,
        cause,
      }),
    );
    const likeliest = waysOf(game.state, ship.seat).dice === 'virtual' ? 'roll' : undefined;
    return { kind: 'roll', seat: ship.seat, ship: ship.id, about: [cause], roll, options, likeliest };
  },
);
