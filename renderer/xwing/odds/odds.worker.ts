import { expose } from 'comlink';
import * as reckoner from './reckoner';

export type Reckoner = typeof reckoner;

expose(reckoner);
