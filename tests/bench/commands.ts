import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import { loadVisionRuntime } from '../../electron/cli/vision-runtime';
import { GameFiles } from '../../electron/store/game-files';
import { quantile, times } from '../../shared/numbers';
import { Random } from '../../shared/random';
import { RandomPlayer } from '../../shared/xwing/players/random/random-player';
import { pilotKey, secondEditionCatalogue } from '../../shared/xwing/second-edition/catalogue';
import { openPrompt } from '../../shared/xwing/xwing-game';
import { CATALOGUE, newGame } from '../support/catalogue';
import { temporaryFolder } from '../support/cli';
import { STARTER_CARDS } from '../support/squads';
import { besideBaseline } from './baseline';
import { asShipped } from './shipped';

const GAMES = 24;
const WARM_UP_GAMES = 4;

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

const starter = (pilot, ...upgrades) => ({ pilot: pilotKey(STARTER_CARDS.pilot(pilot, null, '')), upgrades });

const GAMES_OF = {
  '1st': newGame(SQUADS),
  '2nd': {
    ...newGame(SQUADS),
    rules: 'second',
    scenario: 'assault',
    players: [
      [
        starter('lukeskywalker', 'predator'),
        starter('outerrimsmuggler'),
        starter('goldsquadronveteran', 'ioncannonturret'),
        ...times(5, () => starter('bluesquadronrookie', 'protontorpedoes')),
      ],
      [
        starter('scorch'),
        starter('patrolleader'),
        ...times(3, () => starter('sabersquadronace', 'predator')),
        ...times(3, () => starter('academypilot')),
      ],
    ].map((squad) => ({ name: '', squad })),
  },
};

const catalogues = (edition) => (edition === 'first' ? CATALOGUE : secondEditionCatalogue(STARTER_CARDS.set));

/** The disk's share is the machine's more than the program's, so it is shown apart. */
function timeDiskSyncs() {
  const { fdatasyncSync } = fs;
  const replace = (sync) => {
    fs.fdatasyncSync = sync;
    syncBuiltinESMExports();
  };
  const disk = { ms: 0, stop: () => replace(fdatasyncSync) };
  replace((file) => {
    const started = performance.now();
    fdatasyncSync(file);
    disk.ms += performance.now() - started;
  });
  return disk;
}

/** Random games of 8 against 8, with poses as a camera measures them. Only commands with all 16 ships flying count. */
async function timeCommands(GameRoom, agreed) {
  let cleanUp;
  const folder = temporaryFolder((each) => (cleanUp = each));
  const room = new GameRoom(folder, new GameFiles(folder), catalogues, { shown() {}, stored() {} }, { at: () => [] });
  const timings = [];
  const disk = timeDiskSyncs();
  for (let game = 0; game < GAMES; game++) {
    const player = new RandomPlayer(new Random(game), true);
    room.handlers['start-game']({ game: agreed, camera: false });
    const state = () => room.slot.game.state;
    while (!state().result && state().ships.every(({ status }) => status === 'flying' || status === 'reserve')) {
      const command = player.command(state(), openPrompt(state()));
      const counts = game >= WARM_UP_GAMES && state().round > 0;
      // As in the host, each command is an event of its own.
      await setImmediate();
      disk.ms = 0;
      const started = performance.now();
      const answer = room.handlers.play({ command }, { role: 'table', seat: null });
      const alone = performance.now() - started - disk.ms;
      JSON.stringify(room.view(null));
      const whole = performance.now() - started;
      if (counts) timings.push({ alone, shown: whole - disk.ms, whole });
      if (!answer.ok) throw new Error(JSON.stringify(answer));
    }
  }
  cleanUp();
  disk.stop();
  return timings;
}

export async function benchCommands({ picture }) {
  const { GameRoom } = await asShipped('electron/host/game-room.ts');
  const beside = besideBaseline((await loadVisionRuntime()).cv, picture);
  const rows = [];
  for (const [edition, agreed] of Object.entries(GAMES_OF)) {
    const { result: timings, baseline } = await beside(() => timeCommands(GameRoom, agreed));
    const row = (name, part, atMost) => {
      const [usual, slow] = [0.5, 0.99].map((share) =>
        quantile(
          timings.map((each) => each[part]),
          share,
        ),
      );
      const note = `99th percentile of ${timings.length}: ${slow.toFixed(1)} ms; median ${usual.toFixed(1)} ms; baseline ${baseline.toFixed(0)} ms`;
      return { name, value: slow / baseline, unit: '×', atMost, note };
    };
    rows.push(
      row(`A command, 16 ships, ${edition} Edition`, 'alone', 0.05),
      row('… and its view', 'shown', 0.05),
      row('… and waiting for the disk to confirm it', 'whole'),
    );
  }
  return rows;
}
