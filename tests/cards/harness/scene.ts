import { times } from '../../../shared/numbers';
import * as z from 'zod';
import { BASE_SIZES } from '../../../shared/geometry/base';
import {
  ACTION_DIFFICULTIES,
  ACTIONS,
  OBSTACLE_KINDS,
  QUADRANTS,
  STATS,
  TOKENS,
} from '../../../shared/xwing/engine/core/vocabulary';
import {
  agreementsSchema,
  arcSchema,
  maneuverCodeSchema,
  optionsSchema,
} from '../../../shared/xwing/engine/setup/setup';
import { FIRST_EDITION_CARDS } from '../../../shared/xwing/first-edition/cards';
import { DAMAGE_DECK, ORIGINAL_DAMAGE_DECK } from '../../../shared/xwing/first-edition/cards/damage';
import { SECOND_EDITION_CARDS } from '../../../shared/xwing/second-edition/cards';
import { cardId } from '../../../shared/xwing/second-edition/cards/entries';
import { CATALOGUE, OPTIONS } from '../../support/catalogue';
import { at, Match } from '../../support/game';

// The ships of a case. An unknown field is an error, so that a slip cannot pass as a default.

const colour = z.enum(ACTION_DIFFICULTIES);
const actions = z.partialRecord(z.enum(ACTIONS), colour);
const links = z.partialRecord(z.enum(ACTIONS), actions);
/** So many; or so many, and how many come back each round. */
const pool = z.union([z.int(), z.tuple([z.int(), z.int()])]);

const upgradeSchema = z.strictObject({
  id: z.string(),
  slot: z.string().optional(),
  charges: pool.optional(),
  force: pool.optional(),
  actions: actions.optional(),
  links: links.optional(),
  stats: z.partialRecord(z.enum(STATS), z.int()).optional(),
  weapon: z
    .strictObject({
      dice: z.int(),
      range: z.tuple([z.int(), z.int()]).optional(),
      arc: arcSchema.optional(),
      /** It gets no range bonus. */
      ordnance: z.literal(true).optional(),
      requires: z.array(z.enum(['lock', 'focus', 'calculate'])).optional(),
      charges: z.int().optional(),
    })
    .optional(),
  remote: z
    .strictObject({
      id: z.string(),
      agility: z.int(),
      hull: z.int(),
      skill: z.int().optional(),
      charges: pool.optional(),
      primaries: z.partialRecord(arcSchema, z.int()).optional(),
      count: z.int().optional(),
    })
    .optional(),
  replacesShipAbility: z.literal(true).optional(),
});

const shipSchema = z.strictObject({
  /** First Edition cards come from the bundled data. In Second Edition an id brings only the card's entry. */
  pilot: z.string().optional(),
  ability: z.string().optional(),
  upgrades: z.array(z.union([z.string(), upgradeSchema])).optional(),

  // What differs from `PLAIN`.
  type: z.string().optional(),
  size: z.enum(BASE_SIZES).optional(),
  limited: z.literal(true).optional(),
  keywords: z.array(z.string()).optional(),
  skill: z.int().optional(),
  agility: z.int().optional(),
  hull: z.int().optional(),
  shields: z.int().optional(),
  charges: pool.optional(),
  force: pool.optional(),
  primaries: z.partialRecord(arcSchema, z.int()).optional(),
  /** These three are added to the plain ones, or take their places. */
  actions: actions.optional(),
  links: links.optional(),
  dial: z.array(maneuverCodeSchema).optional(),

  // How it stands at the first Planning phase.
  /** x and y in millimetres, and its heading. */
  at: z.array(z.number()).min(2).max(3).optional(),
  /** In the app, as printed. Without it, the dial is a real one. */
  setDial: maneuverCodeSchema.optional(),
  tokens: z.partialRecord(z.enum(TOKENS), z.int()).optional(),
  locks: z.array(z.string()).optional(),
  turret: z.enum(QUADRANTS).optional(),
  shieldsLost: z.int().optional(),
  forceSpent: z.int().optional(),
  /** Of its first upgrade if that has any, and else of its pilot. */
  chargesSpent: z.int().optional(),
  /** Places among its upgrades. */
  flipped: z.array(z.int()).optional(),
  discarded: z.array(z.int()).optional(),
});

