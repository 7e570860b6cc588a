import { setTimeout as pause } from 'node:timers/promises';
import { button } from '../support/browser';
import { linkOf, newPhone } from '../support/phone-browser';
import { installStreamCamera } from '../support/stream-camera';
import { inspect } from './inspect';

/** Runs in the page: a phone whose buzzes are counted, and whose battery and screen the test can change. */
export function instrument() {
  window.buzzes = 0;
  navigator.vibrate = () => ++window.buzzes;
  window.battery = { charging: false, level: 0.8 };
  navigator.getBattery = async () => window.battery;
  window.angle = 90;
  Object.defineProperty(screen.orientation, 'angle', { get: () => window.angle });
}

export const SPEAKS = [
  { locale: 'en-GB', onwards: 'Go on to the warning', inView: 'The mat is in view.' },
  { locale: 'de-DE', onwards: 'Weiter zur Warnung', inView: 'Die Matte ist im Bild.' },
];

/** From its QR code, past the explanation, to the page that films. */
export async function cameraPhone(app, { locale, onwards } = SPEAKS[0]) {
  const beforeLoad = [installStreamCamera, instrument].map((each) => `(${each})();`).join('');
  const camera = await newPhone(app, { locale, beforeLoad, ignoreHTTPSErrors: true, expectedErrors: /403|net::ERR/ });
  await camera.goto(await linkOf(app.page, 'Camera'));
  await inspect(camera, 'phone-before-warning');
  await camera.getByRole('link', { name: onwards }).tap();
  await camera.waitForURL(/^https:/);
  await camera.setViewportSize({ width: 640, height: 360 });
  return camera;
}

/** A tap that follows another at once would be the second half of a double tap. */
export const touch = (target) => pause(400).then(() => target.tap());
export const tap = (phone, name) => touch(button(phone, name).first());
