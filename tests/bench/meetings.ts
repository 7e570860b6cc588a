import { at, match, rock } from '../support/game';
import { second } from '../support/second';

const ROCKS = [
  [-250, -120],
  [-60, 20],
  [130, -160],
  [220, 90],
  [-200, 200],
  [20, 260],
].map(([x, y]) => rock(x, y, x + 45, y + 45));

/** Two lines, about to meet. */
const lines = (ships, count, gap) =>
  ships.map((squad, seat) =>
    Object.fromEntries(
      squad
        .slice(0, count)
        .map((ship, place) => [
          `s${seat}${place}`,
          [ship, at(-120 + 75 * place + 25 * seat, (seat - 0.5) * gap + 12 * place, 180 * seat + 9 * place)],
        ]),
    ),
  );

const FIRST_SQUADS = [
  [
    ['poedameron', 'bb8', 'autothrusters'],
    ['wedgeantilles', 'predator'],
    'bluesquadronnovice',
    ['goldsquadronpilot', 'twinlaserturret'],
    'bluesquadronpilot',
  ],
  [
    ['soontirfel', 'pushthelimit', 'autothrusters'],
    ['omegaleader', 'juke'],
    'howlrunner',
    'academypilot',
    'academypilot',
  ],
];
const SECOND_SQUADS = [
  [
    ['lukeskywalker', 'predator'],
    'wedgeantilles',
    'bluesquadronrookie',
    ['goldsquadronveteran', 'ioncannonturret'],
    'bluesquadronrookie',
  ],
  ['maulermithel', 'scorch', ['sabersquadronace', 'predator'], 'academypilot', 'academypilot'],
];

/** In both editions, near and far, with so many ships a side. */
export const meetings = (count, options) =>
  [220, 380].flatMap((gap) => [
    match(...lines(FIRST_SQUADS, count, gap), { obstacles: ROCKS, ...options }),
    second(...lines(SECOND_SQUADS, count, gap), { obstacles: ROCKS, ...options }),
  ]);
