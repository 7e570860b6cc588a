// Draws scene folders with printed inserts, COUNT tables and, if more than one, a game: npm run scenes -- DIR [COUNT [ART]]
// With ART they have no inserts, and their obstacles are cut from the PNGs under that folder.
import { join } from 'node:path';
import { foreignObstacles } from './foreign-obstacles';
import { writeScene } from './scenes';

const [folder, count = '24', art] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write to: npm run scenes -- DIR [COUNT [ART]]');
const obstacleArt = art && (await foreignObstacles(art));
for (let table = 1; table <= Number(count); table++)
  writeScene(join(folder, `table-${table}`), 100 + table, { obstacleArt, ...(art && { insertShare: 0 }) });
if (Number(count) > 1 && !art) writeScene(join(folder, 'game'), 100, { moves: 8 });
