import { askAnotherWorker, askVision } from './vision';
import type { BackEnd } from './worker/gpu-trial';

const VERDICT = 'holotable-graphics';

/** A card is tried once for each version of the browser. One that hangs in its trial has lost it. */
async function isWorthIt(card: string): Promise<boolean> {
  const tried = `${card} ${navigator.userAgent}`;
  const before = localStorage.getItem(VERDICT);
  if (before?.endsWith(tried)) return before.startsWith('won');
  localStorage.setItem(VERDICT, `lost ${tried}`);
  const wins = await askAnotherWorker((vision) => vision.tryGraphics());
  if (wins) localStorage.setItem(VERDICT, `won ${tried}`);
  return wins;
}

/** The table is watched on the processor until this is done. */
export async function speedUp(): Promise<BackEnd> {
  const card = await askVision((vision) => vision.graphicsCard());
  if (card === null || !(await isWorthIt(card))) return 'processor';
  await askVision((vision) => vision.useGraphics());
  return 'graphics';
}
