import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { loadOpenCv } from '../../electron/cli/vision-runtime';
import { contoursOf } from '../../renderer/vision/obstacles/contours';
import { area } from '../../shared/geometry/polygon';
import { minBy } from '../../shared/numbers';
import { Random } from '../../shared/random';

const [SIDE_MM, PX_PER_MM] = [90, 3];
const SIDE_PX = SIDE_MM * PX_PER_MM;

/** The cut-out PNGs under a folder as obstacles: each on black card, with a rim of about 2 mm as printed ones have. */
export async function foreignObstacles(folder) {
  const [cv, random] = [await loadOpenCv(), new Random(1)];
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.png'));
  const images = await Promise.all(files.sort().map((name) => loadImage(join(folder, name))));
  return images.map((image) => {
    const pen = createCanvas(SIDE_PX, SIDE_PX).getContext('2d');
    const zoom = (random.between(48, 78) * PX_PER_MM) / Math.max(image.width, image.height);
    const draw = () =>
      pen.drawImage(
        image,
        (SIDE_PX - zoom * image.width) / 2,
        (SIDE_PX - zoom * image.height) / 2,
        zoom * image.width,
        zoom * image.height,
      );
    pen.filter = 'blur(5px)';
    draw();
    const values = Float32Array.from(pen.getImageData(0, 0, SIDE_PX, SIDE_PX).data.filter((_, at) => at % 4 === 3));
    const contour = minBy(contoursOf(cv, { width: SIDE_PX, values }, 28), (each) => -area(each));
    pen.filter = 'none';
    pen.clearRect(0, 0, SIDE_PX, SIDE_PX);
    for (const { x, y } of contour) pen.lineTo(x, y);
    pen.fillStyle = '#0a0a0a';
    pen.fill();
    pen.clip();
    draw();
    const outline = contour.map(({ x, y }) => ({ x: x / PX_PER_MM - SIDE_MM / 2, y: SIDE_MM / 2 - y / PX_PER_MM }));
    return { picture: pen.getImageData(0, 0, SIDE_PX, SIDE_PX), widthMm: SIDE_MM, lengthMm: SIDE_MM, outline };
  });
}
