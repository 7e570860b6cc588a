import { waysOf } from '../core/ways';
import { pick } from '../../../pick';
import type { DiceMod, Side } from '../abilities/abilities';
import { habitOffer } from '../abilities/habits';
import { abilityOf, credit } from '../abilities/hooks';
import { holds } from '../abilities/tokens';
import { announce } from '../abilities/windows';
import { PASS, passing, Refused, type Offer, type Option } from '../core/prompt';
import type { Referee, Step } from '../core/referee';
import type { Die, ShipState } from '../core/state';
import { term, type Face, type Pool, type Word } from '../core/vocabulary';
import { diceStep } from './attack-step';
import { affected, changeDice, doesAnything, isSuccess, rerollDice, rollFaces, WORST_FIRST, type Reroll } from './dice';
import { habitHook, modsOf, payFor, ROLLER, shipOn, tokensFor, wastedMark, type Usable } from './dice-rules';
import { obviousMod } from './obvious-mod';
import { rollOffers } from './rolls';

interface Rerolling extends Pick<Reroll, 'uncounted' | 'oneFocus'> {
  /** The key of the roller's own card that rerolls. */
  readonly by?: string;
  readonly pool: Pool;
  readonly places: readonly number[];
  readonly ship: string;
  readonly use: string;
  readonly cause: Word;
}

const reroll: Step<Rerolling> = diceStep('reroll', (game, attack, details) => {
  const { pool, places, ship, use, cause } = details;
  const roll = { pool, count: places.length };
  const rolled = (faces: Face[]): void => {
    const dice = rerollDice(attack.dice[pool] ?? [], details, places, faces);
    game.emit({ kind: 'dice-modified', pool, dice, use, cause });
    if (details.by) announce(game, { window: 'rerolled', ship, only: details.by, faces });
    if (!details.uncounted) game.next(modify({ pool, side: ROLLER[pool], stage: 'rerolled' }));
  };
  if (waysOf(game.state, game.ship(ship).seat).dice === 'virtual') {
    rolled(rollFaces(game.random(), pool, places.length));
    return undefined;
  }
  const options = rollOffers(game, roll, rolled);
  return { kind: 'roll', seat: game.ship(ship).seat, ship, about: [term('reroll'), cause], roll, options };
});

/** The dice that may be rerolled, and those worth it. */
function rerollChoice(
  { mod, fighter }: Usable,
  effect: Reroll,
  dice: readonly Die[],
  roller: ShipState,
): NonNullable<Option['reroll']> {
  const allowed = affected(dice, effect);
  if (effect.all) return { allowed, likely: allowed, most: allowed.length, all: true };
  const most = effect.most ?? allowed.length;
  // A focus result is worth something only to a ship that can spend a focus token on it.
  const focusCounts = holds(roller, 'focus', '');
  const isGood = (die: Die): boolean => isSuccess(die) || (die.face === 'focus' && focusCounts);
  const rank = (place: number): number => WORST_FIRST.indexOf(dice[place].face) * (mod.opposing ? -1 : 1);
  const worthIt = allowed.filter((place) => isGood(dice[place]) === (fighter.self.seat !== roller.seat));
  const likely = (effect.exactly ? [...allowed] : worthIt)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, most)
    .sort((a, b) => a - b);
  return { allowed, likely, most };
}

function offerMod(game: Referee, pool: Pool, usable: Usable, then: () => void): Offer {
  const { id, mod, effect, fighter, blocked } = usable;
  const dice = fighter.attack.dice[pool] ?? [];
  const roller = shipOn(game, fighter.attack, ROLLER[pool]);
  const choice = effect.kind === 'reroll' ? rerollChoice(usable, effect, dice, roller) : undefined;
  const cause = fighter.source;
  return {
    id,
    intent: { kind: 'modify', source: cause },
    label: 'card' in cause || mod.compulsory ? [cause, ...partOf(usable)] : [term('spend'), cause],
    blocked,
    reroll: choice,
    take({ dice: chosen = choice?.likely }) {
      const places = !choice ? [] : choice.all ? choice.allowed : [...new Set(chosen)].sort((a, b) => a - b);
      const tooFew = effect.kind === 'reroll' && effect.exactly && places.length !== choice?.likely.length;
      if (choice && (tooFew || places.length > choice.most || places.some((place) => !choice.allowed.includes(place))))
        throw new Refused('cannotRerollThose');
      if (!doesAnything(dice, effect)) game.emit({ kind: 'attack-marked', use: wastedMark(id) });
      payFor(game, usable, places.length);
      if (effect.kind === 'reroll' && places.length > 0)
        game.next(
          reroll({
            pool,
            places,
            ship: roller.id,
            use: id,
            cause,
            ...pick(effect, ['uncounted', 'oneFocus']),
            by: fighter.key,
          }),
        );
      else {
        const changed = effect.kind === 'reroll' ? dice : changeDice(dice, effect);
        game.emit({ kind: 'dice-modified', pool, dice: changed, use: id, cause });
      }
      then();
    },
  };
}

