import { times } from '../../numbers';
import { hooksOf, type CombatHooks, type DiceMod, type Fighter, type Meddling, type Side } from './abilities';
import { affected, changeDice, freshDice, isSuccess, rollFaces } from './dice';
import { PASS, passing, Refused, type Inquiry, type Offer, type Reason, type RollRequest } from './prompt';
import { step, type Referee, type Step } from './referee';
import { checkFaces, rollOffers } from './rolls';
import { isOnTable, type AttackState, type ShipState } from './state';
import { manualCardsOf, modified, modifiersOf, statOf, type Modifier } from './stats';
import { holds, spend, stockOf } from './tokens';
import { term, type Face, type Pool, type Word } from './vocabulary';
import { weaponOf } from './weapons';

const ROLLER: Record<Pool, Side> = { attack: 'attacking', defense: 'defending' };
const SIDES: readonly Side[] = ['attacking', 'defending'];
const OTHER: Record<Side, Side> = { attacking: 'defending', defending: 'attacking' };

const shipOn = (game: Referee, attack: AttackState, side: Side): ShipState =>
  game.ship(side === 'attacking' ? attack.attacker : attack.defender);

/** A step of the attack that is under way. It is dropped if the attack, or one of its ships, has been taken away. */
export const attackStep = <Details>(
  name: string,
  run: (game: Referee, attack: AttackState, details: Details) => Inquiry | undefined,
): Step<Details> =>
  step(name, (game, details: Details) => {
    const { attack } = game.state;
    const goesOn = attack && isOnTable(game.ship(attack.attacker)) && isOnTable(game.ship(attack.defender));
    return goesOn ? run(game, attack, details) : undefined;
  });

export function combatHooks<Hook>(
  game: Referee,
  attack: AttackState,
  sides: readonly Side[],
  pick: (hooks: CombatHooks) => Hook | undefined,
): { hook: Hook; fighter: Fighter; side: Side }[] {
  return sides.flatMap((side) =>
    hooksOf(game, shipOn(game, attack, side), side, pick).map(({ hook, holder }) => ({
      hook,
      fighter: { ...holder, attack },
      side,
    })),
  );
}

/** How many dice are rolled, and everything that made it more or fewer. */
export function diceCount(game: Referee, attack: AttackState, pool: Pool): { count: number; reasons: Word[] } {
  const roller = shipOn(game, attack, ROLLER[pool]);
  const value = pool === 'attack' ? (weaponOf(game, attack)?.dice ?? 0) : statOf(game, roller, 'agility');
  const bans = combatHooks(game, attack, SIDES, (hooks) => hooks.forbidsDiceChange);
  const extra = combatHooks(game, attack, SIDES, (hooks) =>
    pool === 'attack' ? hooks.attackDice : hooks.defenseDice,
  ).flatMap(({ hook, fighter, side }): Modifier[] => {
    const change = hook(fighter);
    if (change === 0 || bans.some((ban) => ban.hook(ban.fighter, { ...fighter, side, pool }, change))) return [];
    return [{ source: fighter.key === 'rangeBonus' ? { range: attack.range } : fighter.source, change }];
  });
  const ofValue = pool === 'defense' ? modifiersOf(game, roller, 'agility') : [];
  return {
    count: Math.min(game.rules.mostDice, modified(value, extra)),
    reasons: [...extra, ...ofValue].map(({ source }) => source),
  };
}

interface Usable {
  readonly id: string;
  readonly mod: DiceMod;
  readonly fighter: Fighter;
  readonly blocked?: Reason;
}

/** The modifications that one side has for one roll, and can pay for. */
function modsOf(game: Referee, attack: AttackState, pool: Pool, side: Side): Usable[] {
  const bans = combatHooks(game, attack, SIDES, (hooks) => hooks.forbidsMod);
  return combatHooks(game, attack, [side], ({ mod }) => mod).flatMap(({ hook: mod, fighter }) => {
    const id = `${side}/${fighter.key}`;
    const { spends = [] } = mod;
    const applies =
      (side !== ROLLER[pool]) === Boolean(mod.opposing) &&
      (mod.repeatable ?? !attack.used.includes(id)) &&
      spends.every((token) => holds(fighter.self, token, attack.defender)) &&
      (mod.when?.(fighter) ?? true);
    if (!applies) return [];
    const meddling: Meddling = { ...fighter, side, pool };
    const ban = bans.find(({ hook, fighter: by }) => hook(by, meddling, mod));
    return [{ id, mod, fighter, blocked: ban && { code: 'forbidden', source: ban.fighter.source } }];
  });
}

