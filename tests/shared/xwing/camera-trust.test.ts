import { describe, expect, test } from 'vitest';
import { distance } from '../../../shared/geometry/point';
import { sharpened } from '../../../shared/xwing/follow/sharpen';
import { track } from '../../../shared/xwing/follow/track';
import { at, BYSTANDER, match, rock } from '../../support/game';
import { flown, shifted, Watched } from '../../support/watched';

const measured = (x, y, heading = 0) => at(x, y, heading, 1);

describe('printed inserts', () => {
  const base = (x, y, insert) => ({ x, y, heading: 0, size: 'small', errorMm: 1, errorDeg: 0.5, insert });

  test('keep ids with ships that have changed places', () => {
    const before = track([], [base(100, 100, 3), base(300, 100, 8), base(500, 100)]);
    const after = track(before, [base(100, 100, 8), base(500, 220, 3), base(300, 220)]);
    expect(after.map(({ id, x }) => [id, x])).toEqual([
      [1, 500],
      [2, 100],
      [3, 300],
    ]);
  });

  test('keep a ship from being taken for its twin', () => {
    const movers = (inserts) =>
      ['a', 'b'].map((name) => {
        const watched = new Watched(
          match(
            { x: ['poedameron', at(-300, 0)] },
            { a: ['zetasquadronpilot', at(0, 0)], b: ['zetasquadronpilot', at(0, 240, 180)] },
          ),
        );
        if (inserts) [watched.bases.a.insert, watched.bases.b.insert] = [1, 2];
        watched.look();
        // One stands where the first one's straight 2 ends, and the other is under an arm.
        watched.bases[name] = {
          ...flown(watched.bases.a, '2F'),
          insert: inserts ? watched.bases[name].insert : undefined,
        };
        watched.look(name === 'a' ? 'b' : 'a');
        return watched.game.state.ships.filter(({ flown: code }) => code).map(({ id }) => watched.game.nameOf(id));
      });
    expect(movers(false)).toEqual([['a'], ['a']]);
    expect(movers(true)[0]).toEqual(['a']);
    expect(movers(true)[1]).not.toContain('a');
  });
});

describe('a template', () => {
  const start = { x: 0, y: 0, heading: 0, size: 'small', errorMm: 1, errorDeg: 0.3 };
  const end = { x: 0, y: 120, heading: 0 };
  const seen = (x, errorMm, errorDeg = 0.5, heading = 0) => ({ ...start, x, y: 120, heading, errorMm, errorDeg });

  test('draws a poor sighting towards its end, and narrows its bound', () => {
    const better = sharpened(seen(2, 4, 3, 1.5), start, end);
    expect(better).toMatchObject({
      x: expect.closeTo(0.79),
      errorMm: expect.closeTo(2.51),
      heading: expect.closeTo(0.62),
    });
  });

  test('leaves a good sighting as it is, and one that disagrees', () => {
    for (const each of [seen(1, 1), seen(4, 3)]) expect(sharpened(each, start, end)).toBe(each);
  });

  test('is used in a game', () => {
    const watched = new Watched(match({ x: ['bluesquadronnovice', at(0, 0)] }, BYSTANDER));
    const ideal = flown(watched.bases.x, '2F');
    watched.move({ x: () => ({ ...shifted(ideal, 2, 0), errorMm: 4 }) });
    expect(distance(watched.game.state.ships[0], ideal)).toBeLessThan(1);
  });
});

test('in play an obstacle stays as it was set up, unless it is pushed with no ship near', () => {
  const obstacles = [rock(-300, 100, -260, 140, 'debris', 2), rock(30, 30, 70, 70, 'asteroid', 2)];
  const watched = new Watched(match({ x: ['bluesquadronnovice', at(0, 0)] }, BYSTANDER, { obstacles }));
  const leftEdgesAfter = (shift) => {
    watched.obstacles = obstacles.map(({ outline }) => ({
      outline: outline.map(({ x, y }) => ({ x: x + shift, y })),
      errorMm: 2,
    }));
    watched.look();
    return watched.game.state.obstacles.map(({ kind, outline }, index) => [
      kind,
      Math.round(outline[0].x - obstacles[index].outline[0].x),
    ]);
  };
  expect(leftEdgesAfter(2)).toEqual([
    ['debris', 0],
    ['asteroid', 0],
  ]);
  expect(leftEdgesAfter(10)).toEqual([
    ['debris', 10],
    ['asteroid', 0],
  ]);
});

describe('a call that is too close says its margin', () => {
  const x = ['bluesquadronnovice', measured(0, 0)];
  const against = (pose, options) => match({ x }, { tie: ['omegaace', pose] }, options);

  test.each([
    ['range', 0.4, () => against(measured(0, 140.4)).toCombat().choose('tie')],
    ['arc', 0.2, () => against(measured(122, 100)).toCombat().choose('tie')],
    [
      'obstructed',
      1,
      () =>
        against(measured(0, 200, 45), { obstacles: [rock(1, 80, 30, 110, 'asteroid', 2)] })
          .toCombat()
          .choose('tie'),
    ],
    ['bump', 0.5, () => against(measured(0, 164)).fly('2FG')],
    ['obstacle', 1, () => against(measured(0, 300), { obstacles: [rock(21, 110, 50, 130, 'asteroid', 2)] }).fly('2FG')],
    ['fits', 0.5, () => against(measured(0, 204)).fly('1FG').choose('boost/1F')],
  ])('%s', (topic, marginMm, play) => expect(play().prompt.question).toMatchObject({ topic, marginMm }));
});
