import { EDITIONS, type Edition } from '../../geometry/base';
import { groupBy, sum } from '../../numbers';
import { plainly } from '../../plain-text';
import { FACTIONS, type PilotCard } from '../cards/card-set';
import type { Cards } from '../cards/lookup';
import { checkSquad } from './check';
import { commonest, factionIn } from './factions';
import type { CardSource } from './import';
import { ImportError } from './import-error';
import { equipping } from './offers';
import { emptySquad, FORMATS, MOST_SQUAD_SHIPS, USUAL_LIMIT, type Squad, type SquadShip } from './squad';
import {
  idOf,
  isFields,
  numberOf,
  shipOf,
  split,
  textOf,
  withoutEmptyVendor,
  type Fields,
  type WrittenShip,
} from './xws-fields';

const SECOND_EDITION_SLOTS = [
  'talent',
  'force',
  'forcepower',
  'configuration',
  'gunner',
  'sensor',
  'device',
  'tacticalrelay',
];

function misses(cards: Cards, ships: readonly WrittenShip[]): number {
  const unknown = ({ pilot, ship, upgrades }: WrittenShip): number =>
    Number(cards.findPilots(pilot, ship, '').length === 0) +
    upgrades.filter(({ id, slot }) => !cards.findUpgrade(id, slot)).length;
  return sum(ships.map(unknown));
}

/** No single field tells the edition: early Second Edition files look just like First Edition's. So the signs vote. */
function editionOf(source: CardSource, faction: string, ships: readonly WrittenShip[], points: number | null): Edition {
  const first = source.cards('first', null);
  const unknownInFirst = misses(first, ships);
  const pilotsInFirst = ships.map(({ pilot, ship }) => first.findPilots(pilot, ship, '').at(0));
  const costInFirst = sum(
    ships
      .flatMap(({ upgrades }, at) => [
        pilotsInFirst[at],
        ...upgrades.map(({ id, slot }) => first.findUpgrade(id, slot)),
      ])
      .map((card) => card?.cost ?? 0),
  );
  const signs: [holds: boolean, weight: number][] = [
    [factionIn('second', faction) !== undefined && factionIn('first', faction) === undefined, 10],
    [FACTIONS.second.includes(plainly(faction)), faction.includes(' ') ? 1 : 2],
    [FACTIONS.first.includes(plainly(faction)), -1],
    [ships.some(({ hasIdField }) => hasIdField), 2],
    [ships.some(({ upgrades }) => upgrades.some(({ slot }) => SECOND_EDITION_SLOTS.includes(plainly(slot)))), 3],
    [unknownInFirst > misses(source.cards('second', null), ships), 3],
    [
      ships.length > 0 &&
        unknownInFirst === 0 &&
        ships.every(({ ship }, at) => plainly(ship) === pilotsInFirst[at]?.ship.id),
      -1.5,
    ],
    [points !== null && points > 0 && costInFirst > 0 && Math.abs(Math.log(points / costInFirst)) > 0.45, 2],
  ];
  return sum(signs.map(([holds, weight]) => (holds ? weight : 0))) > 0 ? 'second' : 'first';
}

/** Lists of 20 points run a little over once costs have changed. */
const MOST_OF_TWENTY = 30;

function pointsSystem(ships: readonly WrittenShip[], points: number | null, ruleset: string): string | null {
  const total = Math.max(points ?? 0, sum(ships.map((ship) => ship.points ?? 0)));
  if (total > MOST_OF_TWENTY) return total > 60 ? '200' : '50';
  return ['xwa', 'legacy'].includes(plainly(ruleset)) ? ruleset.trim().toUpperCase() : null;
}

/** Upgrades of one slot stand together, as they do in the file. */
export const inSlotOrder = (upgrades: SquadShip['upgrades']): SquadShip['upgrades'] =>
  [...groupBy(upgrades, ({ slot }) => slot).values()].flat();

function resolveShip(cards: Cards, written: WrittenShip, pilot: PilotCard | undefined): SquadShip {
  const upgrades = written.upgrades.map(({ id, slot }) => {
    // A standard loadout's own cards are often listed without their suffix.
    const fixed = pilot?.fixedUpgrades?.find((each) =>
      [each, each.split('-')[0]].some((name) => plainly(name) === plainly(id)),
    );
    const card = cards.findUpgrade(fixed ?? id, fixed ? '' : slot);
    return card ? equipping(card) : { id, slot };
  });
  // Only the file knows what a card costs that we do not know.
  const extra = pilot || written.points === null ? written.extra : { ...written.extra, points: written.points };
  return {
    pilot: pilot?.id ?? written.pilot,
    ship: pilot?.ship.id ?? (written.ship || null),
    upgrades: inSlotOrder(upgrades),
    extra,
  };
}

export const describePilot = ({ name, caption, ship, faction, initiative, cost }: PilotCard): string =>
  `${name.en} (${caption || `PS${initiative}`}) — ${ship.name.en}, ${faction} (${cost})`;

function resolvePilots(cards: Cards, ships: readonly WrittenShip[], faction: string): (PilotCard | undefined)[] {
  return ships.map(({ pilot: name, ship }, at) => {
    const found = cards.findPilots(name, ship, faction);
    if (found.length > 1)
      throw new ImportError({
        code: 'ambiguous',
        line: null,
        ship: at + 1,
        name,
        candidates: found.map(describePilot),
      });
    return found.at(0);
  });
}