/** Seat, skill and place. Red and blue face each other at range 2. */
const CAST = {
  red: { seat: 0, skill: 5, at: [0, 0, 0] },
  red2: { seat: 0, skill: 4, at: [-90, 0, 0] },
  red3: { seat: 0, skill: 4, at: [90, 0, 0] },
  red4: { seat: 0, skill: 4, at: [-180, 0, 0] },
  // The two extras face each other in a corner, and keep the Combat phase open.
  redExtra: { seat: 0, skill: 0, at: [-400, -360, 0] },
  blue: { seat: 1, skill: 3, at: [0, 200, 180] },
  blue2: { seat: 1, skill: 3, at: [90, 200, 180] },
  blue3: { seat: 1, skill: 3, at: [-90, 200, 180] },
  blueExtra: { seat: 1, skill: 0, at: [-400, -290, 180] },
} as const;

export type Name = keyof typeof CAST;
export const NAMES = Object.keys(CAST) as Name[];

/** Where it is in nobody's way. */
export const FAR_AWAY = [350, 400];

const sceneSchema = z.strictObject({
  /** Red, blue and the extras are always there. Null takes another ship away. */
  ships: z.partialRecord(z.enum(NAMES), shipSchema.nullable()),
  /** Second Edition is played by AMG's rules otherwise. */
  rules: z.literal('legacy').optional(),
  agreements: agreementsSchema.partial().optional(),
  /** Dice are entered one by one otherwise, and damage cards are real. */
  options: optionsSchema.partial().optional(),
  /** Upgrades that a card may equip during the game. */
  stock: z.array(upgradeSchema).optional(),
  /** Each is 60 by 16 mm. */
  obstacles: z
    .array(z.strictObject({ kind: z.enum(OBSTACLE_KINDS), at: z.tuple([z.number(), z.number()]) }))
    .optional(),
  /** The faces of each roll in turn, such as `hit crit`. All other dice are blank. */
  rolls: z.array(z.string().regex(/^((hit|crit|focus|evade|blank)( |$))*$/)).optional(),
});

export type Ship = z.input<typeof shipSchema>;
export type Upgrade = z.input<typeof upgradeSchema>;
export type Scene = z.input<typeof sceneSchema>;

/** A Second Edition ship about which a case says nothing. */
const PLAIN = {
  agility: 2,
  hull: 4,
  shields: 2,
  primaries: { front: 3 },
  actions: { focus: 'white', lock: 'white', barrelRoll: 'white' },
  dial: '1BB 1FB 1NB 2TW 2BB 2FB 2NB 2YW 3ER 3TW 3BW 3FW 3NW 3YW 3RR 4FW 4KR'.split(' '),
};

export const CARDS = new Map([...FIRST_EDITION_CARDS, ...SECOND_EDITION_CARDS]);

const ORIGINAL_ONLY = new Set(ORIGINAL_DAMAGE_DECK.map(({ id }) => id));
for (const { id } of DAMAGE_DECK) ORIGINAL_ONLY.delete(id);

const isSecond = (card: string) => card.startsWith('second/');

const poolOf = (stated, usualRecovery) => {
  const [value, recovers = usualRecovery] = [stated].flat();
  return stated === undefined ? undefined : { value, recovers };
};

const factsOf = (id, { charges = undefined, force = undefined } = {}) => ({
  id,
  name: id,
  text: '',
  charges: poolOf(charges, 0),
  force: poolOf(force, 1),
});

const barOf = (stated = {}, links = {}) =>
  Object.entries(stated).map(([id, difficulty]) => ({ id, difficulty, links: barOf(links[id]) }));

function firstEditionCard(cards, name) {
  const found = [...cards].filter(([id]) => id.endsWith(`/${name}`));
  if (found.length !== 1) throw new Error(`${name} stands for ${found.length} cards`);
  return found[0][1];
}

function pilotOf(second, ship, usualSkill) {
  const printed = second ? undefined : firstEditionCard(CATALOGUE.pilots, ship.pilot ?? 'rookiepilot');
  const stated = ship.primaries ?? (second ? PLAIN.primaries : undefined);
  const primaries = stated ? Object.entries(stated).map(([arc, dice]) => ({ arcs: [arc], dice })) : printed.primaries;
  const stat = (name) => ship[name] ?? (printed?.stats ?? PLAIN)[name];
  const bar = printed ? Object.fromEntries(printed.actions.map(({ id }) => [id, 'white'])) : PLAIN.actions;
  const dial = [...(printed ?? PLAIN).dial, ...(ship.dial ?? [])];
  return {
    pilot: printed?.pilot ?? factsOf(cardId('pilot', ship.pilot ?? 'plain'), ship),
    shipAbility: ship.ability && factsOf(cardId('ship', ship.ability)),
    limited: ship.limited ?? printed?.limited,
    keywords: ship.keywords ?? printed?.keywords,
    subfaction: '',
    type: printed?.type ?? { id: ship.type ?? 'plain', name: '' },
    size: ship.size ?? printed?.size ?? 'small',
    stats: {
      skill: ship.skill ?? usualSkill,
      attack: primaries.at(0)?.dice ?? 0,
      agility: stat('agility'),
      hull: stat('hull'),
      shields: stat('shields'),
    },
    cost: printed?.cost ?? 5,
    arcs: stated ? Object.keys(stated) : printed.arcs,
    primaries,
    actions: barOf({ ...bar, ...ship.actions }, ship.links),
    dial: [...new Map(dial.map((code) => [code.slice(0, 2), code])).values()],
  };
}

