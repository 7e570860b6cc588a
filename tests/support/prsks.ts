import { expect } from 'vitest';
import { PRSKS } from '../../shared/prsks/card-game';
import { locationsInPlay, piecesAt, pileOf } from '../../shared/prsks/engine/board';
import { commandSchema } from '../../shared/prsks/engine/commands';
import { promptOf } from '../../shared/prsks/engine/referee';
import { loaded, readyAt } from '../../shared/prsks/engine/travel';
import { DEFAULT_HOUSE_RULES } from '../../shared/prsks/house-rules';
import { lostCard } from '../../shared/prsks/simulation/invariants';

export const card = (name, type, facts = {}) => ({ id: name, name, type, colour: 'dual', ...facts });
const fighter = (name, type, [stealth, attack, defence], capacity) =>
  card(name, type, { stealth, attack, defence, capacity });
export const accessory = (name, fits, facts) => card(name, 'accessory', { fits, ...facts });

export const Lancet = fighter('Lancet', 'spaceship', 'CCC', 3);
export const Bulwark = fighter('Bulwark', 'spaceship', 'BDC', 1);
export const Wisp = fighter('Wisp', 'spaceship', 'EBB', 1);
export const Gnat = fighter('Gnat', 'spaceship', 'AAA', 0);
export const Armada = fighter('Armada', 'fleet', 'AED', 4);
export const Vey = fighter('Vey', 'person', 'EBB');
export const Pike = fighter('Pike', 'troop', 'BCC');
export const Sentry = fighter('Sentry', 'troop', 'AAA');
export const [Kesh, Orn, Terra] = ['Kesh', 'Orn', 'Terra'].map((name) => card(name, 'location'));
export const Tower = accessory('Tower', 'location');
export const Flare = card('Flare', 'event');

/** Red and green for rows A to E. */
const actionCard = (rows) => (row, column) => Number(rows.split(' ')['ABCDE'.indexOf(row)][column === 'red' ? 0 : 1]);
export const K1 = actionCard('11 21 13 32 45');
export const K2 = actionCard('11 12 32 43 24');
export const K3 = actionCard('11 22 21 14 53');
export const K4 = actionCard('11 11 22 21 32');

export const side = (name, seat = 0) => ({ at: 'side', seat, side: name });

/** A game that is played by real commands. By default it is beside real cards. */
export class CardMatch {
  constructor({ players = 2, house, decks, seed = 1, actionCards = 'real' } = {}) {
    const seats = Array.from({ length: decks?.length ?? players }, () => ({ name: '' }));
    const setup = PRSKS.setupSchema.parse({
      ...{ hands: decks ? 'app' : 'real', actionCards, seed, players: seats },
      house: { ...DEFAULT_HOUSE_RULES, ...house },
      decks: seats.map((_, seat) => (decks?.[seat] ?? []).map(([card, count]) => ({ card, count }))),
    });
    Object.assign(this, PRSKS.begin(PRSKS.initial(setup)));
  }

  get table() {
    return this.state.table;
  }

  get prompt() {
    return promptOf(this.table);
  }

  get combat() {
    return this.table.combat;
  }

  /** Why the last mission reduced nothing. */
  get failure() {
    return this.events.findLast(({ kind }) => kind === 'stage-reached').failure;
  }

  /** The reason's code, or `allowed`. A command that is allowed is carried out. */
  attempt(command) {
    const outcome = PRSKS.apply(
      this.state,
      commandSchema.parse(typeof command === 'string' ? { kind: command } : command),
    );
    if (!outcome.ok) return outcome.problem.code;
    this.state = outcome.value.state;
    this.events = [...this.events, ...outcome.value.events];
    expect(lostCard(this.state)).toBeUndefined();
    return 'allowed';
  }

  do(...commands) {
    for (const command of commands) expect([command, this.attempt(command)]).toEqual([command, 'allowed']);
    return this;
  }

  fork() {
    return Object.assign(Object.create(CardMatch.prototype), this);
  }