function pay(game: Referee, { mod, fighter: { self, attack, source } }: Usable): void {
  for (const token of mod.spends ?? []) {
    if (!holds(game.ship(self.id), token, attack.defender)) throw new Refused('tooFewTokens');
    spend(game, self.id, token, attack.defender, 'card' in source ? source : term('spent'));
  }
}

const reroll: Step<{ pool: Pool; places: readonly number[]; ship: string; use: string; cause: Word }> = attackStep(
  'reroll',
  (game, attack, { pool, places, ship, use, cause }) => {
    const roll = { pool, count: places.length };
    const rolled = (faces: Face[]): void => {
      const dice = (attack.dice[pool] ?? []).map((die, place) =>
        places.includes(place) ? { face: faces[places.indexOf(place)], rerolled: true } : die,
      );
      game.emit({ kind: 'dice-modified', pool, dice, use, cause });
    };
    if (game.state.options.dice === 'virtual') {
      rolled(rollFaces(game.random(), pool, places.length));
      return undefined;
    }
    return {
      kind: 'roll',
      seat: game.ship(ship).seat,
      ship,
      about: [term('reroll'), cause],
      roll,
      options: rollOffers(game, roll, rolled),
    };
  },
);

function offerMod(game: Referee, pool: Pool, usable: Usable, then: () => void): Offer {
  const { id, mod, fighter, blocked } = usable;
  const { effect } = mod;
  const dice = fighter.attack.dice[pool] ?? [];
  const allowed = affected(dice, effect);
  const most = effect.kind === 'reroll' ? (effect.most ?? allowed.length) : 0;
  // A focus result is worth keeping for a ship that can spend a focus token on it.
  const keepsFocus = holds(fighter.self, 'focus', '');
  const likely = allowed
    .filter((place) =>
      mod.opposing ? isSuccess(dice[place]) : dice[place].face === 'blank' || (!keepsFocus && !isSuccess(dice[place])),
    )
    .slice(0, most);
  return {
    id,
    label: 'card' in fighter.source || mod.compulsory ? [fighter.source] : [term('spend'), fighter.source],
    blocked,
    reroll: effect.kind === 'reroll' ? { allowed, likely, most } : undefined,
    take({ dice: chosen = likely }) {
      const places = [...new Set(chosen)].sort((a, b) => a - b);
      if (effect.kind === 'reroll' && (places.length > most || places.some((place) => !allowed.includes(place))))
        throw new Refused('cannotRerollThose');
      pay(game, usable);
      const cause = fighter.source;
      if (effect.kind === 'reroll' && places.length > 0)
        game.next(reroll({ pool, places, ship: fighter.self.id, use: id, cause }));
      else
        game.emit({
          kind: 'dice-modified',
          pool,
          dice: effect.kind === 'reroll' ? dice : changeDice(dice, effect),
          use: id,
          cause,
        });
      then();
    },
  };
}

