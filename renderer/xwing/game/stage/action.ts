import { baseRadius, type Base } from '../../../../shared/geometry/base';
import type { Point } from '../../../../shared/geometry/point';
import { isFlying } from '../../../../shared/xwing/engine/core/state';
import { shipOf, type GameContext } from '../context';
import type { Moves } from '../moves';

const ROOM_MM = 45;

function around({ x, y, size }: Base): Point[] {
  const reach = baseRadius(size) + ROOM_MM;
  return [-reach, reach].flatMap((across) => [-reach, reach].map((along) => ({ x: x + across, y: y + along })));
}

/** Where things are happening. The key stays the same for as long as the players may be tapping on the picture. While planning it shows the whole table, unless it is given a `dial`. */
export function actionOf({ game, moves }: GameContext, dial: Moves | null = null): { key: string; points: Point[] } {
  const { prompt, attack, phase, round, camera, volleys, turn } = game;
  const flagged = [
    ...(camera?.misplaced.map(({ ship }) => ship) ?? []),
    ...game.doubts.flatMap(({ ship, urgent }) => (urgent && ship !== null ? [ship] : [])),
  ];
  const showing = (
    key: unknown,
    ids: readonly (string | null | undefined)[],
    more: readonly Base[] = [],
  ): ReturnType<typeof actionOf> => ({
    key: JSON.stringify([round, phase, key, camera?.misplaced.map(({ ship }) => ship)]),
    points: [...[...ids, ...flagged].flatMap((id) => shipOf(game, id) ?? []), ...more].flatMap(around),
  });
  const asked = game.errand && 'ship' in game.errand ? [game.errand] : [];
  const size = (moves?.ship ?? shipOf(game, asked.at(0)?.ship))?.size ?? 'small';
  const ghosts = (moves?.all ?? asked).map(({ pose }) => ({ ...pose, size }));
  if (dial) return showing(dial.ship.id, [dial.ship.id], ghosts);
  if (!prompt || game.puttingBack || phase === 'setup' || phase === 'planning' || prompt.kind === 'marker')
    return { key: 'table', points: [] };
  const everyone = game.ships.filter(isFlying).map(({ id }) => id);
  if (prompt.kind === 'engage')
    return volleys.length === 0 ? { key: 'table', points: [] } : showing('engage', everyone);
  if (attack) return showing([attack.attacker, attack.defender], [attack.attacker, attack.defender]);
  const aims = prompt.options.flatMap(({ target, blocked, rare }) => (blocked || rare ? [] : [target]));
  const ships = [prompt.ship, turn?.ship, prompt.question?.other, ...aims];
  return ships.some(Boolean)
    ? showing([prompt.ship, prompt.kind, asked.length], ships, ghosts)
    : showing('all', everyone);
}
