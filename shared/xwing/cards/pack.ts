import * as z from 'zod';
import { plainly } from '../../plain-text';
import { failure, messageOf, success, type Result } from '../../result';
import {
  slotsOf,
  type CardSet,
  type Condition,
  type Grants,
  type PilotCard,
  type PrimaryWeapon,
  type ShipAction,
  type ShipCard,
  type ShipStats,
  type UpgradeCard,
  type UpgradeSide,
  type Wording,
} from './card-set';
import { withErrata } from './errata';

// Reads the community's xwing-data2 format. Older packs write "Rebel Alliance" where newer ones write the id.

/** The parsed files of a pack, by their paths from its root. */
export type PackFiles = Readonly<Partial<Record<string, unknown>>>;

export const MANIFEST = 'data/manifest.json';
export const TRANSLATION = 'data/translation.json';
export const MOST_PACK_BYTES = 200_000_000;

export interface PackProblem {
  readonly code: 'noManifest' | 'missingFile' | 'badFile' | 'outside' | 'tooLarge' | 'notZip' | 'download' | 'notSaved';
  /** The file, and what is wrong in it. */
  readonly detail: string;
}

export const manifestSchema = z.object({
  version: z.string().max(40).default(''),
  pilots: z.array(z.object({ ships: z.array(z.string()) })),
  upgrades: z.array(z.string()),
});

export const filesNamedBy = ({ pilots, upgrades }: z.infer<typeof manifestSchema>): string[] => [
  ...pilots.flatMap(({ ships }) => ships),
  ...upgrades,
];

const id = z.string().transform(plainly);
const ids = z.array(id).default([]);
const slot = z.string().transform((name) => name.toLowerCase().replaceAll(' ', '-'));
const plainAction = z.object({ type: id, difficulty: id.default('white') });
const actionSchema = plainAction.extend({ linked: plainAction.optional() });
const chargesSchema = z.object({ value: z.number(), recovers: z.number().default(0) });
const abilitySchema = z.object({ name: z.string(), text: z.string() });
const statsSchema = z.array(z.object({ type: z.string(), value: z.number(), arc: id.optional() }));
const cardSchema = z.object({
  xws: z.string(),
  name: z.string(),
  limited: z.int().default(0),
  standard: z.boolean().default(true),
  extended: z.boolean().default(true),
});

const pilotSchema = cardSchema.extend({
  caption: z.string().default(''),
  initiative: z.int(),
  cost: z.number(),
  loadout: z.number().optional(),
  slots: z.array(slot).default([]),
  standardLoadout: z.array(z.string()).optional(),
  ability: z.string().default(''),
  shipAbility: abilitySchema.optional(),
  shipStats: statsSchema.optional(),
  shipActions: z.array(actionSchema).optional(),
  keywords: ids,
  charges: chargesSchema.optional(),
  force: chargesSchema.extend({ side: ids }).optional(),
});

const shipSchema = z.object({
  xws: z.string(),
  name: z.string(),
  faction: id,
  size: id.pipe(z.enum(['small', 'medium', 'large', 'huge'])),
  dial: z.array(z.string()).default([]),
  stats: statsSchema,
  actions: z.array(actionSchema),
  pilots: z.array(pilotSchema),
});

const restrictionSchema = z.object({
  factions: ids,
  names: ids,
  sizes: ids,
  ships: ids,
  keywords: ids,
  shipAbility: ids,
  arcs: ids,
  equipped: z.array(slot).default([]),
  force_side: ids,
  action: z.object({ type: id, difficulty: id.optional() }).optional(),
  'non-limited': z.boolean().optional(),
  solitary: z.boolean().optional(),
  standardized: z.boolean().optional(),
});

const sideSchema = z.object({
  title: z.string(),
  ability: z.string().default(''),
  slots: z.array(slot).min(1),
  charges: chargesSchema.optional(),
  shipAbility: abilitySchema.optional(),
  attack: z
    .object({
      arc: id,
      value: z.number(),
      minrange: z.number(),
      maxrange: z.number(),
      ordnance: z.boolean().optional(),
    })
    .optional(),
  force: chargesSchema.partial({ value: true }).extend({ side: ids }).optional(),
  device: z
    .object({
      name: z.string(),
      type: z.string(),
      effect: z.string().default(''),
      initiative: z.int().default(0),
      stats: statsSchema.default([]),
    })
    .optional(),
  grants: z.array(z.object({ type: z.string(), value: z.unknown(), amount: z.number().default(1) })).default([]),
});

const upgradeSchema = cardSchema.extend({
  cost: z.object({ value: z.unknown().optional() }).optional(),
  restrictions: z.array(restrictionSchema).default([]),
  sides: z.array(sideSchema).min(1),
});

