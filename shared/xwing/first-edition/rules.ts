import { plan } from '../game/planning';
import { deployShips, placeObstacles } from '../game/deployment';
import { detonateBombs, setOffMines } from '../game/devices';
import { activateShips, engageShips, turnIsOver } from '../game/round';
import type { Rules } from '../game/rules';
import { statOf } from '../game/stats';
import { openWindow } from '../game/windows';
import { FIRST_EDITION_ACTIONS } from './actions';
import { BOMBS } from './cards/bombs';
import { DAMAGE_CARDS, DAMAGE_DECK } from './cards/damage';
import { PILOTS } from './cards/pilots';
import { UPGRADES } from './cards/upgrades';
import { WEAPON_CARDS } from './cards/weapons';
import { actionStep, checkStress, meetObstacles } from './maneuvers';
import { chooseEdge, settleInitiative } from './set-up';
import { STANDING_RULES } from './standing';
import { checkVictory } from './victory';
import { weaponsOf } from './weapons';

export const FIRST_EDITION: Rules = {
  edition: 'first',
  setUp: [settleInitiative({}), placeObstacles({}), chooseEdge({}), deployShips({})],
  phases: [
    { phase: 'planning', opening: [openWindow({ window: 'planningStart' })], body: [plan({})] },
    {
      phase: 'activation',
      opening: [openWindow({ window: 'activationStart' })],
      body: [activateShips({}), detonateBombs({})],
    },
    { phase: 'combat', opening: [openWindow({ window: 'combatStart' })], body: [engageShips({})] },
    { phase: 'end', opening: [openWindow({ window: 'endPhase' })], body: [] },
  ],
  standing: STANDING_RULES,
  cards: new Map([...PILOTS, ...UPGRADES, ...WEAPON_CARDS, ...BOMBS, ...DAMAGE_CARDS]),
  actions: FIRST_EDITION_ACTIONS,
  damageDeck: DAMAGE_DECK,
  critsAreFaceup: true,
  weapons: weaponsOf,
  afterManeuver: (ship, withAction) => [
    checkStress({ ship }),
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
  afterReposition: (ship) => [setOffMines({ ship })],
  // Simultaneous attack: a ship of the active ship's skill still gets its turn.
  staysToFire: (game, ship) =>
    game.state.phase === 'combat' &&
    game.state.turn?.skill === statOf(game, ship, 'skill') &&
    !turnIsOver(game.state, ship),
  pointsFor: ({ facts }) => facts.cost,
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
  afterManeuver: (ship) => [checkStress({ ship })],
  staysToFire: () => false,
};
