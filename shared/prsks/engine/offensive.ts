import { isUnit } from '../cards/card';
import type { Theatre } from '../vocabulary';
import { drawActionCard } from './action-cards';
import { cappedAt, levelOf } from './board';
import type { Draft } from './draft';
import { ask, choosing, type Due } from './prompt';
import { dueForSurplus, dueInReduction, endMission, targetsFor, unitsOnTheSpot } from './reduction';
import type { Mission, Table } from './state';
import { outermostCarrier } from './travel';

// The course of an offensive mission: 7.7, 10.1 and 10.2.

const defendersAt = (table: Table, { to }: Mission, theatre: Theatre): number[] =>
  cappedAt(table, to, theatre === 'space' ? 'ships' : 'units').map(({ id }) => id);

function beginCombat(draft: Draft, mission: Mission, theatre: Theatre, attacker: readonly number[]): void {
  const { table } = draft;
  const defender = defendersAt(table, mission, theatre);
  const limit = theatre === 'space' ? 'none' : table.house.groundLimit;
  draft.emit({ kind: 'stage-reached', stage: theatre });
  if (defender.length === 0) return;
  draft.emitInCombat({
    kind: 'combat-began',
    theatre,
    seats: { attacker: table.locations[mission.from].seat, defender: table.locations[mission.to].seat },
    fighters: { attacker, defender },
    mostPairings: limit === 'none' ? null : limit === 'location' ? levelOf(table, mission.to) : limit,
  });
}

function beginSpaceCombat(draft: Draft, mission: Mission): void {
  const flying = mission.party.filter(({ carrier }) => carrier === null).map(({ piece }) => piece);
  beginCombat(draft, mission, 'space', flying);
}

/** While defending ships hold the location, only the units aboard ships that broke through. */
function unitsThatMayLand({ combat, pieces }: Table, { party }: Mission): number[] {
  const held = combat && combat.retreated !== 'defender' && combat.fighters.defender.length > 0;
  const units = party.map(({ piece }) => piece).filter((piece) => isUnit(pieces[piece].card));
  return held ? units.filter((unit) => combat.through.includes(outermostCarrier(party, unit) ?? -1)) : units;
}

function dueForGoal(table: Table, seat: number): Due {
  const drawn = (draft: Draft, goal: NonNullable<Mission['goal']>): void => {
    draft.emit({ kind: 'goal-drawn', goal });
    draft.emit({ kind: 'stage-reached', stage: 'target' });
  };
  if (table.actionCards === 'app') return (draft) => drawn(draft, drawActionCard(draft, seat).goal);
  return ask({ kind: 'goal', seat }, { 'enter-goal': (draft, { goal }) => drawn(draft, goal) });
}

function dueForTarget(table: Table, mission: Mission, seat: number): Due {
  const { goal, to } = mission;
  const pieces = goal === 'assassination' || goal === 'sabotage' ? targetsFor(table, to, goal).map(({ id }) => id) : [];
  const name = (draft: Draft, piece: number | undefined): void => {
    if (piece !== undefined) draft.emit({ kind: 'target-named', piece });
    beginSpaceCombat(draft, mission);
  };
  if (pieces.length <= 1) return (draft) => name(draft, pieces.at(0));
  return ask({ kind: 'target', seat, pieces }, { choose: choosing(pieces, name) });
}

function dueForLanding(table: Table, mission: Mission, seat: number): Due {
  const pieces = mission.onTheSpot;
  if (pieces.length === 0) return (draft) => endMission(draft, 'nobodyLanded');
  const land = (draft: Draft): void => beginCombat(draft, mission, 'ground', pieces);
  if (defendersAt(table, mission, 'ground').length === 0) return land;
  return ask({ kind: 'landing', seat, pieces }, { land, pass: (draft) => endMission(draft, 'turnedBack') });
}

/** Between the combats. Null once the mission is over. */
export function dueInOffensive(table: Table, mission: Mission): Due | null {
  const { seat } = table.locations[mission.from];
  const { combat } = table;
  switch (mission.stage) {
    case 'goal':
      return dueForGoal(table, seat);
    case 'target':
      return dueForTarget(table, mission, seat);
    case 'space':
      return (draft) =>
        draft.emit({ kind: 'stage-reached', stage: 'landing', onTheSpot: unitsThatMayLand(table, mission) });
    case 'landing':
      return dueForLanding(table, mission, seat);
    case 'ground': {
      const onTheSpot = combat?.theatre === 'ground' ? unitsOnTheSpot(combat) : mission.onTheSpot;
      return (draft) => draft.emit({ kind: 'stage-reached', stage: 'reduction', onTheSpot });
    }
    case 'reduction':
      return dueInReduction(table, mission);
    case 'surplus':
      return dueForSurplus(table, mission);
    case 'over':
      return null;
  }
}
