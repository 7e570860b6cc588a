import { expect, test } from 'vitest';
import { cardsFrom } from '../../electron/cli/cards';
import { dialPlace } from '../../renderer/xwing/ships/dial-layout';
import { SHIP_TYPES } from '../../renderer/xwing/ships/ship-types';
import { silhouetteOf } from '../../renderer/xwing/ships/silhouettes';
import { shipTypesIn } from '../../shared/xwing/open-table/ship-types';
import { sample, SAMPLES } from '../support/samples';

const withoutSilhouette = (types) => types.filter((type) => silhouetteOf(type)?.length !== 1).map(({ id }) => id);

test('every ship type has a silhouette in the font', () => expect(withoutSilhouette(SHIP_TYPES)).toEqual([]));

test.skipIf(!SAMPLES).each(['xwa', 'legacy', 'xwing-data2'])('so has every one of the pack %s', async (name) => {
  const source = await cardsFrom({ pack: sample('card-packs', name) });
  const rules = name === 'xwing-data2' ? 'second' : name;
  const types = shipTypesIn(source(rules, null).set);
  expect([types.length > 70, withoutSilhouette(types)]).toEqual([true, []]);
});

test('no two maneuvers of a dial are shown in the same place', () => {
  for (const { dial } of SHIP_TYPES)
    expect(new Set(dial.map((maneuver) => JSON.stringify(dialPlace(maneuver)))).size).toBe(dial.length);
});
