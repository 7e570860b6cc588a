import type { Table } from '../../../geometry/table';
import { Random } from '../../../random';
import type { Note } from '../text/notes';
import type { GameEvent } from './events';
import { fold, shipIn } from './fold';
import type { Inquiry } from './prompt';
import type { Rules } from './rules';
import { isFlying, isOnTable, type GameState, type Pending, type ShipState } from './state';
import type { Word } from './vocabulary';

/** Works out what one command does. Rules read `state`, `emit` what happens, and say what comes `next`. */
export class Referee {
  readonly events: GameEvent[] = [];
  agenda: readonly Pending[];
  draws: number;
  /** How many steps at the head of the agenda the running step has put there. */
  private scheduled = 0;

  constructor(
    private readonly fullRules: Rules,
    public state: GameState,
    /** For looking ahead: what is too close to call goes the likelier way. Unless only that, only sensible abilities are used. */
    readonly guesses: boolean | 'measures' = false,
  ) {
    this.agenda = state.agenda;
    this.draws = state.draws;
  }

  /** One command can run on into a round that is played the other way. */
  get rules(): Rules {
    return (this.state.assisted ? this.fullRules.assist : undefined) ?? this.fullRules;
  }

  get flying(): ShipState[] {
    return this.state.ships.filter(isFlying);
  }

  /** With the remotes. */
  get onTable(): ShipState[] {
    return this.state.ships.filter(isOnTable);
  }

  get table(): Pick<Table, 'edition' | 'mat'> & Pick<GameState, 'ships' | 'obstacles'> {
    const { setup, obstacles } = this.state;
    return { edition: this.rules.edition, mat: setup.mat, ships: this.flying, obstacles };
  }

  ship(id: string): ShipState {
    return shipIn(this.state, id);
  }

  emit(event: GameEvent): void {
    this.state = fold(this.state, event);
    this.events.push(event);
  }

  note(note: Note, ...words: Word[]): void {
    this.emit({ kind: 'noted', note, words });
  }

  /** Steps come in the order of these calls, and before all that was waiting. */
  next(...steps: Pending[]): void {
    this.agenda = this.agenda.toSpliced(this.scheduled, 0, ...steps);
    this.scheduled += steps.length;
  }

  /** Puts steps right before the next one of that name. */
  before({ step: name }: Pending, ...steps: Pending[]): void {
    const index = this.agenda.findIndex(({ step: each }, at) => at >= this.scheduled && each === name);
    if (index !== -1) this.agenda = this.agenda.toSpliced(index, 0, ...steps);
  }

  /** Leaves out the next step of that name. */
  cancel({ step: name }: Pending): void {
    const index = this.agenda.findIndex(({ step: each }, at) => at >= this.scheduled && each === name);
    if (index !== -1) this.agenda = this.agenda.toSpliced(index, 1);
  }

  /** The steps of that kind which are still to come. */
  waiting<Details>(kind: Step<Details>): Waiting<Details>[] {
    const name = kind({} as Details).step;
    return this.agenda.filter(({ step: each }) => each === name) as Waiting<Details>[];
  }

  /** Puts any number of steps in the place of one that is waiting. */
  replace(pending: Pending, ...steps: Pending[]): void {
    const index = this.agenda.indexOf(pending);
    if (index === -1) return;
    if (index < this.scheduled) this.scheduled += steps.length - 1;
    this.agenda = this.agenda.toSpliced(index, 1, ...steps);
  }

  /** Drops everything that was waiting. */
  startOver(...steps: Pending[]): void {
    this.agenda = steps;
    this.scheduled = steps.length;
  }

  random(): Random {
    return new Random(Math.imul(this.state.setup.seed, 0x01000193) + Math.imul(this.draws++, 0x3c6ef35f));
  }

  /** Takes the next step off the agenda and runs it. */
  runNext(): Inquiry | undefined {
    const [{ step: name, with: details }, ...rest] = this.agenda;
    this.agenda = rest;
    this.scheduled = 0;
    const run = STEPS.get(name);
    // A game from another version may be waiting for a step that this one lacks. Skipping ahead gets past it.
    return run ? run(this, details) : { kind: 'stuck', seat: null, ship: null, options: [] };
  }

  /** The returned function puts everything back as it is now. */
  checkpoint(): () => void {
    const { state, agenda, draws } = this;
    const count = this.events.length;
    return () => {
      Object.assign(this, { state, agenda, draws, scheduled: 0 });
      this.events.length = count;
    };
  }
}

/** A step either acts, or changes nothing and gives the prompt that it waits on. */
type Run<Details> = (game: Referee, details: Details) => Inquiry | undefined;

/** Puts a step and its details, which must be plain JSON, into the form that the agenda keeps. */
export type Step<Details = Record<string, never>> = (details: Details) => Pending;

export type Waiting<Details> = Pending & { readonly with: Details };

const STEPS = new Map<string, Run<unknown>>();

/** Unfinished games are saved with their agenda, so a step's name and details are part of the file format. */
export function step<Details>(name: string, run: Run<Details>): Step<Details> {
  if (STEPS.has(name)) throw new Error(`Two steps are called ${name}`);
  STEPS.set(name, run as Run<unknown>);
  return (details) => ({ step: name, with: details });
}

const ESSENTIAL = new Map<string, string | undefined>();

/** A step without which the score would be wrong, so skipping ahead keeps it. `fallback` is the option that it may then take. */
export function essentialStep<Details>(name: string, fallback: string | undefined, run: Run<Details>): Step<Details> {
  ESSENTIAL.set(name, fallback);
  return step(name, run);
}

export const isEssential = ({ step: name }: Pending): boolean => ESSENTIAL.has(name);

export const settleUnasked: Step<Pending> = essentialStep('settle-unasked', undefined, (game, pending) => {
  game.next(pending);
  const option = ESSENTIAL.get(pending.step);
  const inquiry = game.runNext();
  const offer = inquiry?.options.find(({ id }) => id === option);
  offer?.take({ kind: 'choose', option: offer.id });
  return offer ? undefined : inquiry;
});

export type ShipStep<Details = object> = Step<Details & { readonly ship: string }>;

/** A step of one ship, which is dropped if the ship has left the table by then. */
export const shipStep = <Details>(
  name: string,
  run: (game: Referee, ship: ShipState, details: Details) => Inquiry | undefined,
): ShipStep<Details> =>
  step(name, (game, details: Details & { readonly ship: string }) => {
    const ship = game.ship(details.ship);
    return isOnTable(ship) ? run(game, ship, details) : undefined;
  });
