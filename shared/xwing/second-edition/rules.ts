import { pick } from '../../pick';
import { MEASURED_RULES } from '../effects/common-rules';
import { recoverCharges } from '../engine/abilities/charges';
import { turnOrderOf } from '../engine/abilities/stats';
import { leaveMark, removeRoundTokens } from '../engine/abilities/tokens';
import { openWindow } from '../engine/abilities/windows';
import { offerTurretArcs } from '../engine/actions/common-actions';
import { withAssist } from '../engine/assist/rules';
import { hasTurret } from '../engine/attack/weapons';
import { shipStep, step, type Referee, type ShipStep, type Step } from '../engine/core/referee';
import { activateShips, engageShips, runSystems, turnIsOver } from '../engine/core/round';
import type { Rules } from '../engine/core/rules';
import type { Pending } from '../engine/core/state';
import { term, TOKENS } from '../engine/core/vocabulary';
import { suffer } from '../engine/damage/damage';
import { detonateBombs } from '../engine/movement/devices';
import { dockAtSetUp } from '../engine/movement/docking';
import { burnOut } from '../engine/movement/obstacles';
import { plan } from '../engine/movement/planning';
import { settleInitiative } from '../engine/setup/bid';
import { askWhoIsFirst, chooseEdge, deployShips, placeObstacles } from '../engine/setup/deployment';
import type { Agreements } from '../engine/setup/setup';
import { SECOND_EDITION_ACTIONS } from './actions';
import { SECOND_EDITION_CARDS } from './cards';
import { DAMAGE_DECK } from './cards/damage';
import { afterManeuver, afterRamming, forbidsLockOn, hitObstacles, OBSTACLE_EFFECTS } from './maneuvers';
import { rollPlayerOrder } from './player-order';
import { missionOf, scoreObjectives } from './scenarios/objectives';
import type { Scenario } from './scenarios/scenario';
import { ROUND_TOKENS, STANDING_RULES } from './standing';
import { finalSalvo, scoreDeficits, scoringHalves, victoryBy, type Halving } from './victory';

/** What a Rules Reference says in its own way. */
export interface Reference extends Pick<
  Rules,
  | 'closestShot'
  | 'leavesObstaclesFreely'
  | 'groundedOn'
  | 'forbidsLock'
  | 'afterManeuver'
  | 'afterCrossing'
  | 'afterRamming'
  | 'hitBy'
> {
  readonly standing: (agreed: Agreements) => Rules['standing'];
  readonly halving: Halving;
  readonly bothWipedOut: 'byScore' | 'draw';
}

/** Version 1.4, since 2022. */
export const REFERENCE_1_4: Reference = {
  standing: () => STANDING_RULES,
  closestShot: 0,
  leavesObstaclesFreely: true,
  groundedOn: ['asteroid', 'debris', 'gas', 'cargo'],
  hitBy: (kind, ship) => OBSTACLE_EFFECTS[kind](ship, term(kind)),
  forbidsLock: forbidsLockOn('gas', 'chaff'),
  afterManeuver,
  afterCrossing: (ship) => hitObstacles({ ship }),
  afterRamming,
  halving: { rounds: Math.floor, forGood: true },
  bothWipedOut: 'byScore',
};

const pointTurret: ShipStep = shipStep('point-turret', (game, ship) => {
  const options = offerTurretArcs(game, ship);
  return {
    kind: 'pick',
    seat: ship.seat,
    ship: ship.id,
    about: [term('pointTurret')],
    options,
    likeliest: options[0].id,
  };
});

const pointTurrets: Step = step('point-turrets', (game) => {
  game.next(...game.flying.filter(hasTurret).map(({ id }) => pointTurret({ ship: id })));
  return undefined;
});

const HIGHEST_INITIATIVE = 7;

/** Simultaneous fire: a wreck stays until every ship of the initiative that is engaging has done so. */
function staysToFire(game: Referee): boolean {
  const { phase, turn } = game.state;
  return (
    phase === 'combat' &&
    game.flying.some(
      (ship) => turnOrderOf(game, ship) === (turn?.skill ?? HIGHEST_INITIATIVE) && !turnIsOver(game.state, ship),
    )
  );
}

const scoringOf = ({ afterScoring = [] }: Scenario): Pending[] => [scoreObjectives({}), ...afterScoring];

const deficitsBy = ({ deficit }: Agreements): Pending[] => (deficit === 'atStart' ? [scoreDeficits({})] : []);

