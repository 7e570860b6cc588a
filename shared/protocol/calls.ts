import * as z from 'zod';
import { matSchema, measuredOutlineSchema, sightedBaseSchema } from '../geometry/schemas';
import { obstacleLibrarySchema, type ObstacleLibrary } from '../obstacle-library';
import { changeSchema, collectionSchema, type Collection } from '../prsks/cards/collection';
import { commandSchema as cardCommandSchema } from '../prsks/engine/commands';
import { newCardGameSchema } from '../prsks/new-game';
import { seatSchema } from '../prsks/vocabulary';
import { MOST_ERROR_LETTERS, type Result } from '../result';
import { playerSchema } from '../xwing/engine/setup/setup';
import type { CardSet } from '../xwing/cards/card-set';
import { cardChangeSchema } from '../xwing/cards/changes';
import { commandSchema } from '../xwing/engine/core/commands';
import { measuredPoseSchema, type GameState } from '../xwing/engine/core/state';
import { RULE_SET_IDS } from '../xwing/engine/setup/setup';
import { newGameSchema } from '../xwing/new-game';
import type { TargetOdds } from '../xwing/odds/target-odds';
import { tableCommandSchema } from '../xwing/open-table/commands';
import { MOST_PIECES } from '../xwing/open-table/state';
import type { DialAdvice } from '../xwing/players/advice/advise';
import type { Question } from '../xwing/players/player';
import type { ImportProblem } from '../xwing/squads/import-error';
import { squadSchema, type Squad } from '../xwing/squads/squad';
import type { SquadSummary } from '../xwing/squads/summary';
import { GAME_KINDS, type Role } from './callers';
import { gameIdSchema, PICTURE_BYTES, type GameList, type ReadGame } from './games';
import type { ListedSquad, Repriced, SavedSquad, SquadFile } from './library';
import { AIMING_TIPS, MOST_LIST_LETTERS, type Invitations } from './phones';
import { settingsSchema } from './settings';

/** Only a type: the host's replies are not checked again. */
const replying = <Reply>(): z.ZodType<Reply> => z.custom<Reply>();

const call = <Request extends z.ZodRawShape, Reply = null>(
  roles: readonly Role[],
  request: Request,
  reply: z.ZodType<Reply> = replying(),
): { roles: readonly Role[]; request: z.ZodObject<Request>; reply: z.ZodType<Reply> } => ({
  roles,
  request: z.object(request),
  reply,
});

const TABLE: Role[] = ['table'];
/** A seat may do only what is its own. */
const PLAYERS: Role[] = ['table', 'seat'];
const SEAT: Role[] = ['seat'];

/** With one, a call is refused if the game has moved on since that view. */
const revision = z.int().optional();
const way = z.enum(['undo', 'redo']);
const [camera, deleted] = [z.boolean(), z.boolean()];
const pack = z.string().max(200);
/** The name of a file in the squads' folder, and never a path. */
const squadId = z
  .string()
  .max(255)
  .regex(/^[^/\0]+\.(xws|json)$/i);
export const guestSchema = z.discriminatedUnion('role', [
  z.object({ role: z.literal('seat'), game: z.enum(GAME_KINDS), seat: seatSchema }),
  z.object({ role: z.literal('camera') }),
]);

const aimSchema = z.object({
  outline: z
    .array(z.object({ x: z.number(), y: z.number() }))
    .max(4)
    .readonly(),
  tips: z.array(z.enum(AIMING_TIPS)).max(AIMING_TIPS.length).readonly(),
});

