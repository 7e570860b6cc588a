import type { PictureSize } from '../vision/calibrate/corners';

/** The browser composes the element under the overlays, so it runs at the camera's own rate. */
export interface Shown {
  readonly element: HTMLVideoElement | HTMLCanvasElement;
}

export const sizeOf = ({ element }: Shown): PictureSize =>
  element instanceof HTMLVideoElement
    ? { width: element.videoWidth, height: element.videoHeight }
    : { width: element.width, height: element.height };
