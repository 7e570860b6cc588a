import { MEASURED_RULES } from '../effects/common-rules';
import { turnOrderOf } from '../engine/abilities/stats';
import { leaveMark, removeRoundTokens } from '../engine/abilities/tokens';
import { openWindow } from '../engine/abilities/windows';
import { withAssist } from '../engine/assist/rules';
import { activateShips, engageShips, turnIsOver } from '../engine/core/round';
import type { Rules } from '../engine/core/rules';
import { term } from '../engine/core/vocabulary';
import { dealCard } from '../engine/damage/damage-cards';
import { clearWrecks } from '../engine/damage/wrecks';
import { detonateBombs } from '../engine/movement/devices';
import { checkDifficulty } from '../engine/movement/difficulty';
import { dockAtSetUp } from '../engine/movement/docking';
import { plan } from '../engine/movement/planning';
import { settleInitiative } from '../engine/setup/bid';
import { askWhoIsFirst, chooseEdge, deployShips, placeObstacles } from '../engine/setup/deployment';
import { FIRST_EDITION_ACTIONS } from './actions';
import { FIRST_EDITION_CARDS } from './cards';
import { DAMAGE_DECK, ORIGINAL_DAMAGE_DECK } from './cards/damage';
import { afterCrossing, afterManeuver } from './maneuvers';
import { ROUND_TOKENS, STANDING_RULES } from './standing';
import { checkVictory } from './victory';

const FULL_RULES: Rules = {
  edition: 'first',
  renames: {},
  tokens: [
    'focus',
    'evade',
    'stress',
    'ion',
    'cloak',
    'tractor',
    'jam',
    'reinforceFore',
    'reinforceAft',
    'weaponsDisabled',
  ],
  obstacles: { placed: ['asteroid', 'debris'], dropped: [] },
  setUp: [
    settleInitiative({}),
    placeObstacles({}),
    chooseEdge({}),
    dockAtSetUp({}),
    openWindow({ window: 'beforeDeploying' }),
    deployShips({}),
  ],
  phases: [
    { phase: 'planning', opening: [openWindow({ window: 'planningStart' })], body: [plan({})] },
    {
      phase: 'activation',
      opening: [openWindow({ window: 'dialsSet' }), openWindow({ window: 'activationStart' })],
      body: [activateShips({}), detonateBombs({}), openWindow({ window: 'activationPhaseEnd' })],
    },
    {
      phase: 'combat',
      opening: [openWindow({ window: 'combatStart' })],
      body: [engageShips({}), openWindow({ window: 'combatEnd' })],
    },
    {
      phase: 'end',
      opening: [openWindow({ window: 'endPhase' })],
      body: [],
      closing: [removeRoundTokens({ tokens: ROUND_TOKENS }), openWindow({ window: 'roundEnd' })],
    },
  ],
  standing: STANDING_RULES,
  cards: FIRST_EDITION_CARDS,
  actions: FIRST_EDITION_ACTIONS,
  damageDeck: DAMAGE_DECK,
  originalDamageDeck: ORIGINAL_DAMAGE_DECK,
  critsAreFaceup: true,
  closestRange: 1,
  closestShot: 1,
  leavesObstaclesFreely: false,
  ignoredObstaclesObstruct: false,
  mostDice: Infinity,
  mayWasteTokens: true,
  attemptsCanFail: false,
  oneBonusAttack: false,
  gainsTogether: false,
  rollsPlayerOrder: false,
  groundedOn: ['asteroid'],
  locksAnything: false,
  afterManeuver,
  afterCrossing,
  afterEscape: (ship) => [
    dealCard({ ship, faceup: false, cause: term('escape') }),
    clearWrecks({}),
    leaveMark({ ship, mark: 'turn/combat' }),
  ],
  // Simultaneous attack: a ship of the active ship's skill still gets its turn.
  staysToFire: (game, ship) =>
    game.state.phase === 'combat' &&
    game.state.turn?.skill === turnOrderOf(game, ship) &&
    !turnIsOver(game.state, ship),
  checkVictory,
};

export const FIRST_EDITION = withAssist(FULL_RULES, {
  setUp: [
    askWhoIsFirst({ kind: 'initiative' }),
    placeObstacles({}),
    chooseEdge({}),
    dockAtSetUp({}),
    openWindow({ window: 'beforeDeploying' }),
    deployShips({}),
  ],
  standing: { ...MEASURED_RULES, onAsteroid: STANDING_RULES.onAsteroid },
  scoring: [],
});

/** Dials, stress, overlapping, fleeing, arcs and shields, and nothing else. */
export const INTRODUCTORY_GAME: Rules = {
  ...FULL_RULES,
  setUp: [chooseEdge({}), deployShips({})],
  standing: {},
  cards: new Map(),
  actions: {},
  critsAreFaceup: false,
  afterManeuver: (ship) => [checkDifficulty({ ship })],
  staysToFire: () => false,
};
