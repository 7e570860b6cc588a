import { hasComputer } from './ways';
import { banOn } from '../abilities/ask';
import { nextInOrder, turnOrderOf } from '../abilities/stats';
import { mark } from '../abilities/tokens';
import { announce, isDue, openWindow, triggersOf } from '../abilities/windows';
import { engage, mayAttack } from '../attack/targets';
import { clearWrecks } from '../damage/wrecks';
import { activate } from '../movement/activation';
import type { Options } from '../setup/setup';
import { Refused, type Inquiry } from './prompt';
import { shipStep, step, type Referee, type ShipStep, type Step } from './referee';
import { limitReached } from './scoring';
import { isFlying, type GameState, type Pending, type ShipState } from './state';
import type { Phase } from './vocabulary';

/** Victory waits for the gaps between turns, so that what happens at one moment to both sides can end in a draw. */
export const checkVictory: Step = step('check-victory', (game) => {
  game.rules.checkVictory(game, 'betweenTurns');
  return undefined;
});

/** Whether the way of playing has changed. */
function followMode(game: Referee): boolean {
  const { assisted, options } = game.state;
  const changes = assisted ? options.mode !== 'assist' : options.mode === 'assist' && game.rules.assist !== undefined;
  if (changes) game.emit({ kind: 'mode-changed', assisted: !assisted });
  return changes;
}

export function setOptions(game: Referee, changes: Partial<Options>): void {
  if (changes.mode === 'assist' && hasComputer(game.state.setup)) throw new Refused('computerNeedsReferee');
  game.emit({ kind: 'options-changed', options: { ...game.state.options, ...changes } });
  if (game.state.phase === 'planning' && followMode(game))
    game.startOver(...game.rules.phases[0].body, ...afterPhase(game, 'planning'));
}

export const beginRound: Step = step('begin-round', (game) => {
  if (game.state.round > 0) game.rules.checkVictory(game, 'endOfRound');
  if (game.state.result) return undefined;
  if (game.rules.tieBreak && limitReached(game.state)) {
    game.next(game.rules.tieBreak);
    return undefined;
  }
  game.emit({ kind: 'round-began', round: game.state.round + 1 });
  followMode(game);
  if (game.state.round === 1) game.next(openWindow({ window: 'gameStart' }));
  announce(game, { window: 'inReserve' });
  game.next(beginPhase({ phase: game.rules.phases[0].phase }));
  return undefined;
});

export function afterPhase({ rules }: Referee, phase: Phase): Pending[] {
  const next = rules.phases.at(rules.phases.findIndex((rule) => rule.phase === phase) + 1);
  return [
    ...(rules.phases.find((rule) => rule.phase === phase)?.closing ?? []),
    clearWrecks({ phaseOver: true }),
    checkVictory({}),
    next && phase !== 'setup' ? beginPhase({ phase: next.phase }) : beginRound({}),
  ];
}

export const beginPhase: Step<{ phase: Phase }> = step('begin-phase', (game, { phase }) => {
  const rule = game.rules.phases.find((each) => each.phase === phase);
  game.emit({ kind: 'phase-began', phase });
  game.next(...(rule?.opening ?? []), checkVictory({}), ...(rule?.body ?? []), ...afterPhase(game, phase));
  return undefined;
});

/** Whether a ship's turn in this phase has begun. */
export const hasHadTurn = ({ phase }: GameState, ship: ShipState): boolean => ship.marks.includes(`turn/${phase}`);

const isWaiting = (game: Referee, ship: ShipState): boolean =>
  !hasHadTurn(game.state, ship) && !banOn(game, ship, 'turn');

export const turnIsOver = ({ phase }: GameState, ship: ShipState): boolean => ship.marks.includes(`turn-over/${phase}`);

export const endTurn: Step = step('end-turn', (game) => {
  const { turn, phase } = game.state;
  if (turn) mark(game, turn.ship, `turn-over/${phase}`);
  game.next(clearWrecks({}), checkVictory({}));
  return undefined;
});

export function beginTurn(game: Referee, ship: ShipState): void {
  game.emit({ kind: 'turn-began', ship: ship.id, skill: turnOrderOf(game, ship) });
  mark(game, ship.id, `turn/${game.state.phase}`);
}

function nextTurn(
  game: Referee,
  due: readonly ShipState[],
  turn: (ship: string) => Pending[],
  again: Pending,
): Inquiry | undefined {
  const begin = (ship: ShipState): void => {
    beginTurn(game, ship);
    game.next(...turn(ship.id), endTurn({}), again);
  };
  if (due.length === 0) return undefined;
  if (due.length === 1) {
    begin(due[0]);
    return undefined;
  }
  return {
    kind: 'order',
    seat: due[0].seat,
    ship: null,
    options: due.map((ship) => ({ id: ship.id, label: [{ ship: ship.id }], target: ship.id, take: () => begin(ship) })),
    likeliest: due[0].id,
  };
}

/** Only ships that have something to do in the System phase get a turn. */
export const runSystems: Step = step('run-systems', (game) => {
  const waiting = game.onTable.filter(
    (ship) => !hasHadTurn(game.state, ship) && triggersOf(game, ship, 'systemPhase').some(isDue),
  );
  return nextTurn(
    game,
    nextInOrder(game, waiting, 'rising'),
    (ship) => [openWindow({ window: 'systemPhase', ship })],
    runSystems({}),
  );
});

const activation = (ship: string): Pending[] => [activate({ ship }), openWindow({ window: 'activationEnd', ship })];

export const activateShips: Step = step('activate-ships', (game) => {
  const waiting = game.flying.filter((ship) => isWaiting(game, ship));
  return nextTurn(game, nextInOrder(game, waiting, 'rising'), activation, activateShips({}));
});

const resumeTurn: ShipStep = shipStep('resume-turn', (game, ship) => {
  beginTurn(game, ship);
  return undefined;
});

/** The table is the truth: the ship activates now, and the one whose turn it was goes on afterwards. */
export function activateOutOfTurn(game: Referee, ship: ShipState): void {
  if (!isWaiting(game, ship)) throw new Refused('notOpen');
  const { turn } = game.state;
  const interrupted = turn && !turnIsOver(game.state, game.ship(turn.ship)) ? [resumeTurn({ ship: turn.ship })] : [];
  game.note('outOfTurn', { ship: ship.id });
  mark(game, ship.id, 'early');
  beginTurn(game, ship);
  game.next(...activation(ship.id), endTurn({}), ...interrupted);
}

export const engagement = (ship: string): Pending[] => [
  openWindow({ window: 'beforeEngaging', ship }),
  engage({ ship }),
];

export const engageShips: Step = step('engage-ships', (game) => {
  // A ship whose skill has risen above the step that was reached misses its turn.
  const reached = game.state.turn?.skill ?? Infinity;
  const waiting = game.onTable.filter(
    (ship) => isWaiting(game, ship) && turnOrderOf(game, ship) <= reached && (isFlying(ship) || mayAttack(game, ship)),
  );
  const due = nextInOrder(game, waiting, 'falling');
  // The order is only worth asking about among ships that can shoot.
  const idle = due.length > 1 ? due.find((ship) => !mayAttack(game, ship)) : undefined;
  return nextTurn(game, idle ? [idle] : due, engagement, engageShips({}));
});
