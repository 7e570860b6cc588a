import * as z from 'zod';
import { failure, success, type Result } from '../result';
import { shipFacts, type Catalogue } from './first-edition/catalogue';
import { playerNameSchema, setupSchema, type Setup, type ShipFacts } from './game/setup';
import { idSchema, SEATS } from './game/vocabulary';

export const MOST_SHIPS = 16;

const squadSchema = z
  .array(
    z.object({
      pilot: idSchema,
      upgrades: z.array(idSchema).max(20).readonly(),
      /** After discounts. */ cost: z.number().optional(),
    }),
  )
  .min(1)
  .max(MOST_SHIPS)
  .readonly();

export type Squad = z.infer<typeof squadSchema>;

/** What the players choose before a game, with cards by their ids. */
export const newGameSchema = setupSchema.pick({ rules: true, mat: true, decks: true, options: true }).extend({
  players: z
    .array(z.object({ name: playerNameSchema, squad: squadSchema }))
    .length(2)
    .readonly(),
});

export type NewGame = z.infer<typeof newGameSchema>;

/** Fails with the id of a card that is not known. */
export function setUpGame(catalogue: Catalogue, { players, ...agreed }: NewGame, seed: number): Result<Setup, string> {
  const ships: ShipFacts[] = [];
  for (const seat of SEATS) {
    for (const ship of players[seat].squad) {
      const pilot = catalogue.pilots.get(ship.pilot);
      const unknown = ship.upgrades.find((id) => !catalogue.upgrades.has(id));
      if (!pilot || unknown !== undefined) return failure(unknown ?? ship.pilot);
      const upgrades = ship.upgrades.flatMap((id) => catalogue.upgrades.get(id) ?? []);
      ships.push(shipFacts(pilot, upgrades, seat, ships.length + 1, ship.cost));
    }
  }
  const named = players.map(({ name, squad }) => ({
    name: name.trim(),
    faction: catalogue.pilots.get(squad[0].pilot)?.subfaction ?? '',
  }));
  return success({ ...agreed, seed, players: named, ships });
}
