// Also npm's `prepare`, which is how `npm pack` and an install from git get a build.
import { prepare } from './prepare.js';

prepare();
