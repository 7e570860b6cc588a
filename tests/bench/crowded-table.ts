import { DEMO_LAYOUT } from '../../renderer/simulator/demo-table';
import { basesOverlap } from '../../shared/geometry/base';
import { Random } from '../../shared/random';

/** 16 ships in a dogfight in the middle of the mat, among six obstacles. */
export function crowdedLayout() {
  const random = new Random(16);
  const ships = [];
  while (ships.length < 16) {
    const size = ships.length < 13 ? 'small' : ships.length < 15 ? 'medium' : 'large';
    const base = { size, x: random.between(180, 730), y: random.between(180, 730), heading: random.between(0, 360) };
    const roomy = { ...base, size: 'large' };
    if (!ships.some((other) => basesOverlap(roomy, other)))
      ships.push({ ...base, shape: random.pick(['fighter', 'panels']) });
  }
  return { ...DEMO_LAYOUT, ships };
}