/** Tells apart the modifications of a card that has several. */
export const partOf = ({ mod, effect, fighter, side, index }: Usable): Word[] => {
  if (mod.name) return [term(mod.name)];
  const siblings = abilityOf(fighter.game.rules, fighter)?.[side] ?? [];
  if (!siblings.some((other, at) => at !== index && other.stage === mod.stage && other.opposing === mod.opposing))
    return [];
  return [term(tokensFor(mod).at(0)?.what ?? (effect.kind === 'remove' ? 'spendResult' : 'changeResult'))];
};

interface Modifying {
  readonly pool: Pool;
  readonly side: Side;
  readonly stage?: DiceMod['stage'];
  /** The player has passed, and only what needs no answer is left. */
  readonly finished?: true;
}

export const modify: Step<Modifying> = diceStep('modify', (game, attack, { pool, side, stage, finished }) => {
  const dice = attack.dice[pool] ?? [];
  // An ability that would do nothing is not worth asking about.
  const mods = modsOf(game, attack, pool, side, (mod) => mod.stage === stage).filter(({ mod, effect, fighter }) =>
    game.rules.mayWasteTokens && tokensFor(mod).length > 0 && effect.kind !== 'add'
      ? true
      : doesAnything(dice, effect) && (mod.fits?.(dice, fighter) ?? true),
  );
  const again = (): void => {
    if (stage !== 'rerolled') game.next(modify({ pool, side, stage, finished }));
  };
  const use = (usable: Usable, then: () => void): void => {
    if (usable.compelledBy) credit(usable.compelledBy);
    offerMod(game, pool, usable, then).take({ kind: 'choose', option: usable.id });
  };
  const open = mods.filter(({ blocked }) => !blocked);
  const offers = mods.filter(({ mod }) => !mod.compulsory).map((usable) => offerMod(game, pool, usable, again));
  const mayReroll = offers.some(({ reroll: choice, blocked }) => !blocked && choice && choice.likely.length > 0);
  const habitual = open
    .filter(({ habit, effect }) => habit === 'always' && doesAnything(dice, effect))
    .filter(({ id }) => offers.find((offer) => offer.id === id)?.reroll?.likely.length !== 0);
  // Results are changed after the rerolls, which may give them more to work on.
  const now =
    open.find(({ mod }) => mod.compulsory === true) ??
    habitual.find(({ effect }) => effect.kind === 'add' || effect.kind === 'reroll' || !mayReroll);
  if (now) {
    use(now, again);
    return undefined;
  }
  const finish = (): void => {
    const ban = mods.find(({ bannedBy, effect }) => bannedBy && doesAnything(dice, effect))?.bannedBy;
    if (ban && !finished) credit(ban);
    const last = habitual.at(0) ?? open.find(({ mod, compelledBy }) => mod.compulsory === 'last' || compelledBy);
    if (last) use(last, () => game.next(modify({ pool, side, stage, finished: true })));
  };
  const ship = shipOn(game, attack, side);
  const asks = mods.some(({ mod, habit }) => !mod.compulsory && habit !== 'always');
  if (finished ?? !asks) {
    finish();
    return undefined;
  }
  const habits = open
    .filter(({ mod, fighter, habit }) => !mod.compulsory && !habit && 'card' in fighter.source)
    .map((usable) => habitOffer(usable.fighter, habitHook(usable)));
  return {
    kind: 'modify',
    seat: ship.seat,
    ship: ship.id,
    roll: { pool, count: dice.length },
    options: [...offers, passing('keepDice', finish)],
    habits,
    likeliest: PASS,
    obvious: obviousMod(attack, pool, side, open, offers),
  };
});