const translationSchema = z.record(z.string(), z.object({ en: z.string().optional(), de: z.string().optional() }));

const ARCS: Partial<Record<string, PrimaryWeapon['arc']>> = {
  frontarc: 'front',
  reararc: 'rear',
  leftarc: 'left',
  rightarc: 'right',
  fullfrontarc: 'fullFront',
  fullreararc: 'fullRear',
  bullseyearc: 'bullseye',
  singleturretarc: 'singleTurret',
  doubleturretarc: 'doubleTurret',
};

const arcOf = (name: string | undefined): PrimaryWeapon['arc'] => ARCS[name ?? ''] ?? 'front';

const bansOf = (card: z.infer<typeof cardSchema>): string[] =>
  (['standard', 'extended'] as const).filter((format) => !card[format]);

function statsOf(stats: z.infer<typeof statsSchema>): ShipStats {
  const value = (type: string): number => stats.find((stat) => stat.type === type)?.value ?? 0;
  const weapons = stats
    .filter(({ type }) => type === 'attack')
    .map((stat) => ({ arc: arcOf(stat.arc), dice: stat.value }));
  return { weapons, agility: value('agility'), hull: value('hull'), shields: value('shields') };
}

type Translate = (name: string) => Wording;

/** The packs leave out the slots and keywords of which only a ship ability tells. */
const BY_SHIP_ABILITY: Partial<Record<string, Pick<Grants, 'slots' | 'keywords'>>> = {
  'Weapon Hardpoint': { slots: [{ accepts: ['cannon', 'torpedo', 'missile'] }] },
  'Versatile Frame': { slots: [{ accepts: ['torpedo', 'missile'] }] },
  'Twin Ion Engines': { keywords: ['tie'] },
};

function pilotsOf(entry: z.infer<typeof shipSchema>, translate: Translate): PilotCard[] {
  const ship: ShipCard = { id: entry.xws, name: translate(entry.name), size: entry.size, dial: entry.dial };
  return entry.pilots.map((pilot) => {
    const { shipAbility, standardLoadout, force } = pilot;
    const { slots = [], keywords = [] } = BY_SHIP_ABILITY[shipAbility?.name ?? ''] ?? {};
    return {
      id: pilot.xws,
      name: translate(pilot.name),
      caption: pilot.caption,
      limited: pilot.limited,
      bannedIn: bansOf(pilot),
      faction: entry.faction,
      ship,
      initiative: pilot.initiative,
      cost: pilot.cost,
      loadout: standardLoadout ? null : (pilot.loadout ?? 0),
      stats: statsOf(pilot.shipStats ?? entry.stats),
      actions: pilot.shipActions ?? entry.actions,
      slots: [...slotsOf(...pilot.slots), ...(standardLoadout ? [] : slots)],
      fixedUpgrades: standardLoadout ?? null,
      text: { en: pilot.ability },
      shipAbility: shipAbility ? { name: { en: shipAbility.name }, text: { en: shipAbility.text } } : null,
      keywords: [...new Set([...pilot.keywords, ...keywords]), ...(force?.side ?? []).map((side) => `${side}side`)],
      charges: pilot.charges,
      force: force && { value: force.value, recovers: force.recovers },
    };
  });
}

/** Within one entry, a faction and a name are alternatives; everything else must hold as well. */
function conditionsOf(entry: z.infer<typeof restrictionSchema>): Condition[][] {
  const any = (
    kind: Exclude<Condition['kind'], 'action' | 'least' | 'most' | 'nonLimited'>,
    values: readonly string[],
  ): Condition[] => values.map((value) => ({ kind, value }));
  const { action } = entry;
  const all: Condition[][] = [
    [...any('faction', entry.factions), ...any('inSquad', entry.names)],
    any('size', entry.sizes),
    any('ship', entry.ships),
    any('shipAbility', entry.shipAbility),
    any(
      'keyword',
      entry.force_side.map((side) => `${side}side`),
    ),
    any('arc', entry.arcs.map(arcOf)),
    ...[...any('keyword', entry.keywords), ...any('equipped', entry.equipped)].map((condition) => [condition]),
    action ? [{ kind: 'action', value: action.type, difficulty: action.difficulty }] : [],
    entry['non-limited'] ? [{ kind: 'nonLimited' }] : [],
  ];
  return all.filter(({ length }) => length > 0);
}

