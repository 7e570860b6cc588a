import type { MeasuredBase } from '../../geometry/doubt';
import { add, dot, scale, subtract, type Point } from '../../geometry/point';
import { polar, type Pose } from '../../geometry/pose';
import { clamp } from '../../numbers';
import type { Choice } from '../engine/core/commands';
import { idFor, isOpen, type Option, type Prompt, type PromptKind } from '../engine/core/prompt';
import { measuredPoseOf, type GameState, type ShipState } from '../engine/core/state';
import { SEATS, type Word } from '../engine/core/vocabulary';
import { flightsOf } from '../engine/movement/movement';
import { allowedShift, misfit, repositionOf, slideHeading, slideOf } from '../engine/movement/moves';
import { openPrompt, refereeOf } from '../xwing-game';
import { mayBe, tryOut, type Proposal } from './matching';
import { sharpened } from './sharpen';

// Finds the moves that brought a ship to where it is seen, by trying the options that the rules offer. So it knows no
// rule itself, and follows whatever a card allows.

/** A barrel roll before the maneuver, the maneuver, and a boost after it. */
const MOST_MOVES = 3;
/** Open prompts that may be closed on the way to the next move. A whole Combat phase has to fit. */
const MOST_ASSUMED = 40;
/** In multiples of what counts as on the template. Backing up by hand is less exact than a full maneuver. */
const BUMPED_FIT = 1.5;
const OFF_TEMPLATE_FIT = 4;
/** What may come up between two moves of one ship. */
const ASIDES: readonly PromptKind[] = ['ruling', 'roll', 'ability', 'damageCard', 'pick', 'reminder'];

interface Step extends Proposal {
  readonly command: Choice;
  /** A barrel roll or Tallon roll can be slid along this direction, up to `limit` each way. */
  readonly slide?: { readonly along: Point; readonly limit: number; readonly allowed: (shift: number) => number };
  readonly move?: readonly Word[];
}

interface Trail {
  readonly state: GameState;
  readonly steps: readonly Step[];
  readonly mover: string | null;
  readonly assumed: number;
  readonly skipsAttack: boolean;
}

/** A move that is open at the end of a trail. */
interface Leg {
  readonly trail: Trail;
  readonly ship: ShipState;
  readonly option: Option;
  readonly step: Step;
  readonly ends: readonly { readonly pose: Pose; readonly tolerance: number }[];
}

export interface Explanation {
  readonly ship: string;
  readonly seen: MeasuredBase;
  readonly steps: readonly Proposal[];
  /** The name of each move. */
  readonly moves: readonly (readonly Word[])[];
  readonly after: GameState;
  readonly misfit: number;
}

function follow(trail: Trail, step: Step, changes: Partial<Trail> = {}): Trail | null {
  const state = tryOut(trail.state, [step]);
  return state && { ...trail, state, steps: [...trail.steps, step], ...changes };
}

function legOf(trail: Trail, prompt: Prompt, option: Option): Leg[] {
  const { move } = option;
  if (!move || prompt.ship === null) return [];
  const game = refereeOf(trail.state);
  const ship = game.ship(prompt.ship);
  const limit = slideOf(move, ship.size, game.rules.edition);
  const ends =
    move.kind === 'maneuver'
      ? flightsOf(game, ship, move.code).map(({ pose, bumped }) => ({
          pose,
          tolerance: bumped ? BUMPED_FIT : 1,
          slides: !bumped,
        }))
      : [
          {
            pose: repositionOf({ ...game.table, ships: [], obstacles: [] }, ship, move, 0).pose,
            tolerance: 1,
            slides: true,
          },
        ];
  const step: Step = {
    command: { kind: 'choose', option: option.id },
    origin: 'camera',
    slide:
      limit > 0 && ends[0].slides
        ? {
            along: polar(slideHeading(move, ship, game.rules.edition)),
            limit,
            allowed: (shift) => allowedShift(shift, limit, game.rules.edition),
          }
        : undefined,
    move: [...(option.group ? [option.group] : []), ...option.label],
  };
  return [{ trail, ship, option, step, ends }];
}

/** Every move that comes next, now or once some prompts have been answered. */
function legsFrom(trail: Trail): Leg[] {
  const prompt = openPrompt(trail.state);
  if (!prompt || trail.assumed > MOST_ASSUMED) return [];
  const { mover } = trail;
  const open = mover === null || prompt.ship === mover ? prompt.options.filter(isOpen) : [];
  const choose = (option: string, origin: Step['origin'], changes?: Partial<Trail>): Leg[] => {
    const next = follow(trail, { command: { kind: 'choose', option }, origin }, changes);
    return next ? legsFrom(next) : [];
  };
  // Moving a ship is itself the answer to "whose turn is it?" and to "are the dials set?".
  if (prompt.kind === 'order' && trail.state.phase === 'activation')
    return prompt.options
      .filter(({ target }) => (mover ?? target) === target)
      .flatMap(({ id }) => choose(id, 'camera'));
  if (prompt.kind === 'plan') return open.flatMap(({ id }) => choose(id, 'camera'));
  // Which ship has moved may tell who won the roll. If it does not, the order stays as it was.
  if (prompt.kind === 'playerOrder' && mover === null)
    return SEATS.flatMap((seat) =>
      choose(idFor(prompt, { kind: 'goFirst', seat }), 'assumed', {
        assumed: trail.assumed + (seat === trail.state.initiative ? 1 : 2),
      }),
    );

  const { likeliest } = prompt;
  const mayAssume = likeliest !== undefined && (mover === null || ASIDES.includes(prompt.kind));
  const skipsAttack = trail.skipsAttack || prompt.kind === 'target';
  return [
    ...open.flatMap((option) => legOf(trail, prompt, option)),
    ...open
      .filter(({ leadsToMove }) => leadsToMove)
      .flatMap(({ id }) => choose(id, 'camera', { mover: prompt.ship }).filter(({ option }) => option.group)),
    ...(mayAssume ? choose(likeliest, 'assumed', { assumed: trail.assumed + 1, skipsAttack }) : []),
  ];
}

