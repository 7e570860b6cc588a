import { fractalNoise, wash } from '../../renderer/simulator/art/noise';
import { blob } from '../../renderer/simulator/art/obstacle-art';
import { fill, print, type Print, type Studio } from '../../renderer/simulator/art/studio';
import { anyColour, BLACK, grey, mix, WHITE } from '../../renderer/simulator/colour';
import { dot3, unit3 } from '../../shared/camera/space';
import { polar } from '../../shared/geometry/pose';

const PX_PER_MM = 2;

/** One compact rock, as a render or a photo shows it: a rough dome, lit from one side. */
export function boulder(studio: Studio, sideMm: number): Print {
  const { random } = studio;
  const radius = random.between(17, 36);
  const stone = mix(grey(random.between(110, 255)), anyColour(random), 0.6 * random.next() ** 2);
  const outline = blob(random, radius, random.between(0.05, 0.35), 0.75);
  const art = print(studio, sideMm, sideMm, PX_PER_MM, (pen) => fill(pen, outline, stone));
  const [noise, veins] = [fractalNoise(random, 3, random.between(0.3, 0.7)), fractalNoise(random, 2)];
  const [wavePx, relief, isCraggy] = [random.between(10, 32), random.between(0.4, 2.2), random.chance(0.5)];
  const heightAt = (x: number, y: number): number => {
    const level = noise(x / wavePx, y / wavePx) - 0.5;
    return relief * wavePx * (isCraggy ? Math.abs(level) : level);
  };
  const side = polar(random.spread(180), random.between(0.3, 1.6));
  const [light, ambient] = [unit3([side.x, side.y, 1]), random.between(0, 0.3)];
  const [middle, dome] = [(sideMm * PX_PER_MM) / 2, random.between(0.5, 1.5) / (radius * PX_PER_MM)];
  const veined = random.between(0, 3);
  wash(art.picture, mix(anyColour(random), WHITE, random.next()), (x, y) => veined * (veins(x / 14, y / 14) - 0.55));
  wash(art.picture, BLACK, (x, y) => {
    const here = heightAt(x, y);
    const slope = [dome * (x - middle) + here - heightAt(x + 1, y), dome * (y - middle) + here - heightAt(x, y + 1)];
    return 1 - ambient - Math.max(0, dot3(unit3([slope[0], slope[1], 1]), light)) ** 1.5;
  });
  return art;
}
