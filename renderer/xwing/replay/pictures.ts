import { useEffect, useState } from 'react';

/** From a picture's name to where it can be loaded. */
export type PictureSource = (name: string) => string | undefined;

/** Null for one that is lost. */
export function loadPicture(url: string): Promise<HTMLImageElement | null> {
  const image = Object.assign(new Image(), { src: url });
  return image.decode().then(
    () => image,
    () => null,
  );
}

/** While the next one loads the last one stays, so that the table does not flicker. Null where there is none. */
export function usePicture(url: string | undefined): HTMLImageElement | null | undefined {
  const [loaded, setLoaded] = useState<HTMLImageElement | null>();
  useEffect(() => {
    if (url === undefined) return undefined;
    let wanted = true;
    void loadPicture(url).then((image) => wanted && setLoaded(image));
    return () => {
      wanted = false;
    };
  }, [url]);
  return url === undefined ? null : loaded;
}