const modify: Step<{ pool: Pool; side: Side }> = attackStep('modify', (game, attack, { pool, side }) => {
  const dice = attack.dice[pool] ?? [];
  // An ability that would do nothing is not worth asking about.
  const mods = modsOf(game, attack, pool, side).filter(
    ({ mod }) =>
      (game.rules.mayWasteTokens && mod.spends !== undefined) ||
      mod.effect.kind === 'add' ||
      affected(dice, mod.effect).length > 0,
  );
  const again = (): void => game.next(modify({ pool, side }));
  const due = (when: DiceMod['compulsory']): Usable | undefined =>
    mods.find(({ mod, blocked }) => mod.compulsory === when && !blocked);
  const use = (usable: Usable | undefined, then: () => void): void => {
    if (usable) offerMod(game, pool, usable, then).take({ kind: 'choose', option: usable.id });
  };
  const finish = (): void => use(due('last'), () => undefined);
  const offers = mods.filter(({ mod }) => !mod.compulsory).map((usable) => offerMod(game, pool, usable, again));
  const ship = shipOn(game, attack, side);
  // A card that is not automated needs the pause, for the manual tools.
  const pauses = offers.length > 0 || (side === ROLLER[pool] && manualCardsOf(game, ship).length > 0);
  if (due(true) || !pauses) {
    if (due(true)) use(due(true), again);
    else finish();
    return undefined;
  }
  return {
    kind: 'modify',
    seat: ship.seat,
    ship: ship.id,
    roll: { pool, count: dice.length },
    options: [...offers, passing('keepDice', finish)],
    likeliest: PASS,
  };
});

/** For players who modify their dice on the table: the successes that were left, and what was spent on them. */
function offerFinalResult(
  game: Referee,
  attack: AttackState,
  { pool, count }: RollRequest,
  reasons: Word[],
): { offer: Offer; final: RollRequest['final'] } {
  const mods = modsOf(game, attack, pool, ROLLER[pool]).filter(({ blocked }) => !blocked);
  // What can be spent several times is listed as often.
  const paid = mods.flatMap((usable) => {
    const { id, mod, fighter } = usable;
    const stock =
      mod.spends && mod.repeatable
        ? stockOf(fighter.self, mod.spends[0], attack.defender)
        : Number(mod.spends !== undefined);
    return times(stock, (copy) => ({
      ...usable,
      id: copy === 0 ? id : `${id}/${copy + 1}`,
      usual: copy === 0 && !mod.spends?.includes('force'),
    }));
  });
  const added = mods.filter(({ mod }) => mod.effect.kind === 'add').length;
  const threatened = pool === 'attack' || (attack.dice.attack ?? []).some(isSuccess);
  const spendable = paid.map(({ id, mod, usual, fighter: { source } }) => ({
    id,
    source,
    likely: usual && 'term' in source && threatened && (count > 0 || mod.effect.kind === 'add'),
  }));
  const offer: Offer = {
    id: 'final',
    label: [term('finalResult')],
    take({ faces = [], spent = [] }) {
      checkFaces(pool, faces);
      for (const id of new Set(spent)) {
        const usable = paid.find((each) => each.id === id);
        if (!usable) throw new Refused('tooFewTokens');
        pay(game, usable);
      }
      const dice = freshDice([...faces, ...times(Math.max(0, count - faces.length), (): Face => 'blank')]);
      game.emit({ kind: 'dice-rolled', pool, count, dice, reasons, final: true });
      // With nothing to cancel, the defender has nothing to enter.
      if (pool === 'attack' && dice.some(isSuccess)) game.next(rollDice({ pool: 'defense' }));
    },
  };
  return { offer, final: { most: count + added, spendable } };
}

/** The opponent modifies a roll first, and then the ship that made it. The defense roll follows the attack roll. */
export const rollDice: Step<{ pool: Pool }> = attackStep('roll-dice', (game, attack, { pool }) => {
  const { count, reasons } = diceCount(game, attack, pool);
  const rolled = (faces: Face[]): void => {
    game.emit({ kind: 'dice-rolled', pool, count, dice: freshDice(faces), reasons, final: false });
    game.next(modify({ pool, side: OTHER[ROLLER[pool]] }), modify({ pool, side: ROLLER[pool] }));
    if (pool === 'attack') game.next(rollDice({ pool: 'defense' }));
  };
  if (count === 0) {
    rolled([]);
    return undefined;
  }
  const { offer, final } = offerFinalResult(game, attack, { pool, count }, reasons);
  const ship = shipOn(game, attack, ROLLER[pool]);
  return {
    kind: 'roll',
    seat: ship.seat,
    ship: ship.id,
    about: reasons,
    roll: { pool, count, final },
    options: [...rollOffers(game, { pool, count }, rolled), offer],
    likeliest: game.state.options.dice === 'virtual' ? 'roll' : undefined,
  };
});
