import { useEffect, useState } from 'react';
import type { Broadcast } from '../../../shared/protocol/games';
import { useChosenLanguage } from '../../ui/language';

const RETRY_MS = 1000;
/** After so long with no picture, the table is drawn instead. */
const STALE_MS = 3000;

/** It connects again by itself when the app comes back. */
export function useBroadcast(path: string, withPictures: boolean): Broadcast & { picture: ImageBitmap | null } {
  const [broadcast, setBroadcast] = useState<Broadcast>({ language: null, game: null, cardGame: null });
  const [picture, setPicture] = useState<ImageBitmap | null>(null);
  useEffect(() => {
    const leaving = new AbortController();
    const connect = (): void => {
      const socket = new WebSocket(`ws://${location.host}${path}${withPictures ? '?pictures' : ''}`);
      socket.addEventListener('message', ({ data }: MessageEvent<string | Blob>) => {
        if (typeof data !== 'string') return void createImageBitmap(data).then(setPicture);
        const now = JSON.parse(data) as Broadcast;
        useChosenLanguage.setState({ language: now.language });
        setBroadcast(now);
      });
      const gone = new AbortController();
      leaving.signal.addEventListener('abort', () => socket.close(), gone);
      socket.addEventListener('close', () => {
        gone.abort();
        setTimeout(() => leaving.signal.aborted || connect(), RETRY_MS);
      });
    };
    connect();
    return () => leaving.abort();
  }, [path, withPictures]);
  useEffect(() => {
    const timer = setTimeout(() => setPicture(null), STALE_MS);
    return () => {
      clearTimeout(timer);
      picture?.close();
    };
  }, [picture]);
  return { ...broadcast, picture };
}