/** A card with two sides is equipped by its first. */
function grantsOf({ grants, shipAbility, force }: z.infer<typeof sideSchema>): Grants {
  const given = <Value>(type: string, schema: z.ZodType<Value>): { value: Value; amount: number }[] =>
    grants.flatMap((grant) => {
      const value = grant.type === type ? schema.safeParse(grant.value).data : undefined;
      return value === undefined ? [] : [{ value, amount: grant.amount }];
    });
  const slots = (sign: number): string[] =>
    given('slot', slot).flatMap(({ value, amount }) =>
      Array<string>(Math.min(9, Math.max(0, Math.trunc(sign * amount)))).fill(value),
    );
  const sides = [...(force?.side ?? []), ...given('force', z.object({ side: ids })).flatMap(({ value }) => value.side)];
  return {
    slots: slotsOf(...slots(1)),
    losesSlots: slots(-1),
    actions: given<ShipAction>('action', actionSchema).map(({ value }) => value),
    stats: Object.fromEntries(
      given('stat', z.enum(['agility', 'hull', 'shields'])).map(({ value, amount }) => [value, amount]),
    ),
    keywords: sides.map((side) => `${side}side`),
    arcs: given('arc', id).map(({ value }) => arcOf(value)),
    shipAbility: shipAbility && plainly(shipAbility.name),
  };
}

/** What a weapon needs and costs is only in its text, which is always worded alike. */
function sideOf(
  { title, ability, shipAbility, attack, charges, force, device }: z.infer<typeof sideSchema>,
  translate: Translate,
): UpgradeSide {
  const [, needs = '', cost = '0'] = /Attack(?: \(([^)]*)\))?:(?: Spend (\d) \[Charge\])?/.exec(ability) ?? [];
  return {
    name: translate(title),
    text: { en: [ability, shipAbility && `${shipAbility.name}: ${shipAbility.text}`].filter(Boolean).join(' ') },
    attack: attack && {
      dice: attack.value,
      minRange: attack.minrange,
      maxRange: attack.maxrange,
      arc: arcOf(attack.arc),
      ordnance: attack.ordnance,
      requires: (['lock', 'focus', 'calculate'] as const).filter((token) => needs.toLowerCase().includes(token)),
      charges: Number(cost),
    },
    charges: charges && { ...charges, final: ability.includes('cannot be recovered') },
    force: force?.value ? { value: force.value, recovers: force.recovers } : undefined,
    remote:
      device?.type === 'Remote'
        ? {
            name: translate(device.name),
            text: { en: device.effect },
            initiative: device.initiative,
            agility: statsOf(device.stats).agility,
            hull: statsOf(device.stats).hull,
          }
        : undefined,
  };
}

function upgradeOf(entry: z.infer<typeof upgradeSchema>, translate: Translate): UpgradeCard {
  const { restrictions, sides } = entry;
  return {
    id: entry.xws,
    name: translate(entry.name),
    limited: entry.limited,
    bannedIn: bansOf(entry),
    slots: sides[0].slots,
    cost: typeof entry.cost?.value === 'number' ? entry.cost.value : null,
    oncePerShip: true,
    solitary: restrictions.some(({ solitary }) => solitary) || undefined,
    standardized: restrictions.some(({ standardized }) => standardized) || undefined,
    restrictions: restrictions.flatMap(conditionsOf),
    grants: grantsOf(sides[0]),
    sides: sides.map((side) => sideOf(side, translate)),
  };
}

class BadPack extends Error {
  constructor(readonly problem: PackProblem) {
    super(problem.detail);
  }
}

export function readPack(packId: string, files: PackFiles): Result<CardSet, PackProblem> {
  const read = <Value>(path: string, schema: z.ZodType<Value>): Value => {
    if (!Object.hasOwn(files, path))
      throw new BadPack({ code: path === MANIFEST ? 'noManifest' : 'missingFile', detail: path });
    const { data, error } = schema.safeParse(files[path]);
    if (error)
      throw new BadPack({
        code: 'badFile',
        detail: `${path}: ${error.issues[0].path.join('.')}: ${error.issues[0].message}`,
      });
    return data;
  };
  try {
    const manifest = read(MANIFEST, manifestSchema);
    // By the English name, since a pilot and an upgrade can share an id.
    const translations = Object.values(translationSchema.safeParse(files[TRANSLATION]).data ?? {});
    const german = new Map(translations.map(({ en, de }) => [plainly(en ?? ''), de]));
    const translate: Translate = (en) => ({ en, de: german.get(plainly(en)) });
    return success(
      withErrata({
        id: packId,
        edition: 'second',
        pilots: manifest.pilots
          .flatMap(({ ships }) => ships)
          .flatMap((path) => pilotsOf(read(path, shipSchema), translate)),
        upgrades: manifest.upgrades
          .flatMap((path) => read(path, z.array(upgradeSchema)))
          .map((entry) => upgradeOf(entry, translate)),
      }),
    );
  } catch (error) {
    return failure(error instanceof BadPack ? error.problem : { code: 'badFile', detail: messageOf(error) });
  }
}