/** Everything that may be asked of the host: by whom, with what, and what it replies. `seen` is what a writer began from. */
export const CALLS = {
  'change-settings': call(TABLE, { settings: settingsSchema.partial() }),
  /** From now on this page sees that player's secrets; null is the shared table. */
  'take-seat': call(TABLE, { seat: seatSchema.nullable() }),
  'read-spectator-path': call(TABLE, {}, replying<string>()),
  'log-error': call(TABLE, { text: z.string().max(MOST_ERROR_LETTERS) }),
  'read-obstacles': call(TABLE, {}, replying<ObstacleLibrary>()),
  'save-obstacles': call(TABLE, { library: obstacleLibrarySchema, seen: obstacleLibrarySchema }),

  // Phones. A camera makes no call: it only posts pictures.
  /** Without an address, at the likeliest one. Switching off, or to another address, drops every phone. */
  'use-phones': call(TABLE, { on: z.boolean(), address: z.ipv4().optional() }),
  'invite-phones': call(TABLE, { guests: z.array(guestSchema).max(10) }, replying<Invitations>()),
  'drop-phone': call(TABLE, { guest: guestSchema }),
  'aim-phone': call(TABLE, { aim: aimSchema }),
  /** Phones show their lobby, until the table goes into a game. */
  'prepare-game': call(TABLE, { rules: z.enum(RULE_SET_IDS) }),
  'bring-squad': call(
    SEAT,
    { list: z.string().max(MOST_LIST_LETTERS), player: playerSchema.shape.name },
    replying<Result<Pick<SquadSummary, 'name' | 'pilots'>, ImportProblem>>(),
  ),
  'take-squad': call(
    TABLE,
    { seat: seatSchema },
    replying<{ readonly squad: Squad; readonly player: string } | null>(),
  ),

  // The open table.
  'change-table': call(TABLE, { command: tableCommandSchema }),
  undo: call(TABLE, {}),
  redo: call(TABLE, {}),

  // X-Wing.
  'start-game': call(TABLE, { game: newGameSchema, camera }),
  play: call(PLAYERS, { command: commandSchema, revision }),
  /** A seat may only undo, and only its own last step. */
  travel: call(PLAYERS, { way }),
  'pause-clock': call(TABLE, { paused: z.boolean() }),
  /** The game as the caller may know it, to work out odds and advice from. */
  'read-position': call(TABLE, {}, replying<GameState>()),
  /** For a phone, which does not load the rules: the odds of its attacks on offer, and advice for one of its ships. */
  'read-odds': call(SEAT, {}, replying<Partial<Record<string, TargetOdds>>>()),
  'read-advice': call(SEAT, { ship: z.string().max(100) }, replying<DialAdvice | null>()),
  /** All that the computer may know, if the game is waiting for it. */
  'read-question': call(TABLE, {}, replying<Question | null>()),
  /** `onRealTable`, a move or a piece becomes an errand. An answer that comes too late is dropped. */
  'answer-for-computer': call(TABLE, { command: commandSchema, revision: z.int(), onRealTable: z.boolean() }),
  'use-camera': call(TABLE, { camera }),
  see: call(TABLE, {
    mat: matSchema.optional(),
    ships: z.array(sightedBaseSchema).max(MOST_PIECES).readonly(),
    obstacles: z.array(measuredOutlineSchema).max(MOST_PIECES).readonly(),
    markers: z.array(measuredPoseSchema).max(MOST_PIECES).readonly().optional(),
  }),
  /** For the view's `pictureDue`. */
  'keep-picture': call(TABLE, { at: z.int(), jpeg: z.base64().max(4 * Math.ceil(PICTURE_BYTES.each / 3)) }),
  /** The players say that everything is back on the table. */
  'table-ready': call(PLAYERS, {}),
  /** By their places in the view. */
  'answer-doubt': call(PLAYERS, { doubt: z.int().min(0), answer: z.int().min(0), revision: z.int() }),

  // The card game.
  'start-card-game': call(TABLE, { game: newCardGameSchema }),
  'play-card-game': call(PLAYERS, { command: cardCommandSchema, revision }),
  'travel-card-game': call(PLAYERS, { way }),
  'read-collection': call(TABLE, {}, replying<Collection>()),
  /** Replies with the names of the cards and decks that were kept beside another's change. */
  'change-collection': call(
    TABLE,
    { change: changeSchema, seen: collectionSchema.partial().optional() },
    replying<readonly string[]>(),
  ),

  // Stored games.
  'list-games': call(TABLE, {}, replying<GameList>()),
  'read-game': call(TABLE, { id: gameIdSchema }, replying<ReadGame>()),
  'delete-game': call(TABLE, { id: gameIdSchema, deleted }),
  /** Replies with the note as it is now, with whatever somebody else has written there meanwhile. */
  'write-note': call(TABLE, { id: gameIdSchema, at: z.int(), note: z.string(), seen: z.string() }, replying<string>()),
  /** Makes it the game that is being played. With `at`, a copy of it up to that entry. */
  'open-game': call(TABLE, { id: gameIdSchema, at: z.int().optional(), camera }),

  // Squads and card packs.
  'list-squads': call(TABLE, {}, replying<readonly SquadFile[]>()),
  'summarize-squads': call(TABLE, { ids: z.array(squadId).max(500) }, replying<readonly ListedSquad[]>()),
  'read-squad': call(TABLE, { id: squadId }, replying<Result<Squad, ImportProblem>>()),
  'save-squad': call(TABLE, { id: squadId, squad: squadSchema, seen: squadSchema.optional() }, replying<SavedSquad>()),
  'delete-squad': call(TABLE, { id: squadId, deleted }),
  'read-cards': call(TABLE, { rules: z.enum(RULE_SET_IDS), pack: pack.nullable() }, replying<CardSet>()),
  'download-pack': call(TABLE, { rules: z.enum(RULE_SET_IDS), latest: z.boolean().optional() }),
  'compare-pack': call(TABLE, { pack }, replying<readonly Repriced[]>()),
  /** For new squads, and for those that have the pack which was in use. */
  'use-pack': call(TABLE, { pack }),
  'change-card': call(TABLE, { change: cardChangeSchema, undone: z.boolean() }),
  'cancel-download': call(TABLE, {}),
  'delete-pack': call(TABLE, { pack: pack.regex(/^[^/\0]+$/), deleted }),
};

export type CallName = keyof typeof CALLS;

type Fields<Name extends CallName> = (typeof CALLS)[Name]['request'];

export type RequestOf<Name extends CallName> = keyof Fields<Name>['shape'] extends never
  ? unknown
  : z.infer<Fields<Name>>;
export type ReplyOf<Name extends CallName> = z.infer<(typeof CALLS)[Name]['reply']>;
export type Call<Name extends CallName = CallName> = { [Each in Name]: { name: Each } & RequestOf<Each> }[Name];

const nameSchema = z.object({ name: z.enum(Object.keys(CALLS) as CallName[]) });

/** Throws a `ZodError`. */
export function parseCall(sent: unknown): Call {
  const { name } = nameSchema.parse(sent);
  return { ...CALLS[name].request.parse(sent), name } as Call;
}
