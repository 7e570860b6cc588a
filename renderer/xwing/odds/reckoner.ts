// What the worker works out.
export { advise } from '../../../shared/xwing/players/advice/advise';
export { targetOdds } from '../../../shared/xwing/odds/target-odds';
export { volleyOdds } from '../../../shared/xwing/odds/volley';
export { answer } from './computer';
export { coach } from '../../../shared/xwing/players/coach';
export { suggestDial } from '../../../shared/xwing/players/suggestion';