const weaponOf = ({ dice, range = [1, 3], arc = 'front', ordnance, requires = [], charges = 0 }) => ({
  ...{ dice, minRange: range[0], maxRange: range[1], arc, rangeBonus: !ordnance },
  ...{ requires, charges, spends: false, discards: false },
});

function upgradeOf(second, stated) {
  if (!second) return firstEditionCard(CATALOGUE.upgrades, stated);
  const card = typeof stated === 'string' ? { id: stated } : stated;
  const { id, slot = '', stats = {}, weapon, remote, replacesShipAbility } = card;
  const remotes =
    remote &&
    times(remote.count ?? 1, () => ({
      ...pilotOf(true, { primaries: {}, ...remote, shields: 0 }, 0),
      ...{ remote: true, pilot: factsOf(cardId('remote', remote.id), remote), actions: [], dial: [], cost: 0 },
    }));
  const printed = {
    slot,
    cost: 0,
    stats,
    actions: barOf(card.actions, card.links),
    weapon: weapon ? weaponOf(weapon) : null,
  };
  return { ...factsOf(cardId('upgrade', id), card), ...printed, remotes, replacesShipAbility };
}

/** The card without its text. One that has no text to carry out loses its printed values instead. */
function blanked(card, id) {
  if (!card || card.id !== id) return card;
  const hasText = Object.keys(CARDS.get(id)).some((hook) => hook !== 'outlastsCard');
  // A ship that it brings along would otherwise be set up like any other.
  const remotes = card.remotes?.filter(({ remote }) => remote);
  return { ...card, id: `${id}-blank`, text: '', remotes, ...(!hasText && { stats: {}, actions: [], weapon: null }) };
}

/** The game at its first prompt, with each ship as the case states it. `blank` is the card that is left out. */
export function setUpScene(card: string, scene: Scene, blank?: string) {
  const second = isSecond(card);
  const stated = { red: {}, blue: {}, redExtra: {}, blueExtra: {}, ...sceneSchema.parse(scene).ships };
  const catalogue = { pilots: new Map(), upgrades: new Map() };
  const [squads, players] = [[{}, {}], [0, 1].map(() => ({ name: '', squad: [] }))];
  const ships = NAMES.filter((name) => stated[name]).map((name) => {
    const [ship, { seat, skill, at: usual }] = [stated[name], CAST[name]];
    const entry = pilotOf(second, ship, skill);
    catalogue.pilots.set(name, {
      ...entry,
      pilot: blanked(entry.pilot, blank),
      shipAbility: blanked(entry.shipAbility, blank),
    });
    const upgrades = (ship.upgrades ?? []).map((upgrade, place) => {
      catalogue.upgrades.set(`${name}${place}`, blanked(upgradeOf(second, upgrade), blank));
      return `${name}${place}`;
    });
    players[seat].squad.push({ pilot: name, upgrades });
    squads[seat][name] = [name];
    const [x, y, heading = usual[2]] = ship.at ?? usual;
    return { ...ship, name, pose: at(x, y, heading) };
  });
  for (const spare of scene.stock ?? [])
    catalogue.upgrades.set(
      spare.id,
      second ? { ...upgradeOf(true, spare), suits: () => true } : upgradeOf(false, spare.id),
    );
  const agreed = {
    rules: scene.rules ?? (second ? 'second' : 'first'),
    ...{ scenario: 'dogfight', squadLimit: 1, mat: 914.4, decks: 1, players },
    agreements: scene.agreements,
    originalDeck: !second && ORIGINAL_ONLY.has(card) ? [0] : [],
    options: { ...OPTIONS, damageCards: 'real', ...scene.options },
  };
  return { match: new Match(squads, {}, agreed, () => catalogue), ships };
}
