// Draws scene folders with printed inserts, COUNT tables and, if more than one, a game: npm run scenes -- DIR [COUNT]
import { join } from 'node:path';
import { writeScene } from './scenes';

const [folder, count = '24'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder to write to: npm run scenes -- DIR [COUNT]');
for (let table = 1; table <= Number(count); table++) writeScene(join(folder, `table-${table}`), 100 + table);
if (Number(count) > 1) writeScene(join(folder, 'game'), 100, { moves: 8 });
