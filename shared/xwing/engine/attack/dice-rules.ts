import type { DiceMod, Effect, Fighter, Holder, Meddling, Side } from '../abilities/abilities';
import { ask, excuseFor, rulingsOn, type Asked, type Change } from '../abilities/ask';
import { effectsOf, isViable, perform } from '../abilities/clauses';
import { habitOf } from '../abilities/habits';
import { hookId, hooksOf, numbered } from '../abilities/hooks';
import type { Circumstances } from '../abilities/moments';
import type { About, Deeds, Query, Value } from '../abilities/queries';
import { modified, modifiersOf, statOf, type Modifier } from '../abilities/stats';
import { barredMark } from '../abilities/tokens';
import type { Reason } from '../core/prompt';
import type { Referee } from '../core/referee';
import type { AttackState, Habit, ShipState } from '../core/state';
import { term, type Pool, type Word } from '../core/vocabulary';
import { uncancelled, type Cancelling, type DiceEffect, type Results } from './dice';
import { weaponOf } from './weapons';

// What tokens and cards allow in one attack. The referee and the odds both go by this.

export const ROLLER: Record<Pool, Side> = { attack: 'attacking', defense: 'defending' };
export const OPPONENT: Record<Pool, Side> = { attack: 'defending', defense: 'attacking' };
const SIDES: readonly Side[] = ['attacking', 'defending'];

export const shipOn = (game: Referee, attack: AttackState, side: Side): ShipState =>
  game.ship(side === 'attacking' ? attack.attacker : attack.defender);

/** What the two ships' abilities make of a value, each for its own side. */
function askBoth<Name extends Query>(
  game: Referee,
  attack: AttackState,
  name: Name,
  plain: Value<Name>,
  about: About<Name> & Circumstances,
): (Change<Name> & { side: Side })[] {
  const all = [];
  for (const side of SIDES)
    for (const { by, before, after } of ask(game, shipOn(game, attack, side), name, plain, about, side).changes)
      all.push({ by, before, after, side });
  return all;
}

/** The abilities of both ships that forbid or compel something about the dice, without the bans that either lifts. */
export const rulingsOfBoth = <Deed extends 'mod' | 'diceChange'>(
  game: Referee,
  wanted: 'mayNot' | 'must',
  deed: Deed,
  about: Deeds[Deed],
): Holder[] =>
  [
    ...rulingsOn(game, game.ship(about.attack.attacker), wanted, deed, about, 'attacking'),
    ...rulingsOn(game, game.ship(about.attack.defender), wanted, deed, about, 'defending'),
  ].filter(({ key }) =>
    SIDES.every((side) => !excuseFor(game, shipOn(game, about.attack, side), 'ban', { ban: key, by: about.by })),
  );

const meddling = (
  { key, source, face, scope, upgrade, damageCard, other, amount }: Holder,
  side: Side,
  pool: Pool,
  spends?: Meddling['spends'],
  kind?: Meddling['kind'],
): Meddling => ({ key, source, face, scope, upgrade, damageCard, other, amount, side, pool, spends, kind });

/** How many dice are rolled, and everything that made it more or fewer. */
export function diceCount(game: Referee, attack: AttackState, pool: Pool): { count: number; reasons: Word[] } {
  const roller = shipOn(game, attack, ROLLER[pool]);
  const value = pool === 'attack' ? (weaponOf(game, attack)?.dice ?? 0) : statOf(game, roller, 'agility');
  const banners: Word[] = [];
  const modifiers = (name: Exclude<Extract<Query, `dice.${string}`>, 'dice.evades'>, count?: number): Modifier[] =>
    askBoth(game, attack, name, 0, { attack, count }).flatMap(({ by, before, after, side }) => {
      const about = { attack, by: meddling(by, side, pool), change: after - before };
      const ban = rulingsOfBoth(game, 'mayNot', 'diceChange', about).at(0);
      if (ban && 'card' in ban.source) banners.push(ban.source);
      return ban
        ? []
        : [{ source: by.key === 'rangeBonus' ? { range: attack.range } : by.source, change: about.change }];
    });
  const byHand = attack.extra?.[pool] ? [{ source: term('correction'), change: attack.extra[pool] }] : [];
  const extra = [...modifiers(pool === 'attack' ? 'dice.attack' : 'dice.defense'), ...byHand];
  const last = modifiers(pool === 'attack' ? 'dice.lastAttack' : 'dice.lastDefense', modified(value, extra));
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
  readonly compelledBy?: Holder;
  readonly bannedBy?: Holder;
  readonly blocked?: Reason;
}

