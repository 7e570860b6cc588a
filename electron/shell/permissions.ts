import { systemPreferences, type Session } from 'electron';
import { isGranted, isOwnUrl } from './policy';

/** macOS asks the player itself, once; after a refusal only System Settings can change the answer. */
const systemAllowsCamera = (): Promise<boolean> =>
  process.platform === 'darwin' ? systemPreferences.askForMediaAccess('camera') : Promise.resolve(true);

/** Without both handlers Electron grants every permission. */
export function confineSession(session: Session, address: string): void {
  session.setPermissionRequestHandler((_contents, permission, answer, details) => {
    const mediaTypes = 'mediaTypes' in details ? (details.mediaTypes ?? []) : [];
    const granted = isGranted({ permission, url: details.requestingUrl, mediaTypes }, address);
    if (granted && permission === 'media') systemAllowsCamera().then(answer, () => answer(false));
    else answer(granted);
  });
  session.setPermissionCheckHandler((_contents, permission, origin, details) =>
    isGranted({ permission, url: origin, mediaTypes: [details.mediaType] }, address),
  );
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    ({ url }, answer) => answer({ cancel: !isOwnUrl(url, address) }),
  );
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
}
