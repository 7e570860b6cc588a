import { writeFileSync } from 'node:fs';
import { photograph, simulate, toJpeg } from './simulated';

writeFileSync(process.argv[2], toJpeg(photograph(simulate()).picture));
