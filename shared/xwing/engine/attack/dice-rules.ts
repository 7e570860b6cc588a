import { sum } from '../../../numbers';
import type { CombatHooks, DiceMod, Effect, Fighter, Meddling, Side } from '../abilities/abilities';
import { effectsOf, isViable, perform } from '../abilities/clauses';
import { uncancelled, type Cancelling, type DiceEffect, type Results } from './dice';
import { habitOf } from '../abilities/habits';
import { hookId, hooksOf } from '../abilities/hooks';
import type { Reason } from '../core/prompt';
import type { Referee } from '../core/referee';
import type { AttackState, Habit, ShipState } from '../core/state';
import { modified, modifiersOf, statOf, type Modifier } from '../abilities/stats';
import { barredMark } from '../abilities/tokens';
import type { Pool, Word } from '../core/vocabulary';
import { weaponOf } from './weapons';

// What tokens and cards allow in one attack. The referee and the odds both go by this.

export const ROLLER: Record<Pool, Side> = { attack: 'attacking', defense: 'defending' };
export const OPPONENT: Record<Pool, Side> = { attack: 'defending', defense: 'attacking' };
const SIDES: readonly Side[] = ['attacking', 'defending'];

export const shipOn = (game: Referee, attack: AttackState, side: Side): ShipState =>
  game.ship(side === 'attacking' ? attack.attacker : attack.defender);

function combatHooks<Hook>(
  game: Referee,
  attack: AttackState,
  sides: readonly Side[],
  pick: (hooks: CombatHooks) => Hook | undefined,
): { hook: Hook; fighter: Fighter; side: Side }[] {
  return sides.flatMap((side) =>
    hooksOf(game, shipOn(game, attack, side), side, pick).map(({ hook, holder }) => ({
      hook,
      fighter: Object.assign(holder, { attack }),
      side,
    })),
  );
}

/** How many dice are rolled, and everything that made it more or fewer. */
export function diceCount(game: Referee, attack: AttackState, pool: Pool): { count: number; reasons: Word[] } {
  const roller = shipOn(game, attack, ROLLER[pool]);
  const value = pool === 'attack' ? (weaponOf(game, attack)?.dice ?? 0) : statOf(game, roller, 'agility');
  const bans = combatHooks(game, attack, SIDES, (hooks) => hooks.forbidsDiceChange);
  const banners: Word[] = [];
  const allowed = (fighter: Fighter, side: Side, change: number): Modifier[] => {
    if (change === 0) return [];
    const ban = bans.find(({ hook, fighter: by }) => hook(by, { ...fighter, side, pool }, change));
    if (ban && 'card' in ban.fighter.source) banners.push(ban.fighter.source);
    return ban ? [] : [{ source: fighter.key === 'rangeBonus' ? { range: attack.range } : fighter.source, change }];
  };
  const extra = combatHooks(game, attack, SIDES, (hooks) =>
    pool === 'attack' ? hooks.attackDice : hooks.defenseDice,
  ).flatMap(({ hook, fighter, side }) => allowed(fighter, side, hook(fighter)));
  const last = combatHooks(game, attack, pool === 'defense' ? SIDES : [], (hooks) => hooks.lastDefenseDice).flatMap(
    ({ hook, fighter, side }) => allowed(fighter, side, hook(fighter, modified(value, extra))),
  );
  const ofValue = pool === 'attack' && attack.upgrade !== null ? [] : modifiersOf(game, roller, STAT[pool]);
  return {
    count: Math.min(game.rules.mostDice, modified(modified(value, extra), last)),
    reasons: [...[...extra, ...last, ...ofValue].map(({ source }) => source), ...banners],
  };
}

const STAT = { attack: 'attack', defense: 'agility' } as const;

export interface Usable {
  /** Unique in the attack. */
  readonly id: string;
  readonly mod: DiceMod;
  readonly effect: DiceEffect;
  readonly fighter: Fighter;
  readonly side: Side;
  /** Its place among the card's modifications for that side. */
  readonly index: number;
  /** Whether it costs or sets off anything. */
  readonly costly: boolean;
  readonly habit?: Habit['answer'];
  /** Another card says that it must be used. */
  readonly compelledBy?: Fighter;
  readonly bannedBy?: Fighter;
  readonly blocked?: Reason;
}