/** List Fortress and others wrap the squad in a record of their own. */
function unwrap(value: unknown): Fields {
  const isSquad = (each: unknown): each is Fields => isFields(each) && 'pilots' in split(each, ['pilots'])[0];
  if (isSquad(value)) return value;
  const inside = typeof value === 'object' && value !== null ? Object.values(value).flat().filter(isSquad) : [];
  if (inside.length > 1) throw new ImportError({ code: 'severalSquads', count: inside.length });
  if (inside.length === 0) throw new ImportError({ code: 'noPilots' });
  return inside[0];
}

const OWN_FIELDS = ['edition', 'pack', 'limit', 'format', 'builtFor', 'tags'] as const;

export function readXws(value: unknown, source: CardSource): Squad {
  const [fields, rest] = split(unwrap(value), [
    'name',
    'description',
    'faction',
    'points',
    'version',
    'pilots',
    'vendor',
  ]);
  const listed = isFields(fields.pilots) && Object.keys(fields.pilots).length === 0 ? [] : fields.pilots;
  if (!Array.isArray(listed)) throw new ImportError({ code: 'badField', field: 'pilots', ship: null });
  if (listed.length > MOST_SQUAD_SHIPS) throw new ImportError({ code: 'tooMany' });
  const ships = listed.map((ship, at) => shipOf(ship, at + 1));
  const [{ holotable }, vendors] = split(isFields(fields.vendor) ? fields.vendor : {}, ['holotable']);
  const [own, ownRest] = split(isFields(holotable) ? holotable : {}, OWN_FIELDS);
  const [written, points] = [idOf(fields.faction, 'faction', null), numberOf(fields.points)];

  const edition =
    source.edition ?? EDITIONS.find((each) => each === own.edition) ?? editionOf(source, written, ships, points);
  const pack = source.keepsPack && edition === own.edition ? idOf(own.pack, 'pack', null) : '';
  const cards = source.cards(edition, idOf(own.pack, 'pack', null) || null);
  const ofPilots = commonest(
    ships.flatMap(({ pilot, ship }) => cards.findPilots(pilot, ship, '').map((card) => card.faction)),
  );
  // Early Second Edition files put Resistance ships under "rebel", as First Edition does.
  const named = factionIn(edition, written);
  const isParent =
    edition === 'second' &&
    FACTIONS.first.includes(plainly(written)) &&
    factionIn('first', ofPilots ?? '') === plainly(written);
  const faction = (isParent ? ofPilots : named) ?? ofPilots ?? written;
  if (faction === '') throw new ImportError({ code: 'noFaction' });

  const pilots = resolvePilots(cards, ships, faction);
  const ruleset = textOf(split(rest, ['ruleset'])[0].ruleset);
  const limit = numberOf(own.limit);
  const vendor = Object.keys(ownRest).length > 0 ? { ...vendors, holotable: ownRest } : vendors;
  return {
    ...emptySquad(edition, pack || cards.set.id, faction),
    name: textOf(fields.name).trim(),
    description: textOf(fields.description).replaceAll('\r\n', '\n'),
    limit: limit !== null && limit >= 0 && limit <= 99_999 ? limit : USUAL_LIMIT[edition],
    format: FORMATS.find((each) => each === own.format) ?? 'standard',
    builtFor: own.edition
      ? idOf(own.builtFor, 'builtFor', null) || null
      : edition === 'second'
        ? pointsSystem(ships, points, ruleset)
        : null,
    tags: Array.isArray(own.tags) ? own.tags.map(textOf).filter(Boolean) : [],
    ships: ships.map((ship, at) => resolveShip(cards, ship, pilots[at])),
    extra: withoutEmptyVendor({ ...rest, vendor }),
  };
}

/** Standard XWS. What only Holotable needs is under `vendor.holotable`. */
export function writeXws(cards: Cards, squad: Squad): string {
  const { edition, pack, name, description, faction, limit, format, builtFor, tags } = squad;
  const { outfits, points } = checkSquad(cards, squad);
  const pilots = squad.ships.map(({ pilot, ship, upgrades, extra }, at) => ({
    [edition === 'first' ? 'name' : 'id']: pilot,
    ship: ship ?? undefined,
    points: outfits[at]?.points,
    upgrades: Object.fromEntries(
      [...groupBy(upgrades, ({ slot }) => slot)].map(([slot, cardsIn]) => [slot, cardsIn.map(({ id }) => id)]),
    ),
    ...extra,
  }));
  const { vendor, ...rest } = squad.extra;
  const vendors = isFields(vendor) ? vendor : {};
  const holotable = {
    ...(isFields(vendors.holotable) && vendors.holotable),
    edition,
    pack,
    limit,
    format,
    builtFor,
    tags,
  };
  const unknownPoints = sum(squad.ships.map(({ extra }, at) => (outfits[at] ? 0 : (numberOf(extra.points) ?? 0))));
  const head = {
    version: edition === 'first' ? '1.0.0' : '2.0.0',
    name,
    description,
    faction,
    points: points + unknownPoints,
  };
  return `${JSON.stringify({ ...head, pilots, ...rest, vendor: { ...vendors, holotable } }, null, 2)}\n`;
}
