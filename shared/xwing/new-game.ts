import { hasComputer } from './engine/core/ways';
import * as z from 'zod';
import { Random } from '../random';
import { failure, success, type Result } from '../result';
import { AS_PRINTED } from './cards/changes';
import { idSchema, SCENARIO_IDS, SEATS } from './engine/core/vocabulary';
import {
  asPrinted,
  shipFacts,
  type Catalogues,
  type OrderedShip,
  type PilotEntry,
  type UpgradeEntry,
} from './engine/setup/catalogue';
import { playerSchema, setupSchema, type CardFacts, type Setup, type ShipFacts } from './engine/setup/setup';
import { RULE_SETS } from './rule-sets';

export const MOST_SHIPS = 16;

const squadSchema = z
  .array(
    z.object({
      pilot: idSchema,
      upgrades: z.array(idSchema).max(20).readonly(),
      cost: z.number().optional(),
      standIn: z.object({ id: idSchema, name: idSchema, initiative: z.int().min(0).max(12) }).optional(),
      unknown: z.array(idSchema).max(20).readonly().optional(),
    }),
  )
  .min(1)
  .max(MOST_SHIPS)
  .readonly();

/** What the players choose before a game, with cards by their ids in the catalogue. */
export const newGameSchema = setupSchema
  .pick({ rules: true, mat: true, decks: true, originalDeck: true, options: true, squadLimit: true, agreements: true })
  .extend({
    scenario: z.enum([...SCENARIO_IDS, 'random']).optional(),
    players: z
      .array(playerSchema.omit({ faction: true }).extend({ pack: idSchema.optional(), squad: squadSchema }))
      .length(2)
      .readonly(),
  });

export type NewGame = z.infer<typeof newGameSchema>;

const byHand = (id: string, name: string): CardFacts => ({
  id: `unknown/${id}`.slice(0, 200),
  name,
  text: AS_PRINTED.en,
  german: { text: AS_PRINTED.de },
});

const unknownUpgrade = (id: string): UpgradeEntry => ({
  ...byHand(id, id),
  slot: '',
  cost: 0,
  stats: {},
  actions: [],
  weapon: null,
});

const flownBy = (entry: PilotEntry, standIn: OrderedShip['standIn']): PilotEntry =>
  standIn
    ? {
        ...entry,
        pilot: { ...byHand(standIn.id, standIn.name), force: entry.pilot.force },
        stats: { ...entry.stats, skill: standIn.initiative },
      }
    : entry;

/** Fails with the id of a card or scenario that is not known. */
export function setUpGame(
  catalogues: Catalogues,
  { players, scenario: chosen = 'random', ...agreed }: NewGame,
  seed: number,
): Result<Setup, string> {
  const { id: rules, missions, agreements: usual } = RULE_SETS[agreed.rules];
  if (missions && chosen !== 'random' && !missions.scenarios.includes(chosen)) return failure(chosen);
  const ships: ShipFacts[] = [];
  const named: Setup['players'] = [];
  let number = 0;
  for (const seat of SEATS) {
    const { name, pack = null, squad, ...origin } = players[seat];
    const catalogue = catalogues(rules, pack);
    for (const ship of squad) {
      const pilot = catalogue.pilots.get(ship.pilot);
      const unknown = ship.upgrades.find((id) => !catalogue.upgrades.has(id));
      if (!pilot || unknown !== undefined) return failure(unknown ?? ship.pilot);
      ships.push(
        ...shipFacts(
          flownBy(pilot, ship.standIn),
          [
            ...ship.upgrades.flatMap((id) => catalogue.upgrades.get(id) ?? []),
            ...(ship.unknown ?? []).map(unknownUpgrade),
          ],
          seat,
          ++number,
          ship.cost,
        ).map((facts) => asPrinted(facts, pilot, catalogue, RULE_SETS[rules].rules().cards)),
      );
    }
    named.push({ ...origin, name: name.trim(), faction: catalogue.pilots.get(squad[0].pilot)?.subfaction ?? '' });
  }
  const mission = missions && {
    scenario: chosen === 'random' ? new Random(seed).pick(missions.standard) : chosen,
    squadLimit: agreed.squadLimit ?? missions.defaults.squadLimit,
    // A game must not change when a default does.
    agreements: { ...usual, ...agreed.agreements },
  };
  const options: Setup['options'] = { ...agreed.options, ...(hasComputer({ players: named }) && { mode: 'referee' }) };
  return success({ ...agreed, ...mission, options, seed, players: named, ships });
}
