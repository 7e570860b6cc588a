import { actionStep } from '../game/actions';
import { checkDifficulty } from '../game/dials';
import { plan } from '../game/planning';
import { chooseEdge, deployShips, placeObstacles } from '../game/deployment';
import { detonateBombs, setOffMines } from '../game/devices';
import { activateShips, engageShips, turnIsOver } from '../game/round';
import type { Rules } from '../game/rules';
import { statOf } from '../game/stats';
import { removeRoundTokens } from '../game/tokens';
import { openWindow } from '../game/windows';
import { FIRST_EDITION_ACTIONS } from './actions';
import { BOMBS } from './cards/bombs';
import { DAMAGE_CARDS, DAMAGE_DECK } from './cards/damage';
import { PILOTS } from './cards/pilots';
import { UPGRADES } from './cards/upgrades';
import { WEAPON_CARDS } from './cards/weapons';
import { meetObstacles } from './maneuvers';
import { settleInitiative } from './set-up';
import { ROUND_TOKENS, STANDING_RULES } from './standing';
import { checkVictory } from './victory';

export const FIRST_EDITION: Rules = {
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
  setUp: [settleInitiative({}), placeObstacles({}), chooseEdge({}), deployShips({})],
  phases: [
    { phase: 'planning', opening: [openWindow({ window: 'planningStart' })], body: [plan({})] },
    {
      phase: 'activation',
      opening: [openWindow({ window: 'activationStart' })],
      body: [activateShips({}), detonateBombs({})],
    },
    { phase: 'combat', opening: [openWindow({ window: 'combatStart' })], body: [engageShips({})] },
    {
      phase: 'end',
      opening: [openWindow({ window: 'endPhase' })],
      body: [],
      closing: [removeRoundTokens({ tokens: ROUND_TOKENS })],
    },
  ],
  standing: STANDING_RULES,
  cards: new Map([...PILOTS, ...UPGRADES, ...WEAPON_CARDS, ...BOMBS, ...DAMAGE_CARDS]),
  actions: FIRST_EDITION_ACTIONS,
  damageDeck: DAMAGE_DECK,
  critsAreFaceup: true,
  closestRange: 1,
  mostDice: Infinity,
  mayWasteTokens: true,
  attemptsCanFail: false,
  afterManeuver: (ship, withAction) => [
    checkDifficulty({ ship }),
    meetObstacles({
      ship,
      before: [
        openWindow({ window: 'maneuverExecuted', ship }),
        setOffMines({ ship }),
        ...(withAction ? [actionStep({ ship })] : []),
      ],
      costsAction: withAction,
    }),
  ],
  // Simultaneous attack: a ship of the active ship's skill still gets its turn.
  staysToFire: (game, ship) =>
    game.state.phase === 'combat' &&
    game.state.turn?.skill === statOf(game, ship, 'skill') &&
    !turnIsOver(game.state, ship),
  checkVictory,
};

/** Dials, stress, overlapping, fleeing, arcs and shields, and nothing else. */
export const INTRODUCTORY_GAME: Rules = {
  ...FIRST_EDITION,
  setUp: [chooseEdge({}), deployShips({})],
  standing: {},
  cards: new Map(),
  actions: {},
  critsAreFaceup: false,
  afterManeuver: (ship) => [checkDifficulty({ ship })],
  staysToFire: () => false,
};