  /** Player 0 wins the draw to start. */
  open() {
    while (this.prompt.kind === 'hands') this.do('pass');
    while (!this.table.turn) this.do({ kind: 'enter-numbers', numbers: [this.prompt.seat === 0 ? 5 : 1] });
    return this;
  }

  /** Passes until that player is asked that. */
  until(kind, seat = 0) {
    while (this.prompt.kind !== kind || this.prompt.seat !== seat) {
      const { count, kind: asked } = this.prompt;
      const cards = this.state.secrets[this.prompt.seat].hand.slice(0, count);
      this.do(
        asked === 'discard'
          ? { kind: asked, cards }
          : asked === 'reactivation'
            ? { kind: 'reactivate', pieces: [] }
            : 'pass',
      );
    }
    return this;
  }

  /** The `nth` piece of that card, in the order that they came into the game. */
  id({ name }, nth = 0) {
    return this.table.pieces.filter(({ card }) => card.name === name)[nth].id;
  }

  location({ name }) {
    return locationsInPlay(this.table).find((each) => each.name === name).id;
  }

  at(location) {
    return { at: 'location', location: this.location(location) };
  }

  on(holder, nth) {
    return { at: 'holder', holder: this.id(holder, nth) };
  }

  namesAt(location) {
    return piecesAt(this.table, this.location(location)).map(({ card }) => card.name);
  }

  discarded(seat) {
    return pileOf(this.table, seat, 'discard').map(({ card }) => card.name);
  }

  /** With a manual tool. */
  put(seat, card, to) {
    return this.do({ kind: 'take-card', seat, from: 'deck', card, to });
  }

  found(seat, onSide, location, level, cards = []) {
    for (let count = 0; count < level; count++) this.put(seat, location, side(onSide, seat));
    for (const each of cards) this.put(seat, each, this.at(location));
    return this;
  }

  turnPassive(card, nth) {
    return this.do({ kind: 'turn-card', piece: this.id(card, nth), passive: true });
  }

  play(card, spot) {
    return this.attempt({ kind: 'play', card, spot });
  }

  /** By default with all that can go. */
  fly(from, to, changes) {
    const party = loaded(this.table, readyAt(this.table, this.location(from)));
    return this.attempt({
      kind: 'fly',
      from: this.location(from),
      to: this.location(to),
      party,
      inReach: true,
      ...changes,
    });
  }

  place(card, pairing, as = 'lead', nth = 0) {
    return this.attempt({ kind: 'place', piece: this.id(card, nth), pairing, as });
  }

  /** Each `[card, pairing, as, nth]` in turn. */
  lineUp(...placements) {
    for (const placement of placements) expect([placement, this.place(...placement)]).toEqual([placement, 'allowed']);
    return this;
  }

  /** Settles a pairing with those action cards, one for each draw that is asked for. */
  settle(pairing, ...actionCards) {
    this.do({ kind: 'settle', pairing });
    for (const read of actionCards)
      this.do({ kind: 'enter-numbers', numbers: this.prompt.cells.map(({ row, column }) => read(row, column)) });
    return this;
  }

  /** The attack and defence that were read last for a lead card. */
  fired(card, nth) {
    const readings = this.events
      .flatMap(({ event }) => event?.readings ?? [])
      .filter(({ piece }) => piece === this.id(card, nth));
    return ['attack', 'defence'].map((wanted) => readings.findLast(({ value }) => value === wanted)?.total);
  }
}

export const building = (options) => new CardMatch(options).open();

/** At player 0's mission step in round 2, with the attackers at Kesh and the defenders at Orn. */
export const facing = (attackers, defenders, { level = 2, ...options } = {}) =>
  building(options).until('mission').found(0, 'pro', Kesh, 4, attackers).found(1, 'anti', Orn, level, defenders);

export function attack(game, goal = 'devastation') {
  expect(game.fly(Kesh, Orn)).toBe('allowed');
  return game.do({ kind: 'enter-goal', goal });
}
