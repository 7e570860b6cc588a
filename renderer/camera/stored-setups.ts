import { Dexie, type EntityTable } from 'dexie';
import type { CameraSetup } from './camera-setup';

/** Safe to lose: a set-up is made again in a minute. */
const database = new Dexie('holotable') as Dexie & { cameras: EntityTable<CameraSetup & { key: string }, 'key'> };
database.version(1).stores({ cameras: 'key' });

export const setups = database.cameras;
