#!/usr/bin/env node
import { prepare } from './prepare.js';

prepare();
await import(new URL('../out/main/cli.js', import.meta.url).href);
