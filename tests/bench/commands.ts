import { GameRoom } from '../../electron/host/game-room';
import { quantile, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { RandomPlayer } from '../../shared/xwing/simulation/random-player';
import { openPrompt, refereeOf } from '../../shared/xwing/xwing-game';
import { CATALOGUE, newGame } from '../support/catalogue';
import { temporaryFolder } from '../support/cli';

const GAMES = 12;
const WARM_UP_GAMES = 2;

const SQUADS = [
  [
    ['poedameron', 'bb8', 'wired'],
    'blueace',
    ['goldsquadronpilot', 'ioncannonturret'],
    'outerrimsmuggler',
    ...times(4, () => ['bluesquadronnovice', 'protontorpedoes']),
  ],
  ['omegaace', 'epsilonleader', 'zetaace', ...times(5, () => ['zetasquadronpilot', 'weaponsguidance'])],
];

/** Random games of 8 against 8, with poses as a camera measures them. Only commands with all 16 ships flying count. */
export function benchCommands() {
  let cleanUp;
  const room = new GameRoom(
    temporaryFolder((each) => (cleanUp = each)),
    () => CATALOGUE,
  );
  const timings = [];
  for (let game = 0; game < GAMES; game++) {
    const player = new RandomPlayer(new Random(game), true);
    room.handle({ name: 'start-game', game: newGame(SQUADS), camera: false });
    const state = () => room.game.state;
    while (state().ships.every(({ status }) => status === 'flying' || status === 'reserve')) {
      const command = player.command(refereeOf(state()), openPrompt(state()));
      const counts = game >= WARM_UP_GAMES && state().round > 0;
      const started = performance.now();
      const answer = room.handle({ name: 'play', command });
      JSON.stringify(room.view(null));
      if (counts) timings.push(performance.now() - started);
      if (!answer.ok) throw new Error(JSON.stringify(answer));
    }
  }
  cleanUp();
  const note = `99th percentile of ${timings.length}, written to disk; median ${quantile(timings, 0.5).toFixed(1)} ms`;
  return [
    { name: 'A command with its new view, 16 ships', value: quantile(timings, 0.99), unit: 'ms', atMost: 5, note },
  ];
}
