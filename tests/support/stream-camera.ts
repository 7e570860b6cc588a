/** Runs in the page: a webcam whose picture the test changes with `showPicture`. */
export function installStreamCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 });
  const pen = canvas.getContext('2d');
  let picture;
  setInterval(() => picture && pen.drawImage(picture, 0, 0), 200);
  window.showPicture = async (base64) => {
    picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
    if (picture.width !== canvas.width) Object.assign(canvas, { width: picture.width, height: picture.height });
  };
  navigator.mediaDevices.enumerateDevices = async () => [
    { kind: 'videoinput', label: 'Table camera', deviceId: 'table' },
  ];
  navigator.mediaDevices.getUserMedia = async () => {
    const stream = canvas.captureStream();
    // A camera is known again by its label, which for a canvas is random.
    Object.defineProperty(stream.getVideoTracks()[0], 'label', { value: 'Table camera' });
    return stream;
  };
}

export const showPicture = (page, jpeg) =>
  page.evaluate((base64) => window.showPicture(base64), jpeg.toString('base64'));

/** Runs in the page: counts every real click and key press. */
export function countInputs() {
  window.inputs = 0;
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, ({ isTrusted }) => (window.inputs += Number(isTrusted)), true);
}

/** How many clicks and keys `act` took. */
export async function inputsOf(page, act) {
  const before = await page.evaluate(() => window.inputs);
  await act();
  return (await page.evaluate(() => window.inputs)) - before;
}
