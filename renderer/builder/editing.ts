import { useEffect, useState } from 'react';
import type { PilotCard, UpgradeCard } from '../../shared/xwing/cards/card-set';
import type { Cards } from '../../shared/xwing/cards/lookup';
import type { Verdict } from '../../shared/xwing/squads/check';
import { equipping, flying } from '../../shared/xwing/squads/offers';
import type { Squad, SquadShip } from '../../shared/xwing/squads/squad';
import { inSlotOrder } from '../../shared/xwing/squads/xws';
import { useHost } from '../app/host';
import { saveSquad } from '../squads/library';

/** What a card is being picked for: the pilot of a ship, which may be a new one, or one of its slots. */
export interface Picking {
  readonly ship: number;
  readonly slot: number | null;
}

export type Shown =
  { readonly pilot: PilotCard; readonly upgrades: readonly UpgradeCard[] } | { readonly upgrade: UpgradeCard };

/** What each part of the builder is given. */
export interface Building {
  readonly cards: Cards;
  readonly squad: Squad;
  readonly verdict: Verdict;
  /** Changes of one `field` in a row, as when typing, are one step to undo. */
  readonly change: (changes: Partial<Squad>, field?: string) => void;
  readonly picking: Picking;
  readonly pick: (picking: Picking) => void;
  readonly show: (card: Shown) => void;
}

interface History {
  readonly past: readonly Squad[];
  readonly squad: Squad;
  readonly future: readonly Squad[];
  readonly field?: string;
}

export interface Editing extends Pick<Building, 'squad' | 'change'> {
  readonly undo: (() => void) | undefined;
  readonly redo: (() => void) | undefined;
  /** Null until there is something to save. */
  readonly saved: boolean | null;
}

/** Every edit saves itself. */
export function useEditing(id: string, initial: Squad): Editing {
  const [{ past, squad, future }, setHistory] = useState<History>({ past: [], squad: initial, future: [] });
  const [saved, setSaved] = useState<boolean | null>(null);
  const link = useHost((host) => host.link);
  const edited = past.length + future.length > 0;
  useEffect(() => {
    if (edited) void saveSquad(id, squad).then(setSaved);
  }, [id, squad, edited, link]);
  return {
    squad,
    saved,
    change: (changes, field) =>
      setHistory((now) => ({
        past: field !== undefined && field === now.field ? now.past : [...now.past, now.squad],
        squad: { ...now.squad, ...changes },
        future: [],
        field,
      })),
    undo:
      past.length > 0
        ? () => setHistory({ past: past.slice(0, -1), squad: past[past.length - 1], future: [squad, ...future] })
        : undefined,
    redo:
      future.length > 0
        ? () => setHistory({ past: [...past, squad], squad: future[0], future: future.slice(1) })
        : undefined,
  };
}

/** Takes off one copy of the card with the id `leaving`, and puts on `coming`. */
export function withUpgrade(ship: SquadShip, leaving: string | undefined, coming?: UpgradeCard): SquadShip {
  const place = ship.upgrades.findIndex(({ id }) => id === leaving);
  const staying = ship.upgrades.filter((_, at) => at !== place);
  return { ...ship, upgrades: inSlotOrder(coming ? [...staying, equipping(coming)] : staying) };
}

/** The upgrades stay, unless either pilot has a standard loadout. What a file said the old pilot cost does not. */
export function withPilot(ship: SquadShip | undefined, before: PilotCard | undefined, pilot: PilotCard): SquadShip {
  const keeps =
    ship && !pilot.fixedUpgrades && !before?.fixedUpgrades && (before?.ship.id ?? pilot.ship.id) === pilot.ship.id;
  const extra = Object.fromEntries(Object.entries(ship?.extra ?? {}).filter(([key]) => key !== 'points'));
  return { ...flying(pilot), upgrades: keeps ? ship.upgrades : [], extra };
}