export const tokensFor = ({ clauses }: DiceMod): NonNullable<Effect['cost']>[] =>
  effectsOf(clauses).flatMap(({ cost }) => cost ?? []);

export const habitHook = ({ side, index }: Pick<Usable, 'side' | 'index'>): string => `${side}${index}`;

/** The modifications that one side has for one roll and can pay for, whatever the dice show. */
export function modsOf(
  game: Referee,
  attack: AttackState,
  pool: Pool,
  side: Side,
  wanted: (mod: DiceMod) => boolean = () => true,
): Usable[] {
  const found: Usable[] = [];
  for (const { hook: mods, fighter } of combatHooks(game, attack, [side], (hooks) => hooks.mods))
    mods.forEach((mod, index) => {
      if ((side !== ROLLER[pool]) !== Boolean(mod.opposing) || !wanted(mod)) return;
      const id = `${side}/${hookId(fighter)}${index === 0 ? '' : `+${index}`}`;
      const habit = habitOf(fighter, habitHook({ side, index }));
      if (habit === 'never' || (!mod.repeatable && attack.used.includes(id)) || !isViable(mod.clauses, fighter)) return;
      const effect = typeof mod.effect === 'function' ? mod.effect(fighter) : mod.effect;
      const meddling: Meddling = { ...fighter, side, pool, spends: tokensFor(mod).map(({ what }) => what) };
      const by = (name: 'forbidsMod' | 'compelsMod'): Fighter | undefined =>
        combatHooks(game, attack, SIDES, (hooks) => hooks[name]).find((each) => each.hook(each.fighter, meddling))
          ?.fighter;
      // Cancelling a result is no modification.
      const ban = effect.kind === 'remove' && mod.opposing ? undefined : by('forbidsMod');
      const costly = mod.perDie !== undefined || effectsOf(mod.clauses).length > 0;
      const blocked: Reason | undefined = ban && { code: 'forbidden', source: ban.source };
      found.push({
        id,
        mod,
        effect,
        fighter,
        side,
        index,
        costly,
        habit,
        compelledBy: by('compelsMod'),
        bannedBy: ban,
        blocked,
      });
    });
  return found;
}

/** `dice` is how many it rerolls. */
export function payFor(game: Referee, { mod, fighter, side, index }: Usable, dice: number): void {
  const now = (): Fighter => ({ ...fighter, game, self: game.ship(fighter.self.id) });
  perform(mod.clauses, now(), [side, index]);
  for (let die = 0; die < dice; die++) mod.perDie?.run?.(now());
  if (mod.bars) game.emit({ kind: 'attack-marked', use: barredMark(fighter.self.id, mod.bars) });
}

export interface Neutralized extends Results {
  /** The cards and tokens that made a difference. */
  readonly helpers: readonly Fighter[];
}

/** What gets through, for any results of this attack. */
export function neutralizer(game: Referee, attack: AttackState): (rolled: Results, evades: number) => Neutralized {
  const orders = combatHooks(game, attack, SIDES, ({ cancelling }) => cancelling).flatMap(({ hook, fighter }) => {
    const order = hook(fighter);
    return order ? [{ order, fighter }] : [];
  });
  const cancelling = orders.reduce<Cancelling>((all, { order }) => ({ ...all, ...order }), {});
  const reinforcing = combatHooks(game, attack, ['defending'], ({ lastEvades }) => lastEvades);
  return (rolled, evades) => {
    let left = uncancelled(rolled, evades, cancelling);
    const plain = orders.length > 0 ? uncancelled(rolled, evades) : left;
    const helpers = plain.hits === left.hits && plain.crits === left.crits ? [] : orders.map(({ fighter }) => fighter);
    const added: number[] = [];
    for (const { hook, fighter } of reinforcing) {
      const more = hook(fighter, left.hits + left.crits);
      if (more === 0) continue;
      helpers.push(fighter);
      added.push(more);
      left = uncancelled(rolled, evades + sum(added), cancelling);
    }
    return { hits: left.hits, crits: left.crits, helpers };
  };
}
