import type { Random } from '../../random';
import { isShip, type Card } from '../cards/card';
import { inPlay, progressOf } from '../engine/board';
import { ownerOf, spotsFor, whyNotPlay } from '../engine/building';
import type { Command, Flight } from '../engine/commands';
import type { Prompt } from '../engine/prompt';
import type { Table } from '../engine/state';
import { destinationsFrom, loaded, readyAt, startsOf, whyNotFly } from '../engine/travel';
import type { CardGameView } from '../engine/view';
import { FIRE_VALUES, GOALS, HAND_SIZE, LETTERS, ROLES, SIDES, type Seat } from '../vocabulary';

const PASS: Command = { kind: 'pass' };

/** Plays legal moves from a player's own view, and leans towards the victory condition and towards fights. */
export class RandomCardPlayer {
  /** `realCards` are what a player may turn out to hold, beside real cards. */
  constructor(
    private readonly random: Random,
    private readonly realCards: readonly Card[],
  ) {}

  command(view: CardGameView): Command {
    const { random } = this;
    const { table, prompt, own } = view;
    const seat = prompt.seat ?? 0;
    if (table.round > 0 && random.chance(0.02)) return this.tool(table, seat);
    switch (prompt.kind) {
      case 'hands':
        return own?.mayRedraw ? { kind: 'redraw', seat } : PASS;
      case 'numbers':
        return {
          kind: 'enter-numbers',
          numbers: prompt.cells.map(({ row }) => random.integer(1, LETTERS.indexOf(row) + 1)),
        };
      case 'goal':
        return { kind: 'enter-goal', goal: random.pick(GOALS) };
      case 'phase-change':
        return random.chance(0.95) ? { kind: 'change-phase' } : PASS;
      case 'reactivation':
        return { kind: 'reactivate', pieces: prompt.pieces.filter(() => random.chance(0.8)) };
      case 'mission':
        return this.mission(view, prompt, seat);
      case 'target':
      case 'reduction':
      case 'surplus':
        return { kind: 'choose', piece: random.pick(prompt.pieces) };
      case 'landing':
        return random.chance(0.95) ? { kind: 'land' } : PASS;
      case 'line-up':
        return prompt.maySitOut && random.chance(0.1) ? PASS : { kind: 'place', ...random.pick(prompt.placements) };
      case 'pairing': {
        const pairing = random.pick(prompt.pairings);
        if (random.chance(0.85)) return { kind: 'settle', pairing };
        const value = prompt.step === 'stealth' ? 'stealth' : random.pick(FIRE_VALUES);
        return { kind: 'use-effect', pairing, of: random.pick(ROLES), value, change: random.pick([-2, -1, 1, 2]) };
      }
      case 'advantage': {
        if (prompt.mayBreakThrough && random.chance(0.6)) return { kind: 'break-through' };
        const attack = random.integer(0, prompt.difference);
        return { kind: 'share', attack, defence: prompt.difference - attack };
      }
      case 'retreat':
        return prompt.must || random.chance(0.2) ? { kind: 'retreat' } : PASS;
      case 'build':
        return this.build(view, seat);
      case 'discard':
        return {
          kind: 'discard',
          cards: random
            .shuffled(own?.hand ?? [])
            .slice(0, prompt.count)
            .map(({ id }) => id),
        };
      case 'over':
        throw new Error('The game is over');
    }
  }

  /** Such as card texts would call for. None of these can break a cap. */
  private tool(table: Table, seat: Seat): Command {
    const { random } = this;
    const pieces = inPlay(table, random.integer(0, table.players.length - 1)).filter(
      ({ card }) => card.type !== 'location',
    );
    if (pieces.length === 0 || random.chance(0.3)) return { kind: 'draw-cards', seat, count: 2 };
    const piece = random.pick(pieces).id;
    return random.chance(0.7)
      ? { kind: 'turn-card', piece, passive: true }
      : { kind: 'move-card', piece, to: random.pick(['hand', 'discard', 'deck', 'top'] as const) };
  }

  private flight(table: Table): Flight | undefined {
    const { random } = this;
    const flights = startsOf(table).flatMap((start) =>
      destinationsFrom(table, start).map(({ id }) => {
        const party = loaded(
          table,
          readyAt(table, start.id).filter(() => random.chance(0.8)),
        );
        const ships = party.filter(({ piece }) => isShip(table.pieces[piece].card));
        const carried = ships.length > 1 && random.chance(0.2) ? ships.at(-1) : undefined;
        const stowed = party.map((each) => (each === carried ? { ...each, carrier: ships[0].piece } : each));
        return { from: start.id, to: id, party: stowed, inReach: true };
      }),
    );
    return random.shuffled(flights).find((flight) => !whyNotFly(table, flight));
  }

  private mission({ table, own }: CardGameView, prompt: Prompt & { kind: 'mission' }, seat: Seat): Command {
    const { random } = this;
    if (prompt.left === 0) return random.chance(0.1) ? { kind: 'use-initiative' } : PASS;
    if (prompt.maySacrifice && random.chance(0.06)) {
      const pieces = inPlay(table, seat);
      if (pieces.length > 0 && random.chance(0.5))
        return { kind: 'sacrifice-for-piece', piece: random.pick(pieces).id };
      if (table.seats[seat].piles.hand > 0)
        return {
          kind: 'sacrifice-for-hand',
          side: random.pick(SIDES),
          card: own ? random.pick(own.hand).id : undefined,
        };
    }
    const flight = random.chance(0.7) ? this.flight(table) : undefined;
    return flight ? { kind: 'fly', ...flight } : PASS;
  }

  private build({ table, own }: CardGameView, seat: Seat): Command {
    const { random } = this;
    const held = Math.min(table.seats[seat].piles.hand, HAND_SIZE / 2);
    const hand = own?.hand ?? random.shuffled(this.realCards).slice(0, held);
    const plays = hand.flatMap((card) =>
      spotsFor(table, seat, card)
        .filter((spot) => (spot.at !== 'depot' || random.chance(0.01)) && !whyNotPlay(table, card, spot))
        .map((spot) => ({ card, spot })),
    );
    const missing = progressOf(table, seat).filter(({ held, count }) => held < count);
    const wanted = plays.filter(({ card, spot }) =>
      missing.some(
        ({ name, side }) => [card.name, ...(card.marks ?? [])].includes(name) && ownerOf(table, spot)?.side === side,
      ),
    );
    if (plays.length === 0 || random.chance(0.05)) return PASS;
    const { card, spot } = random.pick(wanted.length > 0 && random.chance(0.7) ? wanted : plays);
    return { kind: 'play', card: own ? card.id : card, spot };
  }
}