export function tokensFor({ clauses }: DiceMod): NonNullable<Effect['cost']>[] {
  const costs = [];
  for (const clause of clauses) if (typeof clause === 'object' && clause.cost) costs.push(clause.cost);
  return costs;
}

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
  for (const { hook: mods, holder } of hooksOf(game, shipOn(game, attack, side), side))
    mods.forEach((mod, index) => {
      if ((side !== ROLLER[pool]) !== Boolean(mod.opposing) || !wanted(mod)) return;
      const fighter = Object.assign(holder, { attack });
      if (!isViable(mod.clauses, fighter)) return;
      const id = numbered(`${side}/${hookId(fighter)}`, index);
      const habit = habitOf(fighter, habitHook({ side, index }));
      if (habit === 'never' || (!mod.repeatable && attack.used.includes(id))) return;
      const printed = typeof mod.effect === 'function' ? mod.effect(fighter) : mod.effect;
      const spends = tokensFor(mod).map(({ what }) => what);
      const kind = printed.kind === 'reroll' && printed.uncounted ? undefined : printed.kind;
      const about = { attack, by: meddling(fighter, side, pool, spends, kind) };
      const effect = SIDES.reduce(
        (before, each) => ask(game, shipOn(game, attack, each), 'diceEffect', before, about, each).value,
        printed,
      );
      const by = (verdict: 'must' | 'mayNot'): Holder | undefined => rulingsOfBoth(game, verdict, 'mod', about).at(0);
      // Cancelling a result is no modification.
      const ban = effect.kind === 'none' || (effect.kind === 'remove' && mod.opposing) ? undefined : by('mayNot');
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
        compelledBy: by('must'),
        bannedBy: ban,
        blocked,
      });
    });
  return found;
}

/** Marks an attack in which that side has modified its own dice; or has done so on the table, where it may have. */
export const modifiedMark = (side: Side, surely = true): string =>
  `${surely ? 'modified' : 'may-have-modified'}/${side}`;

/** Marks an attack in which that modification was paid for, and had no die to work on. */
export const wastedMark = (id: string): string => `wasted/${id}`;

/** Marks a roll that was entered as its final result. */
export const finalMark = (pool: Pool): string => `final/${pool}`;

/** `dice` is how many it rerolls. */
export function payFor(game: Referee, { mod, effect, fighter, side, index }: Usable, dice: number): void {
  const now = (): Fighter => ({ ...fighter, game, self: game.ship(fighter.self.id) });
  if (!mod.opposing && effect.kind !== 'none') game.emit({ kind: 'attack-marked', use: modifiedMark(side) });
  perform(mod.clauses, now(), [side, index]);
  for (let die = 0; die < dice; die++) mod.perDie?.run?.(now());
  if (mod.bars) game.emit({ kind: 'attack-marked', use: barredMark(fighter.self.id, mod.bars) });
}

export interface Neutralized extends Results {
  /** The cards and tokens that made a difference. */
  readonly helpers: readonly { readonly by: Holder }[];
}

/** What gets through, for any results of this attack. */
export function neutralizer(game: Referee, attack: AttackState): (rolled: Results, evades: number) => Neutralized {
  const orders = askBoth(game, attack, 'cancelling', {}, { attack });
  const cancelling = orders.reduce<Cancelling>((all, { after }) => ({ ...all, ...after }), {});
  const defender = game.ship(attack.defender);
  const reinforced: Asked<'dice.evades'>[] = [];
  return (rolled, evades) => {
    const left = uncancelled(rolled, evades, cancelling);
    const plain = orders.length > 0 ? uncancelled(rolled, evades) : left;
    const count = left.hits + left.crits;
    const more = (reinforced[count] ??= ask(game, defender, 'dice.evades', 0, { attack, count }, 'defending'));
    const { hits, crits } = more.value === 0 ? left : uncancelled(rolled, evades + more.value, cancelling);
    const reordered = plain.hits !== left.hits || plain.crits !== left.crits;
    return { hits, crits, helpers: reordered ? [...orders, ...more.changes] : more.changes };
  };
}
