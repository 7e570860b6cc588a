import { groupBy } from '../../numbers';
import { nearestOf, plainly } from '../../plain-text';
import type { CardSet, PilotCard, UpgradeCard } from './card-set';

/** What builders have called each slot, beside its XWS key in either edition. */
const SLOT_NAMES: readonly (readonly string[])[] = [
  ['ept', 'talent', 'elite', 'elitepilottalent'],
  ['amd', 'astromech', 'astromechdroid'],
  ['samd', 'salvagedastromech', 'salvagedastromechdroid'],
  ['mod', 'modification'],
  ['system', 'sensor', 'systemupgrade'],
  ['bomb', 'device', 'payload', 'bombmine'],
  ['forcepower', 'force'],
  ['turret', 'turretweapon'],
];

function sameSlot(a: string, b: string): boolean {
  const [first, second] = [plainly(a), plainly(b)];
  return first === second || SLOT_NAMES.some((names) => names.includes(first) && names.includes(second));
}

/** "Servomotor S-foils (Open)" names the card by one of its sides. */
const withoutAside = (id: string): string => id.replace(/\([^()]*\)\s*$/, '');

const namesOf = ({ name }: { name: PilotCard['name'] }): string[] => [name.en, name.de ?? name.en].map(plainly);

function indexBy<Card>(cards: readonly Card[], keysOf: (card: Card) => string[]): Map<string, Card[]> {
  const pairs = cards.flatMap((card) => [...new Set(keysOf(card))].map((key) => ({ key, card })));
  return new Map([...groupBy(pairs, ({ key }) => key)].map(([key, found]) => [key, found.map(({ card }) => card)]));
}

/** Narrows a list only if something is left. */
export function preferring<T>(items: readonly T[], wanted: (item: T) => boolean): readonly T[] {
  const left = items.filter(wanted);
  return left.length > 0 ? left : items;
}

/** Finds the cards of a set by their ids, however those are spelt, and by their names. */
export class Cards {
  private readonly pilotsById: Map<string, PilotCard[]>;
  private readonly upgradesById: Map<string, UpgradeCard[]>;
  readonly pilotsByName: ReadonlyMap<string, readonly PilotCard[]>;
  readonly upgradesByName: ReadonlyMap<string, readonly UpgradeCard[]>;

  constructor(readonly set: CardSet) {
    this.pilotsById = indexBy(set.pilots, ({ id }) => [id, plainly(id)]);
    this.upgradesById = indexBy(set.upgrades, ({ id }) => [id, plainly(id)]);
    this.pilotsByName = indexBy(set.pilots, namesOf);
    this.upgradesByName = indexBy(set.upgrades, (card) => [card, ...card.sides].flatMap(namesOf));
  }

  /** By the exact id. First Edition's repeat across ships and factions. */
  pilot(id: string, ship: string | null, faction: string): PilotCard | undefined {
    const found = (this.pilotsById.get(id) ?? []).filter((card) => card.id === id);
    return this.likeliest(found, ship, faction).at(0);
  }

  upgrade(id: string): UpgradeCard | undefined {
    return this.upgradesById.get(id)?.find((card) => card.id === id);
  }

  /** All that a loosely written id may mean. More than one is left only where neither ship nor faction tells. */
  findPilots(written: string, ship: string | null, faction: string): readonly PilotCard[] {
    const [id, shipId] = [plainly(withoutAside(written)), plainly(ship ?? '')];
    const exact = [...(this.pilotsById.get(id) ?? []), ...(shipId ? (this.pilotsById.get(id + shipId) ?? []) : [])];
    if (exact.length > 0) return this.likeliest(exact, shipId, faction);
    // A suffix may be needless, but one such as `-battleofyavin` names another card.
    const [stem, suffix] = splitSuffix(written);
    const needless = (card: PilotCard): boolean => [card.ship.id, card.faction, 'pilot'].includes(suffix);
    return this.likeliest(
      [...(this.pilotsById.get(stem) ?? []).filter(needless), ...(this.pilotsByName.get(id) ?? [])],
      shipId,
      faction,
    );
  }

  /** The id counts for more than the slot that it is filed under, which only decides between cards of one name. */
  findUpgrade(written: string, slot: string): UpgradeCard | undefined {
    const fitsSlot = (card: UpgradeCard): boolean => card.slots.some((each) => sameSlot(each, slot));
    const id = plainly(withoutAside(written));
    const [stem, suffix] = splitSuffix(written);
    const exact = this.upgradesById.get(id)?.[0];
    if (exact)
      return fitsSlot(exact) ? exact : (this.upgradesByName.get(plainly(exact.name.en))?.find(fitsSlot) ?? exact);
    const bySuffix = (this.upgradesByName.get(stem) ?? []).filter((card) =>
      card.slots.some((each) => sameSlot(each, suffix)),
    );
    return preferring([...bySuffix, ...(this.upgradesByName.get(id) ?? [])], fitsSlot).at(0);
  }

  suggestPilot(id: string, ship: string | null, faction: string): PilotCard | undefined {
    const near = nearestOf(plainly(id), this.pilotsById.keys());
    return this.likeliest(this.pilotsById.get(near ?? splitSuffix(id)[0]) ?? [], ship, faction).at(0);
  }

  suggestUpgrade(id: string): UpgradeCard | undefined {
    return this.upgradesById.get(nearestOf(plainly(id), this.upgradesById.keys()) ?? splitSuffix(id)[0])?.[0];
  }

  private likeliest(found: readonly PilotCard[], ship: string | null, faction: string): readonly PilotCard[] {
    return preferring(
      preferring([...new Set(found)], (card) => card.ship.id === ship),
      (card) => card.faction === faction,
    );
  }
}

function splitSuffix(id: string): [stem: string, suffix: string] {
  const dash = id.lastIndexOf('-');
  return dash === -1 ? [plainly(id), ''] : [plainly(id.slice(0, dash)), plainly(id.slice(dash + 1))];
}
