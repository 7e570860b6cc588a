import { randomInt, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { CardCall, OpenCardGame } from '../../shared/protocol/card-game';
import type { Broadcast } from '../../shared/protocol/games';
import type { Answer, FileTrouble } from '../../shared/protocol/messages';
import { PRSKS } from '../../shared/prsks/card-game';
import { applyChange, reconciled, type Collection } from '../../shared/prsks/cards/collection';
import type { Command } from '../../shared/prsks/engine/commands';
import type { GameEvent } from '../../shared/prsks/engine/events';
import type { Reason } from '../../shared/prsks/engine/reason';
import type { Setup } from '../../shared/prsks/engine/setup';
import type { GameState } from '../../shared/prsks/engine/state';
import { logEntryOf, viewOf } from '../../shared/prsks/engine/view';
import { setUpCardGame } from '../../shared/prsks/new-game';
import { failure, success } from '../../shared/result';
import type { GameFiles } from '../store/game-files';
import { COLLECTION, openSingle } from '../store/single-files';
import type { StoredFile } from '../store/stored-file';
import { GameSlot, LOG_ENTRIES } from './game-slot';
import type { Changes } from './library';

/** The card game that is being played, and the cards and decks for it. */
export class CardRoom {
  readonly slot: GameSlot<Setup, GameState, Command, GameEvent, Reason>;
  private readonly collection: StoredFile<Collection>;

  constructor(
    folder: string,
    files: GameFiles,
    private readonly changes: Changes,
  ) {
    this.slot = new GameSlot(PRSKS, (state) => viewOf(state, null), files, join(folder, 'current-card-game.json'));
    this.collection = openSingle(folder, COLLECTION);
  }

  get troubles(): (FileTrouble | null)[] {
    return [...this.slot.troubles, this.collection.trouble];
  }

  get broadcast(): Broadcast['cardGame'] {
    return this.slot.game?.state.table ?? null;
  }

  view(seat: number | null): OpenCardGame | null {
    const { game, id, revision } = this.slot;
    if (!game) return null;
    const { canUndo, canRedo, moments } = game.timeline;
    const log = moments.slice(-LOG_ENTRIES).map(({ entry }) => logEntryOf(entry));
    return { ...viewOf(game.state, seat), id, revision, canUndo, canRedo, log };
  }

  /** Throws when the disk refuses. */
  handle(call: CardCall): Answer {
    if (call.name === 'read-collection') return success(this.collection.fresh());
    if (call.name === 'change-collection') {
      const stored = this.collection.fresh();
      if (!this.collection.isWritable) return failure({ code: 'notSaved', detail: this.collection.trouble?.path });
      const { change, doubled } = reconciled(stored, call.change, call.seen, randomUUID);
      this.collection.save(applyChange(stored, change));
      this.changes.stored();
      return success(doubled);
    }
    const behind = this.slot.catchUp();
    const answer = this.change(call);
    if (answer.ok || behind) this.changes.shown();
    return answer;
  }

  private change(call: Exclude<CardCall, { name: 'read-collection' | 'change-collection' }>): Answer {
    const { slot } = this;
    if (call.name === 'start-card-game') {
      const setup = setUpCardGame(this.collection.fresh(), call.game, randomInt(2 ** 31));
      return setup.ok ? slot.enter(slot.create(setup.value), false) : failure({ code: setup.problem });
    }
    if (!slot.game) return failure({ code: 'noGame' });
    if (slot.isStale(call)) return failure({ code: 'stale' });
    if (call.name === 'travel-card-game') return slot.travel(call.way);
    const outcome = slot.game.play(call.command);
    if (!outcome.ok) return failure({ code: 'againstRules', cardReason: outcome.problem });
    slot.revision++;
    return outcome;
  }
}
