import { wrap, type Remote } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '../../../shared/result';
import { notify } from '../../ui/notices';
import type { Reckoner } from './odds.worker';
import { ODDS_TEXT } from './text';

let reckoner: Remote<Reckoner> | undefined;

/** One job at a time, so that one which is out of date before its turn is never begun. */
let queue: Promise<unknown> = Promise.resolve();

/** Works something out off the drawing thread, again whenever `key` changes. With null there is nothing to do. */
export function useReckoning<Value>(
  key: string | null,
  work: (reckoner: Remote<Reckoner>) => Promise<Value | null | undefined>,
): { readonly value: Value | undefined; readonly current: boolean } {
  const [done, setDone] = useState<{ key: string; value: Value | undefined }>();
  const reckon = useEffectEvent(work);
  useEffect(() => {
    if (key === null) return undefined;
    let wanted = true;
    const worker = (reckoner ??= wrap<Reckoner>(
      new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' }),
    ));
    queue = queue
      .then(async () => {
        const value = wanted ? await reckon(worker) : undefined;
        if (wanted) setDone({ key, value: value ?? undefined });
      })
      .catch((error: unknown) => notify((language) => ODDS_TEXT[language].failed, messageOf(error)));
    return () => {
      wanted = false;
    };
  }, [key]);
  return { value: done?.value, current: done?.key === key };
}