const fullRules = (
  { standing, halving, bothWipedOut, ...reference }: Reference,
  scenario: Scenario,
  agreed: Agreements,
): Rules => ({
  ...reference,
  edition: 'second',
  renames: {
    skill: 'initiative',
    combat: 'engagement',
    weaponsDisabled: 'disarm',
    hasInitiative: 'isFirstPlayer',
    initiativeHolder: 'firstPlayer',
    freeAction: 'furtherAction',
    takeFreeAction: 'takeFurtherAction',
  },
  tokens: [...TOKENS.filter((token) => token !== 'knowledge'), ...(scenario.tokens ?? [])],
  obstacles: { placed: ['asteroid', 'debris', 'gas'], dropped: ['cargo', 'blaze', 'chaff'] },
  setUp: [
    ...deficitsBy(agreed),
    agreed.playerOrder === 'bid' ? settleInitiative({}) : rollPlayerOrder({}),
    chooseEdge({}),
    ...scenario.setUp,
    placeObstacles({}),
    dockAtSetUp({}),
    openWindow({ window: 'beforeDeploying' }),
    deployShips({}),
    pointTurrets({}),
  ],
  phases: [
    {
      phase: 'planning',
      opening: [openWindow({ window: 'planningStart' })],
      body: [plan({}), ...(agreed.playerOrder === 'eachRound' ? [rollPlayerOrder({})] : [])],
    },
    { phase: 'system', opening: [openWindow({ window: 'dialsSet' })], body: [runSystems({})] },
    {
      phase: 'activation',
      opening: [openWindow({ window: 'activationStart' })],
      body: [activateShips({}), detonateBombs({}), openWindow({ window: 'activationPhaseEnd' })],
    },
    {
      phase: 'combat',
      opening: [
        openWindow({ window: 'combatStart' }),
        openWindow({ window: 'atInitiative', count: HIGHEST_INITIATIVE }),
      ],
      body: [engageShips({}), openWindow({ window: 'atInitiative', count: 0 }), openWindow({ window: 'combatEnd' })],
    },
    {
      phase: 'end',
      opening: [...scoringOf(scenario), openWindow({ window: 'endPhase' })],
      body: [],
      closing: [
        removeRoundTokens({ tokens: ROUND_TOKENS }),
        recoverCharges({}),
        burnOut({}),
        openWindow({ window: 'roundEnd' }),
      ],
    },
  ],
  standing: { ...standing(agreed), ...scenario.standing },
  cards: SECOND_EDITION_CARDS,
  actions: SECOND_EDITION_ACTIONS,
  damageDeck: DAMAGE_DECK,
  critsAreFaceup: true,
  closestRange: 0,
  ignoredObstaclesObstruct: true,
  mostDice: 6,
  mayWasteTokens: false,
  attemptsCanFail: true,
  oneBonusAttack: true,
  gainsTogether: true,
  rollsPlayerOrder: agreed.playerOrder === 'eachRound',
  locksAnything: true,
  afterEscape: (ship) => [...suffer(ship, 0, 1, term('escape')), leaveMark({ ship, mark: 'turn/combat' })],
  afterDamage:
    agreed.halfPoints === 'always' || (agreed.halfPoints === 'byScenario' && scenario.hasHalfPoints)
      ? scoringHalves(halving)
      : undefined,
  staysToFire,
  mission: missionOf(scenario),
  checkVictory: victoryBy(agreed, bothWipedOut),
  tieBreak: agreed.tie === 'finalSalvo' ? finalSalvo({}) : undefined,
});

export const secondEdition = (reference: Reference, scenario: Scenario, agreed: Agreements): Rules =>
  withAssist(fullRules(reference, scenario, agreed), {
    // The central marker needs no player, and the edges come last, since the first ship tells them.
    setUp: [
      ...deficitsBy(agreed),
      ...scenario.setUp.toSpliced(1, 0, askWhoIsFirst({ kind: 'playerOrder' })),
      placeObstacles({}),
      chooseEdge({}),
      dockAtSetUp({}),
      openWindow({ window: 'beforeDeploying' }),
      deployShips({}),
    ],
    standing: {
      ...MEASURED_RULES,
      ...pick(reference.standing(agreed), ['onObstacle', 'rangeZero']),
      ...scenario.assisted,
    },
    scoring: scoringOf(scenario),
  });
