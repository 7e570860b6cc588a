import { expose } from 'comlink';
import { advise } from '../../shared/xwing/advice/advise';
import { targetOdds } from '../../shared/xwing/odds/target-odds';
import { volleyOdds } from '../../shared/xwing/odds/volley';

const reckoner = { targetOdds, volleyOdds, advise };

export type Reckoner = typeof reckoner;

expose(reckoner);
