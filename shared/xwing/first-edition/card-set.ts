import { groupBy } from '../../numbers';
import { plainly } from '../../plain-text';
import {
  slotsOf,
  type CardSet,
  type Condition,
  type PilotCard,
  type PrimaryWeapon,
  type ShipAction,
  type UpgradeCard,
  type Wording,
} from '../cards/card-set';
import { withErrata } from '../cards/errata';
import { CARD_TEXT } from '../engine/text/cards';
import { BUILDING_RULES } from './building';
import { mainFaction, rangeOf, type CardData, type UpgradeEntry } from './card-data';
import { GERMAN_SHIP_NAMES } from './ship-names';

const SLOT_KEYS: Partial<Record<string, string>> = {
  Elite: 'ept',
  Astromech: 'amd',
  'Salvaged Astromech': 'samd',
  Modification: 'mod',
};

const slotKey = (name: string): string => SLOT_KEYS[name] ?? plainly(name);

const ARCS: Partial<Record<string, PrimaryWeapon['arc']>> = {
  'Auxiliary Rear': 'rear',
  'Auxiliary 180': 'fullFront',
  Mobile: 'singleTurret',
  Turret: 'all',
};

const actionOf = (name: string): ShipAction => ({
  type: name === 'Target Lock' ? 'lock' : plainly(name),
  difficulty: 'white',
});

function wordsOf({ xws, name, text }: { xws: string; name: string; text: string }): { name: Wording; text: Wording } {
  const [germanName, germanText] = CARD_TEXT.de[xws] ?? [];
  return { name: { en: name, de: germanName ?? undefined }, text: { en: text, de: germanText } };
}

function pilotOf(entry: CardData['pilots'][number]): PilotCard {
  const { ship } = entry;
  const { attack, agility, hull, shields } = entry.ship_override ?? ship;
  const arcs = ship.firing_arcs.flatMap((arc) => ARCS[arc] ?? []);
  return {
    id: entry.xws,
    ...wordsOf(entry),
    caption: '',
    limited: Number(entry.unique),
    bannedIn: [],
    faction: mainFaction(entry.faction),
    ship: { id: ship.xws, name: { en: ship.name, de: GERMAN_SHIP_NAMES[ship.xws] }, size: ship.size, dial: ship.dial },
    initiative: entry.skill ?? 0,
    cost: entry.points ?? 0,
    loadout: null,
    stats: { weapons: attack > 0 ? [{ arc: arcs.at(0) ?? 'front', dice: attack }] : [], agility, hull, shields },
    actions: ship.actions.map(actionOf),
    slots: slotsOf(...entry.slots.map(slotKey), 'title', 'mod'),
    fixedUpgrades: null,
    shipAbility: null,
    keywords: [],
    picture: entry.image,
  };
}

function restrictionsOf({ xws, faction, size, ship }: UpgradeEntry, { ships }: CardData): Condition[][] {
  const { requires = [], orWith } = BUILDING_RULES[xws] ?? {};
  // A type fits if it has every word of the restriction, so that a TIE/fo Fighter takes "TIE Fighter only".
  const words = (name: string): string[] => name.toLowerCase().split(/[\s/]+/);
  const types = ships.filter(({ name }) =>
    ship.some((wanted) => words(wanted).every((word) => words(name).includes(word))),
  );
  const all: Condition[][] = [
    faction === undefined
      ? []
      : [
          { kind: 'faction', value: mainFaction(faction) },
          ...(orWith ? [{ kind: 'inSquad', value: orWith } as const] : []),
        ],
    size.map((value) => ({ kind: 'size', value })),
    types.map((type) => ({ kind: 'ship', value: type.xws })),
    ...requires.map((condition) => [condition]),
  ];
  return all.filter(({ length }) => length > 0);
}

function upgradeOf(sides: readonly UpgradeEntry[], data: CardData): UpgradeCard {
  const [entry] = sides;
  const rule = BUILDING_RULES[entry.xws];
  const granted = (type: string): UpgradeEntry['grants'] => entry.grants.filter((grant) => grant.type === type);
  const { name } = wordsOf(entry);
  return {
    id: entry.xws,
    name: sides.length > 1 ? { en: name.en.replace(/ \(.*\)$/, '') } : name,
    limited: entry.squadLimited ?? Number(entry.unique),
    bannedIn: [],
    slots: rule?.takes ?? [slotKey(entry.slot)],
    cost: entry.points,
    oncePerShip: entry.limited,
    restrictions: restrictionsOf(entry, data),
    grants: {
      slots: slotsOf(...granted('slot').map((grant) => slotKey(grant.name))),
      actions: granted('action').map((grant) => actionOf(grant.name)),
      stats: Object.fromEntries(
        granted('stats').map((grant) => [grant.name === 'skill' ? 'initiative' : grant.name, grant.value]),
      ),
      ...rule?.grants,
    },
    sides: sides.map((side) => ({
      ...wordsOf({ ...side, text: `${side.text} ${side.effect}`.trim() }),
      picture: side.image,
      attack:
        side.attack === undefined || side.range === undefined
          ? undefined
          : { dice: side.attack, ...rangeOf(side.range) },
    })),
  };
}

export const firstEditionSet = (data: CardData): CardSet =>
  withErrata({
    id: 'first',
    edition: 'first',
    pilots: data.pilots.map(pilotOf),
    upgrades: [...groupBy(data.upgrades, ({ xws }) => xws).values()].map((sides) => upgradeOf(sides, data)),
  });