/** Makes the move, slid to wherever it is allowed, to see what the same ship can do next. */
function beyond({ trail, ship, step }: Leg): Leg[] {
  const shifts = step.slide ? [0, -0.5, 0.5, -1, 1].map((share) => share * (step.slide?.limit ?? 0)) : [undefined];
  for (const shift of shifts) {
    const next = follow(trail, { ...step, command: { ...step.command, shift } }, { mover: ship.id });
    if (next) return legsFrom(next);
  }
  return [];
}

/** Slides each roll on the way so that the last move ends as near as it can to where the ship is seen. */
function slideTo(steps: readonly Step[], end: Pose, seen: Pose): { steps: Step[]; end: Pose } {
  const slid = [...steps];
  let at: Point = end;
  for (let pass = 0; pass < 3; pass++) {
    slid.forEach((step, index) => {
      if (!step.slide) return;
      const { along, limit, allowed } = step.slide;
      const before = step.command.shift ?? 0;
      const shift = allowed(clamp(before + dot(subtract(seen, at), along), -limit, limit));
      at = add(at, scale(along, shift - before));
      slid[index] = { ...step, command: { ...step.command, shift } };
    });
  }
  return { steps: slid, end: { ...at, heading: end.heading } };
}

interface Fit {
  readonly leg: Leg;
  readonly seen: MeasuredBase;
  readonly steps: readonly Step[];
  readonly end: Pose | null;
  readonly misfit: number;
}

function fitsOf(leg: Leg, strays: readonly MeasuredBase[], slack: number): Fit[] {
  return strays
    .filter((seen) => mayBe(leg.ship, seen))
    .flatMap((seen) =>
      leg.ends
        // A ship that goes nowhere cannot be told from one that was nudged.
        .filter(({ pose }) => misfit(pose, leg.ship) > BUMPED_FIT)
        .map(({ pose, tolerance }): Fit => {
          const { steps, end } = slideTo([...leg.trail.steps, leg.step], pose, seen);
          // Only a template's own end is a prediction: backing up and sliding are done by eye.
          const exact = tolerance === 1 && steps.every(({ slide }) => !slide);
          return { leg, seen, steps, end: exact ? end : null, misfit: misfit(end, seen) / tolerance };
        })
        .sort((a, b) => a.misfit - b.misfit)
        .slice(0, 1),
    )
    .filter((fit) => fit.misfit <= slack);
}

function confirm(state: GameState, { leg, seen, steps, end, misfit: off }: Fit): Explanation[] {
  const pose = measuredPoseOf(end ? sharpened(seen, leg.ship, end) : seen);
  const proposals = steps.map(({ command, origin }, index): Proposal => ({
    command: index === steps.length - 1 ? { ...command, pose } : command,
    origin,
  }));
  const after = tryOut(state, proposals);
  const moves = steps.flatMap(({ move }) => (move ? [move] : []));
  return after ? [{ ship: leg.ship.id, seen, steps: proposals, moves, after, misfit: off }] : [];
}

/** The fits that take the least for granted, of one sighting, the best first. */
function simplest(state: GameState, fits: readonly Fit[], missing: readonly string[]): Explanation[] {
  const cost = ({ leg }: Fit): number =>
    (missing.includes(leg.ship.id) ? 0 : 1000) + 2 * leg.trail.assumed + Number(leg.option.rare ?? false);
  const confirmed = fits
    .toSorted((a, b) => cost(a) - cost(b) || a.misfit - b.misfit)
    .flatMap((fit) => confirm(state, fit).map((explanation) => ({ explanation, cost: cost(fit) })));
  const [best] = confirmed;
  return confirmed
    .filter((each) => each.cost === best.cost && each.explanation.seen === best.explanation.seen)
    .map(({ explanation }) => explanation);
}

/**
 * How the next ship came to one of the `strays`: by as few moves as possible, or failing that by one move that was set
 * down off its template. More than one explanation means that the players must say which.
 */
export function explain(state: GameState, strays: readonly MeasuredBase[], missing: readonly string[]): Explanation[] {
  const first = legsFrom({ state, steps: [], mover: null, assumed: 0, skipsAttack: false });
  const ofMissing = (legs: readonly Leg[]): Leg[] => legs.filter(({ ship }) => missing.includes(ship.id));
  const search = (legs: readonly Leg[], slack: number): Explanation[] =>
    simplest(
      state,
      legs.flatMap((leg) => fitsOf(leg, strays, slack)),
      missing,
    );
  let legs = ofMissing(first);
  for (let moves = 1; legs.length > 0; moves++) {
    const found = search(legs, 1);
    if (found.length > 0) return found;
    legs = moves < MOST_MOVES ? legs.flatMap(beyond) : [];
  }
  // A ship can seem to have stayed, because the next one has flown to exactly its place.
  const covered = search(
    first.filter(({ ship }) => !missing.includes(ship.id)),
    1,
  );
  if (covered.length > 0) return covered;
  const loose = search(
    ofMissing(first).filter(({ trail }) => !trail.skipsAttack),
    OFF_TEMPLATE_FIT,
  );
  return loose.filter((each) => each.misfit <= loose[0].misfit + 1);
}
