import { sum } from '../../shared/numbers';

const last = (game, test) => game.events.findLast(test);

const rolled = (game, pool) => last(game, (event) => event.kind === 'dice-rolled' && event.pool === pool)?.count;

const faces = (game, pool) =>
  last(game, (event) => event.pool === pool && event.dice)
    ?.dice.map(({ face }) => face[0])
    .sort((a, b) => 'chefb'.indexOf(a) - 'chefb'.indexOf(b))
    .join('');

const OF_GAME = {
  red: (game) => rolled(game, 'attack'),
  green: (game) => rolled(game, 'defense'),
  attack: (game) => faces(game, 'attack'),
  defense: (game) => faces(game, 'defense'),
  attacks: (game) => game.events.filter(({ kind }) => kind === 'attack-declared').length,
  devices: (game) => game.state.devices.length,
  deviceAt: (game) =>
    game.state.devices
      .slice(0, 1)
      .flatMap(({ outline }) => [
        Math.round(sum(outline.map(({ x }) => x)) / outline.length - 450),
        Math.round(sum(outline.map(({ y }) => y)) / outline.length - 400),
      ]),
  fuses: (game) => game.state.devices.at(0)?.fuses,
  obstacles: (game) => game.state.obstacles.length,
  remotes: (game) => game.state.ships.filter(({ status }) => status === 'placed').length,
  acted: (game) => game.events.filter(({ note }) => note === 'abilityActs').length,
};

const OF_SHIP = {
  damage: (ship) => ship.stats.shields - ship.shields + ship.cards,
  skill: ({ stats }) => stats.skill,
  agility: ({ stats }) => stats.agility,
  hull: ({ stats }) => stats.hull,
  force: ({ charges }) => charges.force,
  charges: ({ charges }) => charges.upgrade0 ?? charges.pilot,
  second: ({ charges }) => charges.upgrade1,
  discarded: ({ discarded }) => discarded.length,
  flipped: ({ flipped }) => flipped.length,
  conditions: ({ conditions }) => conditions.length,
  turret: ({ mobileArc }) => mobileArc,
  x: ({ x }) => Math.round(x),
  y: ({ y }) => Math.round(y),
  heading: ({ heading }) => Math.round(heading + 360) % 360,
  did: ({ id }, game) =>
    game.events.flatMap((event) =>
      event.kind === 'action-taken' && event.ship === id ? event.action.split('/').at(-1) : [],
    ),
};

/** Such as `attack`, `a.focus` or `can:boost/1T`, as text. */
export function factOf(game, name) {
  if (name.startsWith('can:')) return game.open.some((id) => id.startsWith(game.expand(name.slice(4)))) ? 'yes' : 'no';
  const [who, what] = name.split('.');
  if (!what) return String(OF_GAME[who](game) ?? '');
  const ship = game.ship(who);
  return String(OF_SHIP[what]?.(ship, game) ?? ship[what] ?? ship.tokens[what] ?? 0);
}
