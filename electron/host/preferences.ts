import { randomBytes } from 'node:crypto';
import { mergeLists } from '../../shared/merge';
import { MOST_SHAPES, type ObstacleLibrary } from '../../shared/obstacle-library';
import type { FileTrouble } from '../../shared/protocol/messages';
import { SPECTATOR_PATH } from '../../shared/protocol/routes';
import type { Settings } from '../../shared/protocol/settings';
import { failure, success } from '../../shared/result';
import { OBSTACLES, openSingle, SETTINGS, SPECTATOR } from '../store/single-files';
import type { StoredFile } from '../store/stored-file';
import { DONE, type Changes, type Handlers } from './handlers';

/** What holds for every game: the settings, the players' obstacles and the spectator's address. */
export class Preferences {
  readonly settings: StoredFile<Settings>;
  readonly spectator: StoredFile<{ key: string | null }>;
  private readonly obstacles: StoredFile<ObstacleLibrary>;

  constructor(
    folder: string,
    private readonly changes: Changes,
  ) {
    this.settings = openSingle(folder, SETTINGS);
    this.obstacles = openSingle(folder, OBSTACLES);
    this.spectator = openSingle(folder, SPECTATOR);
  }

  get troubles(): (FileTrouble | null)[] {
    return [this.settings.trouble, this.obstacles.trouble, this.spectator.trouble];
  }

  readonly handlers: Handlers<'change-settings' | 'read-spectator-path' | 'read-obstacles' | 'save-obstacles'> = {
    'change-settings': ({ settings }) => {
      if (this.settings.save({ ...this.settings.fresh(), ...settings })) this.changes.shown();
      return DONE;
    },
    'read-spectator-path': () => {
      const key = this.spectator.value.key ?? randomBytes(16).toString('hex');
      this.spectator.save({ key });
      return success(`${SPECTATOR_PATH}/${key}`);
    },
    'read-obstacles': () => success(this.obstacles.fresh()),
    'save-obstacles': ({ library, seen }) => {
      const shapes = mergeLists(seen.shapes, library.shapes, this.obstacles.fresh().shapes);
      if (shapes.length > MOST_SHAPES) return failure({ code: 'stale' });
      this.obstacles.save({ shapes });
      this.changes.stored();
      return DONE;
    },
  };
}
