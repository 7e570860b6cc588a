// Opens the Electron window or, where that cannot be had, serves the same app for a browser.
import { spawnSync } from 'node:child_process';
import { prepare, ROOT, say } from './prepare.js';
import { electronBinary, HAS_DISPLAY } from './programs.js';

/** A window that fails this soon never opened. */
const LAUNCH_MS = 15_000;

/** @returns {[string, string] | null} why there was no window, in both languages */
function tryWindow() {
  if (!HAS_DISPLAY) return ['There is no display', 'Es gibt keinen Bildschirm'];
  const binary = electronBinary();
  if (!binary) return ['Electron could not be downloaded', 'Electron ließ sich nicht herunterladen'];
  const started = Date.now();
  // Terminals inside editors set this, which would start Electron as plain Node.
  const { status, signal } = spawnSync(binary, [ROOT, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const failed = status !== 0 && signal !== 'SIGINT' && signal !== 'SIGTERM';
  if (failed && Date.now() - started < LAUNCH_MS) return ['Electron did not start', 'Electron ist nicht gestartet'];
  process.exitCode = failed ? 1 : 0;
  return null;
}

prepare();
const reason = tryWindow();
if (reason) {
  say(
    `${reason[0]}, so Holotable runs in your browser instead.`,
    `${reason[1]}, deshalb läuft Holotable stattdessen im Browser.`,
  );
  process.argv.splice(2, 0, 'serve');
  await import(new URL('../out/main/cli.js', import.meta.url).href);
}
