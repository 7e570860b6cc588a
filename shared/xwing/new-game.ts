import * as z from 'zod';
import type { Edition } from '../geometry/base';
import { Random } from '../random';
import { failure, success, type Result } from '../result';
import { idSchema, SCENARIO_IDS, SEATS } from './engine/core/vocabulary';
import { shipFacts, type Catalogues, type OrderedShip } from './engine/setup/catalogue';
import { playerSchema, setupSchema, type Setup, type ShipFacts } from './engine/setup/setup';
import { RULE_SETS, ruleSetOf } from './rule-sets';
import type { Outfit } from './squads/outfit';

export const MOST_SHIPS = 16;

const squadSchema = z
  .array(
    z.object({
      pilot: idSchema,
      upgrades: z.array(idSchema).max(20).readonly(),
      cost: z.number().optional(),
    }),
  )
  .min(1)
  .max(MOST_SHIPS)
  .readonly();

/** What the players choose before a game, with cards by their ids in the catalogue. */
export const newGameSchema = setupSchema
  .pick({ rules: true, mat: true, decks: true, originalDeck: true, options: true, squadLimit: true })
  .extend({
    scenario: z.enum([...SCENARIO_IDS, 'random']).optional(),
    players: z
      .array(playerSchema.omit({ faction: true }).extend({ pack: idSchema.optional(), squad: squadSchema }))
      .length(2)
      .readonly(),
  });

export type NewGame = z.infer<typeof newGameSchema>;

export function entryOf(edition: Edition, { pilot, upgrades, points }: Outfit): OrderedShip {
  const { catalogueId } = ruleSetOf({ edition }).cards;
  return { pilot: catalogueId(pilot), upgrades: upgrades.map(catalogueId), cost: points };
}

/** Fails with the id of a card that is not known. */
export function setUpGame(
  catalogues: Catalogues,
  { players, scenario: chosen = 'random', ...agreed }: NewGame,
  seed: number,
): Result<Setup, string> {
  const { edition, missions } = RULE_SETS[agreed.rules];
  const ships: ShipFacts[] = [];
  const named: Setup['players'] = [];
  let number = 0;
  for (const seat of SEATS) {
    const { name, pack = null, squad, ...origin } = players[seat];
    const catalogue = catalogues(edition, pack);
    for (const ship of squad) {
      const pilot = catalogue.pilots.get(ship.pilot);
      const unknown = ship.upgrades.find((id) => !catalogue.upgrades.has(id));
      if (!pilot || unknown !== undefined) return failure(unknown ?? ship.pilot);
      ships.push(
        ...shipFacts(
          pilot,
          ship.upgrades.flatMap((id) => catalogue.upgrades.get(id) ?? []),
          seat,
          ++number,
          ship.cost,
        ),
      );
    }
    named.push({ ...origin, name: name.trim(), faction: catalogue.pilots.get(squad[0].pilot)?.subfaction ?? '' });
  }
  const mission = missions && { scenario: chosen === 'random' ? new Random(seed).pick(missions.standard) : chosen };
  return success({ ...agreed, ...mission, seed, players: named, ships });
}
